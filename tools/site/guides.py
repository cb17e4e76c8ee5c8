"""The guides: articles with their examples and figures filled in, and plain pages of them."""

import json
import re
from typing import Any

from hearts.engine.cards import Card, parse_cards
from hearts.i18n.translator import Translator
from hearts.player.settings import LANGUAGES
from hearts.table.dialogs import GUIDES
from hearts.web.markup import Html, card_row, h, name_cards
from tools.site.files import ROOT, STATIC, integrity

FOLDER = STATIC / "guides"
TEXTS = ROOT / "hearts" / "i18n" / "texts"


def read_json(name: str) -> dict[str, Any]:
    data: dict[str, Any] = json.loads((FOLDER / f"{name}.json").read_bytes())
    return data


def _example(example: dict[str, Any], words: Translator) -> Html:
    """tests/test_guides.py checks each example against the engine."""
    marks: dict[Card, tuple[str, str]] = {}
    if "playable" in example:
        barred = parse_cards(example["held"]) - parse_cards(example["playable"])
        marks |= dict.fromkeys(barred, ("dimmed", "guide.barred"))
    if "winner" in example:
        marks[Card.parse(example["winner"])] = ("lifted", "guide.winning")
    marks |= dict.fromkeys(parse_cards(example.get("advised", "")), ("lifted", "card.hinted"))
    rows = (
        h("div", words(f"guide.{part}"), card_row(map(Card.parse, cards.split()), words, marks))
        for part in ("table", "held", "taken")
        if (cards := example.get(part))
    )
    return Html("".join(rows))


def article(language: str, guide: str) -> str:
    words, examples, figures = Translator(language), read_json("examples"), read_json("figures")
    text = name_cards(Html((TEXTS / language / f"{guide}.html").read_text("utf-8")), words)
    filled = re.sub(r"\{example:([\w-]+)\}", lambda at: _example(examples[at[1]], words), text)
    return re.sub(r"\{figure:([\w-]+)\}", lambda at: _figure(figures[at[1]], words), filled)


def _figure(value: float, words: Translator) -> str:
    if isinstance(value, float):
        return words.number(value, 1)
    return f"{value:,}".replace(",", "\u202f")  # Thin spaces suit both languages.


def articles() -> dict[str, bytes]:
    """Every article by its place in the package, for the game to show in a dialog.

    Its anchors become `data-part`, since the table has ids of its own.
    """
    return {
        f"hearts/i18n/texts/{language}/{guide}.html": (
            article(language, guide).replace(' id="', ' data-part="').encode()
        )
        for language in LANGUAGES
        for guide in GUIDES
    }


def guide_page(
    language: str, guide: str, style: str, sheets: list[str], icon: str, build: str
) -> str:
    words = Translator(language)
    policy = (
        "default-src 'none'; img-src 'self' data:; font-src data:; "
        f"style-src 'self' '{integrity(style.encode())}'"
    )
    links = [
        h(
            "a",
            words("guide.play"),
            class_="button gold",
            href=f"../../index.html?lang={language}",
        )
    ]
    for name in GUIDES:
        current = "page" if name == guide else None
        label = words(f"guide.{name}")
        links.append(h("a", label, class_="button", href=f"{name}.html", aria_current=current))
    for other in (code for code in LANGUAGES if code != language):
        name = Translator(other)("language")
        links.append(h("a", name, class_="button", href=f"../{other}/{guide}.html", lang=other))
    head = (
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("meta", http_equiv="Content-Security-Policy", content=policy),
        h("meta", name="hearts-build", content=build),
        h("title", f"{words(f'guide.{guide}')} · {words('title')}"),
        h("link", rel="icon", href=f"../../{icon}"),
        h("style", Html(style)),
        (h("link", rel="stylesheet", href=f"../../{sheet}") for sheet in sheets),
    )
    main = h(
        "main", h("h1", words(f"guide.{guide}")), Html(article(language, guide)), class_="guide"
    )
    body = h("body", h("nav", links, class_="tabs"), main, class_="guide-page paper")
    return "<!doctype html>\n" + h("html", h("head", head), body, lang=language)
