"""The state of play with friends on this device."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NamedTuple

from hearts.ai.levels import DEFAULT_LEVEL
from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.match import Match, Standing
from hearts.engine.rules import CLASSIC, Direction
from hearts.engine.view import View
from hearts.features.friends.protocol.guest import Guest
from hearts.features.friends.protocol.host import Host
from hearts.features.friends.protocol.messages import StateUpdate
from hearts.features.friends.protocol.network import Fault, QrCode
from hearts.features.friends.protocol.saved_tables import Bookmark, Progress
from hearts.features.friends.protocol.seats import Identity, Player, Presence, Status
from hearts.links.invitation import Invitation, brokers
from hearts.player.game import PLAYER, Game, Phase, SharedGame
from hearts.player.known_round import KnownRound, followed_by, rotated_match
from hearts.player.move_grades import HandMarks, MarksByGame, with_marks
from hearts.player.storage.documents import Saved
from hearts.ui.state import Mode, StateIn

OUTAGE_GRACE_SECONDS = 4.0  # Long enough for a broker to restart without alarming anyone.
_NO_CARDS_DEALT = KnownRound.of(View(CLASSIC, Direction.NONE, (), PLAYER, NO_CARDS))
EMPTY_TABLE = Game(Match((_NO_CARDS_DEALT,), (Standing(),)), DEFAULT_LEVEL, id="lobby")


class Connection(NamedTuple):
    """The state of the connection to the brokers."""

    is_requested: bool = False
    brokers: int = 0  # How many can be reached.
    since: float = 0.0  # When that last changed from some to none, or back.
    fault: Fault | None = None
    qr_code: QrCode | None = None

    @property
    def warn_at(self) -> float | None:
        """When to tell the player that no broker can be reached. None while one can."""
        is_offline = self.is_requested and not self.brokers
        return self.since + OUTAGE_GRACE_SECONDS if is_offline else None


class KnownMatch(NamedTuple):
    """The match as the viewer knows it, which the table may not yet have shown."""

    update: StateUpdate
    # In these two the seats are renumbered, so that the viewer's is 0.
    past: Match | None  # The finished rounds.
    match: Match  # Those, and the round under way.

    @staticmethod
    def of(update: StateUpdate, earlier: "KnownMatch | None") -> "KnownMatch":
        """Return the match that an update describes, which must have been dealt."""
        if earlier and earlier.is_same_game(update) and earlier.update.past == update.past:
            if earlier.update.view is update.view:  # Only the players have changed.
                return earlier._replace(update=update)
            past = earlier.past
        else:
            past = rotated_match(update.past, update.seat)
        match = followed_by(past, KnownRound.of(update.view)) if update.view else past
        assert match
        return KnownMatch(update, past, match)

    def is_same_game(self, later: StateUpdate) -> bool:
        """Return whether a later update is of this game, from the same seat."""
        own = self.update
        is_same = later.game == own.game and later.seat == own.seat and later.rules == own.rules
        return is_same and later.is_dealt


class TableNews(NamedTuple):
    """A change at the table, in words, which is shown for a while."""

    text: str = ""
    ends_at: float = 0.0

    def text_at(self, now: float) -> str:
        """Return the sentences, or "" once their time is up."""
        return self.text if now < self.ends_at else ""


@dataclass(frozen=True)
class FriendsSession(Mode):
    """The mode in which friends play. The player's own match is kept, and resumes afterwards.

    The viewer is the person whose cards this device shows.
    """

    kind: ClassVar[Literal["friends"]] = "friends"
    tab: int  # Drawn at random, so that a tab can tell when another has taken the table.
    face: str  # The player's at this table. The one in the settings decides their own opponents'.
    relay: str = ""  # The player's own broker, as typed.
    role: Host | Guest | None = None  # None until a table has been opened or joined.
    invitation: Invitation | None = None  # One that has been opened, but not yet accepted.
    is_making_keys: bool = False
    connection: Connection = field(default_factory=Connection)
    # What is shown
    known: KnownMatch | None = None
    shown: SharedGame | None = None  # The game as far as the table has shown it.
    bookmark: Bookmark = (0, 0)
    players: tuple[Player, ...] = ()  # Starting with the viewer.
    # The viewer has played a hand's last card, and the host has yet to confirm it.
    is_unconfirmed: bool = False
    # Marks stay out of the player's own record.
    marks_by_game: MarksByGame = field(default_factory=dict)
    saved_picks: Cards = NO_CARDS  # From before a reload, until their hand is on show again.
    dismissed_game: int = 0  # The last game whose result a guest has gone on from.
    last_update: StateUpdate | None = None
    news: TableNews = field(default_factory=TableNews)
    shows_reactions: bool = False
    # On the host's device
    viewer: int = 0  # The seat of the person who is holding it.
    covered_at: float | None = None  # When the cover went up, while it is up.

    def game(self, saved: Saved) -> Game:
        """Return the game as far as it has been shown, or an empty table in the lobby."""
        return self.shown or EMPTY_TABLE

    def with_game(self, saved: Saved, game: Game) -> tuple["FriendsSession", Saved]:
        """Return the session with the game on show replaced, and the saves unchanged."""
        assert isinstance(game, SharedGame)
        return replace(self, shown=game), saved

    def marks(self, saved: Saved, game_id: str) -> tuple[str, ...]:
        """Return the marks of a game's hands, which are saved with the table."""
        return self.marks_by_game.get(game_id, ())

    def with_marks(
        self, saved: Saved, game: Game, marks: HandMarks
    ) -> tuple["FriendsSession", Saved]:
        """Return the session with the last hand's marks replaced, and the saves unchanged."""
        marks_by_game = with_marks(self.marks_by_game, game.id, len(game.match.rounds) - 1, marks)
        return replace(self, marks_by_game=marks_by_game), saved

    def phase(self, saved: Saved) -> Phase:
        """Return what the viewer can do now, pauses aside."""
        phase = self.game(saved).phase
        if self.is_covered or (phase.acting and not self.can_move):
            return Phase.WAIT
        return phase

    @property
    def hides_hand(self) -> bool:
        """Whether the cover is up, or no cards have been dealt."""
        return self.is_covered or self.shown is None

    @property
    def host(self) -> Host | None:
        """This device's side of the table, if it is the host."""
        return self.role if isinstance(self.role, Host) else None

    @property
    def guest(self) -> Guest | None:
        """This device's side of the table, if it is a guest."""
        return self.role if isinstance(self.role, Guest) else None

    @property
    def shares_device(self) -> bool:
        """Whether several people take turns to hold this device."""
        return self.host is not None and len(self.host.room.local_seats) > 1

    @property
    def is_covered(self) -> bool:
        """Whether the cover hides the cards while the device is handed on."""
        return self.covered_at is not None

    @property
    def is_refused(self) -> bool:
        """Whether the host is sending this guest no cards, for whatever reason."""
        return self.guest is not None and self.guest.refusal is not None

    @property
    def can_move(self) -> bool:
        """Whether the viewer may move: not while covered, refused or replaced by the computer."""
        has_stand_in = bool(self.players) and self.players[PLAYER].status is Status.STAND_IN
        return not (self.is_covered or self.is_refused or has_stand_in)

    @property
    def allows_hints(self) -> bool:
        """Whether the host has allowed hints and the card tracker."""
        return self.known is not None and self.known.update.hints

    @property
    def table_invitation(self) -> Invitation | None:
        """The invitation to the table that this device is at, or is about to join."""
        return self.role.invitation if self.role else self.invitation

    @property
    def brokers(self) -> tuple[str, ...]:
        """The addresses of the brokers to use."""
        invitation = self.table_invitation
        if invitation and invitation.relay:
            return brokers(invitation.relay)
        return brokers(self.relay.strip())

    @property
    def unread_result(self) -> StateUpdate | None:
        """The finished game that a guest has yet to go on from, whatever the host has done."""
        update = self.known.update if self.known and self.guest else None
        return update if update and update.is_over and update.game != self.dismissed_game else None

    @property
    def progress(self) -> Progress:
        """What a reload must not lose, beyond what the host keeps."""
        picks = self.saved_picks or (self.shown.picks if self.shown else NO_CARDS)
        return Progress(self.bookmark, self.marks_by_game, self.face, picks, self.unread_result)

    def latest_update(self, now: float) -> StateUpdate | None:
        """Return all that the viewer's seat knows of the table."""
        if isinstance(self.role, Host):
            return self.role.update_for(self.viewer, now)
        if not (self.role and self.role.update):
            return None
        if now < self.role.times_out_at:
            return self.role.update
        return _after_silence(self.role.update, is_connected=self.connection.brokers > 0)


def _after_silence(update: StateUpdate, is_connected: bool) -> StateUpdate:
    """Return an old update as it stands now: its reactions are over, and the host may be away."""
    host_presence = Presence.AWAY if is_connected else Presence.UNKNOWN
    players = tuple(
        each._replace(
            reaction="", presence=host_presence if each.status is Status.LOCAL else each.presence
        )
        for each in update.players
    )
    return update._replace(players=players)


FriendsState = StateIn[FriendsSession]


def own_identity(state: FriendsState) -> Identity:
    """Return the name and the face that this device's owner has chosen."""
    return Identity(state.settings.names[PLAYER], state.mode.face)


def with_session(state: FriendsState, session: FriendsSession) -> FriendsState:
    """Return the state with the session replaced."""
    return replace(state, mode=session)


def with_role(state: FriendsState, role: Host | Guest) -> FriendsState:
    """Return the state with this device's side of the table replaced."""
    if role is state.mode.role:
        return state
    return with_session(state, replace(state.mode, role=role))
