"""The hashes that end the module, and say what it was built from and by. Needs no Numba."""

from pathlib import Path

from hearts.ai.compiled.module import MODULE_FILE
from hearts.cli.compiled_sources import PACKAGE, hash_of, sources_hash

MODULE_PATH = PACKAGE / "ai" / "compiled" / MODULE_FILE
HERE = Path(__file__).parent


def stamp() -> bytes:
    """Return the hash of the compiler's own files, followed by that of the game's."""
    own = sorted(path for path in HERE.iterdir() if path.suffix in (".py", ".ll"))
    return hash_of([*own, HERE.parents[1] / "training" / "numba_setup.py"]) + sources_hash()
