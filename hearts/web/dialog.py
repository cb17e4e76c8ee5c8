"""The two dialog elements, opened, redrawn and closed as the scene has them."""

from collections.abc import Callable

from hearts.app.scene import ScreenScene
from hearts.ui.messages import Back, Message
from hearts.web.browser import Js, document, fixed, listen, morph_children, or_none, set_attribute

# What takes the focus on opening: the first of these that is there.
OPENING_FOCUS = (
    ".dialog-body > .tabs [data-action=open][aria-pressed=true]",
    "#decline",
    "#resume",
    "#review-slider",
    "#dialog-title",
    "#page-title",
)


class Dialogs:
    """The page that covers the table, and the dialog that lies over both."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._page, self._dialog = _DialogElement("#page"), _DialogElement("#dialog")
        for each in (self._page, self._dialog):
            listen(each.element, "cancel", self._cancel)
            listen(each.element, "close", lambda _: self._reopen())

    def draw(self, page: ScreenScene | None, dialog: ScreenScene | None) -> None:
        """Show those screens, or close the elements that have none."""
        # An element that is opened later lies on top, so the page cannot open under the dialog.
        if not dialog or (page and not self._page.element.open):
            self._dialog.close()
        self._page.draw(page)
        self._dialog.draw(dialog)

    def _cancel(self, event: Js) -> None:
        if event.target.tagName == "DIALOG":  # A file chooser's own cancel bubbles up to here.
            event.preventDefault()
            self._send(Back())

    def _reopen(self) -> None:
        """Open again what the state still has open. Chromium closes a dialog on a second Esc."""
        self.draw(self._page.shown, self._dialog.shown)


class _DialogElement:
    def __init__(self, selector: str) -> None:
        self.element = fixed(selector)
        self.shown: ScreenScene | None = None
        self._opener: Js = None

    def draw(self, screen: ScreenScene | None) -> None:
        if screen is None:
            self.close()
            return
        element, before, self.shown = self.element, self.shown, screen
        is_new = before is None or before.name != screen.name
        if is_new:
            self._opener = self._opener if before else document.activeElement
            element.innerHTML = str(screen.markup.make())
            set_attribute(element, "data-screen", screen.name)
        elif before and before.markup != screen.markup:  # It keeps its focus and its scroll.
            morph_children(element, screen.markup.make())
        if not element.open:
            element.showModal()
            is_new = True
        if is_new or document.activeElement.tagName == "BODY":  # What had the focus is gone.
            candidates = (or_none(element.querySelector(each)) for each in OPENING_FOCUS)
            next(filter(None, candidates)).focus()
        if is_new and screen.section:
            element.querySelector(f"[data-part={screen.section}]").scrollIntoView()

    def close(self) -> None:
        if self.shown:
            self.shown = None
            self.element.close()
            self.element.replaceChildren()
            self._opener.focus()
