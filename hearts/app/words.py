"""Puts a catalogue's sentences into words, with the cards, seats and numbers that they name."""

import re
from collections.abc import Sequence
from typing import Any

from hearts.app.game import PLAYER
from hearts.app.texts import CATALOGUES
from hearts.coach.reasons import Reason
from hearts.engine.cards import RANKS, Card, Suit
from hearts.engine.errors import HeartsError

SUIT_SIGNS = "♣♦♥♠"
NAME_IN_SENTENCE = 12
_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
_SPANISH_CONTRACTION = re.compile(r"\b(de|a) el (?=(?:\d+|[AK])[♣♦♥♠])")


def pick_language(setting: str, preferred: Sequence[str]) -> str:
    tags = (tag.lower().split("-")[0] for tag in (setting, *preferred))
    return next((tag for tag in tags if tag in CATALOGUES), "en")


def card_label(card: Card) -> str:
    return RANKS[card.rank].replace("T", "10") + SUIT_SIGNS[card.suit]


def _shortened(name: str) -> str:
    return name if len(name) <= NAME_IN_SENTENCE else name[: NAME_IN_SENTENCE - 1].rstrip() + "…"


class Words:
    """In a sentence, `{x:cap}` starts with a capital and `{card:spoken}` is spelt out.

    A key has a variant for one (`count` is 1) if it is a pair, and may have a `.you` variant for
    when `seat` is the player.
    """

    def __init__(self, language: str, names: Sequence[str] = ("", "", "", "")) -> None:
        self.language, self._names = language, names
        self._catalogue = CATALOGUES[language]

    def __call__(self, key: str, /, **details: Any) -> str:
        if details.get("seat") == PLAYER and f"{key}.you" in self._catalogue:
            key += ".you"
        entry = self._catalogue[key]
        sentence = entry if isinstance(entry, str) else entry[abs(details["count"]) != 1]
        if not details:
            return sentence
        text = _PLACEHOLDER.sub(lambda at: self._worded(at[1], details[at[1]], at[2]), sentence)
        if self.language == "es":
            text = _SPANISH_CONTRACTION.sub(lambda at: f"{at[1]}l ", text)
        return text

    def name(self, seat: int) -> str:
        return self._names[seat] or self(f"seat.{seat}")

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
        return self(f"error.{error.reason}", **error.details)

    def _worded(self, name: str, value: Any, style: str | None) -> str:
        if name == "seat":
            return _shortened(self.name(value))
        if isinstance(value, Card):
            label = self.spoken(value) if style == "spoken" else card_label(value)
            text = self("card.the_court" if value.rank in (9, 10) else "card.the", name=label)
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
