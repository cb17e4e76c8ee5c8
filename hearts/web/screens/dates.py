"""Dates in the player's words."""

import time

from hearts.app.words import Words


def date_of(seconds: int) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(seconds))


def month_of(date: str, words: Words) -> str:
    return words("date.months").split()[int(date[5:7]) - 1]


def day_and_month(date: str, words: Words) -> str:
    return words("date.day", day=int(date[8:]), month=month_of(date, words))
