"""Only one tab drives the computer players: the one that the player used last."""

import asyncio
from collections.abc import Callable

from hearts.web.browser import Js, JsException, create_proxy, spawn, to_js, window

LOCK = "hearts.driver"
HANDOVER_SECONDS = 0.5


class DriverLock:
    """Where Web Locks are missing every tab drives. That is safe, as their moves are the same."""

    def __init__(self, on_gain: Callable[[], None]) -> None:
        self._on_gain = on_gain
        self._locks: Js = getattr(window.navigator, "locks", None)
        self._requests = 0
        self._hold = create_proxy(self._granted)
        self._forever = window.Promise.race(to_js([]))
        self._held = False
        self._standing_back: asyncio.TimerHandle | None = None

    @property
    def driving(self) -> bool:
        return (self._held or not self._locks) and not self._standing_back

    def claim(self) -> None:
        """Takes the lock from any other tab."""
        self._stop_standing_back()
        if self._locks and not self._held:
            self._held = True
            spawn(self._request(steal=True))

    def stand_back(self) -> None:
        """Another tab has moved. That news can arrive before the news that it took the lock."""
        self._stop_standing_back()
        self._standing_back = asyncio.get_event_loop().call_later(HANDOVER_SECONDS, self._step_up)

    def _stop_standing_back(self) -> None:
        if self._standing_back:
            self._standing_back.cancel()
        self._standing_back = None

    def _step_up(self) -> None:
        self._stop_standing_back()
        if self.driving:
            self._on_gain()

    def _granted(self, _lock: Js) -> Js:
        if not self._held:
            self._held = True
            asyncio.get_event_loop().call_soon(self._step_up)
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
        if not self._requests:
            spawn(self._request(steal=False))
