"""Keeps the slow parts of a build in build/cache/, each under a hash of all that goes into it."""

import hashlib
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from hearts.cli.site_folder import write_atomically

FOLDER = Path(__file__).resolve().parents[2] / "build" / "cache"


def cached(name: str, inputs: Iterable[bytes | Path], make: Callable[[], bytes]) -> bytes:
    """Return the cached result for these inputs, or else call `make` and cache what it returns.

    A path among the inputs counts by its content. Only the latest result of each name is kept.
    """
    key = hashlib.sha256(zlib.ZLIB_RUNTIME_VERSION.encode())
    for part in inputs:
        key.update(hashlib.sha256(part.read_bytes() if isinstance(part, Path) else part).digest())
    entry = FOLDER / name
    stored = entry.read_bytes() if entry.exists() else b""
    if stored.startswith(key.digest()):
        return stored.removeprefix(key.digest())
    data = make()
    write_atomically(entry, key.digest() + data)
    return data
