"""The mode of a lesson on the table, and the course's messages."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.match import Match
from hearts.features.course.lessons import Exercise, Lesson, Turn
from hearts.player.course_record import Place
from hearts.player.game import Game, Phase
from hearts.player.move_grades import HandMarks
from hearts.player.storage.documents import Saved
from hearts.ui.messages import Action
from hearts.ui.state import Mode, StateIn


@dataclass(frozen=True)
class LessonAttempt(Mode):
    """A lesson on the table. The player's own match waits untouched."""

    kind: ClassVar[Literal["lesson"]] = "lesson"
    lesson: Lesson
    place: Place
    position: Game  # As the table shows it.
    target: Match  # The table plays on to here by itself, a card at a time.
    mistake: Cards = NO_CARDS  # The wrong card whose harm is being shown.
    taken_back: Cards = NO_CARDS  # The wrong cards that have been tried at this turn.
    is_finished: bool = False

    @property
    def exercise(self) -> Exercise:
        """The exercise that is being played."""
        return self.lesson.exercises[self.place.exercise]

    @property
    def turn(self) -> Turn:
        """The turn that is being played."""
        return self.exercise.turns[self.place.turn]

    @property
    def is_answered(self) -> bool:
        """Whether the turn's right move has been made."""
        return len(self.place.moves) > self.place.turn

    @property
    def has_cards_to_show(self) -> bool:
        """Whether the table has yet to reach its target."""
        return len(self.position.view.played) < len(self.target.round.played)

    @property
    def is_paused(self) -> bool:
        """Whether the coach has spoken, and waits for the player to go on."""
        if self.is_finished or self.has_cards_to_show:
            return False
        has_comment = self.is_answered and self.turn.has_comment
        return bool(self.mistake) or has_comment or not self.turn.branches

    def game(self, saved: Saved) -> Game:
        return self.position

    def with_game(self, saved: Saved, game: Game) -> tuple["LessonAttempt", Saved]:
        return replace(self, position=game), saved

    def marks(self, saved: Saved, game_id: str) -> tuple[str, ...]:
        return ()

    def with_marks(
        self, saved: Saved, game: Game, marks: HandMarks
    ) -> tuple["LessonAttempt", Saved]:
        return self, saved

    def phase(self, saved: Saved) -> Phase:
        if self.is_finished:
            return Phase.ROUND_OVER
        if self.has_cards_to_show or self.is_paused or self.is_answered:
            return Phase.WAIT
        return self.position.phase

    @property
    def is_left_by_back(self) -> bool:
        return True


LessonState = StateIn[LessonAttempt]


@dataclass(frozen=True)
class StartLesson(Action, name="lesson"):
    """Start a lesson, or resume it if it is the one that was left."""

    number: int


@dataclass(frozen=True)
class ShowChapter(Action, name="chapter"):
    """Unfold a chapter, on a screen that has room for only one."""

    chapter: str


class StartCoachedGame(Action, name="coached_game"):
    """Start the coached first game, or return to it."""


@dataclass(frozen=True)
class SetCardGame(Action, name="card_game"):
    """Choose the game that the rules card describes."""

    preset: str  # Empty for the rules in play.


@dataclass(frozen=True)
class SetCardPlayers(Action, name="card_players"):
    """Choose how many players the rules card is for."""

    players: int


class PrintCard(Action, name="print"):
    """Print the rules card."""
