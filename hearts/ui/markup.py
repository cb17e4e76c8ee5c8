"""Builds HTML. Any string that is not `Html` is escaped, so that users' text stays text."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple, ParamSpec, Union

from hearts.engine.cards import DECK, Card, Suit
from hearts.i18n.translator import SUIT_SIGNS, Translator, card_label
from hearts.ui.messages import Action

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID_TAGS = ("input", "link", "meta")
_CARDS_BY_LABEL = {card_label(card): card for card in DECK}
_CARD_LABEL = re.compile(rf"(?:10|[2-9JQKA])[{SUIT_SIGNS}]")


class Html(str):
    """Text that is already markup, and is not escaped again."""

    __slots__ = ()


Inputs = ParamSpec("Inputs")


class Deferred:
    """Markup that is made only if its inputs differ from those that were last drawn."""

    __slots__ = ("_key", "make")

    def __init__(
        self, view: Callable[Inputs, Html], *inputs: Inputs.args, **named: Inputs.kwargs
    ) -> None:
        self._key = view, inputs, named
        self.make: Callable[[], Html] = lambda: view(*inputs, **named)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Deferred) and self._key == other._key


class Offer(NamedTuple):
    """A button to offer the player: its label and its action."""

    label: str
    action: Action


Content = Union[str, None, Iterable["Content"]]  # noqa: UP007


def join(*contents: Content) -> Html:
    """Return the contents as one piece of markup, escaping any plain text."""
    parts = []
    for content in contents:
        if isinstance(content, str):
            parts.append(content if isinstance(content, Html) else content.translate(_ESCAPES))
        elif content is not None:
            parts.append(join(*content))
    return Html("".join(parts))


def h(tag: str, /, *children: Content, **attributes: object) -> Html:
    """Return an HTML element with its children and attributes.

    In an attribute's name `_` becomes `-`. A value of None or False leaves the attribute out.
    """
    opening = tag
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else str(value).translate(_ESCAPES)
            opening += f' {name.rstrip("_").replace("_", "-")}="{text}"'
    return Html(f"<{opening}>" if tag in _VOID_TAGS else f"<{opening}>{join(*children)}</{tag}>")


@cache
def icon(name: str, style: str = "") -> Html:
    """Return an icon from the page's sprites. `style` is an extra class."""
    return h(
        "svg",
        h("use", href=f"#i-{name}"),
        class_=f"icon {style}",
        viewBox="0 0 24 24",
        aria_hidden="true",
    )


@cache
def face(name: str) -> Html:
    """Return an animal's face from the page's sprites."""
    art = h("use", href=f"#face-{name}")
    return h("svg", art, class_="face", viewBox="4 10 112 112", aria_hidden="true")


def felt_ring() -> Html:
    """Return the ring of suits that is printed on the felt."""
    art = h("use", href="#suit-ring")
    return h("svg", art, class_="ring", viewBox="-101 -101 202 202", aria_hidden="true")


@cache
def suit_sign(suit: Suit) -> Html:
    """Return a suit's symbol, in the suit's colour."""
    return h("span", SUIT_SIGNS[suit], class_=f"sign suit-{suit.letter}")


def button(label: Content, action: Action, usable: bool = True, **attributes: object) -> Html:
    """Return a button that sends the action. One that is not usable can still take the focus."""
    return h(
        "button",
        label,
        type="button",
        data_action=action.action_name,
        aria_disabled=None if usable else "true",
        **action.attributes(),
        **attributes,
    )


def icon_button(
    name: str, label: str, action: Action, style: str = "", usable: bool = True
) -> Html:
    """Return a round button that shows an icon, with its label for screen readers and as a tip."""
    return button(
        icon(name), action, usable, class_=f"round {style}", aria_label=label, title=label
    )


def on_change(action: Action, as_typed: bool = False) -> dict[str, Any]:
    """Return the attributes that make a field send the action when it changes.

    The field's value replaces the action's first field. `as_typed` sends it at every keystroke.
    """
    others = {name: text for name, text in action.attributes().items() if name != "data-value"}
    return {"data-input" if as_typed else "data-change": action.action_name, **others}


def on_submit(action: Action) -> dict[str, Any]:
    """Return the attributes that make a form send the action, with any text box's value."""
    return {"data-submit": action.action_name, **action.attributes()}


def classes(*always: str, **optional: object) -> str | None:
    """Return a class attribute, with each optional class whose condition holds."""
    chosen = (name.replace("_", "-") for name, applies in optional.items() if applies)
    return " ".join(filter(None, (*always, *chosen))) or None


def true_or_false(value: bool) -> str:
    """Return a truth value as an ARIA attribute spells it."""
    return "true" if value else "false"


def class_if_long(text: str, letters: int) -> str:
    """Return the class that sets a long name or heading in smaller type, so that it stays whole."""
    return "long" if len(text) > letters else ""


def spoken(text: str) -> Html:
    """Return text that only screen readers present."""
    return h("span", text, class_="spoken")


def card_face(card: Card, label: str | None = None, look: str = "", **attributes: object) -> Html:
    """Return the picture of a card. `label` is for screen readers, and `look` is an extra class."""
    role = "img" if label else None
    return h("span", class_=f"card face-{card} {look}", role=role, aria_label=label, **attributes)


def card_row(
    cards: Iterable[Card], words: Translator, marks: Mapping[Card, tuple[str, str]]
) -> Html:
    """Return a row of overlapping cards.

    `marks` gives a card an extra class, and the catalogue key that says what the class means.
    """
    faces = []
    for card in cards:
        style, key = marks.get(card, ("", ""))
        label = words(key, name=words.spoken(card)) if key else words.spoken(card)
        faces.append(h("span", card_face(card, label, style)))
    return h("div", faces, class_="cards")


def card_name(card: Card, words: Translator) -> Html:
    """Return a card's name, which is shown as Q♠ and spoken as "queen of spades"."""
    shown, style = (card_label(card)[:-1], suit_sign(card.suit)), f"named suit-{card.suit.letter}"
    return h("span", shown, class_=style, role="img", aria_label=words.spoken(card))


def mark_up_cards(text: str, words: Translator) -> Html:
    """Return a text as markup, with each card label in it, such as Q♠, made a `card_name`."""
    return Html(_CARD_LABEL.sub(lambda at: card_name(_CARDS_BY_LABEL[at[0]], words), join(text)))
