"""What a game of Hearts is played with: its seats and sides, its deck, and what the cards cost."""

from dataclasses import dataclass
from functools import cached_property

from hearts.engine.cards import ALL_CARDS, HEARTS, QUEEN_OF_SPADES, Card, Cards, parse_cards

_CLASSIC = dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: 13}
# The first of each is Classic's. The penalty cards' values:
SCORINGS = {
    "classic": _CLASSIC,
    "black-maria": _CLASSIC | {Card.parse("KS"): 10, Card.parse("AS"): 7},
    "spot": {card: card.rank + 2 for card in HEARTS} | {QUEEN_OF_SPADES: 25},
}
# By the number of players: the cards that are left out, and how many seats a side may have.
SEATINGS = {4: ("", (1, 2)), 3: ("2D", (1,)), 5: ("2D 2C", (1,))}


@dataclass(frozen=True, eq=False)
class Variant:
    players: int
    deck: Cards
    values: dict[Card, int]  # Of the penalty cards; the others cost nothing.
    side_size: int = 1  # The seats of a side share one pile and one total.
    scoring: str = "classic"

    @cached_property
    def seats(self) -> range:
        return range(self.players)

    @cached_property
    def sides(self) -> range:
        """A side goes by the number of its first seat."""
        return range(self.players // self.side_size)

    @cached_property
    def opening_card(self) -> Card:
        return min(self.deck)

    @cached_property
    def hand_size(self) -> int:
        return len(self.deck) // self.players

    @cached_property
    def penalty_cards(self) -> Cards:
        return frozenset(self.values)

    @cached_property
    def dear_spades(self) -> Cards:
        """The queen, and any other spade that costs points."""
        return self.penalty_cards - HEARTS

    @cached_property
    def moon_points(self) -> int:
        return self.points(self.deck)

    @cached_property
    def unit(self) -> float:
        """The points that matter as much here as one does in Classic."""
        return self.moon_points / STANDARD.moon_points

    def points(self, cards: Cards) -> int:
        return sum(map(self.values.__getitem__, self.penalty_cards.intersection(cards)))

    def clockwise(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def team(self, seat: int) -> range:
        """The seats of that seat's side."""
        return self.seats[self.side_of(seat) :: len(self.sides)]

    def partner(self, seat: int) -> int | None:
        return next((other for other in self.team(seat) if other != seat), None)


# By the rules' `players`, `partners` and `scoring`.
VARIANTS = {
    (players, size > 1, scoring): Variant(
        players, ALL_CARDS - parse_cards(left_out), values, size, scoring
    )
    for players, (left_out, side_sizes) in SEATINGS.items()
    for size in side_sizes
    for scoring, values in SCORINGS.items()
}
STANDARD = VARIANTS[4, False, "classic"]
MAX_PLAYERS = max(SEATINGS)
