"""Keeps the address as the scene has it, and lets the browser's Back close a screen."""

from collections.abc import Callable
from contextlib import suppress

from hearts.ui.messages import AddressOpened, Back, Message
from hearts.web.browser import Js, JsException, listen, or_none, window

# The states of the page's own two entries in the browser's history. Any other has none.
BASE_ENTRY, EXTRA_ENTRY = "hearts-table", "hearts-dialog"


def current_address() -> str:
    """Return the page's query and fragment."""
    return str(window.location.search) + str(window.location.hash)


class AddressBar:
    """Writes the page's address, and turns the browser's Back into a message.

    The first screen adds one history entry, which later screens reuse. Removing the entry is
    asynchronous, and would race with the next screen's opening.
    """

    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._address: str | None = None
        self._captures_back = False
        self._is_on_extra = window.history.state == EXTRA_ENTRY
        listen(window, "popstate", self._moved)

    def follow(self, address: str, captures_back: bool) -> None:
        """Show an address. `captures_back` is whether Back has something in the page to close."""
        self._captures_back = captures_back
        with suppress(JsException):  # Some browsers refuse these for a file on disk.
            if address != self._address:
                self._address = address
                entry = EXTRA_ENTRY if self._is_on_extra else BASE_ENTRY
                window.history.replaceState(entry, "", window.location.pathname + address)
            if captures_back and not self._is_on_extra:
                window.history.pushState(EXTRA_ENTRY, "")
                self._is_on_extra = True

    def _moved(self, event: Js) -> None:
        entry, opened, wanted = or_none(event.state), current_address(), self._address
        went_back, self._is_on_extra = self._is_on_extra, entry == EXTRA_ENTRY
        self._address = None  # The entry that is now shown has an older address.
        if entry is None:  # A link that differs only in its fragment does not load the page again.
            self._send(AddressOpened(opened))
        elif self._captures_back:
            self._send(Back())
        else:
            self.follow(wanted or "", captures_back=False)
            if went_back:  # With nothing to close, Back means to leave.
                window.history.back()
