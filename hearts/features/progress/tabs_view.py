"""The dialog that the four tabs of the player's record share."""

from hearts.features.progress.model import TABS
from hearts.i18n.translator import Translator
from hearts.ui.markup import Content, Html, h
from hearts.ui.messages import Open
from hearts.ui.views.forms import dialog, tab


def tabbed_dialog(current: str, body: Content, words: Translator) -> Html:
    """Return a tab's body under the row of tabs."""
    tabs = (tab(words(f"menu.{name}"), Open(name), name == current) for name in TABS)
    return dialog(words(f"menu.{current}"), (h("div", tabs, class_="tabs"), body), words)
