"""Dates, written as 2026-12-25."""

import re
from datetime import date as Date  # noqa: N812

DATE = r"(?:19[7-9]\d|[2-8]\d{3})-\d\d-\d\d"  # Any that a clock may show, right or wrong.
FIRST_DATE = "1970-01-01"


def is_date(text: str) -> bool:
    """Return whether the text is a date that exists."""
    try:
        return bool(re.fullmatch(DATE, text, re.ASCII) and Date.fromisoformat(text))
    except ValueError:
        return False


def days_after(date: str, days: int) -> str:
    """Return the date that many days later, or earlier if the number is negative."""
    return Date.fromordinal(Date.fromisoformat(date).toordinal() + days).isoformat()


def weekday(date: str) -> int:
    """Return the day of the week, from 0 for Monday."""
    return Date.fromisoformat(date).weekday()
