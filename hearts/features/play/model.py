"""The mode of the player's own games, and the results of its background jobs."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from hearts.ai.advice import Estimate
from hearts.coach.grades import Mark
from hearts.engine.cards import Cards
from hearts.player import grading, records
from hearts.player.game import Game, Kind
from hearts.player.grading import UnmarkedMove
from hearts.player.move_grades import HandMarks, with_marks
from hearts.player.storage.documents import Saved
from hearts.ui.messages import Action, Message
from hearts.ui.state import Mode, StateIn


@dataclass(frozen=True)
class LocalGame(Mode):
    """A game against the computer: a daily challenge, a practice hand, or else the match."""

    kind: ClassVar[Literal["local"]] = "local"
    daily: str = ""  # The date of the challenge on the table, if one is.
    open_hand: int | None = None  # The row that is open on its last sheet; None for the worst.

    def game(self, saved: Saved) -> Game:
        attempt = saved.attempts.get(self.daily)
        return (attempt and attempt.game) or saved.current.practice or saved.current.game

    def with_game(self, saved: Saved, game: Game) -> tuple["LocalGame", Saved]:
        mode = LocalGame(game.origin if game.kind == Kind.DAILY else "")
        return mode, records.with_game(saved, game)

    def marks(self, saved: Saved, game_id: str) -> tuple[str, ...]:
        return grading.marks_of(saved, game_id)

    def with_marks(self, saved: Saved, game: Game, marks: HandMarks) -> tuple["LocalGame", Saved]:
        marks_by_game = with_marks(saved.marks, game.id, len(game.match.rounds) - 1, marks)
        return self, saved._replace(marks=marks_by_game)

    def offers_welcome(self, saved: Saved) -> bool:
        # The welcome offers a choice of level, which other kinds of game do not have.
        return self.game(saved).kind in (Kind.MATCH, Kind.REPLAY)


LocalState = StateIn[LocalGame]


@dataclass(frozen=True)
class MoveMarked(Message):
    """One of the player's moves has been graded."""

    move: UnmarkedMove
    mark: Mark


@dataclass(frozen=True)
class OpenDailyHand(Action, name="daily_hand"):
    """Open one hand's row on the last sheet of a daily challenge, and close any other."""

    hand: int


@dataclass(frozen=True)
class ParFound(Message):
    """Master has played one hand of a daily challenge in the player's seat."""

    date: str
    hand: int
    scores: tuple[int, ...]


@dataclass(frozen=True)
class PassPriced(Message):
    """A pass that *Check my play* was waiting for has been priced."""

    cards: Cards
    estimate: Estimate
