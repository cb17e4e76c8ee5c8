"""The browser as the runner's world: its clock, its page, and the effects that it performs."""

import asyncio
import time
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from hearts.app.scene import Scene
from hearts.ui.downloads import Pack
from hearts.ui.effects import (
    AskArchive,
    Command,
    CopyText,
    Effect,
    Effects,
    NetworkEffect,
    PlaySound,
    SaveFile,
)
from hearts.ui.messages import Click, CopyEnded, Message, PageNews, PageReported
from hearts.ui.state import Clock
from hearts.web.address_bar import AddressBar
from hearts.web.archive import Archive
from hearts.web.browser import Js, JsException, document, guarded, spawn, to_js, window
from hearts.web.page import Page
from hearts.web.snapshot_saver import SnapshotSaver
from hearts.web.tabs import LeaderLock

if TYPE_CHECKING:
    from hearts.web.connection import FriendsConnection

ONE_FILE = "hearts.html"
DOWNLOAD_SECONDS = 60  # For which a saved file's address stays valid.


class Browser:
    """Draws scenes, performs effects, and passes messages on to the runner."""

    def __init__(self, dispatch: Callable[[Message], None], snapshots: SnapshotSaver) -> None:
        self._dispatch, self._snapshots, self._is_presenting = dispatch, snapshots, False
        self._timer: asyncio.TimerHandle | None = None
        self._painting: asyncio.Task[None] | None = None
        self._held: Callable[[], None] | None = None  # A wake-up that waits for the painting.
        self.page = Page(self.send)
        self._address_bar, self._lock = AddressBar(self.send), LeaderLock(self.send)
        self._archive = Archive(self.send)

    @cached_property
    def _connection(self) -> "FriendsConnection":
        from hearts.web.connection import FriendsConnection  # It is downloaded late.

        return FriendsConnection(self.send)

    def send(self, message: Message) -> None:
        """Pass a message on, unless it is an event that drawing itself has raised."""
        if self._is_presenting:
            return
        if isinstance(message, Click) and not self._painting:
            self._painting = spawn(self._wait_for_paint())
        self._dispatch(message)

    async def _wait_for_paint(self) -> None:
        """Hold the game's own work back until the result of a click has been painted."""
        await window.heartsBoot.afterPaint()
        self._painting, held, self._held = None, self._held, None
        if held:
            held()

    def _ring(self, callback: Callable[[], None]) -> None:
        if self._painting:
            self._held = callback
        else:
            callback()

    def clock(self) -> Clock:
        """Return the time, with the device's time zone."""
        return Clock(time.monotonic(), time.time(), time.localtime().tm_gmtoff)

    def wake(self, seconds: float | None, callback: Callable[[], None]) -> None:
        """Call back after that long, or never, in place of any call still waiting."""
        self._held = None
        if self._timer:
            self._timer.cancel()
        if seconds is not None:
            self._timer = asyncio.get_event_loop().call_later(
                seconds, guarded(self._ring), callback
            )

    def present(self, scene: Scene, effects: Effects) -> None:
        """Draw the scene and perform the effects."""
        self._is_presenting = True
        for effect in effects:  # These go before the drawing, since other people wait for them.
            if isinstance(effect, NetworkEffect):
                self._connection.perform(effect)
        deals = self.page.hand.deals
        self.page.draw(scene)
        self._snapshots.note_drawn(scene)
        self._address_bar.follow(scene.address, scene.captures_back)
        if scene.is_audible and self.page.hand.deals > deals:
            self._perform(PlaySound("deal"))
        for effect in effects:
            if isinstance(effect, Command):
                self._obey(effect)
            else:
                self._perform(effect)
        self._is_presenting = False

    def _perform(self, effect: Effect) -> None:
        match effect:
            case PlaySound(name):
                window.heartsBoot.playSound(str(name))
            case CopyText():
                self._share_or_copy(effect)
            case SaveFile(name, text):
                _save_file(name, window.Blob.new(to_js([text]), type="application/json"))
            case AskArchive():
                self._archive.ask(effect)

    def _obey(self, command: Command) -> None:
        match command:
            case Command.BECOME_LEADER:
                self._lock.claim()
            case Command.DOWNLOAD_GAME:
                spawn(self._download_game())
            case Command.RETRY_DOWNLOADS:
                window.heartsBoot.late.fetch()
            case Command.FETCH_VARIANT_WEIGHTS:
                window.heartsBoot.late.ask(Pack.VARIANTS.value)
            case Command.FETCH_PUZZLES:
                window.heartsBoot.late.ask(Pack.PUZZLES.value)
            case Command.FETCH_COURSE:
                window.heartsBoot.late.ask(Pack.COURSE.value)
            case Command.PRINT:
                window.print()
            case Command.RELOAD:
                window.location.reload()
            case Command.CHECK_OFFLINE:
                window.dispatchEvent(window.Event.new("hearts-check-offline"))
            case Command.NOTE_WARNING_DISMISSED:
                window.heartsBoot.noteWarningDismissed()
            case Command.FOCUS_TABLE:
                self.page.focus_table()
            case Command.FOCUS_MESSAGES:
                self.page.focus_messages()

    def _share_or_copy(self, effect: CopyText) -> None:
        """Ask the browser at once, since WebKit may refuse when the click has passed."""
        navigator = window.navigator
        shares = effect.offer_sharing and hasattr(navigator, "share")
        request = None
        if shares:
            request = navigator.share(text=effect.text)
        elif hasattr(navigator, "clipboard"):  # Only a secure origin has one.
            request = navigator.clipboard.writeText(effect.text)
        spawn(self._report_copy(effect, request, shares))

    async def _report_copy(self, effect: CopyText, request: Js, shares: bool) -> None:
        is_done = request is not None
        try:
            if is_done:
                await request
        except JsException as error:
            is_done = shares and getattr(error, "name", "") == "AbortError"  # It was closed.
        if not shares:
            self.send(CopyEnded(effect.text, effect.confirmation, copied=is_done))
        elif not is_done:
            self._share_or_copy(CopyText(effect.text, effect.confirmation))

    async def _download_game(self) -> None:
        """Fetch the one-file game and save it. A plain link would fail without a word."""
        try:
            response = await window.fetch(ONE_FILE)
            if response.ok:
                _save_file(ONE_FILE, await response.blob())
                return
        except JsException:
            pass
        self.send(PageReported(PageNews.DOWNLOAD_FAILED))


def _save_file(name: str, blob: Js) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    asyncio.get_event_loop().call_later(DOWNLOAD_SECONDS, window.URL.revokeObjectURL, link.href)
