"""The results of a search, and the generator type that lets a search pause."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from hearts.engine.cards import Cards

T = TypeVar("T")
# A computation that yields every few milliseconds, so that the page can run it between frames.
Thinking = Generator[None, None, T]


@dataclass(frozen=True)
class Estimate:
    """The expected score and the cost of one move, in points."""

    points: float  # The seat's own expected score for the round.
    cost: float  # What it loses against the chosen move, counting the others' scores and the match.
    error: float  # The standard error of `cost`.


@dataclass(frozen=True)
class Advice:
    """A search's chosen move, with an estimate for each move that it compared."""

    choice: Cards
    estimates: dict[Cards, Estimate]  # Every legal card, or the passes that were compared.


def finish(thinking: Thinking[T]) -> T:
    """Run a `Thinking` generator to its end without pausing, and return its result."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
