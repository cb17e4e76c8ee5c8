"""What an update asks of the world. Saving needs no effect: any change to the saves is written."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from hearts.ai.advice import Thinking
from hearts.engine.variant import STANDARD, Variant
from hearts.player.storage.archive import ArchiveReply, ArchiveRequest
from hearts.ui.messages import Message
from hearts.ui.thinker import Thinker

T = TypeVar("T")


@dataclass(frozen=True)
class Job(Generic[T]):
    """Thinking to be done in the background. Two jobs with one name and subject are the same."""

    name: str
    subject: Hashable
    start: Callable[[Thinker], Thinking[T]] = field(compare=False)
    message_for: Callable[[T], Message] = field(compare=False)  # Carries the result back.
    variant: Variant = field(default=STANDARD, compare=False)  # Whose weights it needs.


class Wait(NamedTuple):
    """What the runner does until the next message: sleep until a time, and work on a job."""

    until: float | None = None
    job: Job[Any] | None = None
    urgent: bool = True  # False for thinking ahead, which lets the page be painted first.
    redraw_at: float | None = None  # When the date on show will have changed.


@dataclass(frozen=True)
class Effect:
    """Something for the world to do. A feature may define its own."""


@dataclass(frozen=True)
class Dispatch(Effect):
    """Handle another message before this update ends."""

    message: Message


@dataclass(frozen=True)
class PlaySound(Effect):
    """Play one of the game's sounds."""

    name: str


@dataclass(frozen=True)
class CopyText(Effect):
    """Put a text on the clipboard. `CopyEnded` answers it."""

    text: str
    confirmation: str  # What to tell the player once it is there.
    offer_sharing: bool = False  # Try the system's share sheet first.


@dataclass(frozen=True)
class SaveFile(Effect):
    """Offer a text as a file to download."""

    name: str
    text: str


@dataclass(frozen=True)
class AskArchive(Effect):
    """Send a request to the archive of older matches."""

    request: ArchiveRequest
    message_for: Callable[[ArchiveReply | None], Message]  # It is given None if the archive fails.


class NetworkEffect(Effect):
    """Something to send to other devices, which is done before the page is drawn."""


class Command(Enum):
    """An effect that has no details."""

    BECOME_LEADER = auto()  # Take the computer players from any other tab.
    DOWNLOAD_GAME = auto()
    RETRY_DOWNLOADS = auto()
    FETCH_VARIANT_WEIGHTS = auto()
    FETCH_PUZZLES = auto()
    FETCH_COURSE = auto()
    PRINT = auto()
    RELOAD = auto()
    CHECK_OFFLINE = auto()
    NOTE_WARNING_DISMISSED = auto()
    FOCUS_TABLE = auto()
    FOCUS_MESSAGES = auto()


Effects = tuple[Effect | Command, ...]
