"""All that can happen to the table: what a person does, and what the world reports."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from hearts.app.profile import Profile
from hearts.engine.cards import Card, Cards
from hearts.engine.errors import HeartsError
from hearts.player.storage.archive import ArchiveFailure, ArchiveReply
from hearts.player.storage.documents import Unreadable
from hearts.player.storage.store import Problem

if TYPE_CHECKING:
    from hearts.friends.network import News


class Action(StrEnum):
    """What a button or a shortcut asks for. A button names one in `data-action`."""

    PASS = auto()
    HINT = auto()
    ODDS = auto()
    UNDO = auto()
    FINISH = auto()
    NEXT = auto()
    REPLAY = auto()
    GUIDED = auto()
    LEAVE_PRACTICE = auto()
    READ_TRICK = auto()
    READ_SCORES = auto()
    DISMISS = auto()
    RETRY = auto()
    OPEN = auto()
    BACK = auto()
    CLOSE = auto()
    CONFIRM = auto()
    GUIDE = auto()
    STATISTICS = auto()
    RESET_STATISTICS = auto()
    LANGUAGE = auto()
    MUTE = auto()
    RESET_RULES = auto()
    DEAL = auto()
    PASTE = auto()
    DAILY = auto()
    COPY_LINK = auto()
    EXPORT = auto()
    UNDO_IMPORT = auto()
    COPY_PROGRESS = auto()
    SHARE_PROGRESS = auto()
    RELOAD = auto()
    DOWNLOAD = auto()
    REVIEW = auto()
    REVIEW_STEP = auto()
    REVIEW_AT = auto()
    NEXT_MISTAKE = auto()
    PLAY_ON = auto()
    PUZZLES = auto()
    DIFFICULTY = auto()
    CALENDAR = auto()
    DAILY_AGAIN = auto()
    SHARE = auto()
    PAST_MATCH = auto()
    MORE_HISTORY = auto()
    ANALYSE = auto()
    ENTER = auto()
    ENTRY_STEP = auto()
    CLEAR_ENTRIES = auto()
    SHARE_POSITION = auto()
    FRIENDS = auto()  # Its value is one of `hearts/table/friends/errands.py`.


class Device(StrEnum):
    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    OTHER = auto()  # A screen reader or a script, whose clicks follow no press.


# What a person does.


class Do(NamedTuple):
    action: Action
    value: str = ""


class Press(NamedTuple):
    """A pointer, Enter or Space goes down. `aside` is on a control that is always there."""

    device: Device
    x: float = 0
    y: float = 0
    aside: bool = False


class Click(NamedTuple):
    """On a card, a button or nothing. `clicks` is 2 for the second half of a double click."""

    target: Card | Do | None
    device: Device = Device.OTHER
    clicks: int = 1


class Key(NamedTuple):
    """Any other key: what it types, and where it is on the keyboard."""

    key: str
    code: str = ""


class Choose(NamedTuple):
    """A setting is changed."""

    name: str
    value: Any


class Rename(NamedTuple):
    seat: int
    name: str


class Fill(NamedTuple):
    """A field of the new-game form is changed."""

    name: str
    value: Any


class Import(NamedTuple):
    file: bytes | HeartsError


class Move(NamedTuple):
    """Three cards to pass or one to play, with no tapping: all that a seat elsewhere may send."""

    cards: Cards


# What the world reports.


class Tick(NamedTuple):
    """Time has passed."""


class Answer(NamedTuple):
    question: Any
    result: Any


class Seen(NamedTuple):
    visible: bool


class Driving(NamedTuple):
    """Whether this is the tab that runs the computer players."""

    driving: bool


class CaughtUp(NamedTuple):
    """Another tab has saved something."""

    profile: Profile


class Stored(NamedTuple):
    """How saving went, and what storage has to tell the player."""

    failing: bool = False  # Storage is blocked or full.
    newer: tuple[Unreadable, ...] = ()  # What a newer version wrote, which is left alone.
    problems: tuple[Problem, ...] = ()


class Arrival(NamedTuple):
    """The late packs that are still to come, and whether the last try at one failed."""

    missing: frozenset[str]
    failed: bool = False


class Heard(NamedTuple):
    """On the line to a table of friends."""

    news: "News"


class Outcome(StrEnum):
    OFFLINE_READY = auto()
    OFFLINE_READY_FIRST = auto()
    OFFLINE_LOST = auto()
    NEW_VERSION = auto()
    COPIED = auto()
    COPY_REFUSED = auto()
    DECK_FAILED = auto()
    SAVES_AT_RISK = auto()
    DOWNLOAD_FAILED = auto()


Personal = Do | Press | Click | Key | Choose | Rename | Fill | Import | Move
Report = Tick | Answer | Seen | Driving | CaughtUp | Stored | Arrival | Heard | Outcome
Intent = Personal | Report | ArchiveReply | ArchiveFailure
