"""Defines the site's content-hashed files, and the builder's paths and helpers."""

import base64
import gzip
import hashlib
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tools.site.cache import cached

BUILDER = Path(__file__).resolve().parent
ROOT = BUILDER.parents[1]
STATIC = ROOT / "static"
NODE_MODULES = ROOT / "node_modules"
NPM_LOCK = ROOT / "package-lock.json"


def run_script(script: str, *arguments: str | Path, stdin: bytes = b"") -> bytes:
    """Run one of this folder's Node scripts, and return what it printed."""
    command = ["node", str(BUILDER / script), *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def gzipped(data: bytes) -> bytes:
    """Return the data gzipped, as the same bytes on every system and at any time."""
    compressed = gzip.compress(data, mtime=0)
    return compressed[:9] + b"\xff" + compressed[10:]  # That byte names the system that wrote it.


def short_hash(data: bytes) -> str:
    """Return the twelve hexadecimal digits that identify the data in a file's name."""
    return hashlib.sha256(data).hexdigest()[:12]


def integrity(data: bytes) -> str:
    """Return the data's SHA-256 hash in the form that `integrity` and a security policy take."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


@dataclass(frozen=True)
class Asset:
    """A file of the site whose name includes a hash of its content."""

    name: str
    suffix: str
    data: bytes

    @staticmethod
    def with_gzip(name: str, data: bytes) -> "Asset":
        """Return a gzipped asset, which is small on any web server, whatever its MIME type."""
        compressed = cached(f"{name}.gz", [data, Path(__file__)], lambda: gzipped(data))
        return Asset(name, "bin", compressed)

    @staticmethod
    def with_zopfli(name: str, data: bytes) -> "Asset":
        """Return an asset gzipped by Zopfli, which is slow but best for what start-up waits for."""
        inputs: list[bytes | Path] = [data, BUILDER / "zopfli.mjs", NPM_LOCK]
        compressed = cached(f"{name}.gz", inputs, lambda: run_script("zopfli.mjs", stdin=data))
        return Asset(name, "bin", compressed)

    @cached_property
    def path(self) -> str:
        """The asset's path within the site."""
        return f"assets/{self.name}.{short_hash(self.data)}.{self.suffix}"
