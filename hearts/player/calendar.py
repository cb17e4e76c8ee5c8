"""The result of each day's challenge. Only the first attempt at a day is recorded."""

import re
from dataclasses import dataclass, field, replace
from datetime import date as Date  # noqa: N812
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from hearts.engine.fields import Json
from hearts.player.damage import Damage
from hearts.player.game import DAILY_HANDS, PLAYER

DATE = r"(?:19[7-9]\d|[2-8]\d{3})-\d\d-\d\d"  # Any that a clock may show, right or wrong.
FIRST_DATE = "1970-01-01"
LAST_FINISHED = 4
_SCORES = r"\d{1,3}(?:,\d{1,3}){3}"
_DAY_LINE = re.compile(
    rf"{DATE};\w{{0,32}};[01];[01];(?:{_SCORES})?;\d{{0,3}};"
    rf"(?:\d\d?(?:,\d\d?){{0,3}})?;(?:{_SCORES})?"
)
_FRIEND_LINE = re.compile(rf"{DATE};{_SCORES};\d{{0,3}};[01];\w{{0,32}};.{{0,40}}")
_DATE_LENGTH = len(FIRST_DATE)


class FriendResult(NamedTuple):
    """A friend's result in a daily challenge, as their link tells it."""

    scores: tuple[int, ...]
    accuracy: int | None = None
    helped: bool = False
    name: str = ""
    sender: str = ""  # Tells apart the results of namesakes. Older links have none.

    def is_same_as(self, other: "FriendResult") -> bool:
        """Return whether both are one person's result, perhaps shared before it was graded."""
        if self.sender and other.sender:
            return self.sender == other.sender
        same_grade = self.accuracy == other.accuracy or None in (self.accuracy, other.accuracy)
        same_play = self.scores == other.scores and self.helped == other.helped
        return same_play and same_grade and self.name == other.name


class Day(NamedTuple):
    date: str
    attempt: str = ""  # The id of the game that counts, from its first move.
    timely: bool = False  # That move was made on the day.
    helped: bool = False
    scores: tuple[int, ...] = ()  # The player's in each hand, once all are played.
    accuracy: int | None = None
    par: tuple[int, ...] = ()  # For the hands worked out so far.
    par_totals: tuple[int, ...] = ()  # Every seat's total after those hands.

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
    """Days stay as lines of text until they are wanted, so years of them do not slow start-up."""

    lines: dict[str, str] = field(default_factory=dict)  # By date, the latest changed last.
    friend_lines: tuple[str, ...] = ()

    @cached_property
    def days(self) -> list[Day]:
        return list(map(_read_day, self.lines.values()))

    @cached_property
    def streak_days(self) -> frozenset[int]:
        """The days that were begun on their date and finished, as ordinals."""
        rows = (line.split(";") for line in self.lines.values())
        return frozenset(
            Date.fromisoformat(date).toordinal()
            for date, _, timely, _, scores, *_ in rows
            if timely == "1" and scores
        )

    def day(self, date: str) -> Day:
        return _read_day(self.lines[date]) if date in self.lines else Day(date)

    def friends(self, date: str) -> tuple[FriendResult, ...]:
        return tuple(_read_friend(line) for line in self.friend_lines if line.startswith(date))

    @cached_property
    def last_finished(self) -> list[Day]:
        """The few finished days that changed last, the latest first."""
        days = (_read_day(line) for line in reversed(self.lines.values()))
        return list(islice((day for day in days if day.scores), LAST_FINISHED))

    def plus(self, day: Day) -> "Calendar":
        if self.day(day.date) == day:
            return self
        others = {date: line for date, line in self.lines.items() if date != day.date}
        return replace(self, lines=others | {day.date: _write_day(day)})

    def plus_friend(self, date: str, result: FriendResult) -> "Calendar":
        """Add a friend's result. One that is shared again takes the place of the first."""
        earlier = [other for other in self.friends(date) if other.is_same_as(result)]
        if earlier and result.accuracy is None:
            return self
        replaced = [_write_friend(date, other) for other in earlier]
        others = (line for line in self.friend_lines if line not in replaced)
        return replace(self, friend_lines=(*others, _write_friend(date, result)))


