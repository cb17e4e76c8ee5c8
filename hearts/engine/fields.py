"""Typed reading of JSON that comes from outside."""

from typing import Any, TypeVar

from hearts.engine.errors import MalformedError

Json = dict[str, Any]
T = TypeVar("T")


def read_field(data: object, name: str, kind: type[T], default: T | None = None) -> T:
    """A field of exactly that type: True is not a number here."""
    value = data.get(name, default) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise MalformedError("field", field=name)
    return value


def read_list(data: object, name: str, kind: type[T], size: int | None = None) -> list[T]:
    values = read_field(data, name, list)
    require(size in (None, len(values)) and all(type(value) is kind for value in values), name)
    return values


def require(valid: bool, name: str) -> None:
    if not valid:
        raise MalformedError("field", field=name)
