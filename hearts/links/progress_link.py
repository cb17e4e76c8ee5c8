"""The link that carries a player's progress to another device, in its fragment."""

import re
import zlib
from base64 import b32decode, b32encode
from functools import lru_cache

from hearts.engine.errors import MalformedError
from hearts.links.delivery import any_of, decoded, without_gaps
from hearts.links.model import ProgressLink

MAX_PROGRESS_LENGTH = 1_000_000  # Ten years of daily play take about 150,000.
MAX_INFLATED_MEGABYTES = 8  # More than localStorage holds.

_MAX_INFLATED_BYTES = MAX_INFLATED_MEGABYTES * 10**6
_LETTERS_IN_A_GROUP = 8  # Of base 32, for five bytes.
_START = rf"(?i)#\s?{any_of('progress')}(?:=|$)"


@lru_cache(1)  # The dialog that shows it is drawn many times.
def write_progress(link: ProgressLink) -> str:
    """Return the link's fragment, or "" if there is too much for a link to carry."""
    if len(link.data) > _MAX_INFLATED_BYTES:
        return ""
    # Letters and digits of one case, which no chat takes for formatting.
    letters = b32encode(zlib.compress(link.data, 9)).decode().rstrip("=").lower()
    # Half of the limit is left for the address, and for what mail does to a link.
    return f"#progress={letters}" if len(letters) <= MAX_PROGRESS_LENGTH // 2 else ""


def has_progress(text: str) -> bool:
    """Return whether an unwrapped text has a progress link."""
    return "#" in text and re.search(_START, text) is not None


def read_progress(text: str) -> ProgressLink:
    """Return the progress in an unwrapped text that has such a link."""
    rest = without_gaps(decoded(re.split(_START, text, maxsplit=1)[-1])).upper()
    letters = re.split("[^A-Z2-7]", rest, maxsplit=1)[0]
    return ProgressLink(_inflated(letters))


def _inflated(letters: str) -> bytes:
    """Decompress the letters. The data marks its own end, so words that follow it do no harm."""
    packed = b32decode(letters + "A" * (-len(letters) % _LETTERS_IN_A_GROUP))
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed, _MAX_INFLATED_BYTES + 1)
    except zlib.error:
        raise MalformedError("progress_damaged") from None
    if len(data) > _MAX_INFLATED_BYTES:
        raise MalformedError("file_too_large", count=MAX_INFLATED_MEGABYTES)
    if not inflater.eof:
        raise MalformedError("progress_damaged")
    return data
