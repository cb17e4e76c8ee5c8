"""Puts a catalogue's sentences into words, with the cards, seats and numbers that they name."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from hearts.coach.reasons import Reason
from hearts.engine.cards import QUEEN_OF_SPADES, RANKS, Card, Suit
from hearts.engine.errors import HeartsError, IllegalMoveError
from hearts.engine.variant import STANDARD, Variant
from hearts.i18n.texts import CATALOGUES, DEFAULT_LANGUAGE, MODULES

SUIT_SIGNS = "♣♦♥♠"
NAME_IN_SENTENCE = 24
_USUAL_SIZE = STANDARD.hand_size
_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


def pick_language(setting: str, preferred: Sequence[str]) -> str:
    tags = (tag.lower().split("-")[0] for tag in (setting, *preferred))
    return next((tag for tag in tags if tag in CATALOGUES), DEFAULT_LANGUAGE)


def card_label(card: Card) -> str:
    return RANKS[card.rank].replace("T", "10") + SUIT_SIGNS[card.suit]


def _shortened(name: str) -> str:
    return name if len(name) <= NAME_IN_SENTENCE else name[: NAME_IN_SENTENCE - 1].rstrip() + "…"


class Translator:
    """In a sentence, `{x:cap}` starts with a capital and `{card:spoken}` is spelt out.
    `{seat:side}`, or `{seat:Side}` to start one, is a rival's name, or with partners their side.

    A key may have a form for each number, chosen by `count`, and a `.you` variant for when `seat`
    is the viewer, to whom the words are said. It may also have a form for the game being played:
    `.partners`, `.players3`, `.players5`, `.black-maria` or `.spot`, before any `.you`. Every
    sentence may name that game's `{queen}` and `{moon}` points, `{size}` and `{opening}` card.
    """

    def __init__(
        self,
        language: str,
        names: Sequence[str] = ("", "", "", ""),
        viewer: int = 0,
        variant: Variant = STANDARD,
    ) -> None:
        self.language, self._names, self.viewer = language, names, viewer
        self.variant, self._catalogue = variant, CATALOGUES[language]
        traits = ["partners"] * (variant.side_size > 1) + [f"players{variant.players}"]
        self._traits = () if variant is STANDARD else (*traits, variant.scoring)
        self._facts = {
            "queen": variant.values[QUEEN_OF_SPADES],
            "moon": variant.moon_points,
            "size": variant.hand_size,
            "opening": variant.opening_card,
            "players": "four",
        }
        self._plural = getattr(MODULES[language], "plural", lambda count: abs(count) != 1)
        self._polish: Callable[[str], str] = getattr(MODULES[language], "polish", str)

    def __call__(self, key: str, /, **details: Any) -> str:
        for trait in self._traits:
            key = self._most_specific(key, trait)
        if details.get("seat") == self.viewer:
            key = self._most_specific(key, "you")
        entry = self._catalogue[key]
        sentence: str = entry if isinstance(entry, str) else entry[self._plural(details["count"])]
        if not details and "{" not in sentence:
            return sentence
        details = self._facts | details
        text = _PLACEHOLDER.sub(lambda at: self._worded(at[1], details[at[1]], at[2]), sentence)
        return self._polish(text)

    def under(self, variant: Variant) -> "Translator":
        """For another game than the one on the table."""
        same = variant is self.variant
        return self if same else Translator(self.language, self._names, self.viewer, variant)

    def name(self, seat: int) -> str:
        chosen = self._names[seat] if seat < len(self._names) else ""
        return chosen or self(f"seat.{self.variant.clockwise(seat, -self.viewer)}")

    def spoken(self, card: Card) -> str:
        return self("card.name", rank=self(f"rank.{RANKS[card.rank]}"), suit=card.suit)

    def number(self, value: float, decimals: int = 0) -> str:
        text = f"{value:z.{decimals}f}".replace("-", "−")
        return text.replace(".", self("decimal_mark"))

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self("list", most=", ".join(items[:-1]), last=items[-1])

    def reason(self, prefix: str, reason: Reason) -> str:
        return self(f"{prefix}.{reason.kind}", **reason.details)

    def error(self, error: HeartsError) -> str:
        """Only a move is about this game. A deal of four names its hands by the compass."""
        key, details = f"error.{error.reason}", error.details
        if error.reason == "deal_size" and details.get("size", _USUAL_SIZE) != _USUAL_SIZE:
            key, details = "error.hand_size", details | {"number": int(str(details["seat"])) + 1}
        variant = self.variant if isinstance(error, IllegalMoveError) else STANDARD
        return Translator(self.language, variant=variant)(key, **details)

    def _most_specific(self, key: str, variant: str) -> str:
        return f"{key}.{variant}" if f"{key}.{variant}" in self._catalogue else key

    def _worded(self, name: str, value: Any, style: str | None) -> str:
        if name == "seat" and style in ("side", "Side") and self.variant.side_size > 1:
            text = self("side.other")
            return text.capitalize() if style == "Side" else text
        if name in ("seat", "mate"):
            return _shortened(self.name(value))
        if name == "players":
            return self(f"number.{value}")
        if isinstance(value, Card):
            label = self.spoken(value) if style == "spoken" else card_label(value)
            text = self(self._most_specific("card.the", RANKS[value.rank]), name=label)
        elif isinstance(value, frozenset):
            each = "spoken" if style == "spoken" else None
            text = self.listed([self._worded("card", card, each) for card in sorted(value)])
        elif isinstance(value, Suit):
            text = self(f"suit.{value.letter}")
        elif type(value) in (int, float):
            text = self.number(value, 1 if isinstance(value, float) else 0)
        else:
            text = str(value)
        return text[:1].upper() + text[1:] if style == "cap" else text
