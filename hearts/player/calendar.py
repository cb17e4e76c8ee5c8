"""The result of each day's challenge. Only the first attempt at a day is recorded."""

import re
from dataclasses import dataclass, field, replace
from datetime import date as Date  # noqa: N812
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from hearts.engine.fields import Json
from hearts.links.dates import DATE, FIRST_DATE, days_after, is_date
from hearts.links.model import SharedResult
from hearts.player.damage import Damage
from hearts.player.game import DAILY_HANDS, PLAYER

MAX_LAST_FINISHED = 4
_SCORES = r"\d{1,3}(?:,\d{1,3}){3}"
_DAY_LINE = re.compile(
    rf"{DATE};\w{{0,32}};[01];[01];(?:{_SCORES})?;\d{{0,3}};"
    rf"(?:\d\d?(?:,\d\d?){{0,3}})?;(?:{_SCORES})?"
)
_FRIEND_LINE = re.compile(rf"{DATE};{_SCORES};\d{{0,3}};[01];\w{{0,32}};.{{0,40}}")
_DATE_LENGTH = len(FIRST_DATE)


class Day(NamedTuple):
    """The player's result in one day's challenge, and that day's par."""

    date: str
    attempt: str = ""  # The id of the game that counts, from its first move.
    played_on_its_date: bool = False  # A move was made in this challenge on its own date.
    helped: bool = False
    scores: tuple[int, ...] = ()  # The player's in each hand, once all are played.
    accuracy: int | None = None
    par: tuple[int, ...] = ()  # For the hands worked out so far.
    par_totals: tuple[int, ...] = ()  # Every seat's total after those hands.

    @property
    def against_par(self) -> int | None:
        """The player's points minus par, or None until both are known."""
        if not self.scores or len(self.par) != DAILY_HANDS:
            return None
        return sum(self.scores) - sum(self.par)

    def with_par(self, scores: tuple[int, ...]) -> "Day":
        """Return the day with one more hand of par, given every seat's score in it."""
        before = self.par_totals or (0,) * len(scores)
        totals = tuple(map(sum, zip(before, scores, strict=True)))
        return self._replace(par=(*self.par, scores[PLAYER]), par_totals=totals)


@dataclass(frozen=True)
class Calendar:
    """Every day that the player has played, and the results that friends have sent.

    Days stay as lines of text until they are needed, so that years of them do not slow start-up.
    """

    lines: dict[str, str] = field(default_factory=dict)  # By date, the latest changed last.
    friend_lines: tuple[str, ...] = ()
    counted_in_utc: bool = False  # From version 1, until `in_local_time` converts it.
    excused: tuple[str, ...] = ()  # Dates that neither add to a streak nor break it.

    @cached_property
    def days(self) -> list[Day]:
        """All the recorded days."""
        return list(map(_read_day, self.lines.values()))

    @cached_property
    def streak_days(self) -> frozenset[int]:
        """The days that were played on their date and finished, as ordinals."""
        rows = (line.split(";") for line in self.lines.values())
        return frozenset(
            Date.fromisoformat(date).toordinal()
            for date, _, played_on_its_date, _, scores, *_ in rows
            if played_on_its_date == "1" and scores
        )

    def day(self, date: str) -> Day:
        """Return the record of a date, which is blank if there is none."""
        return _read_day(self.lines[date]) if date in self.lines else Day(date)

    def friends(self, date: str) -> tuple[SharedResult, ...]:
        """Return the results that friends have sent for a date."""
        return tuple(_read_friend(line) for line in self.friend_lines if line.startswith(date))

    @cached_property
    def last_finished(self) -> list[Day]:
        """The few finished days that changed last, the latest first."""
        days = (_read_day(line) for line in reversed(self.lines.values()))
        return list(islice((day for day in days if day.scores), MAX_LAST_FINISHED))

    def plus(self, day: Day) -> "Calendar":
        """Return the calendar with that day added or replaced."""
        if self.day(day.date) == day:
            return self
        others = {date: line for date, line in self.lines.items() if date != day.date}
        return replace(self, lines=others | {day.date: _write_day(day)})

    def plus_friend(self, date: str, result: SharedResult) -> "Calendar":
        """Return the calendar with a friend's result, in place of any earlier copy of it."""
        earlier = [other for other in self.friends(date) if other.is_same_as(result)]
        if earlier and result.accuracy is None:
            return self
        replaced = [_write_friend(date, other) for other in earlier]
        others = (line for line in self.friend_lines if line not in replaced)
        return replace(self, friend_lines=(*others, _write_friend(date, result)))


