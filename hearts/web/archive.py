"""Carries the game's requests to the archive in IndexedDB. static/js/archive.js performs them."""

import asyncio
import json
from collections.abc import Callable

from hearts.player.history import History, key_of
from hearts.player.storage.archive import (
    AddMatches,
    ArchiveFailure,
    ArchiveReply,
    ArchiveRequest,
    ReadAll,
    ReadPage,
    ReadUndo,
    StoreImport,
)
from hearts.table.intents import Intent
from hearts.web.browser import Js, JsException, spawn, window


class Archive:
    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self._turn = asyncio.Lock()  # So that the replies come in the order of the requests.

    def request(self, request: ArchiveRequest) -> None:
        spawn(self._answer(request))

    async def _answer(self, request: ArchiveRequest) -> None:
        async with self._turn:
            try:
                data = json.loads(await _perform(request))
            except JsException:
                self._send(ArchiveFailure(request))
                return
            matches, undo = tuple(data.get("matches", ())), data.get("undo", "")
            self._send(ArchiveReply(request, data["total"], data["hasUndo"], matches, undo))


def _perform(request: ArchiveRequest) -> Js:
    archive = window.heartsBoot.archive
    match request:
        case AddMatches(matches):
            return archive.add(_records(matches))
        case ReadPage(start, count):
            return archive.readPage(start, count)
        case ReadAll():
            return archive.readAll()
        case ReadUndo():
            return archive.readUndo()
        case StoreImport(undo, matches):
            return archive.storeImport(undo, "null" if matches is None else _records(matches))


def _records(matches: History) -> str:
    """Return the matches as JSON, the oldest first. One string crosses to JavaScript quickest."""
    return json.dumps([{"key": key_of(line), "line": line} for line in reversed(matches)])