def is_date(text: str) -> bool:
    try:
        return bool(re.fullmatch(DATE, text, re.ASCII) and Date.fromisoformat(text))
    except ValueError:
        return False


def days_after(date: str, days: int) -> str:
    return Date.fromordinal(Date.fromisoformat(date).toordinal() + days).isoformat()


def weekday(date: str) -> int:
    """Return the day of the week, from 0 for Monday."""
    return Date.fromisoformat(date).weekday()


def streak(calendar: Calendar, today: str) -> int:
    """Count the days in a row that were played on the day. Today may be still to play."""
    day = Date.fromisoformat(today).toordinal()
    last = day if day in calendar.streak_days else day - 1
    count = 0
    while last - count in calendar.streak_days:
        count += 1
    return count


def longest_streak(calendar: Calendar) -> int:
    lengths: dict[int, int] = {}
    for day in sorted(calendar.streak_days):
        lengths[day] = lengths.get(day - 1, 0) + 1
    return max(lengths.values(), default=0)


def _write_numbers(numbers: tuple[int, ...]) -> str:
    return ",".join(map(str, numbers))


def _read_numbers(text: str) -> tuple[int, ...]:
    return tuple(int(each) for each in text.split(",") if each)


def _write_accuracy(accuracy: int | None) -> str:
    return "" if accuracy is None else str(accuracy)


def _write_day(day: Day) -> str:
    fields = (
        day.date,
        day.attempt,
        f"{day.timely:d}",
        f"{day.helped:d}",
        _write_numbers(day.scores),
        _write_accuracy(day.accuracy),
        _write_numbers(day.par),
        _write_numbers(day.par_totals),
    )
    return ";".join(fields)


def _read_day(line: str) -> Day:
    date, attempt, timely, helped, scores, accuracy, par, par_totals = line.split(";")
    return Day(
        date=date,
        attempt=attempt,
        timely=timely == "1",
        helped=helped == "1",
        scores=_read_numbers(scores),
        accuracy=int(accuracy) if accuracy else None,
        par=_read_numbers(par),
        par_totals=_read_numbers(par_totals),
    )


def _write_friend(date: str, result: FriendResult) -> str:
    scores, accuracy = _write_numbers(result.scores), _write_accuracy(result.accuracy)
    return f"{date};{scores};{accuracy};{result.helped:d};{result.sender};{result.name}"


def _read_friend(line: str) -> FriendResult:
    _, scores, accuracy, helped, sender, name = line.split(";", 5)
    return FriendResult(
        scores=_read_numbers(scores),
        accuracy=int(accuracy) if accuracy else None,
        helped=helped == "1",
        name=name,
        sender=sender,
    )


def write_calendar(calendar: Calendar) -> Json:
    return {"days": list(calendar.lines.values()), "friends": list(calendar.friend_lines)}


def read_calendar(data: Json, damage: Damage) -> Calendar:
    def lines(name: str, pattern: re.Pattern[str]) -> list[str]:
        return damage.lines(
            data, name, lambda line: pattern.fullmatch(line) and is_date(line[:_DATE_LENGTH])
        )

    days = {line[:_DATE_LENGTH]: line for line in lines("days", _DAY_LINE)}
    return Calendar(days, tuple(lines("friends", _FRIEND_LINE)))


def combine_calendars(current: Calendar, found: Calendar) -> Calendar:
    """Return the days of both. Of two copies of a day, a finished one is kept."""
    calendar = current
    for date, line in found.lines.items():
        if line != current.lines.get(date):
            ours, theirs = current.day(date), found.day(date)
            calendar = calendar.plus(max(ours, theirs, key=_completeness))
    friend_lines = tuple(dict.fromkeys(current.friend_lines + found.friend_lines))
    return replace(calendar, friend_lines=friend_lines)


def _completeness(day: Day) -> tuple[bool, bool, bool, int]:
    return bool(day.scores), day.accuracy is not None, bool(day.attempt), len(day.par)
