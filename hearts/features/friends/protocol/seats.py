"""A seat's life cycle. Every screen's account of who is at the table is derived from it."""

from enum import StrEnum, auto
from typing import NamedTuple


class Status(StrEnum):
    """Whose a seat is, and who plays its cards."""

    COMPUTER = auto()  # Nobody's.
    LOCAL = auto()  # A person's, at the host's device.
    GUEST = auto()  # A person's, on their own device.
    STAND_IN = auto()  # Still a guest's, but the computer plays until they are back.
    LEFT = auto()  # Its guest has gone. It keeps their name until the game ends.

    @property
    def is_held_by_guest(self) -> bool:
        """Whether a guest's key is sent this seat's cards."""
        return self in (Status.GUEST, Status.STAND_IN)

    @property
    def is_played_by_person(self) -> bool:
        """Whether a person chooses this seat's cards."""
        return self in (Status.LOCAL, Status.GUEST)


# What each status may become. A guest's seat stays a guest's when it passes to another key.
NEXT_STATUSES = {
    Status.COMPUTER: (Status.LOCAL, Status.GUEST),
    Status.LOCAL: (Status.COMPUTER,),
    Status.GUEST: (Status.GUEST, Status.STAND_IN, Status.LEFT, Status.LOCAL, Status.COMPUTER),
    Status.STAND_IN: (Status.GUEST, Status.LEFT, Status.LOCAL),
    Status.LEFT: (Status.GUEST, Status.COMPUTER),
}


class Presence(StrEnum):
    """Whether a seat's person can be reached."""

    HERE = auto()
    UNKNOWN = auto()  # The host has not been connected for long enough to tell.
    AWAY = auto()
    OTHER_VERSION = auto()  # Their page cannot play with the host's until one is reloaded.

    @property
    def is_absent(self) -> bool:
        """Whether the person is known to be unable to play."""
        return self in (Presence.AWAY, Presence.OTHER_VERSION)


class Identity(NamedTuple):
    """The name and the face that a person has chosen."""

    name: str = ""
    face: str = ""

    def has_name(self, name: str) -> bool:
        """Return whether the person has typed that name, in any case."""
        return bool(name) and name.casefold() == self.name.casefold()


class Tally(NamedTuple):
    """What a player has done in all the games at this table."""

    games: int = 0  # Those won.
    moons: int = 0
    queens: int = 0


class Chair(NamedTuple):
    """One seat, as the host keeps it."""

    face: str
    status: Status = Status.COMPUTER
    key: str = ""  # The public key of its guest, or of one who left it and may come back.
    name: str = ""
    # What its person last asked for. Only a change to this alters the name or the face.
    chosen: Identity = Identity()
    tally: Tally = Tally()


class Player(NamedTuple):
    """One seat, as everyone at the table sees it."""

    status: Status
    name: str
    face: str
    presence: Presence = Presence.HERE
    reaction: str = ""
    tally: Tally = Tally()
