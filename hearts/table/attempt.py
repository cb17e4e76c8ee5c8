"""A puzzle on the table. It lies over the match, which waits untouched beneath it."""

from typing import TYPE_CHECKING, NamedTuple

from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.view import View

if TYPE_CHECKING:  # Start-up does without it.
    from hearts.app.puzzles import Puzzle

PUZZLE = "puzzle"  # A scene's kind.
OWN = "own"  # The course of the player's own mistakes. Any other is a theme, or "" for a mixture.


class Task(NamedTuple):
    key: str
    view: View
    puzzle: "Puzzle | None" = None  # None for one of the player's own mistakes.

    @property
    def given(self) -> Cards:
        """The cards of a pass that are already chosen."""
        return self.puzzle.picked if self.puzzle else NO_CARDS


class Attempt(NamedTuple):
    task: Task
    course: str
    number: int  # Of those set since the course was opened, from 0.
    picks: Cards = NO_CARDS
    helped: bool = False
    made: Cards = NO_CARDS
    right: bool | None = None  # None until it has been judged.
