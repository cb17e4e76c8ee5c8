"""Unpacks and builds a released commit, to test or measure today's game against it."""

import subprocess
import sys
from pathlib import Path

from tools.prepare import ROOT

FOLDER = ROOT / "build" / "released"
COMMITS = ("5c845e4", "e9f7cb7")  # They write the two forms of the saves' version 1.


def short_commit_id(revision: str) -> str | None:
    """Return the short id of the commit that a hash, tag or branch names, or None."""
    command = ["git", "rev-parse", "--verify", "--short=7", f"{revision}^{{commit}}"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    return result.stdout.strip() if result.returncode == 0 else None


def is_in_history(commit: str) -> bool:
    """Return whether git has the commit. A shallow clone or an sdist does not."""
    return short_commit_id(commit) is not None


def unpack(commit: str, folder: Path, *paths: str) -> Path:
    """Write the commit's files, or only those under `paths`, to the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", commit, *paths], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return folder


def built_site(commit: str) -> Path:
    """Return the commit's site, building it the first time."""
    site = FOLDER / commit / "dist"
    if not (site / "index.html").exists():
        checkout = unpack(commit, FOLDER / commit)
        subprocess.run(["make", "site", f"PYTHON={sys.executable}"], cwd=checkout, check=True)
    return site
