"""The whole interface as one frozen value. Only `saved` outlives a reload, with the address."""

import re
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from hearts.coach.results import Hint
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.errors import HeartsError
from hearts.engine.rules import Rules
from hearts.engine.variant import STANDARD, Variant
from hearts.engine.view import View
from hearts.i18n.translator import Translator, pick_language
from hearts.links.model import Choices, Link
from hearts.player import avatars
from hearts.player.game import PLAYER, Game, Kind, Phase, SharedGame
from hearts.player.history import History
from hearts.player.known_round import public_view
from hearts.player.move_grades import HandMarks
from hearts.player.settings import Settings
from hearts.player.storage.documents import Saved
from hearts.player.storage.store import SaveReport
from hearts.ui.effects import Dispatch, Effects, Job
from hearts.ui.markup import Deferred, Offer
from hearts.ui.messages import Action, Message, Press

SECONDS_IN_A_DAY = 86_400


class Clock(NamedTuple):
    """The time, as the world gives it to each update."""

    steady: float = 0.0  # Seconds from any start, which never jump: for pauses.
    wall: float = 0.0  # Seconds since 1970: for dates.
    utc_offset: int = 0  # The seconds by which the player's time zone is ahead of UTC.

    @property
    def day(self) -> int:
        """The player's own date, in days since 1970."""
        return max(0, int((self.wall + self.utc_offset) // SECONDS_IN_A_DAY))

    @property
    def today(self) -> str:
        """The player's own date, written as 2026-12-25."""
        return time.strftime("%Y-%m-%d", time.gmtime(self.day * SECONDS_IN_A_DAY))

    @property
    def next_midnight(self) -> float:
        """The steady time at which the player's date will change."""
        return self.steady + SECONDS_IN_A_DAY - (self.wall + self.utc_offset) % SECONDS_IN_A_DAY


class PageContext(NamedTuple):
    """How the page was opened."""

    page: str = ""  # Its address, without the query or the fragment.
    languages: tuple[str, ...] = ()  # The browser's.
    seed: int = 0  # Every shuffle comes from this.
    is_one_file: bool = False
    reduces_motion: bool = False  # The person has asked their device for less animation.
    is_app_launch: bool = False  # The address is an installed app's start address.
    is_wide: bool = False  # A screen fits beside the table. This alone follows the window.

    @property
    def is_private(self) -> bool:
        """Whether the page is on this device, where nobody else can open it."""
        local = r"127\.[\d.]+|0\.0\.0\.0|\[::1\]|([\w.-]+\.)?localhost"
        return bool(re.match(rf"(?!https?:)|https?://({local})[:/]", self.page))

    def link_to(self, tail: str) -> str:
        """Return a link to this page. One on disk is named without its folder."""
        return (self.page if self.page.startswith("http") else self.page.rpartition("/")[2]) + tail


class Stage(StrEnum):
    """What is left to show of the last move before play goes on."""

    CLEAR = auto()
    RECEIVING = auto()  # The passed cards have just arrived, and none is dimmed yet.
    HOLDING = auto()  # A finished trick is on the table.
    GATHERING = auto()  # It is on its way to its winner.
    SETTLING = auto()  # A match's result has just appeared, and no press can dismiss it yet.


class Highlight(StrEnum):
    """An event that the table reacts to, until the trick is gathered."""

    BROKEN = auto()
    QUEEN = auto()
    MOON = auto()


class ComputerTurn(NamedTuple):
    """A computer player's move, from the start of its thinking until it is made."""

    level: str
    view: View
    due: float | None = None  # When it may be made. None while a trick is still on the table.
    cards: Cards = NO_CARDS  # Empty until they are chosen.


class Pacing(NamedTuple):
    """What the table is waiting to do by itself."""

    stage: Stage = Stage.CLEAR
    highlight: Highlight | None = None
    pause_ends: float | None = None
    computer: ComputerTurn | None = None
    result_shown_at: float | None = None


class Tone(StrEnum):
    """The kind of an announcement, which decides how it is shown."""

    SPOKEN = auto()  # For screen readers alone.
    NEWS = auto()
    PROMPT = auto()
    REFUSAL = auto()
    ANSWER = auto()


class Announcement(NamedTuple):
    """A sentence in the table's live region."""

    serial: int  # Tells a sentence from the same one said again.
    tone: Tone
    text: str


class SeatState(NamedTuple):
    """The table's unsaved state for the person at this device: announcements, hint, raised card."""

    announcements: tuple[Announcement, ...] = ()
    reply: Announcement | None = None  # Takes the prompt's place.
    raised: Card | None = None
    hint: tuple[View, Hint] | None = None  # Worked out before it is wanted.
    hint_wanted: bool = False
    costs_wanted: bool = False
    unchecked: Cards = NO_CARDS  # A move that waits for *Check my play*.
    questioned: tuple[Cards, ...] = ()  # The moves that *Check my play* has asked about.


class Hurrying(NamedTuple):
    """A run of presses that were made to skip pauses."""

    last: Press
    at: float
    gap: float  # The seconds between the last two.
    pointer: Press | None  # The last that was made with a mouse or a finger.


class InputGuard(NamedTuple):
    """The recent presses and clicks, kept to tell a deliberate one from an accidental one."""

    hurrying: Hurrying | None = None
    press: Press | None = None  # The latest press.
    is_spent: bool = False  # The press now down was made to hurry, so its click does nothing.
    last_target: Card | Action | None = None  # What was last clicked.
    last_click: tuple[Press, float] | None = None  # The last click's press and time.
    last_screen: str = ""  # The screen that the last click was made on; empty for the table.


class Urgency(StrEnum):
    """A notice's priority, the highest first."""

    ANSWER = auto()  # A response to what the player has just done.
    WARNING = auto()
    ASIDE = auto()  # Only nice to know.


class Notice(NamedTuple):
    """A message over the table, which never blocks it."""

    key: str  # The catalogue key of its sentence.
    urgency: Urgency = Urgency.WARNING
    ends_on_move: bool = False  # It goes with the player's next move.
    cause: HeartsError | None = None
    subject: str = ""  # What its sentence names.
    offer: Offer | None = None  # Its label is a catalogue key.
    key_if_unsaved: str = ""  # The sentence to show instead while the game cannot save.


class Feedback(NamedTuple):
    """What the top screen says about the player's last action in it."""

    problem: str = ""
    news: str = ""


class NewGameForm(NamedTuple):
    """The choices for a new game. The limit and the players are checked only on dealing."""

    level: str
    rules: Rules
    limit: str
    players: int = STANDARD.players
    is_limit_typed: bool = False


class Downloads(NamedTuple):
    """What the page has yet to fetch, and what waits for it."""

    missing: frozenset[str] = frozenset()
    failed: bool = False
    held: Message | None = None  # To be handled once its feature has arrived.
    is_stalled: bool = False  # Someone is waiting for a job that cannot begin.
    variants_asked: bool = False
    puzzles_asked: bool = False
    course_asked: bool = False
    is_offline_ready: bool = False
    is_outdated: bool = False  # The host has a newer version of the game.


class Tab(NamedTuple):
    """This browser tab, among any others that show the same saves."""

    is_visible: bool = True
    is_leader: bool = True  # It runs the computer players.
    yields_until: float = 0.0  # Another tab has just moved, and may not have finished.
    told_of_others: bool = False


class Mode(ABC):
    """A way of using the table, such as a puzzle. `app/modes.py` has the union of them all."""

    @abstractmethod
    def game(self, saved: Saved) -> Game:
        """Return the game on the table."""

    @abstractmethod
    def with_game(self, saved: Saved, game: Game) -> tuple[Self, Saved]:
        """Return the mode and the saves with the game on the table replaced."""

    @abstractmethod
    def marks(self, saved: Saved, game_id: str) -> tuple[str, ...]:
        """Return the marks of a game's hands, as text."""

    @abstractmethod
    def with_marks(self, saved: Saved, game: Game, marks: HandMarks) -> tuple[Self, Saved]:
        """Return the mode and the saves with the marks of the game's last hand replaced."""

    def phase(self, saved: Saved) -> Phase:
        """Return what the person can do now, pauses aside."""
        return self.game(saved).phase

    def offers_welcome(self, saved: Saved) -> bool:
        """Return whether a first visit's welcome notice may be shown in this mode."""
        return False

    @property
    def is_left_by_back(self) -> bool:
        """Whether the browser's Back returns from this mode to the player's match."""
        return False

    @property
    def allows_hints(self) -> bool:
        """Whether the player may have hints, and have the cards counted for them."""
        return True

    @property
    def hides_hand(self) -> bool:
        """Whether the person's cards must not be shown now."""
        return False


@dataclass(frozen=True)
class Screen(ABC):
    """A dialog, or a page that covers the table. A subclass's fields are its state."""

    name: ClassVar[str]
    fills_page: ClassVar[bool] = False
    tab_group: ClassVar[str] = ""  # Screens of one group take each other's place.
    is_remembered: ClassVar[bool] = False  # Closing it keeps its state for the next opening.
    docks: ClassVar[bool] = False  # In a wide window it lies beside the table, and play goes on.

    @abstractmethod
    def draw(self, state: "State") -> Deferred:
        """Return the screen's markup, to be made only if it has changed."""

    def job(self, state: "State") -> Job[Any] | None:
        """Return the thinking that the screen is waiting for, if any."""
        return None

    def timer(self) -> tuple[float, Message] | None:
        """Return a message that the screen wants at a steady time, for as long as it is on top."""
        return None

    def link(self) -> Link | None:
        """Return what the address must say for a reload to come back here, if it should."""
        return None

    def is_stale(self, state: "State") -> bool:
        """Return whether another tab has taken away what the screen shows."""
        return False

    @property
    def section(self) -> str:
        """The part of the screen to scroll to as it opens."""
        return ""


ModeT = TypeVar("ModeT", bound=Mode, covariant=True)
ScreenT = TypeVar("ScreenT", bound=Screen)


@dataclass(frozen=True)
class StateIn(Generic[ModeT]):
    """The state, in one particular mode. Code that serves every mode uses `State`."""

    mode: ModeT
    saved: Saved
    context: PageContext
    choices: Choices  # Settings that the address asks for, which are not saved.
    clock: Clock
    downloads: Downloads = Downloads()
    serial: int = 0  # Counts updates.
    seat: SeatState = SeatState()
    pacing: Pacing = Pacing()
    guard: InputGuard = InputGuard()
    tab: Tab = Tab()
    notices: tuple[Notice, ...] = ()
    screens: tuple[Screen, ...] = ()  # The last is on top.
    docked: Screen | None = None  # Beside the table. It is not among `screens`, which stop play.
    remembered: tuple[Screen, ...] = ()  # Closed, but with their state kept.
    feedback: Feedback = Feedback()
    form: NewGameForm | None = None  # None until it is changed.
    save_report: SaveReport = SaveReport()
    offered_to_archive: History = ()

    @property
    def now(self) -> float:
        """The steady time of this update."""
        return self.clock.steady

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self.mode.game(self.saved)

    @property
    def view(self) -> View:
        """What the person at this device may know of the hand on the table."""
        view = self.game.view
        return public_view(view) if self.mode.hides_hand else view

    @property
    def is_holding_trick(self) -> bool:
        """Whether a finished trick is still on the table."""
        return self.pacing.stage in (Stage.HOLDING, Stage.GATHERING)

    @property
    def phase(self) -> Phase:
        """What the person can do now."""
        is_paused = self.is_holding_trick or self.pacing.stage is Stage.RECEIVING
        return Phase.WAIT if is_paused else self.mode.phase(self.saved)

    @property
    def settings(self) -> Settings:
        """The saved settings, overridden by any that the address asks for."""
        return _settings_under(self.saved.settings, self.choices)

    @property
    def words(self) -> Translator:
        """The translator for the player's language and the game on the table."""
        settings, game = self.settings, self.game
        language = pick_language(settings.language, self.context.languages)
        names = game.names if isinstance(game, SharedGame) else settings.names
        return _translator(language, names, settings.face, game.match.rules.variant)

    @property
    def hint(self) -> Hint | None:
        """The hint for the present position, if it has been worked out."""
        ready = self.seat.hint
        return ready[1] if ready and ready[0] == self.game.coached_view else None

    @property
    def is_left_by_back(self) -> bool:
        """Whether the browser's Back returns from what is on the table to the player's match."""
        return self.mode.is_left_by_back or self.game.kind != Kind.MATCH

    @property
    def top_screen(self) -> Screen | None:
        """The screen that the player is looking at, if any is open."""
        return self.screens[-1] if self.screens else None

    def screen(self, kind: type[ScreenT]) -> ScreenT | None:
        """Return the open screen of that kind, if there is one."""
        return next((each for each in (*self.screens, self.docked) if isinstance(each, kind)), None)

    def shuffler(self) -> Random:
        """Return this update's source of randomness."""
        return Random(f"{self.context.seed} {self.serial}")

    def with_game(self, game: Game) -> Self:
        """Return the state with the game on the table replaced."""
        mode, saved = self.mode.with_game(self.saved, game)
        return replace(self, mode=mode, saved=saved)


State = StateIn[Any]


class Step(NamedTuple):
    """The result of handling a message: the new state, and what the world must do."""

    state: State
    effects: Effects = ()


def then(state: State, *messages: Message) -> Step:
    """Return a step that goes on to handle those messages."""
    return Step(state, tuple(map(Dispatch, messages)))


@lru_cache(4)
def _settings_under(settings: Settings, choices: Choices) -> Settings:
    return replace(
        settings,
        language=choices.language or settings.language,
        pace=choices.pace or settings.pace,
        level=choices.level or settings.level,
        rules=choices.rules or settings.rules,
    )


@lru_cache(16)  # The same translator is the same object, so that scenes compare equal.
def _translator(language: str, names: tuple[str, ...], face: str, variant: Variant) -> Translator:
    return Translator(language, avatars.names(names, face, language), PLAYER, variant)
