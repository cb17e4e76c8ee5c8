"""The orders that the game gives to the connection, and the news that the connection reports."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from hearts.features.friends.protocol.farewell import Farewell
from hearts.features.friends.protocol.messages import Post
from hearts.links.invitation import Invitation


@dataclass(frozen=True)
class MakeKeys:
    """An order to make a key pair and a secret. `Keys` answers it."""


class Connect(NamedTuple):
    """An order to connect to a table's brokers, in place of any earlier connection.

    `BrokersReached` answers it, and is reported again whenever the count changes.
    """

    invitation: Invitation
    brokers: tuple[str, ...]
    key: str  # This device's private key.
    hosting: bool
    link: str = ""  # A host is sent its `QrCode`.


@dataclass(frozen=True)
class HangUp:
    """An order to disconnect, once every earlier post has been sent."""


class SayFarewell(NamedTuple):
    """An order to repeat a farewell in the background, whatever else is connected meanwhile.

    It takes over that table's connection, or opens one. `FarewellHeard` answers it, and a later
    `Connect` with the same key cancels it.
    """

    table: Connect
    farewell: Farewell


class FarewellHeard(NamedTuple):
    """Everyone has answered a farewell."""

    invitation: Invitation


class Keys(NamedTuple):
    """A new key pair, with a secret for an invitation."""

    secret: str
    public: str
    private: str


class BrokersReached(NamedTuple):
    """How many brokers this device is connected to."""

    brokers: int


class Received(NamedTuple):
    """A message from another device, decrypted."""

    sender: str  # The public key that it was proved to come from.
    text: str


class QrCode(NamedTuple):
    """A QR code, as an SVG path."""

    size: int
    path: str


class Fault(StrEnum):
    """Why a connection cannot be opened."""

    INSECURE = auto()  # The page came over plain HTTP, where browsers offer no cryptography.
    DOWNLOAD = auto()  # The connection's script could not be downloaded.
    KEY = auto()  # The browser refused a key.


Order = MakeKeys | Connect | HangUp | SayFarewell | Post
News = Keys | BrokersReached | Received | QrCode | FarewellHeard | Fault
