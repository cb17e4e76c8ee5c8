"""The dialog that the two tabs of the player's record share."""

from hearts.features.progress.model import TABS
from hearts.i18n.translator import Translator
from hearts.ui.markup import Content, Html, h
from hearts.ui.messages import Open
from hearts.ui.views.forms import dialog, tab


def tabbed_dialog(current: str, main: Content, side: Content, words: Translator) -> Html:
    """Return a tab's two columns under the row of tabs. On a phone, one follows the other."""
    tabs = (tab(words(f"progress.tab.{name}"), Open(name), name == current) for name in TABS)
    columns = h("div", h("div", main), h("div", side), class_="record")
    return dialog(words("menu.progress"), (h("div", tabs, class_="tabs two"), columns), words)
