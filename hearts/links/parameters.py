"""The parameters of a query or of a fragment."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import accumulate
from typing import TypeVar

from hearts.engine.errors import MalformedError
from hearts.links.delivery import GAP, PUNCTUATION, decoded, without_gaps

# The start-up script finds `lang` with this pattern too.
PARAMETER = r"(?:^|[?&])(?:amp;)?([^?&=]*)(?:=([^?&]*))?"

_MAX_PIECES = 12  # Of a value that wrapping has broken up.
T = TypeVar("T")


class Parameters:
    """The first value of each parameter, by its name in lower case."""

    def __init__(self, text: str) -> None:
        self._values: dict[str, str] = {}
        self._unfinished_name = ""
        for part in re.finditer(PARAMETER, text):
            name, value = without_gaps(decoded(part[1])).lower(), part[2]
            if value is not None:
                self._values.setdefault(name, value)
            self._unfinished_name = "" if value else name.strip("." + PUNCTUATION)

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def raw(self, name: str) -> str:
        """Return a value exactly as it is written, or "" if it is absent."""
        return self._values.get(name, "")

    def text(self, name: str) -> str:
        """Return a value decoded, without the punctuation around it."""
        return decoded(self.raw(name)).strip(PUNCTUATION)

    def lower(self, name: str) -> str:
        """Return a value in lower case, without a sentence's full stop."""
        return self.text(name).strip("." + PUNCTUATION).lower()

    def joined(self, name: str) -> str:
        """Return a value in lower case, without gaps or a word processor's dashes."""
        return re.sub("[\u2010-\u2015]", "-", without_gaps(self.lower(name)))

    def word(self, name: str) -> str:
        """Return the word that a value starts with, in lower case, or ""."""
        found = re.match(r"[a-z][a-z\d_-]*", self.lower(name))
        return found[0] if found else ""

    def read(self, name: str, parse: Callable[[str], T]) -> T:
        """Return the longest start of a value that can be parsed, or raise MalformedError.

        A space in the value may be a wrapped line, or may be the end of the link.
        """
        value = self.lower(name)
        own = re.split(r"[^\w\s:,+>\xad\u200b-]", value)[0] or value
        texts = list(accumulate(re.split(GAP, own)[:_MAX_PIECES]))
        readings = {}
        for text in texts:
            with suppress(MalformedError):
                readings[text] = parse(text.strip(PUNCTUATION))
        if not readings:
            return parse(texts[0])
        longest = max(readings, key=len)
        for text in readings:
            splits_a_number = text[-1:].isdigit() and longest.removeprefix(text)[:1].isdigit()
            if splits_a_number:
                raise MalformedError("link_unclear", text=own)
        return readings[longest]

    def check_not_cut(self, names: Collection[str]) -> None:
        """Raise MalformedError if the text stops in one of these names, or before its value."""
        stub = self._unfinished_name
        if stub and any(name.startswith(stub) for name in names):
            raise MalformedError("link_cut", text=stub)
