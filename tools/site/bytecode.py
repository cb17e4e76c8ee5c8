"""Compiles the game and the standard modules that it uses. This runs inside Pyodide."""

import ast
import importlib
import json
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

from tools.site.pack_format import write_pack

# The standard modules to ship besides those that Pyodide imports as it starts. The list is fixed,
# and not traced from the game, so that a change to the game leaves the runtime's download as it is.
ALSO_NEEDED = """
    base64 datetime encodings.ascii encodings.latin_1 encodings.utf_16 encodings.utf_16_be
    encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    encodings.utf_8_sig encodings.unicode_escape html json pathlib pkgutil pyodide.code
    random traceback urllib.parse _colorize
"""
# The library imports these only if they are there.
OPTIONAL_MODULES = ("ssl", "_ssl", "bz2", "lzma", "compression")
# PyScript imports all of its package but these.
UNUSED_PYSCRIPT = ("fs", "media", "web")
CHECKOUT = Path("/checkout")
PYSCRIPT = Path("/modules/@pyscript/core/src/stdlib/pyscript")
# An address can ask for the one feature that start-up has, before anything else has arrived.
ENTRIES = (
    "hearts.web.dataclass_methods",
    "hearts.web.main",
    "hearts.web.memory_image",
    "hearts.features.play.update",
)
DATACLASS_METHODS = "hearts/web/dataclass_methods.marshal"
START_UP_LIST = "start-up.json"  # Lists the files that importing the entries needs.


def _without_annotations(tree: ast.Module) -> ast.Module:
    """Remove the annotations of functions. Those of a class stay, since they make its fields."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def _without_line_numbers(source: bytes) -> ast.Module:
    """Parse a library module as if it were all on one line, which makes its bytecode smaller.

    A traceback still names the library's functions, and has the lines of the game's own.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    return tree


def _compiled(tree: ast.Module, name: str) -> bytes:
    """Return a module as an unchecked .pyc, without docstrings or asserts."""
    code = compile(tree, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)


def compile_stdlib() -> bytes:
    """Return a pack of the compiled modules that the game needs from Python and from PyScript."""
    for name in ALSO_NEEDED.split():
        importlib.import_module(name)
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    # The modules that are frozen into the interpreter have another origin.
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [
        spec.origin or "" for spec in specs if spec and not spec.name.startswith(OPTIONAL_MODULES)
    ]
    names = [origin.removeprefix(path + "/") for origin in origins if origin.startswith(path)]
    with zipfile.ZipFile(path) as library:
        sources = {name: library.read(name) for name in names}
    for file in PYSCRIPT.glob("*.py"):
        if file.stem not in UNUSED_PYSCRIPT:
            sources[f"pyscript/{file.name}"] = file.read_bytes()
    trees = {name: _without_line_numbers(source) for name, source in sources.items()}
    return write_pack({name + "c": _compiled(tree, name) for name, tree in trees.items()})


def game_files(checkout: Path) -> dict[str, bytes]:
    """Return the files of `hearts` that the browser gets, but for the guides, by path."""
    paths = (path for path in sorted((checkout / "hearts").rglob("*.*")) if path.is_file())
    return {
        name.as_posix(): (checkout / name).read_bytes()
        for name in (path.relative_to(checkout) for path in paths)
        if name.suffix not in ("", ".pyc", ".html")
        and name.parts[1] not in ("cli", "site", "__main__.py")
    }


class _FakePyScript:
    """Stands in for PyScript's modules, which need a page."""

    __path__, __spec__ = (), None

    def __getattr__(self, name: str) -> Any:
        return self


def _check_imports(tree: ast.Module, name: str) -> None:
    """Run every import of a module, even in functions, so that none fails during a game."""
    package = name.rpartition("/")[0].replace("/", ".")
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            exec(compile(ast.Module([node], []), name, "exec"), {"__package__": package})


def _is_dataclass_source(source: object) -> bool:
    """Return whether something that is being compiled is the text of a dataclass's methods."""
    return isinstance(source, bytes) and source.startswith(b"def __create_fn__")


def compile_game() -> bytes:
    """Return a pack of the compiled game, with a list of the files that start-up imports.

    It runs with the trimmed standard library, so that an import which that lacks fails the build.
    """
    stand_in: Any = _FakePyScript()
    sys.modules.update({"pyscript": stand_in, "pyscript.ffi": stand_in})
    opened: list[str] = []
    method_sources: set[str] = set()

    def record(event: str, details: tuple[Any, ...]) -> None:
        if event == "open":
            opened.append(details[0])
        elif event == "compile" and _is_dataclass_source(details[0]):
            method_sources.add(details[0].decode())

    sys.addaudithook(record)
    for entry in ENTRIES:
        importlib.import_module(entry)
    at_start = frozenset(map(str, opened))
    methods = {source: compile(source, "<string>", "exec") for source in sorted(method_sources)}
    files, start_up = {DATACLASS_METHODS: marshal.dumps(methods)}, [DATACLASS_METHODS]
    for name, data in game_files(CHECKOUT).items():
        shipped = name
        if name.endswith(".py"):
            tree = ast.parse(data, name)
            _check_imports(tree, name)
            shipped, data = name + "c", _compiled(_without_annotations(tree), name)
        files[shipped] = data
        if str(CHECKOUT / name) in at_start:
            start_up.append(shipped)
    return write_pack(files | {START_UP_LIST: json.dumps(start_up).encode()})
