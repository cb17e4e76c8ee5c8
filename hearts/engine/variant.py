"""What a game of Hearts is played with: its seats and sides, its deck, and what the cards cost."""

from dataclasses import dataclass
from functools import cached_property

from hearts.engine.cards import ALL_CARDS, HEARTS, QUEEN_OF_SPADES, Card, Cards, parse_cards

_CLASSIC_VALUES = dict.fromkeys(HEARTS, 1) | {QUEEN_OF_SPADES: 13}
# The penalty cards' values, by the name of the scoring. Classic's must come first.
SCORINGS = {
    "classic": _CLASSIC_VALUES,
    "black-maria": _CLASSIC_VALUES | {Card.parse("KS"): 10, Card.parse("AS"): 7},
    "spot": {card: card.rank + 2 for card in HEARTS} | {QUEEN_OF_SPADES: 25},
}
# By the number of players: the cards that are left out, and how many seats a side may have.
# Classic's must come first.
SEATINGS = {4: ("", (1, 2)), 3: ("2D", (1,)), 5: ("2D 2C", (1,))}


@dataclass(frozen=True, eq=False)
class Variant:
    """A form of the game: its seats and sides, its deck and its cards' values."""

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
        """The numbers of the sides, each of which is that of the side's first seat."""
        return range(self.players // self.side_size)

    @cached_property
    def opening_card(self) -> Card:
        """The card that leads the first trick: the lowest club in the deck."""
        return min(self.deck)

    @cached_property
    def hand_size(self) -> int:
        """How many cards each seat is dealt."""
        return len(self.deck) // self.players

    @cached_property
    def penalty_cards(self) -> Cards:
        """The cards that cost points."""
        return frozenset(self.values)

    @cached_property
    def penalty_spades(self) -> Cards:
        """The spades that cost points: the queen, and in Black Maria the king and ace."""
        return self.penalty_cards - HEARTS

    @cached_property
    def moon_points(self) -> int:
        """The total of all penalty cards, which is also what a moon is worth."""
        return self.points(self.deck)

    @cached_property
    def unit(self) -> float:
        """How many of this variant's points matter as much as one point in Classic."""
        return self.moon_points / STANDARD.moon_points

    def points(self, cards: Cards) -> int:
        """Return the total penalty value of the cards."""
        return sum(map(self.values.__getitem__, self.penalty_cards.intersection(cards)))

    def clockwise(self, seat: int, steps: int = 1) -> int:
        """Return the seat that is `steps` places clockwise from `seat`."""
        return (seat + steps) % self.players

    def side_of(self, seat: int) -> int:
        """Return the number of the side that the seat belongs to."""
        return seat % len(self.sides)

    def team(self, seat: int) -> range:
        """Return the seats on the same side as `seat`, including it."""
        return self.seats[self.side_of(seat) :: len(self.sides)]

    def partner(self, seat: int) -> int | None:
        """Return the seat's partner, or None if each plays alone."""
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
