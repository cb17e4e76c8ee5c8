"""The hash of the module's sources, by which a stale module is recognised."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# The modules of `hearts` whose functions are compiled.
COMPILED = (
    "ai.beliefs",
    "ai.exponential",
    "ai.inputs.expansion",
    "ai.inputs.keys",
    "ai.inputs.outputs",
    "ai.kernels",
    "ai.layouts",
    "ai.lines",
    "ai.moon_guard",
    "ai.playouts",
    "ai.policy",
    "ai.position",
    "ai.samplers",
    "ai.table",
    "ai.traces",
    "ai.utility",
)
# Those that only give it constants.
CONSTANTS = (
    "ai.compiled.memory_map",
    "ai.inputs.blocks",
    "ai.inputs.layout",
    "ai.inputs.packing",
    "ai.inputs.variants",
    "ai.network",
    "engine.cards",
    "engine.scoring",
    "engine.variant",
)
STALE_MESSAGE = "the compiled search is older than its sources: run `make compiled-search`"


def hash_of(paths: Iterable[Path]) -> bytes:
    """Return the SHA-256 of some text files in hexadecimal, whatever their line endings."""
    texts = (path.read_text("utf-8") for path in paths)
    return sha256("\0".join(texts).encode()).hexdigest().encode()


def sources_hash() -> bytes:
    """Return the hash of the game's files that the module is compiled from."""
    return hash_of(PACKAGE / f"{name.replace('.', '/')}.py" for name in (*COMPILED, *CONSTANTS))


def is_stale(module: bytes) -> bool:
    """Return whether the module was compiled from other sources than these."""
    return not module.endswith(sources_hash())
