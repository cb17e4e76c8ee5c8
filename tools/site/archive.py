"""Many files as one: a line of JSON with their sizes, and then their bytes.

static/js/python.js writes them into Python's file system. A zip would do, but Python reads each
module in one twice.
"""

import json


def archive(files: dict[str, bytes]) -> bytes:
    names = sorted(files)
    index = json.dumps({name: len(files[name]) for name in names}, separators=(",", ":"))
    return b"".join([index.encode(), b"\n", *map(files.__getitem__, names)])


def files_in(data: bytes) -> dict[str, bytes]:
    files, start = {}, data.index(b"\n") + 1
    for name, size in json.loads(data[:start]).items():
        files[name], start = data[start : start + size], start + size
    return files
