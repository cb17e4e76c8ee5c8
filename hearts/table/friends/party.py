"""This device's part in a table of friends. It lies over the player's own match."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from hearts.engine.cards import Cards
from hearts.engine.errors import HeartsError
from hearts.engine.match import Match
from hearts.friends.guest import Guest
from hearts.friends.host import Host
from hearts.friends.invitation import Invitation, brokers
from hearts.friends.messages import Player, StateUpdate
from hearts.friends.network import Fault, QrCode
from hearts.friends.saved_tables import Bookmark
from hearts.player.move_grades import Ledger
from hearts.table.effects import MoveFor
from hearts.table.state import Table

UNREACHED_SECONDS = 4.0  # A broker's restart is over before anyone is told of it.


class Line(NamedTuple):
    ordered: bool = False
    brokers: int = 0  # Those in reach,
    since: float = 0.0  # and since when.
    fault: Fault | None = None
    picture: QrCode | None = None

    @property
    def lost_at(self) -> float | None:
        return self.since + UNREACHED_SECONDS if self.ordered and not self.brokers else None


class Sight(NamedTuple):
    """The match as the viewer knows it, which the table may not yet have shown."""

    telling: StateUpdate
    past: Match | None  # These two are turned, so that the viewer's seat is 0.
    match: Match


@dataclass(frozen=True)
class Party:
    end: Host | Guest | None = None  # None until a table has been opened or joined.
    invitation: Invitation | None = None  # One that has been opened, and not yet taken up.
    relay: str = ""  # As typed.
    opening: bool = False  # Keys are being made.
    tab: int = 0  # Drawn at random.
    problem: HeartsError | None = None
    line: Line = field(default_factory=Line)
    # What is shown
    sight: Sight | None = None
    bookmark: Bookmark = (0, 0)
    players: tuple[Player, ...] = ()  # From the viewer's seat.
    unconfirmed: bool = False  # The viewer has played a round's last card, and the host is silent.
    marks: Ledger = field(default_factory=dict)
    reacting: bool = False
    # On the host's device
    viewer: int = 0
    covered_at: float | None = None  # When the cover went up, while it is up.
    moved: tuple[Match | None, float] = (None, 0.0)  # The match, and since when it has stood so.
    decided: tuple[MoveFor, Cards] | None = None

    @property
    def host(self) -> Host | None:
        return self.end if isinstance(self.end, Host) else None

    @property
    def guest(self) -> Guest | None:
        return self.end if isinstance(self.end, Guest) else None

    @property
    def covered(self) -> bool:
        return self.covered_at is not None

    @property
    def idle(self) -> bool:
        """Whether the viewer is kept from moving."""
        refused = self.guest is not None and self.guest.refusal is not None
        return self.covered or refused or any(own.stand_in for own in self.players[:1])

    def stalls(self, holding: bool) -> bool:
        """Whether the table must not go on by itself."""
        return self.unconfirmed if holding else self.idle

    @property
    def invited_to(self) -> Invitation | None:
        return self.end.invitation if self.end else self.invitation

    @property
    def brokers(self) -> tuple[str, ...]:
        return brokers((self.invited_to.relay if self.invited_to else "") or self.relay.strip())

    def telling(self, now: float) -> StateUpdate | None:
        if isinstance(self.end, Host):
            return self.end.telling(self.viewer, now)
        return self.end.telling if self.end else None

    def but(self, **changes: Any) -> "Party":
        return replace(self, **changes)


def party_of(table: Table) -> Party:
    assert table.party
    return table.party


def changed(table: Table, **changes: Any) -> Table:
    return table.but(party=party_of(table).but(**changes))
