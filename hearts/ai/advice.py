"""What thinking produces, and how it is run."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeVar

from hearts.engine.cards import Cards

T = TypeVar("T")
# Yields every few milliseconds, so that the page can slice it between frames.
Thinking = Generator[None, None, T]


@dataclass(frozen=True)
class Estimate:
    """One move's prospects, in points."""

    points: float  # The seat's own expected score for the round.
    cost: float  # What it loses against the chosen move, counting the others' scores and the match.
    error: float  # The standard error of `cost`.


@dataclass(frozen=True)
class Advice:
    choice: Cards
    estimates: dict[Cards, Estimate]  # Every legal card, or the passes that were compared.


def finish(thinking: Thinking[T]) -> T:
    """Thinks to the end without pausing."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result
