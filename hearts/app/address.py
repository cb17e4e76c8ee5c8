"""The one reader of the page's address, and of links as people send them."""

import re
from collections.abc import Collection
from urllib.parse import unquote

MAX_LINK_LENGTH = 100_000
PROGRESS_FRAGMENT = "#progress="
# The start-up script finds `lang` with this pattern too.
PARAMETER = r"(?:^|[?&])(?:amp;)?([^?&=]*)(?:=([^?&]*))?"
# What chats, mail and sentences put around a link.
WRAPPING = " \t\r\n\xa0\"'<>()[]“”‘’«»,;!?*_~|`\u200b\u200e\u200f\ufeff"
# What lands inside one when its line is wrapped or quoted.
BREAK = re.compile(r"[\s+>\xad\u200b]+")


def parameters(address: str) -> dict[str, str]:
    """The parameters of an address or a query, with names in lower case; the first of each."""
    found: dict[str, str] = {}
    for part in _parts(address):
        if part[2] is not None:
            found.setdefault(_name(part), decoded(part[2]).strip(WRAPPING))
    return found


def known_fragment(fragment: str) -> str:
    """Return the fragment if it may be an invitation or a progress link, and otherwise ""."""
    return fragment if fragment.lower().startswith("#j") or has_progress(fragment) else ""


def has_progress(text: str) -> bool:
    """Return whether a link, perhaps among other words, carries a player's progress."""
    return PROGRESS_FRAGMENT in BREAK.sub("", decoded(text[:MAX_LINK_LENGTH])).lower()


def word(found: dict[str, str], name: str) -> str:
    return found.get(name, "").strip("." + WRAPPING).lower()


def unfinished_name(address: str) -> str:
    """The last parameter's name if it has no value, as when a link is cut short."""
    *_, last = _parts(address)
    return "" if last[2] else _name(last).strip("." + WRAPPING)


def without(query: str, names: Collection[str]) -> str:
    """A query with those parameters taken out, and the rest as they were written."""
    kept = "".join(part[0] for part in _parts(query) if _name(part) not in names)
    return query if kept == query else re.sub(r"^&(amp;)?", "?", kept)


def _parts(address: str) -> list[re.Match[str]]:
    return list(re.finditer(PARAMETER, address[:MAX_LINK_LENGTH].partition("#")[0]))


def _name(part: re.Match[str]) -> str:
    return BREAK.sub("", decoded(part[1])).lower()


def decoded(text: str) -> str:
    return unquote(unquote(text))  # Some messaging apps encode a link again.
