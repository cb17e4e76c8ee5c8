"""Prepares a spare interpreter, whose memory is then stored so that a return can start from it."""

import gc
import random
import sys
from importlib import import_module

# These import all that start-up needs but PyScript and `hearts.web`, which need the page.
MODULES = (
    "html",
    "hearts.app.boot_handover",
    "hearts.app.runner",
    "hearts.features.play.update",
    "hearts.ui.board.fan",
    "hearts.ui.board.seat_view",
    "hearts.ui.board.sheet_view",
)


def prepare() -> None:
    """Import the game, and leave nothing behind that belongs to this device or this moment."""
    gc.disable()
    for name in MODULES:
        import_module(name)
    random.seed(0)  # The game never uses this shared generator: each page draws its own seed.
    sys.path_importer_cache.clear()  # The files are installed afresh at each start.
    gc.collect()
    gc.freeze()
