"""Parsing untrusted JSON, and reading its fields with their types checked."""

import json
import re
from typing import Any, TypeVar

from hearts.engine.errors import MalformedError

Json = dict[str, Any]
T = TypeVar("T")

MAX_MEGABYTES = 1
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_DEPTH = 12
# An unclosed string runs to the end, so that the scan never backtracks.
_STRINGS_AND_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|[][{}]', re.DOTALL)


class _DepthLimitedDecoder(json.JSONDecoder):
    """A decoder that checks the text after `json.loads` has decoded it, and before parsing it."""

    def decode(self, s: str, *args: Any, **kwargs: Any) -> object:
        """Parse JSON text, refusing it if it is blank or nested too deeply."""
        if not s or s.isspace():
            raise MalformedError("file_empty")
        _check_depth(s)
        return super().decode(s, *args, **kwargs)


def parse_json(text: str | bytes, megabytes: int = MAX_MEGABYTES) -> object:
    """Parse a save, a file, a request or a reply, with limits on its size and nesting."""
    check_size(len(text), megabytes)
    try:
        return json.loads(text, cls=_DepthLimitedDecoder)
    except MalformedError:
        raise
    except UnicodeError:
        raise MalformedError("not_text") from None
    except ValueError:
        raise MalformedError("not_json") from None


def check_size(size: int, megabytes: int) -> None:
    """Raise `MalformedError` if a size in bytes is over the limit in megabytes."""
    if size > megabytes * 1_000_000:
        raise MalformedError("file_too_large", count=megabytes)


def _check_depth(text: str) -> None:
    """Refuse deeply nested JSON, which would overflow WebAssembly's stack in the parser."""
    depth = 0
    for token in _STRINGS_AND_BRACKETS.finditer(text):
        first = text[token.start()]
        if first in "[{":
            depth += 1
        elif first in "]}":
            depth -= 1
        if depth > MAX_DEPTH:
            raise MalformedError("file_too_deep", count=MAX_DEPTH)


def read_field(data: object, name: str, kind: type[T], default: T | None = None) -> T:
    """Return a field of a JSON object, which must have exactly the given type.

    A boolean does not pass as an integer.
    """
    value = data.get(name, default) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise MalformedError("field", field=name)
    return value


def read_list(data: object, name: str, kind: type[T], size: int | None = None) -> list[T]:
    """Return a list field of a JSON object, checking its items' type and, if given, its size."""
    values = read_field(data, name, list)
    require(size in (None, len(values)) and all(type(value) is kind for value in values), name)
    return values


def require(valid: bool, name: str) -> None:
    """Raise `MalformedError`, naming the field, unless `valid` is true."""
    if not valid:
        raise MalformedError("field", field=name)
