"""Which puzzles the player has solved, and when each that they missed comes back."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from hearts.engine.fields import Json, read_list, require
from hearts.player.damage import Damage

INTERVALS = (1, 3, 7, 16, 35)  # Days to wait after a miss, and after each success since.
RUN_TO_RISE = 3  # Solved in a row, for the next difficulty. A miss takes back all but one.
MAX_KEY_LENGTH = 64


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


MAX_FORM = RUN_TO_RISE * len(Difficulty) - 1


class Return(NamedTuple):
    successes: int  # Since it was last missed. After as many as there are intervals, it is learnt.
    day: int  # When it is next due, in days since 1970.

    @property
    def learnt(self) -> bool:
        return self.successes >= len(INTERVALS)


@dataclass(frozen=True)
class PuzzleRecord:
    solved: frozenset[str] = frozenset()  # Keys of the game's own puzzles.
    returns: dict[str, Return] = field(default_factory=dict)  # The player's mistakes too.
    run: int = 0
    best_run: int = 0
    form: int = 0  # Sets the difficulty, unless one is chosen.
    chosen: str = ""

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty(self.chosen or list(Difficulty)[self.form // RUN_TO_RISE])

    def due(self, key: str, today: int) -> bool:
        waiting = self.returns.get(key)
        return waiting is not None and not waiting.learnt and waiting.day <= today

    def after_puzzle(self, key: str, right: bool, today: int) -> "PuzzleRecord":
        """Only a puzzle that is new to the player changes the difficulty."""
        new = key not in self.solved and key not in self.returns
        form = self.form + (1 if right else 1 - RUN_TO_RISE) * new
        record = replace(self, form=min(MAX_FORM, max(0, form)))._counted(right)
        if right:
            record = replace(record, solved=self.solved | {key})
        return record if right and not self.due(key, today) else record._put_off(key, right, today)

    def after_mistake(self, key: str, right: bool, today: int) -> "PuzzleRecord":
        return self._counted(right)._put_off(key, right, today)

    def _counted(self, right: bool) -> "PuzzleRecord":
        run = (self.run + 1) * right
        return replace(self, run=run, best_run=max(run, self.best_run))

    def _put_off(self, key: str, right: bool, today: int) -> "PuzzleRecord":
        successes = (self.returns[key].successes + 1 if key in self.returns else 1) * right
        wait = INTERVALS[min(successes, len(INTERVALS) - 1)]
        return replace(self, returns=self.returns | {key: Return(successes, today + wait)})


def write_puzzle_record(record: PuzzleRecord) -> Json:
    return {
        "solved": sorted(record.solved),
        "returns": {key: [entry.successes, entry.day] for key, entry in record.returns.items()},
        "run": record.run,
        "best_run": record.best_run,
        "form": record.form,
        "chosen": record.chosen,
    }


def read_puzzle_record(data: Json, damage: Damage) -> PuzzleRecord:
    run = damage.field(data, "run", 0, lambda count: count >= 0)
    return PuzzleRecord(
        solved=frozenset(damage.lines(data, "solved", lambda key: len(key) <= MAX_KEY_LENGTH)),
        returns=damage.mapping(data, "returns", _read_return),
        run=run,
        best_run=max(run, damage.field(data, "best_run", 0, lambda count: count >= 0)),
        form=damage.field(data, "form", 0, lambda form: 0 <= form <= MAX_FORM),
        chosen=damage.field(data, "chosen", "", lambda chosen: chosen in ("", *Difficulty)),
    )


def _read_return(key: str, entry: object) -> Return:
    successes, day = read_list({"returns": entry}, "returns", int, 2)
    require(len(key) <= MAX_KEY_LENGTH and successes >= 0 and day >= 0, "returns")
    return Return(successes, day)


def combine_puzzle_records(current: PuzzleRecord, found: PuzzleRecord) -> PuzzleRecord:
    return replace(
        current,
        solved=current.solved | found.solved,
        returns=found.returns | current.returns,
        best_run=max(current.best_run, found.best_run),
        form=current.form or found.form,
    )
