"""Fills in a catalogue's sentences with the cards, seats and numbers that they name."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from hearts.coach.results import Cause, Reason
from hearts.engine.cards import QUEEN_OF_SPADES, RANKS, Card, Suit
from hearts.engine.errors import HeartsError, IllegalMoveError
from hearts.engine.variant import STANDARD, Variant
from hearts.i18n.texts import CATALOGUES, DEFAULT_LANGUAGE, MODULES

SUIT_SIGNS = "♣♦♥♠"
MAX_NAME_IN_SENTENCE = 24
_CLASSIC_HAND_SIZE = STANDARD.hand_size
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")


def pick_language(setting: str, preferred: Sequence[str]) -> str:
    """Return the chosen language, or else the first of the browser's that the game has."""
    tags = (tag.lower().split("-")[0] for tag in (setting, *preferred))
    return next((tag for tag in tags if tag in CATALOGUES), DEFAULT_LANGUAGE)


def card_label(card: Card) -> str:
    """Return a card's short label, such as "10♥"."""
    return RANKS[card.rank].replace("T", "10") + SUIT_SIGNS[card.suit]


def isolated(text: str) -> str:
    """Return a text so marked that right-to-left letters in it cannot reorder what is beside it."""
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def _shortened(name: str) -> str:
    if len(name) <= MAX_NAME_IN_SENTENCE:
        return name
    return name[: MAX_NAME_IN_SENTENCE - 1].rstrip() + "…"


def _suffixes_for(variant: Variant) -> tuple[str, ...]:
    """Return the suffixes that a key may take in this variant, in the order they are tried."""
    if variant is STANDARD:
        return ()
    suffixes = (f"players{variant.players}", variant.scoring)
    return ("partners", *suffixes) if variant.side_size > 1 else suffixes


def _english_plural_form(count: float) -> int:
    return 0 if abs(count) == 1 else 1


class Translator:
    """Returns the sentence for a key in one language, with its placeholders filled in.

    In a sentence, `{x:cap}` starts with a capital, `{card:spoken}` is spelt out, and
    `{card:bare}` has no article.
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
        self._variant_suffixes = _suffixes_for(variant)
        self._game_details = {
            "queen": variant.values[QUEEN_OF_SPADES],
            "moon": variant.moon_points,
            "size": variant.hand_size,
            "opening": variant.opening_card,
            "players": "four",
        }
        self._plural_form = getattr(MODULES[language], "plural", _english_plural_form)
        self._polish: Callable[[str], str] = getattr(MODULES[language], "polish", str)

    def __call__(self, key: str, /, **details: Any) -> str:
        """Return the sentence for a key, with those details filled in."""
        for suffix in self._variant_suffixes:
            key = self._most_specific(key, suffix)
        if details.get("seat") == self.viewer:
            key = self._most_specific(key, "you")
        entry = self._catalogue[key]
        sentence: str = (
            entry if isinstance(entry, str) else entry[self._plural_form(details["count"])]
        )
        if not details and "{" not in sentence:
            return sentence
        details = self._game_details | details
        text = _PLACEHOLDER.sub(
            lambda at: self._detail_text(at[1], details[at[1]], at[2]), sentence
        )
        return self._polish(text)

    def for_variant(self, variant: Variant) -> "Translator":
        """Return a translator like this one for another variant."""
        if variant is self.variant:
            return self
        return Translator(self.language, self._names, self.viewer, variant)

    def with_texts(self, texts: Mapping[str, str | tuple[str, ...]]) -> "Translator":
        """Return a translator like this one that also knows those sentences."""
        extended = Translator(self.language, self._names, self.viewer, self.variant)
        extended._catalogue = {**self._catalogue, **texts}
        return extended

    def for_viewer(self, seat: int) -> "Translator":
        """Return a translator that speaks to another seat. An unnamed player is "the player"."""
        names = [self.name(each) for each in self.variant.seats]
        names[self.viewer] = self._names[self.viewer] or self("seat.player")
        return Translator(self.language, names, seat, self.variant)

    def name(self, seat: int) -> str:
        """Return a seat's name, or else its position as the viewer sees it."""
        chosen = self._names[seat] if seat < len(self._names) else ""
        return chosen or self(f"seat.{self.variant.clockwise(seat, -self.viewer)}")

    def spoken(self, card: Card) -> str:
        """Return a card's name in full, such as "queen of spades"."""
        return self("card.name", rank=self(f"rank.{RANKS[card.rank]}"), suit=card.suit)

    def number(self, value: float, decimals: int = 0) -> str:
        """Return a number with the language's decimal mark and a true minus sign."""
        text = f"{value:z.{decimals}f}".replace("-", "−")
        return text.replace(".", self("decimal_mark"))

    def listed(self, items: Sequence[str]) -> str:
        """Return items joined as in "a, b and c"."""
        if len(items) < 2:
            return "".join(items)
        return self("list", most=", ".join(items[:-1]), last=items[-1])

    def reason(self, prefix: str, reason: Reason) -> str:
        """Return the sentence for one of the coach's reasons, from the keys under `prefix`."""
        return self(f"{prefix}.{reason.kind}", **reason.details)

    def error(self, error: HeartsError) -> str:
        """Return the sentence that explains an error."""
        key, details = f"error.{error.reason}", error.details
        if (
            error.reason == "deal_size"
            and details.get("size", _CLASSIC_HAND_SIZE) != _CLASSIC_HAND_SIZE
        ):
            # Only a deal for four names its hands by the compass.
            key, details = "error.hand_size", details | {"number": int(str(details["seat"])) + 1}
        # Only an illegal move is about the game on the table. Other errors use Classic's words.
        variant = self.variant if isinstance(error, IllegalMoveError) else STANDARD
        return Translator(self.language, variant=variant)(key, **details)

    def _most_specific(self, key: str, suffix: str) -> str:
        return f"{key}.{suffix}" if f"{key}.{suffix}" in self._catalogue else key

    def _detail_text(self, name: str, value: Any, style: str | None) -> str:
        if name == "seat" and style in ("side", "Side") and self.variant.side_size > 1:
            text = self("side.other")
            return text.capitalize() if style == "Side" else text
        if name in ("seat", "mate"):
            return isolated(_shortened(self.name(value)))
        if isinstance(value, Cause):
            return self(f"cause.{value}")
        if name == "players":
            return self(f"number.{value}")
        if isinstance(value, Card) and style == "bare":
            text = card_label(value)
        elif isinstance(value, Card):
            label = self.spoken(value) if style == "spoken" else card_label(value)
            text = self(self._most_specific("card.the", RANKS[value.rank]), name=label)
        elif isinstance(value, frozenset):
            card_style = "spoken" if style == "spoken" else None
            text = self.listed(
                [self._detail_text("card", card, card_style) for card in sorted(value)]
            )
        elif isinstance(value, Suit):
            text = self(f"suit.{value.letter}")
        elif type(value) in (int, float):
            text = self.number(value, 1 if isinstance(value, float) else 0)
        else:
            text = isolated(str(value))
        return text[:1].upper() + text[1:] if style == "cap" else text
