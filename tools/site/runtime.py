"""Pyodide, PyScript and the game's own Python, ready for the browser."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools.site.bytecode import game_files
from tools.site.cache import cached
from tools.site.files import MODULES, ROOT, Asset

HERE = Path(__file__).parent
PYODIDE = MODULES / "pyodide"


def run_script(script: str, *arguments: str | Path) -> bytes:
    command = ["node", str(HERE / script), *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


def bundles() -> dict[str, str]:
    bundled: dict[str, str] = json.loads(run_script("bundle.mjs"))
    return bundled


def _compile(function: str, stdlib: bytes | None = None) -> bytes:
    """What that function of bytecode.py returns, with the whole standard library or this one."""
    with TemporaryDirectory() as folder:
        output, library = Path(folder, "output.zip"), Path(folder, "stdlib.zip")
        if stdlib:
            library.write_bytes(stdlib)
        run_script("compile.mjs", function, output, *([library] if stdlib else []))
        return output.read_bytes()


def runtime_assets(pyscript: str) -> list[Asset]:
    installed = [*sorted(PYODIDE.glob("py*")), MODULES / "@pyscript" / "core" / "package.json"]
    compiler = [*installed, HERE / "compile.mjs", HERE / "bytecode.py"]
    stdlib = cached("stdlib.zip", compiler, lambda: _compile("stdlib"))
    sources = game_files(ROOT)
    inputs: list[bytes | Path] = [*compiler, repr(list(sources)).encode(), *sources.values()]
    files = {
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "loader": (PYODIDE / "pyodide.mjs").read_bytes(),
        "glue": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "stdlib": stdlib,
        "game": cached("game.zip", inputs, lambda: _compile("game", stdlib)),
        "pyscript": pyscript.encode(),
    }
    return [Asset.packed(name, data) for name, data in files.items()]


def pyodide_facts() -> dict[str, Any]:
    """Its version, and its lock file without the packages."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    return {"pyodide": version, "lock": {"info": lock["info"], "packages": {}}}
