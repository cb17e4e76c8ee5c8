"""The one store: keeps all documents and localStorage in step, though other tabs write there too.

Each save is written whole or not at all. What could not be written is tried again at the next.
"""

import re
from binascii import crc32
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from hearts.player.storage.documents import DOCUMENTS, Saved, Scope, Unreadable
from hearts.player.storage.reading import Reading, read_text, unreadable_text
from hearts.player.storage.slot import SNAPSHOT_KEY, SPARE, Slot, Storage, StorageError, text_at
from hearts.player.storage.versions import NewerVersionError

# Reading every document before every click would be slow. These two are read, and the revision
# changes whenever any other does.
WATCHED = ("match", "settings")
REVISION_KEY = "hearts.revision"
_SET_ASIDE_KEY = re.compile(r"(hearts\.\w+)\.damaged\.\d")  # Where version 1 put damaged text.


class Problem(NamedTuple):
    """Something about a stored document that the player should be told."""

    kind: str  # "damaged", "lost" if nothing of it could be read, or "newer".
    document: str


class SaveReport(NamedTuple):
    """Whether saving works, and what the player should be told about it."""

    is_failing: bool = False  # Storage is blocked or full.
    newer: tuple[Unreadable, ...] = ()  # What a newer version wrote, which is left alone.
    problems: tuple[Problem, ...] = ()

    @property
    def is_complete(self) -> bool:
        """Whether storage holds all that it was given."""
        return not (self.is_failing or self.newer)


class _Change(NamedTuple):
    """A write to one key, with what it held before. None means that the key is absent."""

    key: str
    before: str | None
    after: str | None

    @property
    def frees_room(self) -> bool:
        return len(self.after or "") < len(self.before or "")


