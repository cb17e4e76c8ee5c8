"""Paths, and the content-hashed files that the site is made of."""

import base64
import gzip
import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tools.site.cache import cached

ROOT = Path(__file__).resolve().parents[2]
STATIC = ROOT / "static"
MODULES = ROOT / "node_modules"


def gzipped(data: bytes) -> bytes:
    packed = gzip.compress(data, mtime=0)
    return packed[:9] + b"\xff" + packed[10:]  # That byte names the system that wrote it.


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


@dataclass(frozen=True)
class Asset:
    name: str
    suffix: str
    data: bytes

    @staticmethod
    def packed(name: str, data: bytes) -> "Asset":
        """Gzipped ahead, so that it is small on any host and its type does not matter."""
        packed = cached(f"{name}.gz", [data, Path(__file__)], lambda: gzipped(data))
        return Asset(name, "bin", packed)

    @cached_property
    def path(self) -> str:
        return f"assets/{self.name}.{short_hash(self.data)}.{self.suffix}"
