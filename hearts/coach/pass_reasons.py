"""The reasons for a pass, which describe the cards that it leaves."""

from collections.abc import Iterator

from hearts.coach.results import Reason, because
from hearts.coach.situation import HIGH_RANK, LOW_RANK
from hearts.engine.cards import (
    DIAMONDS,
    HEARTS,
    HIGH_SPADES,
    JACK_OF_DIAMONDS,
    LOW_SPADES,
    QUEEN_OF_SPADES,
    SPADES,
    Cards,
    Suit,
)
from hearts.engine.view import View

ENOUGH_QUEEN_GUARDS = 3
SHORT_SUIT = 2
MOON_CARDS_NAMED = 3


def pass_reasons(view: View, passed: Cards, for_moon: bool) -> Iterator[Reason]:
    """Yield what is good about the cards that a pass leaves, the most important first."""
    kept = view.hand - passed
    if for_moon:
        highest = sorted(kept, key=lambda card: (card.rank, card))[-MOON_CARDS_NAMED:]
        yield because("left_for_moon", cards=frozenset(highest))
        return
    yield from _spade_reasons(passed, kept)
    plain_suits = [suit for suit in Suit if suit is not Suit.SPADES and passed & suit.cards]
    for suit in plain_suits:
        if not kept & suit.cards:
            yield because("left_void", suit=suit)
    catchers = frozenset(card for card in kept & DIAMONDS if card >= JACK_OF_DIAMONDS)
    if view.rules.jack_of_diamonds and catchers:
        yield because("left_for_jack", cards=catchers)
    for suit in sorted(plain_suits, key=lambda suit: suit is not Suit.HEARTS):
        left, given = kept & suit.cards, passed & suit.cards
        if left and max(given).rank >= HIGH_RANK > max(left).rank:
            yield because("left_only_low", suit=suit, card=max(left))
        elif suit is Suit.HEARTS and left and max(left) > min(given):
            yield because("left_moon_stopper", card=max(left))
        elif 0 < len(left) <= SHORT_SUIT and suit is not Suit.HEARTS:
            yield because("left_short", suit=suit, cards=left)
        elif left and max(given).rank >= HIGH_RANK and min(left).rank <= LOW_RANK:
            yield because("left_low_card", suit=suit, card=min(left))
    if any(card.rank >= HIGH_RANK for card in passed - HEARTS - SPADES):
        yield because("left_fewer_high")


def _spade_reasons(passed: Cards, kept: Cards) -> Iterator[Reason]:
    guards, dangers = len(kept & LOW_SPADES), HIGH_SPADES | {QUEEN_OF_SPADES}
    if QUEEN_OF_SPADES in kept:
        others = len(kept & SPADES) - 1
        if others >= ENOUGH_QUEEN_GUARDS and not passed & LOW_SPADES:
            yield because("left_guarded_queen", count=others)
    elif passed & dangers and not kept & dangers:
        yield because("left_low_spades" if guards else "left_no_spades")
    elif QUEEN_OF_SPADES in passed:
        yield because("left_no_queen")
