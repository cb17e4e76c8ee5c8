"""What one seat may know. Computer players and hints are given this and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations

from hearts.engine.cards import ALL_CARDS, NO_CARDS, QUEEN_OF_SPADES, Cards, Suit
from hearts.engine.rules import MAX_LIMIT, Direction
from hearts.engine.tricks import Board, Restriction
from hearts.engine.variant import STANDARD


@dataclass(frozen=True)
class View(Board):
    """A round as one seat sees it: its own cards, the tricks and the match totals."""

    seat: int
    hand: Cards
    passed: Cards = NO_CARDS
    received: Cards = NO_CARDS
    totals: tuple[int, ...] = (0,) * STANDARD.players
    tie_break: bool = False  # The round decides the match at any totals, as a one-hand game's does.
    # Until the cards change hands: the seats that have chosen, and this one's choice. They affect
    # no decision, so views compare equal without them, and a hint stays valid while others choose.
    has_passed: frozenset[int] = field(default=frozenset(), compare=False)
    sent: Cards = field(default=NO_CARDS, compare=False)
    own_points_only: bool = False  # The seat plays for its own lowest score, whatever the others'.

    @property
    def passing(self) -> bool:
        """Whether the passed cards have yet to change hands."""
        return self.direction is not Direction.NONE and not self.passed

    @cached_property
    def legal(self) -> Cards:
        """The cards to choose from, when it is this seat's turn."""
        return self.hand if self.passing else self.playable(self.hand)

    @cached_property
    def others(self) -> tuple[int, ...]:
        """The other seats, clockwise."""
        return tuple(self.variant.clockwise(self.seat, step) for step in self.variant.seats[1:])

    @property
    def partner(self) -> int | None:
        """This seat's partner, or None if each plays alone."""
        return self.variant.partner(self.seat)

    @property
    def rivals(self) -> tuple[int, ...]:
        """The seats of the other sides, clockwise."""
        return tuple(seat for seat in self.others if seat != self.partner)

    @property
    def yet_to_play(self) -> tuple[int, ...]:
        """The seats that play after this one in the current trick."""
        return self.others[: -len(self.trick.plays)] if self.trick else self.others

    @cached_property
    def unseen(self) -> Cards:
        """The cards that the other seats hold between them."""
        return self.variant.deck - self.hand - self.played

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat still holds."""
        seats = [play.seat for play in self.plays]
        return tuple(self.variant.hand_size - seats.count(seat) for seat in self.variant.seats)

    @cached_property
    def known_absent(self) -> tuple[Cards, ...]:
        """For each seat, the cards that its own plays prove it does not hold."""
        known_absent = [NO_CARDS] * self.variant.players
        board = Board(self.rules, self.direction, ())
        for play in self.plays:
            for reason, barred in board.restrictions():
                if play.card in barred:
                    known_absent[play.seat] |= ALL_CARDS - barred - self._exempt_cards(reason)
            board = Board(self.rules, self.direction, board.tricks_after(play))
        return tuple(known_absent)

    @cached_property
    def possible(self) -> tuple[Cards, ...]:
        """For each seat, the cards that it might hold, going by voids and the pass."""
        receiver = self.receiver(self.seat)
        return tuple(
            self.hand
            if seat == self.seat
            else self.unseen
            - self.known_absent[seat]
            - (NO_CARDS if seat == receiver else self.passed)
            for seat in self.variant.seats
        )

    @cached_property
    def may_hold(self) -> tuple[Cards, ...]:
        """For each seat, the cards of `possible` that counting the hands does not rule out.

        If the cards that only some seats can have are enough to fill their hands, those seats hold
        nothing else.
        """
        cards = list(self.possible)
        for group, theirs, room in self.confined_cards():
            if len(theirs) == room:
                for seat in group:
                    cards[seat] &= theirs
        return tuple(cards)

    @cached_property
    def cards_behind(self) -> Cards:
        """The cards that the seats yet to play to this trick may hold."""
        return NO_CARDS.union(*(self.may_hold[seat] for seat in self.yet_to_play))

    def confined_cards(self) -> Iterator[tuple[tuple[int, ...], Cards, int]]:
        """Yield each group of other seats, the cards that only it can have, and its hands' size.

        The empty group is included, and the group of all the others is not.
        """
        sizes = self.hand_sizes
        for count in range(len(self.others)):
            for group in combinations(self.others, count):
                outside = (self.possible[seat] for seat in self.others if seat not in group)
                yield group, self.unseen.difference(*outside), sum(sizes[seat] for seat in group)

    def without_totals(self) -> "View":
        """Return the view as if the match were far from its end, so that only this hand matters."""
        rules = replace(self.rules, limit=MAX_LIMIT, hands=0)
        return replace(self, rules=rules, totals=(0,) * self.variant.players, tie_break=False)

    def shown_void(self, seat: int, suit: Suit) -> bool:
        """Return whether the seat's plays prove that it has no card of the suit."""
        return suit.cards <= self.known_absent[seat]

    def _exempt_cards(self, reason: Restriction) -> Cards:
        spared = reason is Restriction.HEARTS_NOT_BROKEN and self.rules.heart_instead_of_queen
        return frozenset({QUEEN_OF_SPADES}) if spared else NO_CARDS
