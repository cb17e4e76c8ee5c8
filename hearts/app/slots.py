"""One versioned document in storage, kept safe from damage, newer versions and a full disk."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, read_field, require
from hearts.engine.fields import parse_json as parse_json

FORMAT_VERSION = 1
MOST_SET_ASIDE = 5
CANNOT_SAVE = "notice.cannot_save"
T = TypeVar("T")


class StorageError(Exception):
    """Storage is blocked or full."""


class NewerVersionError(HeartsError):
    pass


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...


def check_version(document: object) -> None:
    version = read_field(document, "version", int)
    if version > FORMAT_VERSION:
        raise NewerVersionError("newer_version")
    require(version >= 1, "version")


class Slot(Generic[T]):
    """`report` is given the catalogue key of anything that the player should be told."""

    def __init__(
        self,
        storage: Storage,
        name: str,
        read: Callable[[object], T],
        write: Callable[[T], Json],
        report: Callable[[str], None],
        spare: bool = True,
    ) -> None:
        self._spare = spare
        self.storage, self.name, self.key = storage, name, f"hearts.{name}"
        self.read, self.write, self.report = read, write, report
        self._seen: str | None = None
        self._good: str | None = None
        self._damaged: str | None = None  # Still under the key, for want of room to set it aside.
        self.newer = False  # A newer version wrote it, so it is left alone.
        self.failing = False  # The last write was refused.

    @property
    def empty(self) -> bool:
        return self._seen is None

    def changed(self) -> bool:
        """Whether something else has written here since this slot last looked."""
        return self._get(self.key) != self._seen

    def load(self) -> T | None:
        self._seen = text = self._get(self.key)
        self.newer, self._damaged = False, None
        if text is None:
            return None
        try:
            return self._decode(text)
        except NewerVersionError:
            self.newer = True
            self.report("notice.newer_save")
            return None
        except HeartsError:
            return self._recover(text)

    def save(self, value: T) -> None:
        document = {"version": FORMAT_VERSION} | self.write(value)
        text = json.dumps(document, separators=(",", ":"))
        self.failing = False
        if self.newer or text == self._seen:
            return
        try:
            self._set_aside()
            self.storage.set(self.key, text)
        except StorageError:
            self.failing = True
            self.report(CANNOT_SAVE)
            return
        with suppress(StorageError):  # The spare copy is a luxury when storage is nearly full.
            if self._spare:
                self.storage.set(f"{self.key}.previous", self._good or text)
        self._seen = self._good = text

    def _get(self, key: str) -> str | None:
        try:
            return self.storage.get(key)
        except StorageError:
            return None

    def _decode(self, text: str) -> T:
        document = parse_json(text)
        check_version(document)
        value = self.read(document)
        self._good = text
        return value

    def _recover(self, damaged: str) -> T | None:
        self._damaged = damaged
        with suppress(StorageError):
            self._set_aside()
        try:
            value = self._decode(self._get(f"{self.key}.previous") or "")
        except HeartsError:
            self.report(f"notice.damaged_{self.name}")
            return None
        self.report(f"notice.recovered_{self.name}")
        self.save(value)
        return value

    def _set_aside(self) -> None:
        """Nothing overwrites damaged text until there is a copy of it."""
        if self._damaged is not None:
            keys = [f"{self.key}.damaged.{number}" for number in range(1, MOST_SET_ASIDE + 1)]
            free = next((key for key in keys if self._get(key) in (None, self._damaged)), keys[-1])
            self.storage.set(free, self._damaged)
            self._damaged = None
