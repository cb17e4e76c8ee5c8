"""The player's puzzle rating, the puzzles solved, and when each that was missed comes back."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from hearts.engine.fields import Json, read_list, require
from hearts.player.damage import Damage

INTERVALS = (1, 3, 7, 16, 35)  # Days to wait after a miss, and after each success since.
MAX_KEY_LENGTH = 64
START_RATING, MIN_RATING, MAX_RATING = 1000, 400, 3000
ELO_SCALE = 400  # A player who is rated this far above a puzzle solves it ten times in eleven.
# The most that one puzzle moves the rating. It starts high, so that a strong player soon meets
# hard puzzles, and falls by the second figure with each puzzle met, down to the third.
FIRST_K_FACTOR, K_FACTOR_FALL, LAST_K_FACTOR = 160, 8, 32
# Version 1 saved a "form" from 0 to this in the place of a rating, and each step is worth that.
MAX_FORM, RATING_PER_FORM = 8, 100


class Difficulty(StrEnum):
    """How hard a puzzle is."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Repeat(NamedTuple):
    """When a missed puzzle is to be set again."""

    successes: int  # Since it was last missed. After as many as there are intervals, it is learnt.
    day: int  # When it is next due, in days since 1970.

    @property
    def learnt(self) -> bool:
        """Whether it has been solved often enough not to be set again."""
        return self.successes >= len(INTERVALS)


@dataclass(frozen=True)
class PuzzleRecord:
    """The player's results in puzzles."""

    solved: frozenset[str] = frozenset()  # Keys of the game's own puzzles.
    returns: dict[str, Repeat] = field(default_factory=dict)  # Own mistakes are here too.
    run: int = 0  # Right answers in a row.
    best_run: int = 0
    rating: int = START_RATING
    chosen: str = ""  # A difficulty, or empty to let the rating alone pick the puzzles.
    hinted: frozenset[str] = frozenset()  # Keys of those whose hint was shown, until answered.

    @property
    def met(self) -> frozenset[str]:
        """The keys of the puzzles that have been answered, rightly or not."""
        return self.solved.union(self.returns)

    def due(self, key: str, today: int) -> bool:
        """Return whether a missed puzzle should be set again today."""
        waiting = self.returns.get(key)
        if waiting is None or waiting.learnt:
            return False
        # A day beyond the longest wait was set by a clock that ran ahead.
        return waiting.day <= today or waiting.day > today + max(INTERVALS)

    def after_puzzle(self, key: str, rating: int | None, right: bool, today: int) -> "PuzzleRecord":
        """Return the record after an answer to one of the game's own puzzles.

        Only a first answer moves the player's rating, and only if the puzzle has a `rating`.
        """
        record = self._with_run(right)
        if rating is not None and key not in self.met:
            record = replace(record, rating=self._rating_after(rating, right))
        if right:
            record = replace(record, solved=self.solved | {key})
            if not self.due(key, today):
                return record
        return record._rescheduled(key, right, today)

    def after_mistake(self, key: str, right: bool, today: int) -> "PuzzleRecord":
        """Return the record after an answer to a puzzle made from the player's own mistake."""
        return self._with_run(right)._rescheduled(key, right, today)

    def _rating_after(self, puzzle_rating: int, right: bool) -> int:
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.rating) / ELO_SCALE))
        k_factor = max(LAST_K_FACTOR, FIRST_K_FACTOR - K_FACTOR_FALL * len(self.met))
        rating: int = round(self.rating + k_factor * (right - expected))
        return min(MAX_RATING, max(MIN_RATING, rating))

    def _with_run(self, right: bool) -> "PuzzleRecord":
        run = self.run + 1 if right else 0
        return replace(self, run=run, best_run=max(run, self.best_run))

    def _rescheduled(self, key: str, right: bool, today: int) -> "PuzzleRecord":
        earlier = self.returns[key].successes if key in self.returns else 0
        successes = earlier + 1 if right else 0
        wait = INTERVALS[min(successes, len(INTERVALS) - 1)]
        return replace(self, returns=self.returns | {key: Repeat(successes, today + wait)})


def write_puzzle_record(record: PuzzleRecord) -> Json:
    """Return the puzzle record as JSON."""
    return {
        "solved": sorted(record.solved),
        "returns": {key: [entry.successes, entry.day] for key, entry in record.returns.items()},
        "run": record.run,
        "best_run": record.best_run,
        "rating": record.rating,
        "chosen": record.chosen,
        "hinted": sorted(record.hinted),
    }


def read_puzzle_record(data: Json, damage: Damage) -> PuzzleRecord:
    """Read the puzzle record, setting aside any damaged entry."""
    run = damage.field(data, "run", 0, lambda count: count >= 0)
    form = damage.field(data, "form", 0, lambda form: 0 <= form <= MAX_FORM)
    seeded = START_RATING + RATING_PER_FORM * form
    return PuzzleRecord(
        solved=frozenset(damage.lines(data, "solved", lambda key: len(key) <= MAX_KEY_LENGTH)),
        returns=damage.mapping(data, "returns", _read_repeat),
        run=run,
        best_run=max(run, damage.field(data, "best_run", 0, lambda count: count >= 0)),
        rating=damage.field(data, "rating", seeded, lambda each: MIN_RATING <= each <= MAX_RATING),
        chosen=damage.field(data, "chosen", "", lambda chosen: chosen in ("", *Difficulty)),
        hinted=frozenset(damage.lines(data, "hinted", bool) if "hinted" in data else ()),
    )


def _read_repeat(key: str, entry: object) -> Repeat:
    successes, day = read_list({"returns": entry}, "returns", int, 2)
    require(len(key) <= MAX_KEY_LENGTH and successes >= 0 and day >= 0, "returns")
    return Repeat(successes, day)


def combine_puzzle_records(current: PuzzleRecord, found: PuzzleRecord) -> PuzzleRecord:
    """Return the current record, with the puzzles that only the found one has."""
    return replace(
        current,
        solved=current.solved | found.solved,
        returns=found.returns | current.returns,
        best_run=max(current.best_run, found.best_run),
        rating=found.rating if current.rating == START_RATING else current.rating,
        hinted=current.hinted | found.hinted,
    )
