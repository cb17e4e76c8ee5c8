"""Carries the game's requests to the archive in IndexedDB. static/js/archive.js performs them."""

import asyncio
import json
from collections.abc import Callable

from hearts.player.history import History, key_of
from hearts.player.storage.archive import (
    AddMatches,
    ArchiveReply,
    ArchiveRequest,
    ReadMatches,
    ReadUndo,
    StoreImport,
)
from hearts.ui.effects import AskArchive
from hearts.ui.messages import Message
from hearts.web.browser import Js, JsException, spawn, window


class Archive:
    """Sends requests to the archive one at a time, and its replies back as messages."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._turn = asyncio.Lock()  # So that the replies come in the order of the requests.

    def ask(self, effect: AskArchive) -> None:
        """Start a request. Its reply comes later."""
        spawn(self._answer(effect))

    async def _answer(self, effect: AskArchive) -> None:
        async with self._turn:
            try:
                data = json.loads(await _perform(effect.request))
            except JsException:
                self._send(effect.message_for(None))
                return
            matches, undo = tuple(data.get("matches", ())), data.get("undo", "")
            reply = ArchiveReply(data["total"], data["hasUndo"], matches, undo)
            self._send(effect.message_for(reply))


def _perform(request: ArchiveRequest) -> Js:
    archive = window.heartsBoot.archive
    match request:
        case AddMatches(matches):
            return archive.add(_records(matches))
        case ReadMatches(start, count):
            return archive.readAll() if count is None else archive.readPage(start, count)
        case ReadUndo():
            return archive.readUndo()
        case StoreImport(undo, matches):
            return archive.storeImport(undo, "null" if matches is None else _records(matches))


def _records(matches: History) -> str:
    """Return the matches as JSON, the oldest first. One string crosses to JavaScript quickest."""
    return json.dumps([{"key": key_of(line), "line": line} for line in reversed(matches)])