class Store:
    """Loads the documents, saves those that change, and takes in other tabs' changes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._slots = [Slot(storage, document) for document in DOCUMENTS]
        self._revision: str | None = None
        self._set_aside: dict[str, str] = {}  # To be removed once their text is saved elsewhere.
        self._unreadable: list[Unreadable] = []
        self._problems: list[Problem] = []
        self._last_games: Any = None
        self._is_failing = False  # The last save was refused: storage is blocked or full.

    def take_report(self) -> SaveReport:
        """Return whether saving works, with the problems met since the last call."""
        newer = (_as_unreadable(slot, slot.text or "") for slot in self._slots if slot.is_newer)
        problems, self._problems = tuple(self._problems), []
        return SaveReport(self._is_failing, tuple(newer), problems)

    def load(self) -> dict[str, Any]:
        """Return the documents that storage holds, by their fields of `Saved`."""
        self._revision = text_at(self._storage, REVISION_KEY)
        values = {slot.document.field: self._load(slot).value for slot in self._slots}
        self._restore_set_aside(values)
        if self._unreadable:
            kept = (*(values["unreadable"] or ()), *self._unreadable)
            values["unreadable"], self._unreadable = tuple(dict.fromkeys(kept)), []
        self._last_games = values["current"]
        return {field: value for field, value in values.items() if value is not None}

    def _load(self, slot: Slot) -> Reading:
        reading = slot.load()
        self._unreadable += reading.unreadable
        if slot.is_newer:
            self._problems.append(Problem("newer", slot.document.name))
        elif reading.damaged:
            kind = "lost" if reading.value is None else "damaged"
            self._problems.append(Problem(kind, slot.document.name))
        return reading

    def _restore_set_aside(self, values: dict[str, Any]) -> None:
        """Restore what can be read of the documents that version 1 set aside as damaged."""
        slots = {slot.key: slot for slot in self._slots if not slot.is_newer}
        for key in sorted(self._keys(), reverse=True):
            found = _SET_ASIDE_KEY.fullmatch(key)
            if not (found and found[1] in slots and "hearts.unreadable" in slots):
                continue
            slot, text = slots[found[1]], text_at(self._storage, key) or ""
            with suppress(NewerVersionError):
                field, restored = slot.document.field, read_text(slot.document, text).value
                values[field] = slot.combined(values[field], restored)
                self._unreadable.append(_as_unreadable(slot, text))
                self._set_aside[key] = text

    def refresh(self, saved: Saved) -> Saved:
        """Return the documents with whatever other tabs have saved since this one last looked."""
        revision = text_at(self._storage, REVISION_KEY)
        to_check = (
            slot
            for slot in self._slots
            if slot.document.name in WATCHED
            or slot.needs_writing(getattr(saved, slot.document.field))
        )
        was_changed = (slot.was_changed_elsewhere() for slot in to_check)
        if revision == self._revision and not any(was_changed):
            return saved
        self._revision = revision
        changes = {
            slot.document.field: self._reconciled(slot, getattr(saved, slot.document.field))
            for slot in self._slots
            if slot.was_changed_elsewhere()
        }
        if changes.get("current", saved.current) is not saved.current:
            self._last_games = changes["current"]
        unreadable, self._unreadable = self._unreadable, []
        return saved._replace(**changes).with_unreadable(unreadable) if changes else saved

    def _reconciled(self, slot: Slot, ours: Any) -> Any:
        """Return a document's value, now that something else has written to its key."""
        base, unsaved = slot.value, slot.needs_writing(ours)
        reading = self._load(slot)
        theirs, document = reading.value, slot.document
        if theirs is None:
            return ours
        if reading.damaged:
            return document.combine(ours, theirs)
        if document.name == "match":
            return ours if theirs.stamp < ours.stamp else theirs
        if not unsaved:
            return theirs
        if document.merge:
            return document.merge(base or type(ours)(), ours, theirs)
        return document.combine(ours, theirs)

    def save(self, saved: Saved) -> Saved:
        """Write all that has changed. A changed match comes back with a new stamp."""
        if saved.current is not self._last_games:
            self._last_games = replace(saved.current, stamp=saved.current.stamp + 1)
            saved = saved._replace(current=self._last_games)
        values = {slot: getattr(saved, slot.document.field) for slot in self._slots}
        due = {slot: value for slot, value in values.items() if slot.needs_writing(value)}
        changes = [_Change(slot.key, slot.text, slot.encoded(value)) for slot, value in due.items()]
        changes += [_Change(key, text, None) for key, text in self._set_aside.items()]
        revision = self._revision
        if any(slot.document.name not in WATCHED for slot in due):
            written = "".join(change.after or "" for change in changes)
            revision = f"{crc32(f'{revision}{written}'.encode()):08x}"
            changes.append(_Change(REVISION_KEY, self._revision, revision))
        self._is_failing = not (self._write(changes) or self._write_after_making_room(changes))
        if not self._is_failing:
            self._revision, self._set_aside = revision, {}
            for slot, value in due.items():
                slot.note_written(value)
        return saved

    def _write(self, changes: list[_Change]) -> bool:
        """Make all the changes, or else none. Return whether they were made."""
        for count, change in enumerate(changes):
            try:
                self._put(change.key, change.after)
            except StorageError:
                for made in reversed(changes[:count]):  # In this order each text fits again.
                    with suppress(StorageError):
                        self._put(made.key, made.before)
                return False
        return True

    def _write_after_making_room(self, changes: list[_Change]) -> bool:
        """Remove the spare copies and try again, writing first the changes that free room."""
        spare_keys = {SNAPSHOT_KEY, *(slot.key + SPARE for slot in self._slots)}
        with suppress(StorageError):
            for key in spare_keys.intersection(self._keys()):
                self._storage.remove(key)
        shrinking = [change for change in changes if change.frees_room]
        growing = [change for change in changes if not change.frees_room]
        return self._write(shrinking + growing)

    def _put(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(key)
        else:
            self._storage.set(key, text)

    def _keys(self) -> list[str]:
        try:
            return self._storage.names()
        except StorageError:
            return []


def _as_unreadable(slot: Slot, text: str) -> Unreadable:
    return unreadable_text(slot.document.name, text, slot.document.scope is Scope.SECRET)
