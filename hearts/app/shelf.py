"""Where a table of friends is kept between visits. `hearts/friends/keeping.py` has its format."""

from contextlib import suppress
from typing import NamedTuple

from hearts.app.slots import Storage, StorageError


class Shelf(NamedTuple):
    """A browser can be the host of one table and a guest at another."""

    host: str = ""
    guest: str = ""


class ShelfStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._seen = dict.fromkeys(Shelf._fields, "")
        self._given = Shelf()

    def refresh(self) -> Shelf:
        """As it was last saved, with whatever another tab has written since."""
        for role, seen in self._seen.items():
            with suppress(StorageError):
                if (text := self._storage.get(f"hearts.{role}") or "") != seen:
                    self._seen[role], self._given = text, self._given._replace(**{role: text})
        return self._given

    def save(self, shelf: Shelf) -> bool:
        """Whether storage took what has changed."""
        given, self._given = self._given, shelf
        try:
            for role, text, before in zip(Shelf._fields, shelf, given, strict=True):
                if text != before:
                    self._storage.set(f"hearts.{role}", text)
                    self._seen[role] = text
        except StorageError:
            return False
        return True
