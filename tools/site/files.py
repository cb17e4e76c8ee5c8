"""Paths, and the content-hashed files that the site is made of."""

import base64
import gzip
import hashlib
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tools.site.cache import cached

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
STATIC = ROOT / "static"
MODULES = ROOT / "node_modules"
LOCK = ROOT / "package-lock.json"


def run_script(script: str, *arguments: str | Path, given: bytes = b"") -> bytes:
    command = ["node", str(HERE / script), *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, input=given, stdout=subprocess.PIPE, check=True).stdout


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

    @staticmethod
    def squeezed(name: str, data: bytes) -> "Asset":
        """Gzipped harder, for what start-up waits for."""
        inputs: list[bytes | Path] = [data, HERE / "zopfli.mjs", LOCK]
        packed = cached(f"{name}.gz", inputs, lambda: run_script("zopfli.mjs", given=data))
        return Asset(name, "bin", packed)

    @cached_property
    def path(self) -> str:
        return f"assets/{self.name}.{short_hash(self.data)}.{self.suffix}"
