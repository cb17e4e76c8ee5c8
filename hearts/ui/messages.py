"""All that the core can be told: what the person does, and what the browser reports.

A feature's own messages are in its `model.py`. A message without fields needs no decorator.
"""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from enum import StrEnum, auto
from typing import Any, ClassVar

from hearts.coach.results import Hint
from hearts.engine.cards import Card, Cards
from hearts.engine.errors import HeartsError
from hearts.engine.rules import Direction
from hearts.engine.view import View
from hearts.links.model import Link
from hearts.player.game import Game
from hearts.player.history import History
from hearts.player.storage.documents import Saved
from hearts.player.storage.store import SaveReport


@dataclass(frozen=True)
class Message:
    """Something that has happened, which the state must be updated for."""


class Input(Message):
    """Something that the person did."""


class Action(Input):
    """A request that a button, a field or a key can send.

    In markup, its name is in `data-action`, its first field in `data-value`, and any other field
    in `data-` and that field's name.
    """

    action_name: ClassVar[str]
    may_repeat: ClassVar[bool]  # The second half of a double click sends it again.

    def __init_subclass__(cls, name: str, may_repeat: bool = False) -> None:
        assert name not in _ACTIONS, name
        cls.action_name, cls.may_repeat = name, may_repeat
        _ACTIONS[name] = cls

    def attributes(self) -> dict[str, str]:
        """Return the attributes that hold the fields, leaving out those at their defaults."""
        values = ((at, each, getattr(self, each.name)) for at, each in enumerate(fields(self)))
        return {
            _attribute_name(at, each.name): _as_text(value)
            for at, each, value in values
            if each.default is MISSING or value != each.default
        }


_ACTIONS: dict[str, type[Action]] = {}
_PARSERS: dict[object, Callable[[str], Any]] = {
    str: str,
    int: int,
    int | None: int,
    bool: lambda text: text == "true",
    Card: Card.parse,
    Direction: Direction.parse,
}


def _attribute_name(position: int, field_name: str) -> str:
    return "data-value" if position == 0 else f"data-{field_name.replace('_', '-')}"


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return value.word if isinstance(value, Direction) else str(value)


def read_action(name: str, attribute: Callable[[str], str | None]) -> Action:
    """Return the action that a control holds, given a way to read the control's attributes."""
    kind, values = _ACTIONS[name], {}
    for position, field in enumerate(fields(kind)):
        if (text := attribute(_attribute_name(position, field.name))) is not None:
            values[field.name] = _PARSERS[field.type](text)
    return kind(**values)


# Raw input, which `ui/input.py` turns into actions and moves.


class Device(StrEnum):
    """What a press or a click was made with."""

    MOUSE = auto()
    TOUCH = auto()
    KEYBOARD = auto()
    OTHER = auto()  # A screen reader or a script, whose clicks follow no press.


@dataclass(frozen=True)
class Press(Input):
    """A pointer, Enter or Space has gone down."""

    device: Device
    x: float = 0
    y: float = 0
    on_button: bool = False
    on_fixed_control: bool = False  # One that is there whoever's turn it is.
    at: float | None = None  # When a pointer went down, in seconds by the browser's own clock.


@dataclass(frozen=True)
class Click(Input):
    """A card, a button or the bare table has been clicked."""

    target: Card | Action | None
    device: Device = Device.OTHER
    count: int = 1  # 2 for the second half of a double click.


@dataclass(frozen=True)
class KeyPress(Input):
    """A key other than Enter or Space has gone down."""

    key: str  # What it types.
    code: str = ""  # Where it is on the keyboard.


@dataclass(frozen=True)
class FileChosen(Input):
    """A file has been chosen for import."""

    contents: bytes | HeartsError


# Actions that the core handles, the same in every mode.


@dataclass(frozen=True)
class Open(Action, name="open"):
    """Open a screen by its name."""

    screen: str
    topic: str = ""  # Which date, past match or theme.
    from_address: bool = False


class Back(Action, name="back"):
    """Close the top screen. With none open, return to the match if `is_left_by_back`."""


class Close(Action, name="close"):
    """Close every screen that lies over the table."""


class CloseDock(Action, name="close_dock"):
    """Close the screen that lies beside the table."""


class Confirm(Action, name="confirm"):
    """Answer yes to the question on show."""


class Dismiss(Action, name="dismiss"):
    """Dismiss the notice on show."""


class Retry(Action, name="retry"):
    """Try a failed download again."""


class Reload(Action, name="reload"):
    """Reload the page."""


class ToggleSound(Action, name="mute", may_repeat=True):
    """Turn the sound off or on."""


@dataclass(frozen=True)
class SetChoice(Action, name="choice", may_repeat=True):
    """Change a setting that has a list of values."""

    value: str
    setting: str


@dataclass(frozen=True)
class SetSwitch(Action, name="switch"):
    """Turn a setting on or off."""

    value: bool
    setting: str


@dataclass(frozen=True)
class Rename(Action, name="rename"):
    """Name a seat of the player's own table."""

    name: str
    seat: int


@dataclass(frozen=True)
class Paste(Action, name="paste"):
    """Follow the link, code or deal in a pasted text."""

    text: str = ""
    expected: str = ""  # The kind of link that the field asks for, if it asks for one.


class SendPass(Action, name="pass"):
    """Pass the three cards that are picked."""


class HideHint(Action, name="hide_hint"):
    """Put the hint away."""


class ReadTrick(Action, name="read_trick"):
    """Say which cards are on the table."""


