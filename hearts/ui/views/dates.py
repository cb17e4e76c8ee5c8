"""Dates in the player's words."""

import time

from hearts.i18n.translator import Translator


def date_of(seconds: int) -> str:
    """Return the local date of a Unix time, written as 2026-12-25."""
    return time.strftime("%Y-%m-%d", time.localtime(seconds))


def month_of(date: str, words: Translator) -> str:
    """Return the name of a date's month."""
    return words("date.months").split()[int(date[5:7]) - 1]


def day_and_month(date: str, words: Translator) -> str:
    """Return a date in words, without its year."""
    return words("date.day", day=int(date[8:]), month=month_of(date, words))
