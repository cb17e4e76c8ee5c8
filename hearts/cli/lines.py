"""Lines of JSON from a pipe or a file, however long a line turns out to be."""

from collections.abc import Iterator
from typing import IO

from hearts.engine.fields import MAX_BYTES


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Of a line past the limit, just enough for `parse_json` to refuse it, and at once."""
    starts_a_line = True
    while part := stream.readline(MAX_BYTES + 1):
        if starts_a_line:
            yield part
        starts_a_line = part.endswith(b"\n")
