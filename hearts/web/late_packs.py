"""Tells the game which of the late downloads it can use, and prepares the search when it comes."""

import asyncio
import sys
from collections.abc import Callable
from importlib import import_module

from hearts.ui.downloads import Pack
from hearts.ui.messages import DownloadsChanged, Message
from hearts.web.browser import listen, spawn, window

# Imported one at a time, since together they would hold up the page. Each needs the earlier ones.
SEARCH_MODULES = (
    "hearts.ai.inputs.keys",
    "hearts.ai.network",
    "hearts.ai.beliefs",
    "hearts.ai.policy",
    "hearts.ai.search",
    "hearts.ai.casual",
    "hearts.ai.beginner",
    "hearts.ai.searchers",
    "hearts.coach.measure",
    "hearts.coach.why",
    "hearts.coach.hints",
)


class LatePacks:
    """The state of the late downloads. The weights count as missing until the search is ready."""

    def __init__(self) -> None:
        self._preparing: asyncio.Task[None] | None = None
        self._is_search_ready = False

    def news(self) -> DownloadsChanged:
        """Return which packs cannot be used yet, and whether a download has failed."""
        sys.path_importer_cache.clear()  # Or a module that has just arrived would not be found.
        late = window.heartsBoot.late
        unprepared = () if self._is_search_ready else (Pack.WEIGHTS,)
        return DownloadsChanged(frozenset([*late.missing, *unprepared]), late.failed)

    def watch(self, send: Callable[[Message], None]) -> None:
        """Send a message whenever the news changes."""

        def report(_event: object) -> None:
            send(self.news())
            self._prepare_once(send)

        listen(window, "hearts-late", report)
        self._prepare_once(send)

    def _prepare_once(self, send: Callable[[Message], None]) -> None:
        if not self._preparing and Pack.WEIGHTS not in list(window.heartsBoot.late.missing):
            self._preparing = spawn(self._prepare_search(send))

    async def _prepare_search(self, send: Callable[[Message], None]) -> None:
        for name in SEARCH_MODULES:
            import_module(name)
            await asyncio.sleep(0)
        from hearts.web.compiled_search import start_compiled_search  # It comes with the weights.

        await start_compiled_search()
        self._is_search_ready = True
        send(self.news())
