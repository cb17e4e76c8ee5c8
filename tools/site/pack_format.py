"""Writes and reads a pack: many files as a line of JSON with their sizes, and then their bytes.

static/js/python-runtime.js writes a pack into Python's file system. A zip would do, but Python
reads each module in a zip twice.
"""

import json


def write_pack(files: dict[str, bytes]) -> bytes:
    """Return the files, given by path, as one pack."""
    names = sorted(files)
    index = json.dumps({name: len(files[name]) for name in names}, separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *(files[name] for name in names)])


def read_pack(data: bytes) -> dict[str, bytes]:
    """Return the files of a pack, by path."""
    files, start = {}, data.index(b"\n") + 1
    for name, size in json.loads(data[:start]).items():
        files[name] = data[start : start + size]
        start += size
    return files
