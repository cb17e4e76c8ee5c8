"""The browser as the table's world: its clock, its page, and the effects that it performs."""

import asyncio
import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from hearts.player.storage.archive import AddMatches, ReadAll, ReadPage, ReadUndo, StoreImport
from hearts.table.effects import Copy, Effect, Request, SaveFile, Send, Share, Sound
from hearts.table.intents import Intent, Outcome
from hearts.table.late import Pack
from hearts.table.scene import Scene
from hearts.table.state import Clock
from hearts.web.archive import Archive
from hearts.web.browser import Js, JsException, document, guarded, spawn, to_js, window
from hearts.web.history import History
from hearts.web.page import Page
from hearts.web.snapshots import Snapshots
from hearts.web.sound import Speaker
from hearts.web.tabs import DriverLock

if TYPE_CHECKING:
    from hearts.web.line import Line

ONE_FILE = "hearts.html"
DOWNLOAD_SECONDS = 60


class Browser:
    def __init__(self, dispatch: Callable[[Intent], None], snapshots: Snapshots) -> None:
        self._dispatch, self._presenting = dispatch, False
        self._snapshots = snapshots
        self._timer: asyncio.TimerHandle | None = None
        self.page, self._speaker = Page(), Speaker()
        self._history, self._lock = History(self.send), DriverLock(self.send)
        self._archive = Archive(self.send)

    @cached_property
    def _line(self) -> "Line":
        from hearts.web.line import Line

        return Line(self.send)

    def send(self, intent: Intent) -> None:
        """Drawing can raise events, as when a field is taken away, but they are nobody's wish."""
        if not self._presenting:
            self._dispatch(intent)

    def clock(self) -> Clock:
        return Clock(time.monotonic(), time.time())

    def wake(self, seconds: float | None, callback: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        if seconds is not None:
            self._timer = asyncio.get_event_loop().call_later(seconds, guarded(callback))

    def present(self, scene: Scene, effects: list[Effect]) -> None:
        self._presenting = True
        for effect in effects:  # Others are waiting for these.
            if isinstance(effect, Send):
                self._line.order(effect.order)
        self.page.draw(scene)
        self._snapshots.drawn(scene)
        self._history.follow(scene.query + scene.fragment, scene.panel is not None)
        if scene.audible:
            self._speaker.warm_up()
        for effect in effects:
            self._perform(effect)
        self._presenting = False

    def _perform(self, effect: Effect) -> None:
        match effect:
            case Sound(name):
                self._speaker.play(name)
            case Copy(text):
                spawn(self._copy(text))
            case Share(text):
                spawn(self._share(text))
            case SaveFile(name, text):
                _save(name, window.Blob.new(to_js([text]), type="application/json"))
            case AddMatches() | ReadPage() | ReadAll() | ReadUndo() | StoreImport():
                self._archive.request(effect)
            case Request.RELOAD:
                window.location.reload()
            case Request.CHECK_OFFLINE:
                window.dispatchEvent(window.Event.new("hearts-check-offline"))
            case Request.NOTE_WARNING_DISMISSED:
                window.heartsBoot.noteWarningDismissed()
            case Request.DRIVE:
                self._lock.claim()
            case Request.DOWNLOAD_GAME:
                spawn(self._download_game())
            case Request.FETCH_LATE:
                window.heartsBoot.late.fetch()
            case Request.FETCH_VARIANTS:
                window.heartsBoot.late.ask(Pack.VARIANTS.value)
            case Request():
                self.page.focus(effect)

    async def _copy(self, text: str) -> None:
        try:
            await window.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):  # Refused, or not on a secure origin.
            self.send(Outcome.COPY_REFUSED)
        else:
            self.send(Outcome.COPIED)

    async def _share(self, text: str) -> None:
        try:
            await window.navigator.share(text=text)
        except (JsException, AttributeError) as error:  # There is no share sheet, or it was closed.
            if getattr(error, "name", "") != "AbortError":
                await self._copy(text)

    async def _download_game(self) -> None:
        """Fetched, since a link that fails says nothing."""
        try:
            response = await window.fetch(ONE_FILE)
            if response.ok:
                _save(ONE_FILE, await response.blob())
                return
        except JsException:
            pass
        self.send(Outcome.DOWNLOAD_FAILED)


def _save(name: str, blob: Js) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    asyncio.get_event_loop().call_later(DOWNLOAD_SECONDS, window.URL.revokeObjectURL, link.href)
