"""The mode of a puzzle on the table, what the list of puzzles shows, and their messages."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.coach.results import Hint, Reason
from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.match import Match, Standing
from hearts.engine.view import View
from hearts.features.puzzles.collection import Puzzle
from hearts.player.game import Game, Kind, Phase
from hearts.player.known_round import KnownRound
from hearts.player.move_grades import HandMarks
from hearts.player.puzzle_record import PuzzleRecord
from hearts.player.storage.documents import Saved
from hearts.ui.messages import Action, Message
from hearts.ui.state import Mode, StateIn

# A category is a theme, or one of these.
MIXED, OWN_MISTAKES = "", "own"


class Task(NamedTuple):
    """A position to solve."""

    key: str  # Names it in the saved record.
    view: View
    puzzle: Puzzle | None = None  # None for one of the player's own mistakes.

    @property
    def given(self) -> Cards:
        """The cards of a pass that are already chosen."""
        return self.puzzle.given if self.puzzle else NO_CARDS

    @property
    def has_set_totals(self) -> bool:
        """Whether it is one of the game's own puzzles that is set late in a match."""
        return self.puzzle is not None and any(self.puzzle.totals)

    def as_game(self) -> Game:
        """Return the position as a game in which the other hands do not exist."""
        match = Match((KnownRound.of(self.view),), (Standing(self.view.totals),))
        return Game(match, DEFAULT_LEVEL, Kind.REPLAY, picks=self.given, id="puzzle")


class Judgement(NamedTuple):
    """What the coach finds in an answer."""

    cost: float
    is_mistake: bool
    reasons: tuple[Reason, ...] = ()  # Why the best move is better, if a cause is clear.


@dataclass(frozen=True)
class PuzzleAttempt(Mode):
    """A puzzle on the table. The player's own match waits untouched."""

    kind: ClassVar[Literal["puzzle"]] = "puzzle"
    task: Task
    position: Game  # It never moves on, so that it can be studied as it was set.
    category: str
    number: int  # Of those set since the category was opened, from 0.
    answer: Cards = NO_CARDS
    is_right: bool | None = None  # None until the answer has been judged.
    was_hinted: bool = False
    explanation: tuple[Hashable, Hint] | None = None  # With the subject of its job.
    judgement: Judgement | None = None

    def game(self, saved: Saved) -> Game:
        return self.position

    def with_game(self, saved: Saved, game: Game) -> tuple["PuzzleAttempt", Saved]:
        return replace(self, position=game), saved

    def marks(self, saved: Saved, game_id: str) -> tuple[str, ...]:
        return ()

    def with_marks(
        self, saved: Saved, game: Game, marks: HandMarks
    ) -> tuple["PuzzleAttempt", Saved]:
        return self, saved

    def phase(self, saved: Saved) -> Phase:
        if self.is_right is not None:
            return Phase.ROUND_OVER
        return Phase.WAIT if self.answer else self.position.phase

    @property
    def is_left_by_back(self) -> bool:
        return True


PuzzleState = StateIn[PuzzleAttempt]


class CategoryCount(NamedTuple):
    """How many of a category's puzzles have been solved."""

    category: str
    solved: int
    total: int


class PuzzleList(NamedTuple):
    """What the list of puzzles shows."""

    counts: tuple[CategoryCount, ...]
    mistakes_due: int
    record: PuzzleRecord
    category: str  # The one being played.
    puzzle_rating: int | None  # Of the puzzle on the table, if it has one.


class OpenPuzzleList(Action, name="puzzle_list"):
    """Open the list of puzzles."""


@dataclass(frozen=True)
class SetDifficulty(Action, name="difficulty"):
    """Choose the puzzles' difficulty."""

    difficulty: str = ""  # Empty to let it follow the player's rating.


@dataclass(frozen=True)
class Explained(Message):
    """The coach has worked out why the right card is right."""

    subject: Hashable
    hint: Hint


@dataclass(frozen=True)
class AnswerJudged(Message):
    """The coach has compared the player's answer with the right one."""

    key: str
    judgement: Judgement
