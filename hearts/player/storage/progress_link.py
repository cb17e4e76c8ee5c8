"""The link that carries a player's progress to another device, in its fragment."""

import json
import re
import zlib
from base64 import b32decode, b32encode
from functools import lru_cache

from hearts.app.address import BREAK, PROGRESS_FRAGMENT, decoded
from hearts.engine.errors import MalformedError
from hearts.player.storage.backup import IN_LINK, Backup, backup_data, read_backup
from hearts.player.storage.documents import Saved

MAX_LINK_LENGTH = 1_000_000  # Ten years of daily play take about 150,000.
MAX_INFLATED_MEGABYTES = 8  # More than localStorage holds.
_LETTERS_IN_A_GROUP = 8  # Of base 32, for five bytes.


def progress_fragment(saved: Saved) -> str:
    """Return the link's fragment, or "" if there is too much for a link to carry."""
    return _packed(json.dumps(backup_data(saved, IN_LINK), separators=(",", ":")))


@lru_cache(1)  # The dialog that shows it is drawn many times.
def _packed(text: str) -> str:
    """Compress the text into letters and digits of one case, which no chat takes for formatting."""
    letters = b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=").lower()
    # Half of the limit is left for the address, and for what mail does to a link.
    fits = len(letters) <= MAX_LINK_LENGTH // 2 and len(text) <= MAX_INFLATED_MEGABYTES * 10**6
    return PROGRESS_FRAGMENT + letters if fits else ""


def progress_in(text: str) -> Backup | None:
    """Return the progress in a link or a pasted message, or None if it has no such link."""
    start = BREAK.sub("", decoded(text[:MAX_LINK_LENGTH])).lower().replace("=3d", "=")
    found = re.search(f"{PROGRESS_FRAGMENT}([a-z2-7]*)", start)
    if not found:
        return None
    if len(text) > MAX_LINK_LENGTH:
        raise MalformedError("link_too_long", count=MAX_LINK_LENGTH)
    return read_backup(_inflated(found[1]), IN_LINK)


def _inflated(letters: str) -> bytes:
    """Decompress the letters. The data marks its own end, so words that follow it do no harm."""
    packed = b32decode(letters.upper() + "A" * (-len(letters) % _LETTERS_IN_A_GROUP))
    inflater, limit = zlib.decompressobj(), MAX_INFLATED_MEGABYTES * 10**6
    try:
        data = inflater.decompress(packed, limit + 1)
    except zlib.error:
        raise MalformedError("progress_damaged") from None
    if len(data) > limit:
        raise MalformedError("file_too_large", count=MAX_INFLATED_MEGABYTES)
    if not inflater.eof:
        raise MalformedError("progress_damaged")
    return data
