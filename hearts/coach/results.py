"""What the coach works out, as plain values that the page can hold before the search arrives."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from hearts.ai.advice import Advice, Estimate
from hearts.engine.cards import Cards
from hearts.engine.view import View


@dataclass(frozen=True)
class Reason:
    """One of the coach's sentences before translation: its kind, and its cards and numbers."""

    kind: str
    details: dict[str, Any]


def because(kind: str, **details: Any) -> Reason:
    """Return a `Reason` of this kind, with the keyword arguments as its details."""
    return Reason(kind, details)


class Goal(StrEnum):
    """What a move's cost is counted in."""

    POINTS = auto()  # The hand's points, against the table's average.
    MATCH = auto()  # Points and the chance of winning, since the limit is near.
    DECIDED = auto()  # The hand's points again, since no move changes who wins the match.
    OWN_POINTS = auto()  # The player's own points alone, as in the daily challenge.


class BestMove(NamedTuple):
    """The search's choice in a position, which all of the coach's verdicts start from."""

    view: View  # As it was searched. That of a decided match has no totals.
    goal: Goal
    advice: Advice  # Its estimates are rough, unless the ending was calculated exactly.
    decided_chance: float | None = None  # Of winning a match that is decided.


class Price(NamedTuple):
    """The best move in a position, and the estimate of the move that was priced."""

    best: Cards  # The hint's move.
    estimate: Estimate  # With its cost as the cards show it.


class Outlook(NamedTuple):
    """The chances of what follows the advised move, if everyone plays well."""

    own_moon: float = 0.0
    rival_moon: float = 0.0
    trick: float = 0.0  # That the player wins this trick.
    queen_now: float = 0.0  # That the player's side takes the queen in it.
    win: float | None = None  # Of the match. None until that is all that matters.


@dataclass(frozen=True)
class Hint:
    """The advised move, the reasons for it, and the chances of what follows it."""

    advice: Advice  # With the cost of every legal card. A pass has only its own.
    reasons: tuple[Reason, ...]
    outlook: Outlook = field(default_factory=Outlook)
    goal: Goal = Goal.POINTS


class Comment(NamedTuple):
    """What the coach says of a move that has been made."""

    price: Price
    hint: Hint  # Its advice and reasons are for the move made, unless that was a mistake.


class Cause(StrEnum):
    """What a mistake put at stake. The values are those of the page hook `data-cause`."""

    QUEEN = "queen"
    HEARTS = "hearts"  # All the other penalty cards.
    OWN_MOON = "own-moon"
    RIVAL_MOON = "rival-moon"
    JACK = "jack"
    MATCH = "match"
    NONE = "none"


class Stake(NamedTuple):
    """One thing that two moves do differently: a chance, or for hearts the mean points."""

    cause: Cause
    good: float  # After the better move.
    bad: float


class Why(NamedTuple):
    """Why one move is better than another."""

    stakes: tuple[Stake, ...]  # Those that clearly differ, the cause first. Empty if none is clear.
    reasons: tuple[Reason, ...]  # How it comes about, or else that the moves are close.
    fact: Reason | None = None  # What the player could have counted to see it.

    @property
    def cause(self) -> Cause:
        """What explains most of the cost."""
        return self.stakes[0].cause if self.stakes else Cause.NONE
