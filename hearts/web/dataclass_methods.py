"""Gives `dataclasses` methods that are already compiled, which shortens the game's import."""

import dataclasses
import marshal
from pathlib import Path

# The site builder writes this: the code for each source text that start-up's classes generate.
COMPILED_METHODS = Path(__file__).with_suffix(".marshal")


def use_compiled_methods() -> None:
    """Make `dataclasses` run the builder's code for a source text, if the builder met that text."""
    compiled = marshal.loads(COMPILED_METHODS.read_bytes())
    vars(dataclasses)["exec"] = lambda source, *scopes: exec(compiled.get(source, source), *scopes)
