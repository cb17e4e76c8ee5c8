"""Only one tab drives the computer players: the one that the player used last."""

import asyncio
from collections.abc import Callable

from hearts.web.browser import Js, JsException, create_proxy, spawn, to_js, window

LOCK = "hearts.driver"


class DriverLock:
    """Where Web Locks are missing every tab drives. That is safe, as their moves are the same."""

    def __init__(self, on_gain: Callable[[], None]) -> None:
        self._on_gain = on_gain
        self._locks: Js = getattr(window.navigator, "locks", None)
        self._requests = 0
        self._hold = create_proxy(self._granted)
        self._forever = window.Promise.race(to_js([]))
        self.driving = True

    def claim(self) -> None:
        """Takes the lock from any other tab."""
        if self._locks and not (self.driving and self._requests):
            self.driving = True
            spawn(self._request(steal=True))

    def _granted(self, _lock: Js) -> Js:
        if not self.driving:
            self.driving = True
            asyncio.get_event_loop().call_soon(self._on_gain)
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
        self.driving = False
        if not self._requests:
            spawn(self._request(steal=False))