class ReadScores(Action, name="read_scores"):
    """Say the scores."""


# What the mode that owns the table handles in its own way.


@dataclass(frozen=True)
class PickCard(Message):
    """Pick a card to pass, or put it back."""

    card: Card


@dataclass(frozen=True)
class MakeMove(Message):
    """Pass three cards or play one."""

    cards: Cards


class ShowHint(Action, name="hint"):
    """Show the coach's move."""


class ToggleCosts(Action, name="odds", may_repeat=True):
    """Show or hide what each card costs."""


class Undo(Action, name="undo", may_repeat=True):
    """Take back the player's last card."""


class Finish(Action, name="finish"):
    """Play out a hand whose scores are settled."""


class Next(Action, name="next"):
    """Go on from a result."""


class Replay(Action, name="replay"):
    """Play the finished hand again, as practice."""


class Leave(Action, name="leave_practice"):
    """Leave what is on the table, for the player's own match."""


class GoHome(Action, name="home"):
    """Open the mode's main menu."""


class EscapePressed(Message):
    """Escape has been pressed with no screen open."""


class Tick(Message):
    """Time has passed."""


TableMessage = (
    PickCard
    | MakeMove
    | ShowHint
    | ToggleCosts
    | Undo
    | Finish
    | Next
    | Replay
    | Leave
    | GoHome
    | EscapePressed
)


# Requests that one feature makes of another. `app/features.py` says which takes each.


@dataclass(frozen=True)
class FollowLink(Message):
    """Open what a link names."""

    link: Link


@dataclass(frozen=True)
class StartGame(Message):
    """Put one of the player's own games on the table."""

    game: Game
    confirmed: bool = False  # The player has agreed to lose any game that it replaces.
    from_form: bool = False  # Its rules and level become the new-game form's defaults.


class ResumeOwnGame(Message):
    """Put the player's own match, or the practice hand beside it, back on the table."""


class StartFirstLesson(Action, name="first_lesson"):
    """Start the course's first lesson."""


@dataclass(frozen=True)
class LearnTheme(Action, name="learn_theme"):
    """Start the lesson on one of the coach's themes."""

    theme: str


@dataclass(frozen=True)
class PlayDaily(Action, name="daily"):
    """Resume or start a day's challenge."""

    date: str = ""  # Today's, if empty.
    again: bool = False  # From its first hand.


@dataclass(frozen=True)
class ShareDaily(Action, name="share"):
    """Share the result of a day's challenge."""

    date: str


@dataclass(frozen=True)
class ReviewHand(Action, name="review"):
    """Open the review of a finished hand of the game on the table, or of the match."""

    hand: int  # Its index in the game.
    game_id: str


@dataclass(frozen=True)
class ReviewMistake(Action, name="review_mistake"):
    """Open the explanation of a mistake in the finished hand on the table."""

    step: int  # Its trick, or 0 for the pass.


@dataclass(frozen=True)
class WatchMaster(Action, name="watch_master"):
    """Show how Master would have played a finished hand of the game on the table."""

    hand: int  # Its index in the game.


@dataclass(frozen=True)
class OpenReview(Message):
    """Open the review of a hand of any game."""

    game: Game
    hand: int
    marks: tuple[str, ...] = ()  # Those of each of its hands, as they are saved.
    step: int | None = None  # The trick to open at, or 0 for the pass.


@dataclass(frozen=True)
class OpenGuide(Action, name="guide"):
    """Open a guide."""

    guide: str
    section: str = ""


# What the browser and the runner report.


@dataclass(frozen=True)
class AddressOpened(Message):
    """The person has opened another address of this page, without loading it again."""

    address: str


@dataclass(frozen=True)
class HintFound(Message):
    """The coach has worked out its move."""

    view: View
    hint: Hint


@dataclass(frozen=True)
class ComputerChose(Message):
    """A computer player has chosen its move."""

    view: View
    cards: Cards


@dataclass(frozen=True)
class VisibilityChanged(Message):
    """The tab has been hidden or shown."""

    visible: bool


@dataclass(frozen=True)
class WidthChanged(Message):
    """The window has become wide enough for a screen beside the table, or too narrow."""

    is_wide: bool


@dataclass(frozen=True)
class LeaderChanged(Message):
    """This tab has become, or has stopped being, the one that runs the computer players."""

    is_leader: bool


@dataclass(frozen=True)
class SavedElsewhere(Message):
    """Another tab has saved something."""

    saved: Saved


@dataclass(frozen=True)
class SaveEnded(Message):
    """The store has tried to save, and has something to report."""

    report: SaveReport


@dataclass(frozen=True)
class MatchesArchived(Message):
    """The archive has stored some older matches. If it failed, `total` is None."""

    matches: History
    total: int | None


@dataclass(frozen=True)
class DownloadsChanged(Message):
    """A late download has arrived or failed."""

    missing: frozenset[str]
    failed: bool = False


@dataclass(frozen=True)
class CopyEnded(Message):
    """The clipboard has taken a text, or has refused it."""

    text: str
    confirmation: str
    copied: bool


class PageNews(StrEnum):
    """What the page's scripts can report. static/js/python-bridge.js sends these."""

    OFFLINE_READY = auto()
    OFFLINE_READY_FIRST = auto()
    OFFLINE_LOST = auto()
    NEW_VERSION = auto()
    DECK_FAILED = auto()
    DOWNLOAD_FAILED = auto()
    SAVES_AT_RISK = auto()


@dataclass(frozen=True)
class PageReported(Message):
    """The page's scripts have news."""

    news: PageNews
