"""The page's one dialog element."""

from hearts.table.scene import Scene
from hearts.web.browser import Js, document, find, fixed, morph_children, window
from hearts.web.markup import Html
from hearts.web.screens.dialogs import dialog_markup


class DialogBox:
    def __init__(self) -> None:
        self._showing: object = None
        self._opener: Js = None

    def draw(self, scene: Scene) -> bool:
        """True if it has closed, and what opened it cannot take the focus back."""
        element, panel = fixed("#dialog"), scene.panel
        if panel is None:
            return self._close() if self._showing else False
        markup = dialog_markup(scene, panel, _article, not window.heartsBoot.embedded)
        if panel.dialog.screen == self._showing:  # It keeps its focus and its scroll.
            morph_children(element, markup)
            return False
        if not self._showing:
            self._opener = document.activeElement
        self._showing, element.innerHTML = panel.dialog.screen, str(markup)
        if not element.open:
            element.showModal()
        (find("#decline") or find("#dialog-title")).focus()
        return False

    def _close(self) -> bool:
        self._showing = None
        fixed("#dialog").close()
        fixed("#dialog").replaceChildren()
        usable = self._opener.isConnected and self._opener.tagName != "BODY"
        if usable:
            self._opener.focus()
        return not usable


def _article(language: str, guide: str) -> Html:
    return Html(find(f"#guide-{language}-{guide}").innerHTML)
