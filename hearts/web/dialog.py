"""A dialog element, opened, redrawn and closed as the scene has it."""

from pkgutil import get_data

from hearts.web.browser import Js, document, fixed, morph_children, or_none, set_attribute
from hearts.web.markup import Html

# What takes the focus on opening: the first of these that is there.
OPENING_FOCUS = (
    ".dialog-body > .tabs [data-action=open][aria-pressed=true]",
    "#decline",
    "#resume",
    "#review-slider",
    "#dialog-title",
    "#page-title",
)


class DialogBox:
    def __init__(self, selector: str) -> None:
        self._element = fixed(selector)
        self._screen: str | None = None
        self._markup = Html()
        self._opener: Js = None

    def draw(self, screen: str, markup: Html, part: str = "") -> None:
        """`part` names a heading to open at."""
        element = self._element
        if screen != self._screen:
            self._opener = self._opener if self._screen else document.activeElement
            element.innerHTML = str(markup)
            set_attribute(element, "data-screen", screen)
        elif markup != self._markup:  # The same screen keeps its focus and its scroll.
            morph_children(element, markup)
        fresh = screen != self._screen or not element.open
        self._screen, self._markup = screen, markup
        if not element.open:
            element.showModal()
        if fresh or document.activeElement.tagName == "BODY":  # What had the focus is gone.
            next(filter(None, (or_none(element.querySelector(s)) for s in OPENING_FOCUS))).focus()
            if part and fresh:
                element.querySelector(f"[data-part={part}]").scrollIntoView()

    def close(self) -> None:
        if self._screen:
            self._screen = None
            self._element.close()
            self._element.replaceChildren()
            self._opener.focus()


def article(language: str, guide: str) -> Html:
    return Html((get_data("hearts.i18n.texts", f"{language}/{guide}.html") or b"").decode())
