"""What a game of Hearts is played with: its seats, its deck, and what the cards cost."""

from dataclasses import dataclass
from functools import cached_property

from hearts.engine.cards import ALL_CARDS, HEARTS, QUEEN_OF_SPADES, TWO_OF_CLUBS, Card, Cards


@dataclass(frozen=True, eq=False)
class Variant:
    players: int
    deck: Cards
    opening_card: Card
    values: dict[Card, int]  # Of the penalty cards; the others cost nothing.

    @cached_property
    def seats(self) -> range:
        return range(self.players)

    @cached_property
    def hand_size(self) -> int:
        return len(self.deck) // self.players

    @cached_property
    def penalty_cards(self) -> Cards:
        return frozenset(self.values)

    @cached_property
    def moon_points(self) -> int:
        return self.points(self.deck)

    def points(self, cards: Cards) -> int:
        return sum(map(self.values.__getitem__, self.penalty_cards.intersection(cards)))

    def clockwise(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players


STANDARD = Variant(
    players=4,
    deck=ALL_CARDS,
    opening_card=TWO_OF_CLUBS,
    values=dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: 13},
)
