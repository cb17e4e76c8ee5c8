"""A finished hand under review, and the review's messages."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from hearts.coach.grades import Mark
from hearts.coach.results import Comment, Why
from hearts.coach.review import Decision, decision_in_trick
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.player.game import PLAYER, Game, SharedGame
from hearts.ui.messages import Action, Message


class Explanation(NamedTuple):
    """Why a move was a mistake, and how the better move goes on the real cards."""

    why: Why
    better_line: Match


class Review(NamedTuple):
    """A finished hand, with what the coach has worked out about it.

    A step is a trick's number, or 0 for the deal and the pass.
    """

    game: Game  # Up to the hand under review.
    marks: dict[int, Mark]  # Of the player's moves that have been judged, by step.
    comments: dict[tuple[int, int], Comment]  # By step and seat.
    explanations: dict[int, Explanation]  # By step.
    step: int = 0
    seat: int = PLAYER  # Whose move the coach is speaking of.
    # Set while Master is watched: the hand as the player played it. `game` then has Master's.
    original: Round | None = None
    is_being_played: bool = False  # Master has yet to finish the hand.
    next_step_at: float | None = None  # When it goes on by itself.

    @property
    def played(self) -> Round:
        """The hand on show."""
        return self.game.match.round

    @property
    def steps_with_moves(self) -> range:
        """The steps at which each seat made a move."""
        return range(0 if self.played.passes[PLAYER] else 1, len(self.played.tricks) + 1)

    @property
    def steps_by_computer(self) -> list[int]:
        """The steps at which the computer moved for the player, at a table of friends."""
        if self.original or not isinstance(self.game, SharedGame):
            return []
        numbers = self.game.moves_by_computer(len(self.game.match.rounds) - 1)
        return [step for number, step in enumerate(self.steps_with_moves) if number in numbers]

    @property
    def mistakes(self) -> dict[int, Mark]:
        """The marks of the mistakes found so far, by step and in order."""
        return {step: mark for step, mark in sorted(self.marks.items()) if mark.better}

    @property
    def unjudged(self) -> list[int]:
        """The steps whose moves have no mark yet, beginning with the one on show."""
        steps = () if self.original else self.steps_with_moves
        return sorted(set(steps) - self.marks.keys(), key=lambda step: (step != self.step, step))

    def decision(self, step: int, seat: int = PLAYER) -> Decision:
        """Return a seat's move at a step, with that seat's view as the coach is given it."""
        found = decision_in_trick(self.game.match, seat, step)
        return Decision(found.plays, self.game.for_coach(found.view), found.made)

    def mistake_from(self, step: int) -> int | None:
        """Return the step of the first mistake from that one on, going round to the first."""
        steps = list(self.mistakes)
        return next((each for each in steps if each >= step), steps[0] if steps else None)


class Line(StrEnum):
    """One of the two ways in which the hand goes on from a mistake."""

    YOURS = auto()
    BEST = auto()


class Playback(NamedTuple):
    """Where the explanation of a mistake has got to."""

    mistake: int  # The step at which it was made.
    line: Line
    step: int  # The trick on show.
    next_step_at: float | None = None


@dataclass(frozen=True)
class GoToStep(Action, name="review_at", may_repeat=True):
    """Show a trick of the hand, or its deal."""

    step: int


@dataclass(frozen=True)
class AskAboutSeat(Action, name="review_seat"):
    """Have the coach explain that seat's move at the step on show."""

    seat: int


@dataclass(frozen=True)
class ExplainMistake(Action, name="why"):
    """Open the explanation of the mistake at that step."""

    step: int


@dataclass(frozen=True)
class ShowLine(Action, name="line"):
    """Show the player's line or the best one, at the same trick."""

    line: str


class TogglePlayback(Action, name="playback"):
    """Start or stop going through the tricks by themselves."""


class PlayOn(Action, name="play_on"):
    """Play the hand again from the player's turn in the trick on show."""


class StepIsDue(Message):
    """It is time to show the next trick."""


@dataclass(frozen=True)
class WorkedOut(Message):
    """The coach has worked something out about a move of the hand."""

    played: Round
    step: int
    seat: int
    result: Mark | Comment | Explanation


@dataclass(frozen=True)
class MasterHasPlayed(Message):
    """Master has played the hand through in the player's seat."""

    original: Round
    match: Match
