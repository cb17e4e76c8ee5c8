"""A Web Lock, held by the one tab that runs the computer players."""

import asyncio
from collections.abc import Callable

from hearts.ui.messages import LeaderChanged, Message
from hearts.web.browser import Js, JsException, create_proxy, guarded, spawn, to_js, window

LOCK = "hearts.driver"


class LeaderLock:
    """Tells this tab whether it leads.

    Where Web Locks are missing every tab leads. That is safe, since their moves are the same.
    """

    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._locks: Js = getattr(window.navigator, "locks", None)
        self._requests = 0
        self._hold = create_proxy(self._granted)
        self._forever = window.Promise.race(to_js([]))
        self._held = False

    def claim(self) -> None:
        """Take the lock from any other tab."""
        if self._locks and not self._held:
            self._held = True
            spawn(self._request(steal=True))

    def _granted(self, _lock: Js) -> Js:
        if not self._held:
            self._held = True
            asyncio.get_event_loop().call_soon(guarded(self._send), LeaderChanged(True))
        return self._forever

    async def _request(self, steal: bool) -> None:
        self._requests += 1
        try:
            await self._locks.request(LOCK, to_js({"steal": steal}), self._hold)
        except JsException as error:
            if error.name != "AbortError":  # Blocked, along with the rest of storage.
                self._locks = None
                return
        finally:
            self._requests -= 1
        # Another tab took it. Queue for when that one closes, unless a request already does.
        self._held = False
        self._send(LeaderChanged(False))
        if not self._requests:
            spawn(self._request(steal=False))
