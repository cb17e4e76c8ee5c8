"""Gathers the credits, and the full text of every licence that something in the site is under."""

import json
from collections import defaultdict
from collections.abc import Iterable

from tools.site.assets import NODE_MODULES, ROOT

LICENCE_TEXTS = ROOT / "licenses"
# What the site takes from packages other than by bundling them.
COPIED_PACKAGES = (
    "pyodide",
    "@fontsource/fraunces",
    "@fontsource-variable/figtree",
    "@heruka_urgyen/react-playing-cards",
)
SEPARATOR = "\n\n" + "=" * 40 + "\n\n"


def _licence_of(package: str) -> tuple[str, str]:
    """Return a package's name and version, and its licence file or that licence's standard text."""
    metadata = json.loads((NODE_MODULES / package / "package.json").read_bytes())
    name = f"{package} {metadata['version']}"
    for file in sorted((NODE_MODULES / package).glob("LICEN[CS]E*")):
        return name, file.read_text("utf-8")
    owner = f", Copyright (c) {metadata['author']}" if "author" in metadata else ""
    return name + owner, (LICENCE_TEXTS / f"{metadata['license']}.txt").read_text("utf-8")


def licence_text(bundled: Iterable[str]) -> str:
    """Return the site's LICENSE.txt. `bundled` names the npm packages that are in the scripts."""
    packages_by_text = defaultdict(list)
    for package in sorted({*bundled, *COPIED_PACKAGES}):
        name, text = _licence_of(package)
        packages_by_text[text.strip("\n")].append(name)
    own = (
        ROOT / "LICENSE",
        ROOT / "NOTICE",
        LICENCE_TEXTS / "Python.txt",
        LICENCE_TEXTS / "Python-incorporated.txt",
    )
    parts = [file.read_text("utf-8").strip("\n") for file in own]
    parts += ["\n".join([*names, "", text]) for text, names in packages_by_text.items()]
    return SEPARATOR.join(parts) + "\n"
