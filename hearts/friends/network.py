"""What a table of friends orders from the world, and the news that comes back."""

from enum import StrEnum, auto
from typing import NamedTuple

from hearts.friends.invitation import Invitation
from hearts.friends.messages import Post


class MakeKeys(NamedTuple):
    """Answered by `Keys`."""


class Connect(NamedTuple):
    """In the place of any earlier line. Answered by `Reach`, whenever that changes."""

    invitation: Invitation
    brokers: tuple[str, ...]
    key: str
    hosting: bool
    link: str  # Answered by its `QrCode`.


class HangUp(NamedTuple):
    """Once all that was posted has gone."""


class Keys(NamedTuple):
    secret: str
    public: str
    private: str


class Reach(NamedTuple):
    brokers: int


class Received(NamedTuple):
    sender: str  # The public key that it was proved to come from.
    text: str


class QrCode(NamedTuple):
    """A QR code, as an SVG path."""

    size: int
    path: str


class Fault(StrEnum):
    INSECURE = auto()  # The browser keeps its cryptography from pages that come over plain HTTP.
    DOWNLOAD = auto()
    KEY = auto()


Order = MakeKeys | Connect | HangUp | Post
News = Keys | Reach | Received | QrCode | Fault
