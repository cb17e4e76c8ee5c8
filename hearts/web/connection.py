"""Connects to a table of friends, through the script that does the MQTT and the cryptography."""

import asyncio
from collections.abc import Callable

from hearts.features.friends.actions import NetworkEvent, Send
from hearts.features.friends.protocol.messages import MAX_GUEST_MESSAGE, MAX_STATE_UPDATE, Post
from hearts.features.friends.protocol.network import (
    BrokersReached,
    Connect,
    Fault,
    HangUp,
    Keys,
    MakeKeys,
    News,
    Order,
    QrCode,
    Received,
)
from hearts.ui.effects import NetworkEffect
from hearts.ui.messages import Message
from hearts.web.browser import Js, JsException, create_proxy, guarded, spawn, to_js, window


class FriendsConnection:
    """Carries out network orders one at a time, and reports what comes back."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._orders: asyncio.Queue[Order] = asyncio.Queue()
        self._connection: Js = None
        self._on_brokers = create_proxy(guarded(self._report_brokers))
        self._on_text = create_proxy(guarded(self._report_text))
        spawn(self._serve())

    def perform(self, effect: NetworkEffect) -> None:
        """Carry out an order, after any that are still waiting."""
        assert isinstance(effect, Send)
        order = effect.order
        if isinstance(order, Post) and self._connection and self._orders.empty():
            self._connection.post(*order)  # Without waiting for the page to be painted.
        else:
            self._orders.put_nowait(order)

    def _report(self, news: News) -> None:
        self._send(NetworkEvent(news))

    def _report_brokers(self, count: int) -> None:
        self._report(BrokersReached(count))

    def _report_text(self, sender: str, text: str) -> None:
        self._report(Received(sender, text))

    async def _serve(self) -> None:
        while True:
            order = await self._orders.get()
            if isinstance(order, Post):
                if self._connection:
                    self._connection.post(*order)
                continue
            if self._connection:  # Every other order ends the open connection.
                self._connection.hangUp()
                self._connection = None
            if not isinstance(order, HangUp) and (fault := await self._run_in_script(order)):
                self._report(fault)

    async def _run_in_script(self, order: MakeKeys | Connect) -> Fault | None:
        """Make keys or connect, and return the fault if that fails."""
        if not window.isSecureContext:
            return Fault.INSECURE
        try:
            script = await window.heartsBoot.loadConnection()
        except JsException:
            return Fault.DOWNLOAD
        if isinstance(order, MakeKeys):
            self._report(Keys(*await script.makeKeys()))
            return None
        options = order.invitation._asdict() | {
            "brokers": order.brokers,
            "key": order.key,
            "hosting": order.hosting,
            "maxBytes": MAX_GUEST_MESSAGE if order.hosting else MAX_STATE_UPDATE,
        }
        try:
            self._connection = await script.openConnection(
                to_js(options), self._on_brokers, self._on_text
            )
        except JsException:
            return Fault.KEY
        if order.hosting:
            self._report(QrCode(*script.qrCode(order.link)))
        return None
