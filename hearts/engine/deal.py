"""Shuffling deals, and reading and writing them as the Deal tag of bridge's PBN format."""

import re
from random import Random, SystemRandom

from hearts.engine.cards import RANKS, SUITS, Card, Cards, parse_cards
from hearts.engine.errors import MalformedError
from hearts.engine.variant import STANDARD, Variant

Deal = tuple[Cards, ...]

SEAT_LETTERS = "SWNE"
_PBN_SUITS = SUITS[::-1]
_NUMBER_WORDS = {3: "three", 4: "four", 5: "five"}


def shuffled_deal(rng: Random | None = None, variant: Variant = STANDARD) -> Deal:
    """Return a random deal, from the system's randomness unless a generator is given."""
    deck = (rng or SystemRandom()).sample(sorted(variant.deck), len(variant.deck))
    return tuple(frozenset(deck[seat :: variant.players]) for seat in variant.seats)


def format_deal(deal: Deal) -> str:
    """Return the deal as a PBN Deal tag that starts from South."""

    def holding(cards: Cards) -> str:
        return "".join(RANKS[card.rank] for card in sorted(cards, reverse=True))

    hands = (".".join(holding(hand & suit.cards) for suit in _PBN_SUITS) for hand in deal)
    return "S:" + " ".join(hands)


def parse_deal(text: str, variant: Variant = STANDARD) -> Deal:
    """Parse a PBN deal as people write it: in any case, with 10 for T, from any first seat."""
    first, colon, rest = text.upper().replace("10", "T").partition(":")
    if not colon or first.strip() not in tuple(SEAT_LETTERS):
        raise MalformedError("deal_seat")
    words = re.findall(r"[^\s+]+", rest)
    if len(words) != variant.players:
        raise MalformedError("deal_hands", count=len(words), players=_NUMBER_WORDS[variant.players])
    start = SEAT_LETTERS.index(first.strip())
    hands = [_parse_hand(words[variant.clockwise(seat, -start)]) for seat in variant.seats]
    cards = parse_cards([str(card) for hand in hands for card in hand])  # Names any repeated card.
    for seat, hand in enumerate(hands):
        if len(hand) != variant.hand_size:
            raise MalformedError("deal_size", seat=seat, count=len(hand), size=variant.hand_size)
    check_in_deck(cards, variant)
    return tuple(map(frozenset, hands))


def check_in_deck(cards: Cards, variant: Variant) -> None:
    """Raise `MalformedError` if any of the cards is left out of the variant's deck."""
    if left_out := cards - variant.deck:
        raise MalformedError("left_out", card=min(left_out), count=variant.players)


def _parse_hand(word: str) -> list[Card]:
    holdings = word.split(".")
    # A sentence's full stop looks like a fifth, empty suit.
    if len(holdings) < len(SUITS) or any(holdings[len(SUITS) :]):
        raise MalformedError("deal_suits", text=word)
    cards = []
    for suit, holding in zip(_PBN_SUITS, holdings, strict=False):
        for rank in holding.strip("-"):
            if rank not in RANKS:
                raise MalformedError("deal_rank", text=rank)
            cards.append(Card.parse(rank + suit.letter))
    return cards
