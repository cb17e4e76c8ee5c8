"""Saves the table's markup, so that a returning player can use it before Python is running."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from hearts.player.game import Phase
from hearts.player.storage.slot import SNAPSHOT_KEY, StorageError
from hearts.table import early, late
from hearts.table.scene import Scene
from hearts.table.state import Table
from hearts.web.browser import LocalStorage, document, guarded, listen, window
from hearts.web.screens.snapshot import snapshot

QUIET_SECONDS = 0.2  # Which keeps the work away from a click.


class Snapshots:
    def __init__(self, table: Callable[[], Table]) -> None:
        self._table = table
        self._timer: asyncio.TimerHandle | None = None
        self._saved: object = None
        self._in_start_address: object = None
        self._drawn = False
        listen(document, "visibilitychange", lambda _: self._save())
        listen(window, "pagehide", lambda _: self._save())

    def drawn(self, scene: Scene) -> None:
        self._drawn = True
        if self._timer:
            self._timer.cancel()
        if scene.phase is not Phase.WAIT:
            self._timer = asyncio.get_event_loop().call_later(QUIET_SECONDS, guarded(self._save))

    def _save(self) -> None:
        """Only on a change, so that an idle tab does not overwrite a busier one's."""
        if not self._drawn:
            return
        table, self._drawn = self._table(), False
        changed = table.profile.saved is not self._in_start_address
        if changed and window.heartsBoot.appWouldStartEmpty and not late.under_way(table):
            from hearts.web.start_address import update_start_address  # It is downloaded late.

            self._in_start_address = table.profile.saved
            update_start_address(table.profile.saved)
        marks = early.marks(table) | {"build": window.heartsBoot.build}
        if (marks, table.settings) != self._saved:
            self._saved = marks, table.settings
            with suppress(StorageError):  # It is safe to lose.
                LocalStorage().set(
                    SNAPSHOT_KEY, json.dumps(snapshot(early.on_return(table)) | marks)
                )
