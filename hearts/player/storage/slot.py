"""One document's place in storage, and what this tab knows of it."""

import json
from contextlib import suppress
from typing import Any, Protocol

from hearts.player.storage.documents import DEFAULTS, Document, Scope
from hearts.player.storage.reading import Reading, read_text
from hearts.player.storage.versions import FORMAT_VERSION, NewerVersionError

SPARE = ".previous"  # Ends the key of a spare copy.
SNAPSHOT_KEY = "hearts.snapshot"  # What start-up paints before Python runs. It is safe to lose.


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """The part of localStorage that the game uses. Any method may raise `StorageError`."""

    def get(self, key: str) -> str | None:
        """Return the text under a key, or None."""

    def set(self, key: str, text: str) -> None:
        """Store a text under a key."""

    def remove(self, key: str) -> None:
        """Remove a key, if it is there."""

    def names(self) -> list[str]:
        """Return every key."""


def text_at(storage: Storage, key: str) -> str | None:
    """Return the text under a key, or None if there is none or storage is blocked."""
    try:
        return storage.get(key)
    except StorageError:
        return None


class Slot:
    """Reads one document, and tells when it needs writing or another tab has written it."""

    def __init__(self, storage: Storage, document: Document) -> None:
        self.storage, self.document, self.key = storage, document, document.key
        self.text: str | None = None  # What storage held when this tab last looked.
        self.value: Any = None  # What that text means.
        self.is_current = True  # False if that text is damaged, or of an older version.
        self.is_newer = False  # A newer version wrote it, so it is left alone.
        self._encoded: tuple[Any, str] = (None, "")

    def was_changed_elsewhere(self) -> bool:
        """Return whether the stored text has changed since this tab last read or wrote it."""
        return text_at(self.storage, self.key) != self.text

    def load(self) -> Reading:
        """Read the document. If it is damaged, add what its spare copy still has."""
        self.text, self.is_newer = text_at(self.storage, self.key), False
        try:
            reading = self._read(self.text)
        except NewerVersionError:
            reading, self.is_newer = Reading(), True
        if reading.damaged:
            with suppress(NewerVersionError):
                spare = self._read(text_at(self.storage, self.key + SPARE))
                reading = reading._replace(value=self.combined(reading.value, spare.value))
        self.value = DEFAULTS.get(self.document.field) if reading.value is None else reading.value
        self.is_current = reading.is_current
        return reading

    def _read(self, text: str | None) -> Reading:
        if text == "" and self.document.scope is Scope.SECRET:  # The table was closed or left.
            return Reading({})
        return Reading() if text is None else read_text(self.document, text)

    def combined(self, current: Any, found: Any) -> Any:
        """Return the current value with what it lacks of the found one. Either may be None."""
        if current is None or found is None:
            return found if current is None else current
        return self.document.combine(current, found)

    def needs_writing(self, value: Any) -> bool:
        """Return whether storage must be written to hold this value."""
        if self.is_newer or (self.is_current and value is self.value):
            return False
        still_empty = self.text is None and value == DEFAULTS.get(self.document.field)
        if still_empty or self.encoded(value) == self.text:
            self.value, self.is_current = value, True
            return False
        return True

    def encoded(self, value: Any) -> str:
        """Return the text to store. It is remembered, since a refused write is tried again."""
        if value is not self._encoded[0]:
            data = self.document.write(value)
            text = json.dumps({"version": FORMAT_VERSION} | data, separators=(",", ":"))
            self._encoded = value, text if data else ""
        return self._encoded[1]

    def note_written(self, value: Any) -> None:
        """Record that the value is in storage, and keep the text before it as the spare copy."""
        text = self.encoded(value)
        spare = self.text if self.is_current and self.text else text
        self.text, self.value, self.is_current = text, value, True
        with suppress(StorageError):  # The save stands even if its spare copy does not fit.
            if not text:
                self.storage.remove(self.key + SPARE)
            elif self.document.has_spare:
                self.storage.set(self.key + SPARE, spare)
