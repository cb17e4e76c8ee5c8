"""Builds HTML. Any string that is not `Html` is escaped, so that users' text stays text."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Union

from hearts.engine.cards import DECK, Card, Suit
from hearts.i18n.translator import SUIT_SIGNS, Translator, card_label

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID_TAGS = ("input", "link", "meta")
_CARDS_BY_LABEL = {card_label(card): card for card in DECK}
_CARD_LABEL = re.compile(rf"(?:10|[2-9JQKA])[{SUIT_SIGNS}]")


class Html(str):
    __slots__ = ()


Content = Union[str, None, Iterable["Content"]]  # noqa: UP007


def join(*contents: Content) -> Html:
    parts = []
    for content in contents:
        if isinstance(content, str):
            parts.append(content if isinstance(content, Html) else content.translate(_ESCAPES))
        elif content is not None:
            parts.append(join(*content))
    return Html("".join(parts))


def h(tag: str, /, *children: Content, **attributes: object) -> Html:
    """An element. In a name `_` is `-`; a value of None or False leaves the attribute out."""
    opening = tag
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else str(value).translate(_ESCAPES)
            opening += f' {name.rstrip("_").replace("_", "-")}="{text}"'
    return Html(f"<{opening}>" if tag in _VOID_TAGS else f"<{opening}>{join(*children)}</{tag}>")


@cache
def icon(name: str, style: str = "") -> Html:
    return h(
        "svg",
        h("use", href=f"#i-{name}"),
        class_=f"icon {style}",
        viewBox="0 0 24 24",
        aria_hidden="true",
    )


@cache
def face(name: str) -> Html:
    art = h("use", href=f"#face-{name}")
    return h("svg", art, class_="face", viewBox="4 10 112 112", aria_hidden="true")


def ring() -> Html:
    """The print on the felt."""
    art = h("use", href="#suit-ring")
    return h("svg", art, class_="ring", viewBox="-101 -101 202 202", aria_hidden="true")


@cache
def suit_sign(suit: Suit) -> Html:
    return h("span", SUIT_SIGNS[suit], class_=f"sign suit-{suit.letter}")


def button(label: Content, action: str, value: object = None, **attributes: object) -> Html:
    return h("button", label, type="button", data_action=action, data_value=value, **attributes)


def icon_button(name: str, label: str, action: str, value: object = None, style: str = "") -> Html:
    return button(icon(name), action, value, class_=f"round {style}", aria_label=label, title=label)


def if_long(text: str, letters: int) -> str:
    """The class that sets a long name or heading in smaller type, so that it stays whole."""
    return "long" if len(text) > letters else ""


def spoken(text: str) -> Html:
    """Text for screen readers alone."""
    return h("span", text, class_="spoken")


def card_face(card: Card, label: str | None = None, look: str = "", **attributes: object) -> Html:
    role = "img" if label else None
    return h("span", class_=f"card face-{card} {look}", role=role, aria_label=label, **attributes)


def card_row(
    cards: Iterable[Card], words: Translator, marks: Mapping[Card, tuple[str, str]]
) -> Html:
    """Overlapping cards. A mark is a style, and the catalogue key that says what it means."""
    faces = []
    for card in cards:
        style, key = marks.get(card, ("", ""))
        label = words(key, name=words.spoken(card)) if key else words.spoken(card)
        faces.append(h("span", card_face(card, label, style)))
    return h("div", faces, class_="cards")


def card_name(card: Card, words: Translator) -> Html:
    """Shown as Q♠ and spoken as "queen of spades"."""
    shown, style = (card_label(card)[:-1], suit_sign(card.suit)), f"named suit-{card.suit.letter}"
    return h("span", shown, class_=style, role="img", aria_label=words.spoken(card))


def name_cards(text: str, words: Translator) -> Html:
    return Html(_CARD_LABEL.sub(lambda at: card_name(_CARDS_BY_LABEL[at[0]], words), join(text)))
