"""Runs inside Pyodide: compiles the standard library's used modules, and the game, into zips."""

import importlib
import io
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Besides what Pyodide imports as it starts. The list is fixed, and not traced from the game, so
# that a change to the game leaves the runtime's download as it is.
ALSO_NEEDED = """
    base64 encodings.ascii encodings.cp437 encodings.latin_1 encodings.utf_16 encodings.utf_16_be
    encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    encodings.utf_8_sig encodings.unicode_escape html json pathlib pkgutil pyodide.code
    pyodide.ffi.wrappers pyodide.http random traceback urllib.parse _colorize
"""
CHECKOUT = Path("/checkout")
PYSCRIPT = Path("/modules/@pyscript/core/src/stdlib/pyscript")


def _compiled(source: bytes, name: str) -> bytes:
    """An unchecked .pyc, without docstrings or asserts."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)


def _zipped(sources: dict[str, bytes]) -> bytes:
    """Stored, not deflated: the browser inflates the whole zip faster than Python could."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(sources.items()):
            if name.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(name + "c"), _compiled(data, name))
            else:
                archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def stdlib() -> bytes:
    for name in ALSO_NEEDED.split():
        importlib.import_module(name)
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    names = [file.removeprefix(path + "/") for file in files if file.startswith(path)]
    with zipfile.ZipFile(path) as archive:
        sources = {name: archive.read(name) for name in names}
    sources |= {f"pyscript/{file.name}": file.read_bytes() for file in PYSCRIPT.glob("*.py")}
    return _zipped(sources)


def game_files(checkout: Path) -> dict[str, bytes]:
    """What the browser gets of the `hearts` package."""
    names = (path.relative_to(checkout) for path in sorted((checkout / "hearts").rglob("*")))
    return {
        name.as_posix(): (checkout / name).read_bytes()
        for name in names
        if name.suffix in (".py", ".bin") and name.parts[1] not in ("cli", "site", "__main__.py")
    }


def game() -> bytes:
    """Run with the trimmed library, so that an import which it lacks fails the build."""
    sources = game_files(CHECKOUT)
    for name in sources:
        if name.endswith(".py") and not name.startswith("hearts/web/"):
            importlib.import_module(
                name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            )
    return _zipped(sources)
