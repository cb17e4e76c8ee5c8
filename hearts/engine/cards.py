"""Cards and suits."""

from collections.abc import Iterable
from enum import IntEnum

from hearts.engine.errors import MalformedError

RANKS = "23456789TJQKA"
SUIT_LETTERS = "CDHS"
PASS_SIZE = 3


class Suit(IntEnum):
    """One of the four suits, in the order in which cards sort."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        """The suit's letter in a card's name: C, D, H or S."""
        return SUIT_LETTERS[self]

    @property
    def red(self) -> bool:
        """Whether the suit is diamonds or hearts."""
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def cards(self) -> "Cards":
        """The thirteen cards of the suit."""
        return _CARDS_BY_SUIT[self]


class Card(int):
    """A playing card, as a number from 0 to 51 that sorts by suit and then by rank."""

    __slots__ = ()

    @staticmethod
    def parse(name: object) -> "Card":
        """Return the card with a name such as "QS", or raise `MalformedError`."""
        if isinstance(name, str) and name in _BY_NAME:
            return _BY_NAME[name]
        raise MalformedError("card", text=name)

    @property
    def suit(self) -> Suit:
        return SUITS[self // 13]

    @property
    def rank(self) -> int:
        """The card's rank, from 0 for a two to 12 for an ace."""
        return self % 13

    def beats(self, other: "Card") -> bool:
        """Return whether this card is a higher card of the same suit as `other`."""
        return self // 13 == other // 13 and self > other

    def __repr__(self) -> str:
        return RANKS[self % 13] + SUIT_LETTERS[self // 13]

    __str__ = __repr__


Cards = frozenset[Card]

SUITS = tuple(Suit)
DECK = tuple(Card(number) for number in range(52))
_BY_NAME = {str(card): card for card in DECK}
_CARDS_BY_SUIT = tuple(frozenset(DECK[13 * suit : 13 * suit + 13]) for suit in SUITS)

NO_CARDS: Cards = frozenset()
ALL_CARDS: Cards = frozenset(DECK)
CLUBS, DIAMONDS, HEARTS, SPADES = _CARDS_BY_SUIT
TWO_OF_CLUBS = Card.parse("2C")
JACK_OF_DIAMONDS = Card.parse("JD")
QUEEN_OF_SPADES = Card.parse("QS")
HIGH_SPADES = frozenset(card for card in SPADES if card > QUEEN_OF_SPADES)
LOW_SPADES = frozenset(card for card in SPADES if card < QUEEN_OF_SPADES)


def parse_cards(names: object) -> Cards:
    """Parse a set of cards from "QS 2C" or ["QS", "2C"], refusing any repeated card."""
    if isinstance(names, str):
        names = names.split()
    if not isinstance(names, list):
        raise MalformedError("cards", text=names)
    cards: set[Card] = set()
    for card in map(Card.parse, names):
        if card in cards:
            raise MalformedError("repeated_card", card=card)
        cards.add(card)
    return frozenset(cards)


def card_names(cards: Iterable[Card]) -> list[str]:
    """Return the names of the cards, sorted by suit and rank."""
    return [str(card) for card in sorted(cards)]
