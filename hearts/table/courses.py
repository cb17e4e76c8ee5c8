"""Which puzzle comes next, and how far the player has come."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from hearts.app.puzzles import Puzzle, shipped
from hearts.coach.themes import Theme
from hearts.player.history import History
from hearts.player.own_mistakes import OwnMistake, own_mistake, own_mistakes
from hearts.player.puzzle_record import Difficulty, PuzzleRecord
from hearts.table.attempt import OWN, Task
from hearts.table.state import Table

DAY = 86_400
RETURN_EVERY = 3  # Of so many puzzles, one is a miss that has come back, if any is due.
# The mixture takes the themes in turn, and begins with the one that a newcomer knows.
TURNS = (Theme.QUEEN, Theme.FOLLOWING, Theme.LEADING, Theme.PASSING, Theme.ENDINGS, Theme.MOONS)


class Shelf(NamedTuple):
    course: str
    solved: int
    total: int


class Library(NamedTuple):
    """What the list of puzzles shows."""

    shelves: tuple[Shelf, ...]
    mistakes_due: int
    record: PuzzleRecord
    course: str


def today(table: Table) -> int:
    return int(table.clock.wall // DAY)


def next_task(table: Table, course: str, number: int, last: str = "") -> Task | None:
    """`last` is the key of the puzzle just done. Only the course of own mistakes can run out."""
    record, day = table.profile.saved.puzzles, today(table)
    if course == OWN:
        return _next_mistake(table)
    puzzles = [p for p in shipped() if course in ("", p.theme) and p.key != last]
    if number % RETURN_EVERY == RETURN_EVERY - 1:
        missed = next((_task(p) for p in puzzles if record.due(p.key, day)), None)
        if returning := missed or (None if course else _next_mistake(table)):
            return returning
    if unsolved := [p for p in puzzles if p.key not in record.solved]:
        return _task(_most_fitting(unsolved, record))
    fitting = [p for p in puzzles if p.difficulty == record.chosen]
    return _task(table.shuffler().choice(fitting or puzzles))


def _most_fitting(puzzles: list[Puzzle], record: PuzzleRecord) -> Puzzle:
    """Unseen before missed, the nearest difficulty, and the theme met least."""
    met = Counter(p.theme for p in shipped() if p.key in record.solved or p.key in record.returns)
    ranks = {difficulty: rank for rank, difficulty in enumerate(Difficulty)}
    places = {key: place for place, key in enumerate(record.returns, 1)}
    wanted = ranks[record.difficulty]
    return min(
        puzzles,
        key=lambda p: (
            places.get(p.key, 0),
            abs(ranks[p.difficulty] - wanted),
            met[p.theme],
            TURNS.index(Theme(p.theme)),
        ),
    )


def _task(puzzle: Puzzle) -> Task:
    return Task(puzzle.key, puzzle.position.view, puzzle)


def mistakes_due(table: Table) -> list[OwnMistake]:
    """Those that were tried before and are due again, and then new ones from the latest matches."""
    saved, day = table.profile.saved, today(table)
    again = (
        own_mistake(saved.history, key)
        for key in saved.puzzles.returns
        if saved.puzzles.due(key, day)
    )
    new = (each for each in own_mistakes(saved.history) if each.key not in saved.puzzles.returns)
    return [*filter(None, again), *new]


def _next_mistake(table: Table) -> Task | None:
    return next((Task(each.key, view) for each in mistakes_due(table) if (view := each.view)), None)


def tidied(record: PuzzleRecord, history: History) -> PuzzleRecord:
    """Without the mistakes of matches that have left the history."""
    known = {puzzle.key for puzzle in shipped()}
    kept = {k: v for k, v in record.returns.items() if k in known or own_mistake(history, k)}
    return replace(record, returns=kept)


def library(table: Table) -> Library:
    record = table.profile.saved.puzzles
    puzzles = [p for p in shipped() if record.chosen in ("", p.difficulty)]

    def shelf(course: str) -> Shelf:
        keys = {p.key for p in puzzles if course in ("", p.theme)}
        return Shelf(course, len(keys & record.solved), len(keys))

    course = table.attempt.course if table.attempt else ""
    return Library(tuple(map(shelf, ("", *TURNS))), len(mistakes_due(table)), record, course)
