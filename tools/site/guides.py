"""Builds the guides, both as articles for the game's dialog and as pages of their own."""

import json
import re
from typing import Any

from hearts.engine.cards import Card, parse_cards
from hearts.features.learn.view import GUIDES
from hearts.i18n.translator import Translator
from hearts.player.settings import LANGUAGES
from hearts.ui.markup import Html, card_row, h, mark_up_cards
from tools.site.assets import ROOT, STATIC, integrity

FOLDER = STATIC / "guides"
TEXTS = ROOT / "hearts" / "i18n" / "texts"


def read_json(name: str) -> dict[str, Any]:
    """Return the contents of a JSON file in static/guides."""
    data: dict[str, Any] = json.loads((FOLDER / f"{name}.json").read_bytes())
    return data


def _example_html(example: dict[str, Any], translator: Translator) -> Html:
    """Return an example position as rows of cards. tests/site/test_guides.py checks each one."""
    marks: dict[Card, tuple[str, str]] = {}
    if "playable" in example:
        barred = parse_cards(example["held"]) - parse_cards(example["playable"])
        marks |= dict.fromkeys(barred, ("dimmed", "guide.barred"))
    if "winner" in example:
        marks[Card.parse(example["winner"])] = ("lifted", "guide.winning")
    marks |= dict.fromkeys(parse_cards(example.get("advised", "")), ("lifted", "card.hinted"))
    rows = (
        h(
            "div",
            translator(f"guide.{part}"),
            card_row(map(Card.parse, cards.split()), translator, marks),
        )
        for part in ("table", "held", "taken")
        if (cards := example.get(part))
    )
    return Html("".join(rows))


def article(language: str, guide: str) -> str:
    """Return a guide's HTML in one language, with its examples and figures filled in."""
    translator, examples, figures = (
        Translator(language),
        read_json("examples"),
        read_json("figures"),
    )
    text = mark_up_cards(Html((TEXTS / language / f"{guide}.html").read_text("utf-8")), translator)
    filled = re.sub(
        r"\{example:([\w-]+)\}", lambda at: _example_html(examples[at[1]], translator), text
    )
    return re.sub(
        r"\{figure:([\w-]+)\}", lambda at: _format_figure(figures[at[1]], translator), filled
    )


def _format_figure(value: float, translator: Translator) -> str:
    if isinstance(value, float):
        return translator.number(value, 1)
    return f"{value:,}".replace(",", "\u202f")  # Thin spaces suit both languages.


def articles() -> dict[str, bytes]:
    """Return every guide's HTML by its path in the package, for the game to show in a dialog.

    Their anchors become `data-part`, since the table has ids of its own.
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
    """Return a guide as a page of its own, which needs no script."""
    translator = Translator(language)
    policy = (
        "default-src 'none'; img-src 'self' data:; font-src data:; "
        f"style-src 'self' '{integrity(style.encode())}'"
    )
    links = [
        h(
            "a",
            translator("guide.play"),
            class_="button gold",
            href=f"../../index.html?lang={language}",
        )
    ]
    for name in GUIDES:
        current = "page" if name == guide else None
        label = translator(f"guide.{name}")
        links.append(h("a", label, class_="button", href=f"{name}.html", aria_current=current))
    for other in (code for code in LANGUAGES if code != language):
        name = Translator(other)("language")
        links.append(h("a", name, class_="button", href=f"../{other}/{guide}.html", lang=other))
    head = (
        h("meta", charset="utf-8"),
        h("meta", name="viewport", content="width=device-width, initial-scale=1"),
        h("meta", http_equiv="Content-Security-Policy", content=policy),
        h("meta", name="hearts-build", content=build),
        h("title", f"{translator(f'guide.{guide}')} · {translator('title')}"),
        h("link", rel="icon", href=f"../../{icon}"),
        h("style", Html(style)),
        (h("link", rel="stylesheet", href=f"../../{sheet}") for sheet in sheets),
    )
    main = h(
        "main",
        h("h1", translator(f"guide.{guide}")),
        Html(article(language, guide)),
        class_="guide",
    )
    body = h("body", h("nav", links, class_="tabs"), main, class_="guide-page paper")
    return "<!doctype html>\n" + h("html", h("head", head), body, lang=language)
