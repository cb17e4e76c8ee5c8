"""Pyodide, PyScript and the game's own Python, ready for the browser."""

import json
import zipfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hearts.table.late import Pack
from tools.site.archive import archive, files_in
from tools.site.bytecode import START_UP, game_files
from tools.site.cache import cached
from tools.site.files import HERE, LOCK, MODULES, ROOT, Asset, run_script

PYODIDE = MODULES / "pyodide"
COMPILER = [LOCK, HERE / "compile.mjs", HERE / "bytecode.py", HERE / "archive.py"]
WEIGHTS = "hearts/ai/weights/"
VARIANTS = f"{WEIGHTS}variants/"


def bundles() -> dict[str, Any]:
    bundled: dict[str, Any] = json.loads(run_script("bundle.mjs"))
    return bundled


def _output_of(script: str, *arguments: str | Path) -> bytes:
    with TemporaryDirectory() as folder:
        output = Path(folder, "output")
        run_script(script, output, *arguments)
        return output.read_bytes()


def _wasm() -> Asset:
    trimmed = cached("trimmed.wasm", [LOCK, HERE / "trim.mjs"], lambda: _output_of("trim.mjs"))
    return Asset.squeezed("wasm", trimmed)


def _compile_game(stdlib: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        with zipfile.ZipFile(path := Path(folder, "stdlib.zip"), "w") as library:
            for name, data in files_in(stdlib).items():
                library.writestr(name, data)
        return _output_of("compile.mjs", "game", path)


def _game(stdlib: bytes, made: Mapping[str, bytes]) -> list[Asset]:
    """What start-up imports comes first. Every other module and file of the package comes late."""
    sources = game_files(ROOT)
    inputs: list[bytes | Path] = [*COMPILER, repr(list(sources)).encode(), *sources.values()]
    files = files_in(cached("game", inputs, lambda: _compile_game(stdlib))) | dict(made)
    first = {name: files.pop(name) for name in json.loads(files.pop(START_UP))}
    varied = {name: files.pop(name) for name in list(files) if name.startswith(VARIANTS)}
    weights = {name: files.pop(name) for name in list(files) if name.startswith(WEIGHTS)}
    return [
        Asset.squeezed("game", archive(first)),
        Asset.packed(Pack.WEIGHTS, archive(weights)),
        Asset.packed(Pack.EXTRAS, archive(files)),
        Asset.packed(Pack.VARIANTS, archive(varied)),
    ]


def runtime_assets(pyscript: str, made: Mapping[str, bytes]) -> list[Asset]:
    """`made` has the files that the builder adds to the package."""
    with ThreadPoolExecutor(1) as beside:
        wasm = beside.submit(_wasm)
        stdlib = cached("stdlib", COMPILER, lambda: _output_of("compile.mjs", "stdlib"))
        game = _game(stdlib, made)
        files = {
            "loader": (PYODIDE / "pyodide.mjs").read_bytes(),
            "glue": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
            "stdlib": stdlib,
            "pyscript": pyscript.encode(),
        }
        squeezed = [Asset.squeezed(name, data) for name, data in files.items()]
        return [wasm.result(), *squeezed, *game]


def pyodide_facts() -> dict[str, Any]:
    """Its version, and its lock file without the packages."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    return {"pyodide": version, "lock": {"info": lock["info"], "packages": {}}}
