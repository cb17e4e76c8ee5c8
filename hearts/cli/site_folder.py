"""Writing the site into a folder without touching any other files there."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from hearts.cli.errors import CommandError

FILE_LIST = "hearts-files.txt"
FILE_LIST_HEADING = (
    "# The files of the Hearts site. Writing the site here again replaces only these."
)
PAGE_MARKER = b'"hearts-build"'
_SAFE_RELATIVE_PATH = re.compile(r"(\w[\w.-]*/)*\w[\w.-]*")


def site_files(folder: Path) -> set[str]:
    """Return the relative paths of the files in the folder that belong to the site."""
    names = _listed_files(folder)
    present = {name for name in names if (folder / name).is_file()}
    if "index.html" in present and PAGE_MARKER not in (folder / "index.html").read_bytes():
        present.remove("index.html")
    return present


def _listed_files(folder: Path) -> set[str]:
    if not (folder / FILE_LIST).is_file():
        return set()
    lines = (folder / FILE_LIST).read_text("utf-8-sig", errors="replace").splitlines()
    return (
        {FILE_LIST, *filter(_SAFE_RELATIVE_PATH.fullmatch, lines)}
        if lines[:1] == [FILE_LIST_HEADING]
        else set()
    )


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """Write the site's files to the folder, replacing an earlier copy.

    If a file that is not the site's is in the way, raise `CommandError` and write nothing.
    """
    earlier = site_files(folder)
    if obstacles := _paths_in_the_way({FILE_LIST, *files} - earlier, folder):
        raise CommandError(
            f"the site would overwrite what is not its own: {', '.join(map(str, obstacles))}. "
            "Nothing was written; choose another folder, or move that away"
        )
    # If this is stopped half-way, the list covers both copies and the old page still works.
    _write_list({*earlier, *files}, folder)
    for name in sorted(files.keys() - {FILE_LIST}, key=lambda name: not name.startswith("assets/")):
        write_atomically(folder / name, files[name])
    for name in earlier - {FILE_LIST, *files}:
        (folder / name).unlink()
        with suppress(OSError):  # The folder still holds something.
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _write_list(files, folder)


def _paths_in_the_way(names: set[str], folder: Path) -> list[Path]:
    parents = {folder / parent for name in names for parent in Path(name).parents}
    needed = [*(folder / name for name in names), *(p for p in parents if not p.is_dir())]
    return sorted(filter(os.path.lexists, needed))


def _write_list(names: Iterable[str], folder: Path) -> None:
    write_atomically(
        folder / FILE_LIST,
        "\n".join([FILE_LIST_HEADING, *sorted({*names} - {FILE_LIST}), ""]).encode(),
    )


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file atomically, replacing any symbolic link in its place without following it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
