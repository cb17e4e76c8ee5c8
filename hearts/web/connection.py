"""Connects to a table of friends, through the script that does the MQTT and the cryptography."""

import asyncio
from collections.abc import Callable

from hearts.features.friends.actions import NetworkEvent, Send
from hearts.features.friends.protocol.farewell import MAX_REPEATS, REPEAT_SECONDS
from hearts.features.friends.protocol.messages import MAX_GUEST_MESSAGE, MAX_STATE_UPDATE, Post
from hearts.features.friends.protocol.network import (
    BrokersReached,
    Connect,
    FarewellHeard,
    Fault,
    HangUp,
    Keys,
    MakeKeys,
    News,
    Order,
    QrCode,
    Received,
    SayFarewell,
)
from hearts.links.invitation import TOPIC_PREFIXES
from hearts.ui.effects import NetworkEffect
from hearts.ui.messages import Message
from hearts.web.browser import Js, JsException, create_proxy, guarded, spawn, to_js, window

Listener = Callable[[News], None]


class Line:
    """An open connection to one table's brokers. Its listener can be changed."""

    def __init__(self, table: Connect, listener: Listener) -> None:
        self.table, self.listener = table, listener
        self.script_line: Js = None

    async def open(self, script: Js) -> None:
        """Connect. Raises `JsException` if the browser refuses the key."""
        table, invitation = self.table, self.table.invitation
        options = {
            "secret": invitation.secret,
            "host": invitation.host,
            "topicPrefix": TOPIC_PREFIXES[invitation.version],
            "brokers": table.brokers,
            "key": table.key,
            "hosting": table.hosting,
            "maxBytes": MAX_GUEST_MESSAGE if table.hosting else MAX_STATE_UPDATE,
        }
        on_brokers = guarded(lambda count: self.listener(BrokersReached(count)))
        on_text = guarded(lambda sender, text: self.listener(Received(sender, text)))
        self.script_line = await script.openConnection(
            to_js(options), create_proxy(on_brokers), create_proxy(on_text)
        )


class FarewellRepeater:
    """Repeats a farewell on a line until it is answered or has been said enough, then hangs up."""

    def __init__(self, line: Line, order: SayFarewell, report: Listener) -> None:
        self._line, self._farewell, self._report = line, order.farewell, report
        self._timer: asyncio.TimerHandle | None = None
        line.listener = self._hear
        line.script_line.allowSleep()
        self._repeat(MAX_REPEATS)

    def stop(self) -> None:
        """Hang up, unless that has been done."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
            self._line.script_line.hangUp()

    def _post(self) -> None:
        for post in self._farewell.posts:
            self._line.script_line.post(*post)

    def _repeat(self, times: int) -> None:
        if not times:
            self.stop()
            return
        self._post()
        loop = asyncio.get_event_loop()
        self._timer = loop.call_later(REPEAT_SECONDS, guarded(self._repeat), times - 1)

    def _hear(self, news: News) -> None:
        if isinstance(news, BrokersReached):
            self._post()
        elif isinstance(news, Received):
            self._farewell = self._farewell.after_receiving(*news)
            if not self._farewell.recipients:
                self.stop()
                self._report(FarewellHeard(self._line.table.invitation))


class FriendsConnection:
    """Carries out network orders one at a time, and reports what comes back."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._orders: asyncio.Queue[Order] = asyncio.Queue()
        self._line: Line | None = None
        self._farewells: dict[str, FarewellRepeater] = {}  # By this device's key at each table.
        spawn(self._serve())

    def perform(self, effect: NetworkEffect) -> None:
        """Carry out an order, after any that are still waiting."""
        assert isinstance(effect, Send)
        order = effect.order
        if isinstance(order, Post) and self._line and self._orders.empty():
            self._line.script_line.post(*order)  # Without waiting for the page to be painted.
        else:
            self._orders.put_nowait(order)

    def _report(self, news: News) -> None:
        self._send(NetworkEvent(news))

    async def _serve(self) -> None:
        while True:
            order = await self._orders.get()
            if isinstance(order, Post):
                if self._line:
                    self._line.script_line.post(*order)
            elif isinstance(order, SayFarewell):
                await self._say_farewell(order)
            else:  # Every other order ends the open connection.
                if self._line:
                    self._line.script_line.hangUp()
                    self._line = None
                if not isinstance(order, HangUp) and (fault := await self._start(order)):
                    self._report(fault)

    async def _start(self, order: MakeKeys | Connect) -> Fault | None:
        """Make keys or connect, and return the fault if that fails."""
        script = await _load_script()
        if isinstance(script, Fault):
            return script
        if isinstance(order, MakeKeys):
            self._report(Keys(*await script.makeKeys()))
            return None
        self._stop_farewell(order.key)
        self._line = await _open_line(script, order, self._report)
        if not self._line:
            return Fault.KEY
        if order.hosting:
            self._report(QrCode(*script.qrCode(order.link)))
        return None

    async def _say_farewell(self, order: SayFarewell) -> None:
        key, line = order.table.key, None
        self._stop_farewell(key)
        if self._line and self._line.table.key == key:
            line, self._line = self._line, None
        elif not isinstance(script := await _load_script(), Fault):
            line = await _open_line(script, order.table, lambda _: None)
        if line:
            self._farewells[key] = FarewellRepeater(line, order, self._report)

    def _stop_farewell(self, key: str) -> None:
        if repeater := self._farewells.pop(key, None):
            repeater.stop()


async def _load_script() -> Js:
    """Return the connection's script, or the `Fault` that keeps it from running."""
    if not window.isSecureContext:
        return Fault.INSECURE
    try:
        return await window.heartsBoot.loadConnection()
    except JsException:
        return Fault.DOWNLOAD


async def _open_line(script: Js, table: Connect, listener: Listener) -> Line | None:
    line = Line(table, listener)
    try:
        await line.open(script)
    except JsException:
        return None
    return line
