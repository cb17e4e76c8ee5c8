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


class _Change(NamedTuple):
    key: str
    before: str | None
    after: str | None


class Store:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._slots = [Slot(storage, document) for document in DOCUMENTS]
        self._revision: str | None = None
        self._set_aside: dict[str, str] = {}  # To be removed once their text is saved elsewhere.
        self._unreadable: list[Unreadable] = []
        self._problems: list[Problem] = []
        self._last_match: Any = None
        self.failing = False  # The last save was refused: storage is blocked or full.

    @property
    def newer_documents(self) -> tuple[Unreadable, ...]:
        """The documents that a newer version wrote, for the export."""
        return tuple(_as_unreadable(slot, slot.text or "") for slot in self._slots if slot.is_newer)

    def take_problems(self) -> tuple[Problem, ...]:
        """Return the problems that have been met since the last call."""
        problems, self._problems = tuple(self._problems), []
        return problems

    def load(self) -> dict[str, Any]:
        """Return the documents that storage holds, by their fields of `Saved`."""
        self._revision = text_at(self._storage, REVISION_KEY)
        values = {slot.document.field: self._load(slot).value for slot in self._slots}
        self._restore_set_aside(values)
        if self._unreadable:
            kept = (*(values["unreadable"] or ()), *self._unreadable)
            values["unreadable"], self._unreadable = tuple(dict.fromkeys(kept)), []
        self._last_match = values["progress"]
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
        """Take back what can be read of the documents that version 1 gave up on."""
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
        suspects = (
            slot
            for slot in self._slots
            if slot.document.name in WATCHED
            or slot.needs_writing(getattr(saved, slot.document.field))
        )
        if revision == self._revision and not any(s.was_changed_elsewhere() for s in suspects):
            return saved
        self._revision = revision
        changes = {
            slot.document.field: self._reconciled(slot, getattr(saved, slot.document.field))
            for slot in self._slots
            if slot.was_changed_elsewhere()
        }
        if changes.get("progress", saved.progress) is not saved.progress:
            self._last_match = changes["progress"]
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
        if saved.progress is not self._last_match:
            self._last_match = replace(saved.progress, stamp=saved.progress.stamp + 1)
            saved = saved._replace(progress=self._last_match)
        values = {slot: getattr(saved, slot.document.field) for slot in self._slots}
        due = {slot: value for slot, value in values.items() if slot.needs_writing(value)}
        changes = [_Change(slot.key, slot.text, slot.encoded(value)) for slot, value in due.items()]
        changes += [_Change(key, text, None) for key, text in self._set_aside.items()]
        revision = self._revision
        if any(slot.document.name not in WATCHED for slot in due):
            written = "".join(change.after or "" for change in changes)
            revision = f"{crc32(f'{revision}{written}'.encode()):08x}"
            changes.append(_Change(REVISION_KEY, self._revision, revision))
        self.failing = not (self._write(changes) or self._write_after_making_room(changes))
        if not self.failing:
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
        """Remove the spare copies, and write first whatever shrinks. Nothing else gives way."""
        spare_keys = {SNAPSHOT_KEY, *(slot.key + SPARE for slot in self._slots)}
        with suppress(StorageError):
            for key in spare_keys.intersection(self._keys()):
                self._storage.remove(key)
        return self._write(sorted(changes, key=lambda c: len(c.after or "") >= len(c.before or "")))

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
