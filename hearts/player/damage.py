"""Reads saved data one entry at a time, so that a bad entry costs only itself."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, require

T = TypeVar("T")


class Damage:
    """Collects, as text, the entries of one document that could not be read."""

    def __init__(self) -> None:
        self.entries: list[str] = []

    def keep(self, name: str, value: object) -> None:
        """Record an entry as unreadable. `name` says where in the document it stood."""
        self.entries.append(json.dumps({name: value}, separators=(",", ":")))

    @contextmanager
    def contained(self, name: str, value: object) -> Iterator[None]:
        """Record the entry as unreadable if the block fails to read it, and carry on."""
        try:
            yield
        except HeartsError:
            self.keep(name, value)

    def field(
        self, data: Json, name: str, default: T, is_valid: Callable[[T], bool] = lambda _: True
    ) -> T:
        """Return a field of the default's type, or the default if it is absent or invalid."""
        value = data.get(name, default)
        if type(value) is type(default) and is_valid(value):
            return value
        self.keep(name, value)
        return default

    def items(self, data: Json, name: str, read: Callable[[Any], T]) -> list[T]:
        """Return the items of a list that `read` accepts."""
        items = []
        for entry in self._container(data, name, list):
            try:  # `contained` would be too slow for thousands of matches.
                items.append(read(entry))
            except HeartsError:
                self.keep(name, entry)
        return items

    def lines(self, data: Json, name: str, is_valid: Callable[[str], object]) -> list[str]:
        """Return the strings of a list that are valid."""

        def read(line: object) -> str:
            require(isinstance(line, str) and bool(is_valid(line)), name)
            return str(line)

        return self.items(data, name, read)

    def mapping(self, data: Json, name: str, read: Callable[[str, Any], T]) -> dict[str, T]:
        """Return the entries of an object that `read`, given a key and its value, accepts."""
        entries = {}
        for key, value in self._container(data, name, dict).items():
            with self.contained(name, {key: value}):
                entries[key] = read(key, value)
        return entries

    def _container(self, data: Json, name: str, kind: type[T]) -> T:
        value = data.get(name)
        if type(value) is kind:
            return value
        self.keep(name, value)
        return kind()
