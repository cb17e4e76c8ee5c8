"""What the table asks of the world. Saving needs no effect: any change to the profile is saved."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from hearts.ai.advice import Thinking
from hearts.coach.review import Decision
from hearts.engine.view import View
from hearts.player.storage.archive import ArchiveRequest

if TYPE_CHECKING:
    from hearts.friends.network import Order


class MoveFor(NamedTuple):
    level: str
    view: View


class HintFor(NamedTuple):
    view: View


class VerdictOn(NamedTuple):
    decision: Decision


@dataclass(frozen=True)
class Work:
    """Any other thinking. The table keeps the last few results, each under its key."""

    key: Hashable
    start: Callable[[], Thinking[Any]] = field(compare=False)


class MarkFor(NamedTuple):
    game_id: str
    hand: int  # The index of its round.
    move: int
    decision: Decision


class ParFor(NamedTuple):
    date: str
    hand: int
    totals: tuple[int, ...]


Question = MoveFor | HintFor | VerdictOn | MarkFor | ParFor | Work


class Await(NamedTuple):
    """Ends every update, and replaces the last: a `Tick` at that time, an `Answer` to that."""

    until: float | None = None
    question: Question | None = None
    urgent: bool = True  # False for thinking ahead, which lets the page be painted first.


class Sound(NamedTuple):
    name: str


class Send(NamedTuple):
    """Down the line to a table of friends."""

    order: "Order"


class Copy(NamedTuple):
    """Answered by `Outcome.COPIED` or `COPY_REFUSED`."""

    text: str


class Share(NamedTuple):
    """By the system's share sheet; without one, as `Copy`."""

    text: str


class SaveFile(NamedTuple):
    name: str
    text: str


class Request(StrEnum):
    DRIVE = auto()  # Take the computer players from any other tab.
    DOWNLOAD_GAME = auto()
    FETCH_LATE = auto()
    FETCH_VARIANTS = auto()
    RELOAD = auto()
    CHECK_OFFLINE = auto()
    NOTE_WARNING_DISMISSED = auto()
    FOCUS_TABLE = auto()
    FOCUS_MESSAGES = auto()


Effect = Await | Sound | Send | Copy | Share | SaveFile | Request | ArchiveRequest
