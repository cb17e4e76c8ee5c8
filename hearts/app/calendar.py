"""The result of each day's challenge. Only the first attempt at a day is recorded."""

import re
from dataclasses import dataclass, field
from datetime import date as Date  # noqa: N812
from functools import cached_property
from typing import NamedTuple

from hearts.app.game import DAILY_HANDS, PLAYER
from hearts.engine.fields import Json, read_list, require

MOST_DAYS = 1100
DATE = r"20\d\d-\d\d-\d\d"
_SCORES = r"(?:\d{1,3}(?:,\d{1,3}){3})?"
_LINE = re.compile(
    rf"{DATE};\w{{0,32}};[01];[01];{_SCORES};\d{{0,3}};(?:\d\d?(?:,\d\d?){{0,3}})?;{_SCORES};"
    rf"{_SCORES};\d{{0,3}};[01];.{{0,40}}"
)


class Boast(NamedTuple):
    """A friend's result, as their link tells it."""

    scores: tuple[int, ...] = ()
    accuracy: int | None = None
    helped: bool = False
    name: str = ""


class Day(NamedTuple):
    date: str
    attempt: str = ""  # The id of the game that counts, from its first move.
    timely: bool = False  # That move was made on the day.
    helped: bool = False
    scores: tuple[int, ...] = ()  # The player's in each hand, once all are played.
    accuracy: int | None = None
    par: tuple[int, ...] = ()  # For the hands worked out so far,
    par_totals: tuple[int, ...] = ()  # and every seat's total after them.
    boast: Boast = Boast()

    @property
    def against_par(self) -> int | None:
        known = self.scores and len(self.par) == DAILY_HANDS
        return sum(self.scores) - sum(self.par) if known else None

    def with_par(self, scores: tuple[int, ...]) -> "Day":
        before = self.par_totals or (0,) * len(scores)
        totals = tuple(map(sum, zip(before, scores, strict=True)))
        return self._replace(par=(*self.par, scores[PLAYER]), par_totals=totals)


@dataclass(frozen=True)
class Calendar:
    lines: dict[str, str] = field(default_factory=dict)  # By date, the latest changed last.

    @cached_property
    def days(self) -> list[Day]:
        return list(map(_read_day, self.lines.values()))

    def day(self, date: str) -> Day:
        return _read_day(self.lines[date]) if date in self.lines else Day(date)

    def latest(self, count: int) -> list[Day]:
        return [_read_day(line) for line in list(self.lines.values())[: -count - 1 : -1]]

    def plus(self, day: Day) -> "Calendar":
        if self.day(day.date) == day:
            return self
        others = [item for item in self.lines.items() if item[0] != day.date]
        line = ";".join(map(_text, (*day[:-1], *day.boast)))
        return Calendar(dict([*others, (day.date, line)][-MOST_DAYS:]))


def is_date(text: str) -> bool:
    try:
        return bool(re.fullmatch(DATE, text, re.ASCII) and Date.fromisoformat(text))
    except ValueError:
        return False


def days_after(date: str, days: int) -> str:
    return Date.fromordinal(Date.fromisoformat(date).toordinal() + days).isoformat()


def weekday(date: str) -> int:
    """0 for Monday."""
    return Date.fromisoformat(date).weekday()


def streak(calendar: Calendar, today: str) -> int:
    """The days running that were played on the day. Today does not break it until it is over."""

    def kept(date: str) -> bool:
        return bool((day := calendar.day(date)).scores and day.timely)

    date, count = today if kept(today) else days_after(today, -1), 0
    while kept(date):
        date, count = days_after(date, -1), count + 1
    return count


def longest_streak(calendar: Calendar) -> int:
    lengths: dict[str, int] = {}
    for date in sorted(day.date for day in calendar.days if day.scores and day.timely):
        lengths[date] = lengths.get(days_after(date, -1), 0) + 1
    return max(lengths.values(), default=0)


def _text(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return "" if value is None else str(int(value) if isinstance(value, bool) else value)


def _read_day(line: str) -> Day:
    def numbers(text: str) -> tuple[int, ...]:
        return tuple(int(each) for each in text.split(",") if each)

    def number(text: str) -> int | None:
        return int(text) if text else None

    date, attempt, timely, helped, scores, accuracy, par, totals, *told = line.split(";", 11)
    boast = Boast(numbers(told[0]), number(told[1]), told[2] == "1", told[3])
    own = timely == "1", helped == "1", numbers(scores), number(accuracy)
    return Day(date, attempt, *own, numbers(par), numbers(totals), boast)


def write_calendar(calendar: Calendar) -> Json:
    return {"days": list(calendar.lines.values())}


def read_calendar(data: object) -> Calendar:
    lines = read_list(data, "days", str)
    valid = all(_LINE.fullmatch(line) and is_date(line[:10]) for line in lines)
    require(len(lines) <= MOST_DAYS and valid, "days")
    return Calendar({line[:10]: line for line in lines})
