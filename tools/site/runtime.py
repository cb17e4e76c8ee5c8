"""Prepares Pyodide, PyScript and the game's own Python as assets for the browser."""

import json
import re
import sys
import zipfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hearts.ai.compiled.module import MODULE_FILE
from hearts.cli.compiled_sources import STALE_MESSAGE, is_stale
from hearts.ui.downloads import Pack
from tools.site.assets import BUILDER, NODE_MODULES, NPM_LOCK, ROOT, Asset, run_script
from tools.site.bytecode import START_UP_LIST, game_files
from tools.site.cache import cached
from tools.site.pack_format import read_pack, write_pack

PYODIDE = NODE_MODULES / "pyodide"
# A change to any of these makes the cached bytecode out of date.
COMPILER_FILES = [
    NPM_LOCK,
    BUILDER / "compile-python.mjs",
    BUILDER / "bytecode.py",
    BUILDER / "pack_format.py",
]
# No job starts without the weights, so whatever only the computer players need comes with them.
WITH_WEIGHTS = ("hearts/ai/", "hearts/coach/", "hearts/web/compiled_search.")
REVIEW_LINES = "hearts/coach/real_lines.pyc"  # The review imports it, and it needs no search.
VARIANTS = "hearts/ai/weights/variants/"
PUZZLES = "hearts/features/puzzles/puzzles.txt"
COURSE_STYLE = f"{Pack.COURSE}.css"  # The page applies a style sheet that is named after its pack.
COURSE = rf"hearts/features/course/.*|hearts/i18n/texts/\w+/course\.pyc|{COURSE_STYLE}"
COMPILED_SEARCH = f"hearts/ai/compiled/{MODULE_FILE}"


def bundle_scripts_and_styles() -> dict[str, Any]:
    """Return the minified scripts and style sheets by name, and the npm packages that they use."""
    bundled: dict[str, Any] = json.loads(run_script("bundle.mjs"))
    return bundled


def _output_of(script: str, *arguments: str | Path) -> bytes:
    """Run a Node script whose first argument is a file to write, and return that file's bytes."""
    with TemporaryDirectory() as folder:
        output = Path(folder, "output")
        run_script(script, output, *arguments)
        return output.read_bytes()


def _trimmed_wasm() -> Asset:
    trimmed = cached(
        "trimmed.wasm", [NPM_LOCK, BUILDER / "trim-wasm.mjs"], lambda: _output_of("trim-wasm.mjs")
    )
    return Asset.with_zopfli("wasm", trimmed)


def _compile_game(stdlib: bytes) -> bytes:
    with TemporaryDirectory() as folder:
        with zipfile.ZipFile(path := Path(folder, "stdlib.zip"), "w") as library:
            for name, data in read_pack(stdlib).items():
                library.writestr(name, data)
        return _output_of("compile-python.mjs", "compile_game", path)


def _game_packs(stdlib: bytes, generated: Mapping[str, bytes]) -> list[Asset]:
    """Split the game into packs: what start-up imports, and those that are downloaded later."""
    sources = game_files(ROOT)
    inputs: list[bytes | Path] = [*COMPILER_FILES, repr(list(sources)).encode(), *sources.values()]
    files = read_pack(cached("game", inputs, lambda: _compile_game(stdlib))) | dict(generated)
    start_up = {name: files.pop(name) for name in json.loads(files.pop(START_UP_LIST))}
    variants = {name: files.pop(name) for name in list(files) if name.startswith(VARIANTS)}
    puzzles = {PUZZLES: files.pop(PUZZLES)}
    course = {name: files.pop(name) for name in list(files) if re.fullmatch(COURSE, name)}
    late = (name for name in files if name.startswith(WITH_WEIGHTS) and name != REVIEW_LINES)
    weights = {name: files.pop(name) for name in list(late)}
    if is_stale(weights[COMPILED_SEARCH]):
        print(f"The site will search in Python, since {STALE_MESSAGE}", file=sys.stderr)
        del weights[COMPILED_SEARCH]
    return [
        Asset.with_zopfli("game", write_pack(start_up)),
        Asset.with_gzip(Pack.WEIGHTS, write_pack(weights)),
        Asset.with_gzip(Pack.EXTRAS, write_pack(files)),
        Asset.with_gzip(Pack.VARIANTS, write_pack(variants)),
        Asset.with_gzip(Pack.PUZZLES, write_pack(puzzles)),
        Asset.with_gzip(Pack.COURSE, write_pack(course)),
    ]


def runtime_assets(pyscript: str, generated: Mapping[str, bytes]) -> list[Asset]:
    """Return the assets of Pyodide, PyScript and the game's Python.

    `generated` has the files that the builder adds to the `hearts` package, by path.
    """
    with ThreadPoolExecutor(1) as background:
        wasm = background.submit(_trimmed_wasm)
        stdlib = cached(
            "stdlib", COMPILER_FILES, lambda: _output_of("compile-python.mjs", "compile_stdlib")
        )
        game = _game_packs(stdlib, generated)
        files = {
            "loader": (PYODIDE / "pyodide.mjs").read_bytes(),
            "glue": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
            "stdlib": stdlib,
            "pyscript": pyscript.encode(),
        }
        compressed = [Asset.with_zopfli(name, data) for name, data in files.items()]
        return [wasm.result(), *compressed, *game]


def pyodide_metadata() -> dict[str, Any]:
    """Return Pyodide's version, and its lock file without the packages."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    return {"pyodide": version, "lock": {"info": lock["info"], "packages": {}}}
