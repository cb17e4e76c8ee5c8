"""Reads as much of a document as can be read, whether it was stored or imported."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, parse_json, require
from hearts.player.damage import Damage
from hearts.player.storage.documents import Document, Scope, Unreadable
from hearts.player.storage.versions import FORMAT_VERSION, NewerVersionError, migrated, version_of

MAX_MEGABYTES = 100  # Ten thousand matches take about 12.
_QUOTED = re.compile(r'(?<!\\)"(?=((?:[^"\\]|\\.)*+)")')  # Between any two quotation marks.
_KEY_OR_INVITATION = re.compile(r"[0-9a-z]{16,}")


class Reading(NamedTuple):
    """The result of reading a document: its value, and whatever could not be read."""

    value: Any = None  # None if nothing of it could be read.
    unreadable: tuple[Unreadable, ...] = ()
    damaged: bool = False  # Something was lost that this version should have understood.
    version: int = FORMAT_VERSION

    @property
    def is_current(self) -> bool:
        """Whether the text can stay in storage as it is."""
        return self.version == FORMAT_VERSION and not self.unreadable


def unreadable_text(name: str, text: str, has_keys: bool = False) -> Unreadable:
    """Return damaged text as it is kept for the export, which must never hold a table's keys."""
    return Unreadable(name, _KEY_OR_INVITATION.sub("(key removed)", text) if has_keys else text)


def read_data(document: Document, data: object, version: int) -> Reading:
    """Read a document that has been parsed as JSON."""
    damage = Damage()
    try:
        require(isinstance(data, dict), document.name)
        assert isinstance(data, dict)
        value = document.read(migrated(document.name, data, version), damage)
    except HeartsError:
        return Reading(None, (Unreadable(document.name, json.dumps(data)),), True, version)
    damaged = bool(damage.entries)
    if document.keys:  # A table of friends lists none, and is checked when it is resumed.
        for key in data:
            if key not in (*document.keys, "version"):
                damage.keep(key, data[key])
    unreadable = tuple(Unreadable(document.name, entry) for entry in damage.entries)
    return Reading(value, unreadable, damaged, version)


def read_text(document: Document, text: str) -> Reading:
    """Read a document from storage. Raises `NewerVersionError` if a later game wrote it."""
    try:
        data = parse_json(text, MAX_MEGABYTES)
        return read_data(document, data, version_of(data))
    except NewerVersionError:
        raise
    except HeartsError:
        whole = unreadable_text(document.name, text, document.scope is Scope.SECRET)
        return Reading(_lines_in_broken_json(document, text), (whole,), damaged=True)


def _lines_in_broken_json(document: Document, text: str) -> Any:
    """Return a value made of the lines that are still whole, or None if there are none."""
    if not document.line_lists:
        return None
    lines = []
    for quoted in _QUOTED.findall(text):
        with suppress(ValueError):
            lines.append(json.loads(f'"{quoted}"'))
    if not lines:
        return None
    # The version may be lost too. A line fits only its own list, in its own version's form.
    data: Json = dict.fromkeys(document.line_lists, lines)
    as_current = read_data(document, data, FORMAT_VERSION).value
    as_version_1 = read_data(document, data, 1).value
    return document.combine(as_current, as_version_1)
