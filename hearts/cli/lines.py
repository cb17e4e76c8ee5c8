"""Reading lines from a pipe or a file in bounded memory."""

from collections.abc import Iterator
from typing import IO

from hearts.engine.fields import MAX_BYTES


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Yield the stream's lines, cutting short any that is over the size limit.

    A line that is cut is still long enough for `parse_json` to refuse it, and is yielded without
    waiting for its end.
    """
    starts_a_line = True
    while part := stream.readline(MAX_BYTES + 1):
        if starts_a_line:
            yield part
        starts_a_line = part.endswith(b"\n")
