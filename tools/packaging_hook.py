"""Puts the built site inside the wheel and the sdist, so that neither needs Node to install."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    """The Hatch build hook that adds the built site to a package, as hearts/site."""

    folder: str | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Build the site into a temporary folder, unless the source already carries one."""
        root = Path(self.root)
        if version == "editable" or (root / "hearts" / "site" / "index.html").exists():
            return
        self.folder = mkdtemp()
        subprocess.run([sys.executable, "-m", "tools.site", self.folder], cwd=root, check=True)
        build_data["force_include"][self.folder] = "hearts/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Delete the temporary folder."""
        if self.folder:
            shutil.rmtree(self.folder)
