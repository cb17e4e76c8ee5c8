"""The table as one frozen value. Only `profile` is saved; a reload skips the rest."""

import re
import time
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from hearts.app.links import DealLink
from hearts.app.profile import Profile
from hearts.coach.hints import Hint
from hearts.coach.review import Decision, Mistake
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.errors import HeartsError
from hearts.engine.rules import Rules
from hearts.engine.variant import STANDARD, Variant
from hearts.engine.view import View
from hearts.i18n.translator import Translator, pick_language
from hearts.player import avatars
from hearts.player.game import Game, Phase
from hearts.player.history import History
from hearts.player.settings import Settings
from hearts.player.statistics import Statistics
from hearts.player.storage.archive import ArchiveFailure, ArchiveReply, ReadPage
from hearts.table.attempt import Attempt
from hearts.table.effects import Effect, MoveFor, Work
from hearts.table.intents import Do, Intent, Press, Stored
from hearts.table.seats import Sitter

if TYPE_CHECKING:
    from hearts.app.positions import Position
    from hearts.player.storage.backup import Backup
    from hearts.table.friends.party import Party


@lru_cache(16)  # The same words are the same object, so that scenes compare equal.
def _words(
    language: str, names: tuple[str, ...], face: str, viewer: int, variant: Variant
) -> Translator:
    return Translator(language, avatars.names(names, face, language, viewer), viewer, variant)


class Stage(StrEnum):
    """What is left to show of the last move before play goes on."""

    CLEAR = auto()
    HOLDING = auto()  # A finished trick is on the table.
    GATHERING = auto()  # It is on its way to its winner.
    SETTLING = auto()  # A match's result has just appeared, and no press can dismiss it yet.


class Moment(StrEnum):
    """A turn of the hand that the table reacts to, until the trick is taken."""

    BROKEN = auto()
    QUEEN = auto()
    MOON = auto()


class Tone(StrEnum):
    SPOKEN = auto()  # For screen readers alone.
    NEWS = auto()
    PROMPT = auto()
    REFUSAL = auto()
    ANSWER = auto()


class Line(NamedTuple):
    serial: int  # Tells a sentence from the same one said again.
    tone: Tone
    text: str


class Place(NamedTuple):
    """What one seat is in the middle of."""

    lines: tuple[Line, ...] = ()
    reply: Line | None = None  # Takes the prompt's place.
    raised: Card | None = None
    hint: tuple[View, Hint] | None = None  # Worked out before it is wanted.
    hint_wanted: bool = False
    odds_wanted: bool = False
    unchecked: Cards = NO_CARDS  # A move that waits for *check my play*,
    questioned: tuple[Cards, ...] = ()  # and those that it has asked about.


class Fingers(NamedTuple):
    """What tells a deliberate press from a stray one."""

    hurry: Press | None = None  # The last press made to hurry the table, and when.
    hurried_at: float = 0.0
    spent: bool = False  # The press now down was one of those, so its click does nothing.
    last_card: Card | None = None


class Notice(NamedTuple):
    key: str
    cause: HeartsError | None = None
    part: str = ""  # The document that it is about.

    def text(self, words: Translator) -> str:
        if self.cause:
            return words(self.key, cause=words.error(self.cause))
        return words(self.key, part=words(f"part.{self.part}")) if self.part else words(self.key)


class Draft(NamedTuple):
    """The new-game form. The limit and the players are as given, and are checked on dealing."""

    level: str
    rules: Rules
    limit: str
    players: int = STANDARD.players


class Screen(StrEnum):
    HOME = auto()
    HOUSE_RULES = auto()
    RULES = auto()
    SETTINGS = auto()
    DEALS = auto()
    SAVES = auto()
    MOVE = auto()
    KEYS = auto()
    CREDITS = auto()
    SCORES = auto()
    LAST_TRICK = auto()
    TRACKER = auto()
    GUIDES = auto()
    STATISTICS = auto()
    PROGRESS = auto()
    HISTORY = auto()
    ACHIEVEMENTS = auto()
    PAST_MATCH = auto()
    DAILY = auto()
    REVIEW = auto()
    QUESTION = auto()
    PUZZLES = auto()
    STORY = auto()
    ANALYSE = auto()
    CONDITIONS = auto()
    FRIENDS = auto()

    @property
    def fills_the_page(self) -> bool:
        return self in (Screen.HOME, Screen.ANALYSE, Screen.REVIEW, Screen.FRIENDS)


class Review(NamedTuple):
    game: Game  # Up to the round under review.
    decisions: tuple[Decision, ...]
    verdicts: tuple[Mistake | None, ...] = ()  # For those judged so far.
    step: int = 0  # The trick on show; 0 is the deal and the pass.
    moved: bool = False


class Analysis(NamedTuple):
    steps: tuple["Position", ...]  # One for each thing entered, with any that can be redone.
    at: int

    @property
    def position(self) -> "Position":
        return self.steps[self.at]


class Dialog(NamedTuple):
    screen: Screen
    topic: str = ""  # Which guide, level, question, match or date.
    problem: str = ""
    news: str = ""
    to_copy: str = ""  # What the clipboard would not take.
    review: Review | None = None
    pending: "Game | Draft | Backup | Statistics | Do | None" = None  # What a yes would bring.


