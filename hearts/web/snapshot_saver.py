"""Saves the table's markup, so that a returning player can use it before Python is running."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from hearts.app import boot_handover
from hearts.app.scene import Scene
from hearts.links.printer import write_link
from hearts.player.game import Phase
from hearts.player.storage.documents import Saved
from hearts.player.storage.slot import SNAPSHOT_KEY, StorageError
from hearts.ui.downloads import Pack
from hearts.ui.state import State
from hearts.web.browser import LocalStorage, document, guarded, listen, window
from hearts.web.snapshot import snapshot

QUIET_SECONDS = 0.2  # Waiting so long keeps the work away from a click.


class SnapshotSaver:
    """Saves a snapshot whenever the table has come to rest, or the tab is hidden."""

    def __init__(self, current_state: Callable[[], State]) -> None:
        self._current_state = current_state
        self._timer: asyncio.TimerHandle | None = None
        self._last_saved: object = None
        self._in_start_address: Saved | None = None
        self._has_drawn = False
        listen(document, "visibilitychange", lambda _: self._save())
        listen(window, "pagehide", lambda _: self._save())

    def note_drawn(self, scene: Scene) -> None:
        """Put off the next snapshot until the page has been quiet for a moment."""
        self._has_drawn = True
        if self._timer:
            self._timer.cancel()
        if scene.board.phase is not Phase.WAIT:
            self._timer = asyncio.get_event_loop().call_later(QUIET_SECONDS, guarded(self._save))

    def _save(self) -> None:
        """Save only after a change, so that an idle tab does not overwrite a busier one's."""
        if not self._has_drawn:
            return
        state, self._has_drawn = self._current_state(), False
        if window.heartsBoot.appWouldStartEmpty and Pack.EXTRAS not in state.downloads.missing:
            self._update_start_address(state.saved)
        identity = boot_handover.snapshot_identity(state) | {"build": window.heartsBoot.build}
        if (identity, state.settings) != self._last_saved:
            self._last_saved = identity, state.settings
            text = json.dumps(snapshot(boot_handover.scene_on_return(state)) | identity)
            with suppress(StorageError):  # It is safe to lose.
                LocalStorage().set(SNAPSHOT_KEY, text)

    def _update_start_address(self, saved: Saved) -> None:
        """Put the progress link in the manifest, since Safari's installed app starts empty."""
        from hearts.player.storage.backup import progress_link  # It is downloaded late.

        if saved is not self._in_start_address:
            self._in_start_address = saved
            window.heartsBoot.setStartFragment(write_link(progress_link(saved)))
