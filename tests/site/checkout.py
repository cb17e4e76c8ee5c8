"""Copies the working tree for tests that build it, and compares the sites that result."""

import shutil

from hearts.cli.site_folder import site_files
from tests.support import ROOT

DIST = ROOT / "dist"


def copy_checkout(folder):
    """Copy the working tree to a folder, with nothing built, cached or installed."""
    ignored = [line.strip("/") for line in (ROOT / ".gitignore").read_text().split()]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))
    return folder


def warm_checkout(folder):
    """Copy the working tree with the npm packages and the build's cache, so it builds quickly."""
    copy_checkout(folder)
    shutil.copytree(ROOT / "build" / "cache", folder / "build" / "cache")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    return folder


def differences(folder):
    """Return the files in which a folder differs from the site in dist/."""
    ours = {name: (DIST / name).read_bytes() for name in site_files(DIST)}
    assert "index.html" in ours, "build the site first: make site"
    files = (path for path in folder.rglob("*") if path.is_file())
    theirs = {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
    return [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
