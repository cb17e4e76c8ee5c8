"""A guide inside the game."""

from hearts.i18n.translator import Translator
from hearts.table.dialogs import GUIDES
from hearts.web.markup import Html, button, h
from hearts.web.screens.frame import Contents


def guide_address(language: str, name: str) -> str:
    return f"guides/{language}/{name}.html"


def guide(words: Translator, name: str, article: Html, has_pages: bool) -> Contents:
    tabs = (
        button(words(f"guide.{other}"), "guide", other, aria_pressed=str(other == name).lower())
        for other in GUIDES
    )
    link = h("a", words("guide.page"), href=guide_address(words.language, name), target="_blank")
    body = h("div", tabs, class_="tabs"), h("article", article, class_="guide")
    return Contents(words(f"guide.{name}"), (body, h("p", link) if has_pages else None))
