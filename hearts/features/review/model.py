"""A finished hand under review, and the review's messages."""

from dataclasses import dataclass
from typing import NamedTuple

from hearts.coach.grades import is_blunder
from hearts.coach.review import Decision, Mistake
from hearts.player.game import Game
from hearts.ui.messages import Action, Message


class Review(NamedTuple):
    """A finished hand, with the verdicts that have been reached on its decisions."""

    game: Game  # Up to the hand under review.
    decisions: tuple[Decision, ...]
    verdicts: tuple[Mistake | None, ...] = ()  # For those judged so far.
    step: int = 0  # The trick on show; 0 is the deal and the pass.
    has_moved: bool = False  # The player has chosen a step.

    @property
    def last_step(self) -> int:
        """The step of the last trick."""
        return len(self.game.match.round.tricks)

    @property
    def mistakes(self) -> dict[int, Mistake]:
        """The mistakes found so far, by step."""
        return {step_of(found.decision): found for found in self.verdicts if found}

    @property
    def next_mistake(self) -> int | None:
        """The step of the next mistake, going round to the first. None if there is no other."""
        steps = sorted(self.mistakes.keys() - {self.step})
        return next((step for step in steps if step > self.step), steps[0] if steps else None)

    @property
    def unjudged(self) -> Decision | None:
        """The next decision to judge, if any is left."""
        return next(iter(self.decisions[len(self.verdicts) :]), None)


def step_of(decision: Decision) -> int:
    """Return the step of the review at which a decision was made."""
    return 0 if decision.plays is None else decision.plays // decision.view.variant.players + 1


def is_slip(mistake: Mistake) -> bool:
    """Return whether a mistake is a small one."""
    return not is_blunder(mistake.estimate, mistake.decision.view)


@dataclass(frozen=True)
class GoToStep(Action, name="review_at", may_repeat=True):
    """Show a trick of the hand, or its deal."""

    step: int


class PlayOn(Action, name="play_on"):
    """Play the hand again from the player's turn in the trick on show."""


@dataclass(frozen=True)
class DecisionJudged(Message):
    """The coach has judged one of the hand's decisions."""

    decision: Decision
    mistake: Mistake | None
