"""The page's one dialog, and the questions asked in it."""

from collections.abc import Callable

from hearts.web.browser import Js, document, find, fixed, listen
from hearts.web.page import Page
from hearts.web.screens.frame import Screen, framed, question


class Dialog:
    def __init__(self, page: Page, on_close: Callable[[], None]) -> None:
        self.page, self._on_close = page, on_close
        self.name = ""
        self._from_menu = False
        self._on_yes: Callable[[], None] | None = None
        self._opener: Js = None
        self._listeners: list[Callable[[], object]] = []
        listen(fixed("#dialog"), "close", self._closed)

    def when_left(self, callback: Callable[[], object]) -> None:
        """Runs once, when the screen on show is closed or replaced."""
        self._listeners.append(callback)

    def show(self, name: str, screen: Screen) -> None:
        """Showing the same screen again redraws it, keeping the focus and the scroll."""
        element, focused = fixed("#dialog"), document.activeElement
        again = element.open and name == self.name
        scrolled = find(".dialog-body").scrollTop if again else 0
        if not again:
            self._leave()
        if not element.open:
            self._opener = focused
        self._from_menu = (
            name != "menu" and element.open and (self._from_menu or self.name == "menu")
        )
        self.name = name
        element.innerHTML = str(framed(screen, self.page.words, self._from_menu))
        if not element.open:
            element.showModal()
        find(".dialog-body").scrollTop = scrolled
        ((again and focused.id and find(f"#{focused.id}")) or find("#dialog-title")).focus()

    def close(self) -> None:
        fixed("#dialog").close()
        self._closed()

    def ask(self, texts: tuple[str, str, str, str], on_yes: Callable[[], None]) -> None:
        """`texts` are the title, the consequence, and the answers yes and no."""
        self.show("question", question(*texts))
        self._on_yes = on_yes
        find("#decline").focus()

    def confirm(self) -> None:
        on_yes = self._on_yes
        self.close()
        if on_yes:
            on_yes()

    def report(self, problem: str) -> None:
        if line := find("#problem"):
            line.textContent = problem

    def _leave(self) -> None:
        self._on_yes = None
        while self._listeners:
            self._listeners.pop()()

    def _closed(self, _event: Js = None) -> None:
        if fixed("#dialog").open or not self.name:
            return
        self._leave()
        self.name = ""
        fixed("#dialog").replaceChildren()
        if self._opener.isConnected and self._opener.tagName != "BODY":
            self._opener.focus()
        else:
            self.page.focus_table()
        self._on_close()
