"""Keeps the address as the table has it, and lets the browser's Back close a dialog."""

from collections.abc import Callable
from contextlib import suppress

from hearts.app.address import known_fragment
from hearts.table.intents import Action, Do, Intent
from hearts.web.browser import Js, JsException, listen, window

EXTRA = "hearts-dialog"


class History:
    """The first dialog adds one entry, which later ones use again: removing it would be a race."""

    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send, self._tail, self._open = send, _tail(), False
        self._on_extra = window.history.state == EXTRA
        self._below = ""  # The fragment of the entry under that one.
        listen(window, "popstate", self._moved)

    def follow(self, tail: str, dialog_open: bool) -> None:
        """`tail` is the query, and then any fragment."""
        self._open = dialog_open
        with suppress(JsException):  # Some browsers refuse these for a file on disk.
            if tail != self._tail:
                self._tail = tail
                window.history.replaceState(
                    window.history.state, "", window.location.pathname + tail
                )
            if dialog_open and not self._on_extra:
                self._below = window.location.hash
                window.history.pushState(EXTRA, "")
                self._on_extra = True

    def _moved(self, event: Js) -> None:
        went_back, self._on_extra = self._on_extra, event.state == EXTRA
        wanted, was_open, self._tail = self._tail, self._open, _tail()
        invitation = known_fragment(window.location.hash)
        if (
            invitation
            and not wanted.endswith(invitation)
            and not (was_open and invitation == self._below)
        ):
            window.location.reload()  # A link that differs only in its fragment loads nothing.
            return
        self.follow(wanted, False)
        if was_open:
            self._send(Do(Action.BACK))
        elif went_back and not window.location.hash:
            window.history.back()  # With nothing to close, Back means to leave.


def _tail() -> str:
    return str(window.location.search) + known_fragment(window.location.hash)
