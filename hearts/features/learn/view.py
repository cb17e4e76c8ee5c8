"""A guide, the list of keys and the credits."""

from pkgutil import get_data

from hearts.i18n.translator import Translator
from hearts.ui.input import SHORTCUTS
from hearts.ui.markup import Html, h
from hearts.ui.messages import OpenGuide
from hearts.ui.views.forms import dialog, tab

GUIDES = ("how-to-play", "strategy", "moon", "variants", "questions")


def _text_file(name: str) -> str:
    return (get_data("hearts.i18n.texts", name) or b"").decode()


def guide(name: str, has_pages: bool, words: Translator) -> Html:
    """Return a guide, with tabs for the others. `has_pages` adds a link to its own web page."""
    tabs = (tab(words(f"guide.{other}"), OpenGuide(other), other == name) for other in GUIDES)
    path = f"{words.language}/{name}.html"
    link = h("a", words("guide.page"), href=f"guides/{path}", target="_blank")
    body = (
        h("div", tabs, class_="tabs"),
        h("article", Html(_text_file(path)), class_="guide"),
        h("p", link) if has_pages else None,
    )
    return dialog(words(f"guide.{name}"), body, words)


def keys(words: Translator) -> Html:
    """Return the table of keyboard shortcuts."""
    listed = [("← →", "arrows"), (words("keys.enter_key"), "enter")]
    listed += [(key.upper(), key) for key in SHORTCUTS]
    rows = (
        h("tr", h("th", h("kbd", key), scope="row"), h("td", words(f"keys.{name}")))
        for key, name in listed
    )
    return dialog(words("menu.keys"), h("table", rows, class_="keys"), words)


def credits_and_licences(words: Translator) -> Html:
    """Return the credits, with the licences that the site builder has gathered."""
    paragraphs = (h("p", part) for part in _text_file("licences.txt").split("\n\n"))
    licences = h("div", paragraphs, lang="en", class_="licences")
    return dialog(words("menu.credits"), (h("p", words("credits.about")), licences), words)
