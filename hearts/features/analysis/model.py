"""A hand that is being entered for analysis, what its page shows, and the page's messages."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from hearts.coach.results import Hint, Price
from hearts.engine.cards import Card, Cards
from hearts.engine.rules import Direction
from hearts.features.analysis.editor import NextEntry
from hearts.links.position import Position
from hearts.ui.messages import Action, Message

MAX_TOTAL = 999


class Analysis(NamedTuple):
    """The entries so far, as one position for each, with any that can be redone."""

    steps: tuple[Position, ...] = (Position(),)
    at: int = 0
    is_correcting: bool = False  # A card that was dealt is being swapped for another.
    wrong_card: Card | None = None  # That card, once it has been chosen.
    advice: tuple[Hashable, Hint | Price] | None = None  # With the subject of its job.

    @property
    def position(self) -> Position:
        """The position on show."""
        return self.steps[self.at]


class AnalysisScene(NamedTuple):
    """What the Analyse page shows."""

    position: Position
    next_entry: NextEntry
    correction: str  # The catalogue key of the question, while a dealt card is being corrected.
    turn: int | None
    offered: Cards
    picked: Cards
    starred: Cards
    costs: dict[Card, float]
    advice: str
    legend: str
    is_thinking: bool
    can_undo: bool
    can_redo: bool


@dataclass(frozen=True)
class EnterCard(Action, name="enter", may_repeat=True):
    """Answer the present question with a card."""

    card: Card


@dataclass(frozen=True)
class EnterDirection(Action, name="enter_direction"):
    """Say which way the cards were passed."""

    direction: Direction


@dataclass(frozen=True)
class EnterOpener(Action, name="enter_opener"):
    """Say which seat opened the first trick."""

    seat: int


@dataclass(frozen=True)
class StepBy(Action, name="entry_step", may_repeat=True):
    """Undo or redo entries."""

    count: int  # Negative to undo.


class ToggleCorrection(Action, name="correct_hand"):
    """Start or cancel the correction of a card that was dealt."""


class ClearEntries(Action, name="clear_entries"):
    """Start again from an empty table."""


class SharePosition(Action, name="share_position"):
    """Copy a link to the position."""


class OpenConditions(Action, name="conditions"):
    """Open the totals and the rules."""


class OpenPlaySoFar(Action, name="analysis_story"):
    """Open the list of the tricks entered."""


@dataclass(frozen=True)
class SetTotal(Action, name="set_total"):
    """Change a seat's total before this hand."""

    text: str
    seat: int


@dataclass(frozen=True)
class SetLimit(Action, name="set_limit"):
    """Change the points limit."""

    text: str


@dataclass(frozen=True)
class SetRule(Action, name="set_rule"):
    """Turn a house rule on or off."""

    value: bool
    rule: str


@dataclass(frozen=True)
class AdviceFound(Message):
    """The coach has a hint for the move to make, or a price for the pass just made."""

    subject: Hashable
    advice: Hint | Price
