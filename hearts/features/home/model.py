"""What Home shows, and its message."""

from typing import NamedTuple

from hearts.player.calendar import Calendar
from hearts.ui.messages import Action
from hearts.ui.state import NewGameForm


class DealNewGame(Action, name="deal"):
    """Start a match with the choices in the new-game form."""


class HomeScene(NamedTuple):
    """What Home shows."""

    is_under_way: bool  # Whether the game on the table has been begun, and is not over.
    is_over: bool
    standing: str  # Where the game on the table stands.
    opponents: tuple[str, ...]  # Their faces.
    form: NewGameForm
    has_sound: bool
    accuracy: int | None  # None if it is not known, or grades are turned off.
    puzzles_solved: int
    calendar: Calendar
    today: str