def streak(calendar: Calendar, today: str) -> int:
    """Count the days in a row that were played on the day. Today may be still to play."""
    days, ordinal = calendar.streak_days, _ordinal(today)
    # Tomorrow can have counted already, if it was played while the day turned at midnight UTC.
    start = next((day for day in (ordinal + 1, ordinal) if day in days), ordinal - 1)
    excused, count = set(map(_ordinal, calendar.excused)), 0
    while start in days or start in excused:
        if start in days:
            count += 1
        start -= 1
    return count


def in_local_time(calendar: Calendar, today_in_utc: str, utc_offset: int) -> Calendar:
    """Return a calendar that counted days in UTC, ready to count them in the player's zone.

    East of Greenwich, a challenge played in the morning bore the day before's date. A player who
    goes on the next morning would skip a date, so that date is excused.
    """
    carried_over = replace(calendar, counted_in_utc=False)
    if utc_offset <= 0:
        return carried_over
    for date in (today_in_utc, days_after(today_in_utc, -1)):
        if _ordinal(date) in calendar.streak_days:
            return replace(carried_over, excused=(*calendar.excused, days_after(date, 1)))
    return carried_over


def _ordinal(date: str) -> int:
    return Date.fromisoformat(date).toordinal()


def longest_streak(calendar: Calendar) -> int:
    """Count the days of the longest streak so far."""
    lengths: dict[int, int] = {}
    for day in sorted(calendar.streak_days.union(map(_ordinal, calendar.excused))):
        lengths[day] = lengths.get(day - 1, 0) + (1 if day in calendar.streak_days else 0)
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
        f"{day.played_on_its_date:d}",
        f"{day.helped:d}",
        _write_numbers(day.scores),
        _write_accuracy(day.accuracy),
        _write_numbers(day.par),
        _write_numbers(day.par_totals),
    )
    return ";".join(fields)


def _read_day(line: str) -> Day:
    date, attempt, played_on_its_date, helped, scores, accuracy, par, par_totals = line.split(";")
    return Day(
        date=date,
        attempt=attempt,
        played_on_its_date=played_on_its_date == "1",
        helped=helped == "1",
        scores=_read_numbers(scores),
        accuracy=int(accuracy) if accuracy else None,
        par=_read_numbers(par),
        par_totals=_read_numbers(par_totals),
    )


def _write_friend(date: str, result: SharedResult) -> str:
    scores, accuracy = _write_numbers(result.scores), _write_accuracy(result.accuracy)
    return f"{date};{scores};{accuracy};{result.helped:d};{result.sender};{result.name}"


def _read_friend(line: str) -> SharedResult:
    _, scores, accuracy, helped, sender, name = line.split(";", 5)
    return SharedResult(
        scores=_read_numbers(scores),
        accuracy=int(accuracy) if accuracy else None,
        helped=helped == "1",
        name=name,
        sender=sender,
    )


def write_calendar(calendar: Calendar) -> Json:
    """Return the calendar as JSON."""
    return {
        "days": list(calendar.lines.values()),
        "friends": list(calendar.friend_lines),
        "utc": calendar.counted_in_utc,
        "excused": list(calendar.excused),
    }


def read_calendar(data: Json, damage: Damage) -> Calendar:
    """Read the calendar, setting aside any damaged line."""

    def lines(name: str, pattern: re.Pattern[str]) -> list[str]:
        return damage.lines(
            data, name, lambda line: pattern.fullmatch(line) and is_date(line[:_DATE_LENGTH])
        )

    days = {line[:_DATE_LENGTH]: line for line in lines("days", _DAY_LINE)}
    return Calendar(
        lines=days,
        friend_lines=tuple(lines("friends", _FRIEND_LINE)),
        counted_in_utc=damage.field(data, "utc", False),
        excused=tuple(damage.lines(data, "excused", is_date)) if "excused" in data else (),
    )


def combine_calendars(current: Calendar, found: Calendar) -> Calendar:
    """Return the days of both. Of two copies of a day, a finished one is kept."""
    calendar = current
    for date, line in found.lines.items():
        if line != current.lines.get(date):
            ours, theirs = current.day(date), found.day(date)
            calendar = calendar.plus(max(ours, theirs, key=_completeness))
    friend_lines = tuple(dict.fromkeys(current.friend_lines + found.friend_lines))
    excused = tuple(dict.fromkeys(current.excused + found.excused))
    return replace(calendar, friend_lines=friend_lines, excused=excused)


def _completeness(day: Day) -> tuple[bool, bool, bool, int]:
    return bool(day.scores), day.accuracy is not None, bool(day.attempt), len(day.par)
