"""Keeps the address as the table has it, and lets the browser's Back close a dialog."""

from collections.abc import Callable
from contextlib import suppress

from hearts.table.intents import Action, Do, Intent
from hearts.web.browser import Js, JsException, listen, window

EXTRA = "hearts-dialog"


class History:
    """The first dialog adds one entry, which later ones use again: removing it would be a race."""

    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send, self._query, self._open = send, window.location.search, False
        self._on_extra = window.history.state == EXTRA
        listen(window, "popstate", self._moved)

    def follow(self, query: str, dialog_open: bool) -> None:
        self._open = dialog_open
        with suppress(JsException):  # Some browsers refuse these for a file on disk.
            if query != self._query:
                self._query = query
                address = window.location.pathname + query + window.location.hash
                window.history.replaceState(window.history.state, "", address)
            if dialog_open and not self._on_extra:
                window.history.pushState(EXTRA, "")
                self._on_extra = True

    def _moved(self, event: Js) -> None:
        went_back, self._on_extra = self._on_extra, event.state == EXTRA
        wanted, was_open, self._query = self._query, self._open, window.location.search
        self.follow(wanted, False)
        if was_open:
            self._send(Do(Action.BACK))
        elif went_back and not window.location.hash:
            window.history.back()  # With nothing to close, Back means to leave.
