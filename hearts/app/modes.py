"""The modes that can own the table, and the driver of each."""

from typing import TYPE_CHECKING, TypeAlias, assert_never

from hearts.features.play import driver as local_driver
from hearts.features.play.model import LocalGame
from hearts.ui.driver import Driver

if TYPE_CHECKING:
    from hearts.features.course.model import LessonAttempt
    from hearts.features.friends.model import FriendsSession
    from hearts.features.puzzles.model import PuzzleAttempt

TableMode: TypeAlias = "LocalGame | PuzzleAttempt | LessonAttempt | FriendsSession"
FIRST_MODE = LocalGame()


def driver_of(mode: TableMode) -> Driver:
    """Return the driver of a mode. Those that start-up does not need are imported here."""
    match mode.kind:
        case "local":
            return local_driver
        case "puzzle":
            from hearts.features.puzzles import driver as puzzle_driver

            return puzzle_driver
        case "lesson":
            from hearts.features.course import driver as lesson_driver

            return lesson_driver
        case "friends":
            from hearts.features.friends import driver as friends_driver

            return friends_driver
        case _:
            assert_never(mode.kind)
