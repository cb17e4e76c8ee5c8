"""The credits, and the full text of every licence that something in the site is under."""

import json
from collections import defaultdict
from collections.abc import Iterable

from tools.site.files import MODULES, ROOT

TEXTS = ROOT / "licenses"
# What the site takes from packages other than by bundling them.
COPIED = (
    "pyodide",
    "@fontsource/fraunces",
    "@fontsource-variable/figtree",
    "@heruka_urgyen/react-playing-cards",
)
RULE = "\n\n" + "=" * 40 + "\n\n"


def _licence_of(package: str) -> tuple[str, str]:
    """Its name and version, and its own text; or else the text of the licence that it names."""
    facts = json.loads((MODULES / package / "package.json").read_bytes())
    name = f"{package} {facts['version']}"
    for file in sorted((MODULES / package).glob("LICEN[CS]E*")):
        return name, file.read_text("utf-8")
    owner = f", Copyright (c) {facts['author']}" if "author" in facts else ""
    return name + owner, (TEXTS / f"{facts['license']}.txt").read_text("utf-8")


def notices(bundled: Iterable[str]) -> str:
    """`bundled` names the packages that are in the scripts."""
    sharing = defaultdict(list)
    for package in sorted({*bundled, *COPIED}):
        name, text = _licence_of(package)
        sharing[text.strip("\n")].append(name)
    own = (
        ROOT / "LICENSE",
        ROOT / "NOTICE",
        TEXTS / "Python.txt",
        TEXTS / "Python-incorporated.txt",
    )
    parts = [file.read_text("utf-8").strip("\n") for file in own]
    parts += ["\n".join([*names, "", text]) for text, names in sharing.items()]
    return RULE.join(parts) + "\n"
