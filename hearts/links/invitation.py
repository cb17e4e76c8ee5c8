"""The code in an invitation's fragment, and the brokers that it may name."""

import math
import re
from base64 import b32decode, b32encode
from binascii import crc32
from typing import NamedTuple

from hearts.engine.errors import MalformedError
from hearts.links.delivery import MAX_LINK_LENGTH, decoded, unwrap, without_gaps

VERSION = 2  # Raise it with any change to the code, the topics or the listed brokers.
# By version. A common prefix let anyone list the game's topics, so new tables have none.
TOPIC_PREFIXES = {1: "hearts/", 2: ""}
LISTED = ("wss://broker.emqx.io:8084/mqtt", "wss://test.mosquitto.org:8081/mqtt")
SECRET_BYTES, KEY_BYTES, CHECK_BYTES = 16, 65, 4
MAX_RELAY_LENGTH = 200
# The page's policy allows these and no others.
_RELAY_HOST = r"wss://[a-z\d][a-z\d.-]*|ws://(?:localhost|127\.0\.0\.1)"
_RELAY = rf"(?ai)({_RELAY_HOST})(?::(\d{{1,5}}))?(/[\w./~-]*)?"
_IN_FRAGMENT = r"#join=?([a-z2-7]*)"
_BARE_CODE = r"(?:join=|^\W*(?=[a-z2-7]{40}))([a-z2-7]*)"
_HEAD_LETTERS = 8  # Five bytes, which begin with the version and the relay's length.


class Invitation(NamedTuple):
    """What a guest needs to find a host's table and to trust it."""

    secret: str  # In hexadecimal, as is the host's public key.
    host: str
    relay: str = ""  # Empty for the listed brokers.
    version: int = VERSION

    @property
    def code(self) -> str:
        """Return the fragment, in letters and digits of one case, which no chat reformats."""
        body = bytes([self.version, len(self.relay)]) + bytes.fromhex(self.secret + self.host)
        body += self.relay.encode()
        letters = b32encode(body + crc32(body).to_bytes(CHECK_BYTES)).decode()
        return "#join=" + letters.rstrip("=").lower()


def read_relay(text: str) -> str:
    """Return the address of a broker, or "" for none. Raise MalformedError if it is barred."""
    text = text.strip()
    found = re.fullmatch(_RELAY, text) if len(text) <= MAX_RELAY_LENGTH else None
    if text and not (found and 0 < int(found[2] or 1) < 2**16):
        raise MalformedError("relay", text=text[:MAX_RELAY_LENGTH])
    return text


def brokers(relay: str) -> tuple[str, ...]:
    """Return the brokers to connect to: the relay if there is one, or else the listed ones."""
    return (relay,) if relay else LISTED


def read_invitation(text: str) -> Invitation:
    """Return the invitation in a link or a bare code, or raise MalformedError."""
    if len(text) > MAX_LINK_LENGTH:
        raise MalformedError("link_too_long", count=MAX_LINK_LENGTH)
    text = without_gaps(decoded(unwrap(text))).lower()
    found = re.findall(_IN_FRAGMENT, text) or re.findall(_BARE_CODE, text)
    if not found:
        raise MalformedError("no_invitation")
    letters = max(found, key=len)  # A chat may show a shortened copy beside the link.
    version, relay_length = _bytes_of(letters, _HEAD_LETTERS)[:2]
    if version not in TOPIC_PREFIXES:
        raise MalformedError("invitation_version")
    size = 2 + SECRET_BYTES + KEY_BYTES + relay_length + CHECK_BYTES
    data = _bytes_of(letters, math.ceil(size * 8 / 5))
    body, check = data[:-CHECK_BYTES], data[-CHECK_BYTES:]
    if crc32(body) != int.from_bytes(check):
        raise MalformedError("invitation_damaged")
    secret, rest = body[2:][:SECRET_BYTES], body[2 + SECRET_BYTES :]
    relay = read_relay(rest[KEY_BYTES:].decode("latin-1"))
    return Invitation(secret.hex(), rest[:KEY_BYTES].hex(), relay, version)


def _bytes_of(letters: str, count: int) -> bytes:
    if len(letters) < count:
        raise MalformedError("invitation_cut")
    return b32decode(letters[:count].upper() + "=" * (-count % 8))
