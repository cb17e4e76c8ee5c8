"""Writes the player's documents as one file to keep or to carry, and reads such files."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from hearts.engine.errors import MalformedError
from hearts.engine.fields import Json, parse_json
from hearts.links.model import ProgressLink
from hearts.player.history import History, OlderMatches, is_match, joined
from hearts.player.storage.documents import DEFAULTS, DOCUMENTS, Saved, Scope, Unreadable
from hearts.player.storage.reading import MAX_MEGABYTES, read_data
from hearts.player.storage.versions import FORMAT_VERSION, version_of

FORMAT_NAME = "hearts-backup"
IN_FILE = (Scope.LINK, Scope.FILE)
IN_LINK = (Scope.LINK,)


class Backup(NamedTuple):
    """The documents that were read from an exported file or a progress link."""

    documents: dict[str, Any]  # By their fields of `Saved`. Any that is left out is not replaced.
    unreadable: tuple[Unreadable, ...] = ()
    damaged: int = 0  # How many of its entries were found to be unreadable just now.

    @property
    def has_history(self) -> bool:
        """Whether importing it replaces the history."""
        return "history" in self.documents

    def applied_to(self, saved: Saved) -> Saved:
        """Return the documents as they are once this backup has been imported."""
        after = saved._replace(**self.documents).with_unreadable(self.unreadable)
        # Keep this browser's stamp, so that other tabs see the imported match as the later one.
        after = after._replace(current=replace(after.current, stamp=saved.current.stamp))
        if self.has_history:
            return after._replace(older=OlderMatches()).with_history(after.history)
        return after


def backup_data(saved: Saved, scopes: tuple[Scope, ...]) -> Json:
    """Return a backup's JSON, with the documents of those scopes that are not empty."""
    data: Json = {"format": FORMAT_NAME, "version": FORMAT_VERSION}
    for document in reversed(DOCUMENTS):
        value = getattr(saved, document.field)
        if document.scope in scopes and value != DEFAULTS.get(document.field):
            data[document.name] = document.write(value)
    return data


def write_backup(saved: Saved, archived: History = ()) -> str:
    """Return the text of the exported file. `archived` has the archive's matches."""
    matches = joined(saved.history, saved.older.waiting, tuple(filter(is_match, archived)))
    damaged = (Unreadable("history", line) for line in archived if not is_match(line))
    whole = saved._replace(history=matches).with_unreadable(damaged)
    return json.dumps(backup_data(whole, IN_FILE), indent=1) + "\n"


def progress_link(saved: Saved) -> ProgressLink:
    """Return the link that carries the documents, all but the history, to another device."""
    return ProgressLink(json.dumps(backup_data(saved, IN_LINK), separators=(",", ":")).encode())


def read_backup(text: str | bytes, scopes: tuple[Scope, ...] = IN_FILE) -> Backup:
    """Read a backup. A document that is absent is empty; one that is ruined is left out."""
    data = parse_json(text, MAX_MEGABYTES)
    if not isinstance(data, dict) or data.get("format") != FORMAT_NAME:
        raise MalformedError("not_backup")
    version = version_of(data)
    wanted = [document for document in DOCUMENTS if document.scope in scopes]
    readings, absent = {}, {}
    for document in wanted:
        if document.name in data:
            readings[document.field] = read_data(document, data[document.name], version)
        elif document.field in DEFAULTS:
            absent[document.field] = DEFAULTS[document.field]
    values = {field: each.value for field, each in readings.items() if each.value is not None}
    if not values:
        raise MalformedError("field", field="match")
    documents = absent | values
    known = {"format", "version", *(document.name for document in wanted)}
    unreadable = (
        *documents.pop("unreadable", ()),
        *(entry for reading in readings.values() for entry in reading.unreadable),
        *(Unreadable(name, json.dumps(data[name])) for name in data if name not in known),
    )
    damaged = sum(len(reading.unreadable) for reading in readings.values() if reading.damaged)
    return Backup(documents, unreadable, damaged)
