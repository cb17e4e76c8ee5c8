"""The line to a table of friends. static/js/line.js has its brokers and its cryptography."""

import asyncio
from collections.abc import Callable

from hearts.friends.messages import MAX_GUEST_MESSAGE, MAX_STATE_UPDATE, Post
from hearts.friends.network import (
    Connect,
    Fault,
    HangUp,
    Keys,
    MakeKeys,
    News,
    Order,
    QrCode,
    Reach,
    Received,
)
from hearts.table.intents import Heard, Intent
from hearts.web.browser import Js, JsException, create_proxy, guarded, spawn, to_js, window


class Line:
    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self._orders: asyncio.Queue[Order] = asyncio.Queue()
        self._open: Js = None
        self._on_reach = create_proxy(guarded(lambda count: self._tell(Reach(count))))
        self._on_text = create_proxy(guarded(lambda *letter: self._tell(Received(*letter))))
        spawn(self._serve())

    def order(self, order: Order) -> None:
        if isinstance(order, Post) and self._open and self._orders.empty():
            self._open.post(*order)  # Without waiting for the page to be painted.
        else:
            self._orders.put_nowait(order)

    def _tell(self, news: News) -> None:
        self._send(Heard(news))

    async def _serve(self) -> None:
        while True:
            order = await self._orders.get()
            if isinstance(order, Post):
                if self._open:
                    self._open.post(*order)
                continue
            if self._open:
                self._open.hangUp()
                self._open = None
            if not isinstance(order, HangUp) and (fault := await self._attempt(order)):
                self._tell(fault)

    async def _attempt(self, order: MakeKeys | Connect) -> Fault | None:
        if not window.isSecureContext:
            return Fault.INSECURE
        try:
            script = await window.heartsBoot.loadLine()
        except JsException:
            return Fault.DOWNLOAD
        if isinstance(order, MakeKeys):
            self._tell(Keys(*await script.makeKeys()))
            return None
        plan = order.invitation._asdict() | {
            "brokers": order.brokers,
            "key": order.key,
            "hosting": order.hosting,
            "most": MAX_GUEST_MESSAGE if order.hosting else MAX_STATE_UPDATE,
        }
        try:
            self._open = await script.openLine(to_js(plan), self._on_reach, self._on_text)
        except JsException:
            return Fault.KEY
        if order.hosting:
            self._tell(QrCode(*script.picture(order.link)))
        return None
