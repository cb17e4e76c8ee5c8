"""Dates in the player's words."""

import time

from hearts.i18n.translator import Translator


def date_of(seconds: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(seconds))


def month_of(date: str, words: Translator) -> str:
    return words("date.months").split()[int(date[5:7]) - 1]


def day_and_month(date: str, words: Translator) -> str:
    return words("date.day", day=int(date[8:]), month=month_of(date, words))