class Clock(NamedTuple):
    steady: float = 0.0  # Seconds from any start, which never jump: for pauses.
    wall: float = 0.0  # Seconds since 1970: for dates.


class Late(NamedTuple):
    """What the page has yet to fetch, and what waits for it."""

    missing: frozenset[str] = frozenset()
    failed: bool = False
    held: Intent | None = None
    stalled: bool = False  # Someone is waiting for a thought that cannot begin.
    variants_asked: bool = False


class Importing(NamedTuple):
    backup: "Backup"
    undoing: bool  # It is the backup that the last import made.


class ArchiveState(NamedTuple):
    """What has been asked of the archive of older matches, and what it has answered."""

    offered: History = ()  # The last matches that it was asked to take.
    page_asked: ReadPage | None = None
    page: ArchiveReply | ArchiveFailure | None = None
    exporting: bool = False
    importing: Importing | None = None


class Visit(NamedTuple):
    """How the page was opened."""

    page: str = ""  # Its address, without the query.
    query: str = ""
    languages: tuple[str, ...] = ()
    seed: int = 0  # Every shuffle comes from this.
    link: DealLink | None = None  # What the query asks for.
    missing: frozenset[str] = frozenset()  # The late packs that had not arrived.
    fragment: str = ""  # If it is an invitation or a progress link.
    is_app_launch: bool = False  # The address is an installed app's start address.

    def link_to(self, tail: str) -> str:
        """Return a link to this page. One on disk is named without its folder."""
        return (self.page if self.page.startswith("http") else self.page.rpartition("/")[2]) + tail

    @property
    def private(self) -> bool:
        """Whether it is a page that nobody else can open."""
        local = r"127\.[\d.]+|0\.0\.0\.0|\[::1\]|([\w.-]+\.)?localhost"
        return bool(re.match(rf"(?!https?:)|https?://({local})[:/]", self.page))


@dataclass(frozen=True)
class Table:
    profile: Profile
    visit: Visit
    sitters: tuple[Sitter, ...]
    places: tuple[Place, ...]
    clock: Clock = Clock()
    serial: int = 0  # Counts updates.
    # Pacing
    stage: Stage = Stage.CLEAR
    moment: Moment | None = None
    pause_ends: float | None = None
    decided: tuple[MoveFor, Cards] | None = None  # A computer player's card, until its pause ends.
    visible: bool = True
    driving: bool = True
    yields_until: float = 0.0  # Another tab has just moved, and may not have finished.
    # The device
    fingers: Fingers = Fingers()
    late: Late = Late()
    notices: tuple[Notice, ...] = ()
    told_of_other_tab: bool = False
    offline_ready: bool = False
    outdated: bool = False  # The host has a newer version of the game.
    dialogs: tuple[Dialog, ...] = ()  # The last is on show.
    draft: Draft | None = None
    attempt: Attempt | None = None
    analysis: Analysis | None = None
    party: "Party | None" = None
    stored: Stored = Stored()
    archive: ArchiveState = ArchiveState()
    worked: tuple[tuple[Work, Any], ...] = ()

    @property
    def now(self) -> float:
        return self.clock.steady

    @property
    def today(self) -> str:
        return time.strftime("%Y-%m-%d", time.gmtime(self.clock.wall))

    @property
    def game(self) -> Game:
        return self.profile.game

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def holding(self) -> bool:
        return self.stage in (Stage.HOLDING, Stage.GATHERING)

    @property
    def people(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter is not Sitter.COMPUTER]

    @property
    def here(self) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter is Sitter.HERE]

    @property
    def alone(self) -> bool:
        return len(self.people) == 1

    def phase(self, seat: int) -> Phase:
        phase = Phase.WAIT if self.holding else self.game.phase_of(seat)
        return Phase.WAIT if self.party and self.party.idle and phase.acting else phase

    def hint(self, seat: int) -> Hint | None:
        """For the seat's present view, if it is ready."""
        ready = self.places[seat].hint
        return ready[1] if ready and ready[0] == self.game.view_of(seat) else None

    def is_open(self, screen: Screen) -> bool:
        return any(dialog.screen is screen for dialog in self.dialogs)

    def result_of(self, work: Work) -> Any:
        return next((result for done, result in self.worked if done == work), None)

    def words(self, seat: int) -> Translator:
        language = pick_language(self.settings.language, self.visit.languages)
        variant = (self.attempt.task.view if self.attempt else self.game.match.round).variant
        names = self.profile.shared.names if self.profile.shared else self.settings.names
        return _words(language, names, self.settings.face, seat, variant)

    def shuffler(self) -> Random:
        return Random(f"{self.visit.seed} {self.serial}")

    def but(self, **changes: Any) -> "Table":
        return replace(self, **changes)

    def at(self, seat: int, **changes: Any) -> "Table":
        """With that seat's place changed."""
        place = self.places[seat]._replace(**changes)
        return self.but(places=(*self.places[:seat], place, *self.places[seat + 1 :]))

    def with_documents(self, **documents: Any) -> "Table":
        return self.but(profile=self.profile.with_documents(**documents))

    def with_game(self, game: Game) -> "Table":
        return self.but(profile=self.profile.with_game(game))


class Step(NamedTuple):
    table: Table
    effects: tuple[Effect, ...] = ()
