"""The table's modules that are imported when first used, so that start-up does without them."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hearts.table import analysis as analysis
    from hearts.table import backups as backups
    from hearts.table import friends as friends
    from hearts.table import puzzle_scene as puzzle_scene
    from hearts.table import puzzles as puzzles
    from hearts.table import second_look as second_look
else:

    def __getattr__(name: str) -> ModuleType:
        if name.startswith("_"):
            raise AttributeError(name)
        return import_module(f"hearts.table.{name}")
