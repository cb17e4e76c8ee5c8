"""Pyodide, PyScript and the game's own Python, ready for the browser."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools.site.files import MODULES, ROOT, Asset

PYODIDE = MODULES / "pyodide"


def _node(script: str, *arguments: str | Path) -> bytes:
    command = ["node", str(Path(__file__).with_name(script)), *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


def bundles() -> dict[str, str]:
    bundled: dict[str, str] = json.loads(_node("bundle.mjs"))
    return bundled


def runtime_assets(pyscript: str) -> list[Asset]:
    with TemporaryDirectory() as folder:
        stdlib, game = Path(folder, "stdlib.zip"), Path(folder, "game.zip")
        _node("compile.mjs", "stdlib", stdlib)
        _node("compile.mjs", "game", game, stdlib)
        files = {
            "wasm": PYODIDE / "pyodide.asm.wasm",
            "loader": PYODIDE / "pyodide.mjs",
            "glue": PYODIDE / "pyodide.asm.mjs",
            "stdlib": stdlib,
            "game": game,
        }
        assets = [Asset.packed(name, path.read_bytes()) for name, path in files.items()]
    return [*assets, Asset.packed("pyscript", pyscript.encode())]


def pyodide_facts() -> dict[str, Any]:
    """Its version, and its lock file without the packages."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    return {"pyodide": version, "lock": {"info": lock["info"], "packages": {}}}
