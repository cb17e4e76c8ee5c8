"""A round: one deal, from the pass to the last trick."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import compress

from hearts.engine.cards import NO_CARDS, PASS_SIZE, Card, Cards
from hearts.engine.deal import Deal
from hearts.engine.errors import IllegalMoveError
from hearts.engine.rules import CLASSIC, Direction, Rules
from hearts.engine.scoring import round_scores
from hearts.engine.tricks import Board, Play
from hearts.engine.view import View


@dataclass(frozen=True)
class Round(Board):
    """The full, immutable state of one deal, including every seat's hand."""

    deal: Deal
    passes: tuple[Cards, ...]
    hands: tuple[Cards, ...]

    @staticmethod
    def start(deal: Deal, direction: Direction = Direction.LEFT, rules: Rules = CLASSIC) -> "Round":
        """Return a new round on this deal, before any pass or play."""
        return Round(
            rules, rules.resolve_direction(direction), (), deal, (NO_CARDS,) * len(deal), deal
        )

    @property
    def passing(self) -> bool:
        """Whether some seat has yet to pass."""
        return self.direction is not Direction.NONE and not all(self.passes)

    @property
    def turn(self) -> int:
        """The seat to act; during the pass, the first seat that has yet to pass."""
        if self.passing:
            return self.passes.index(NO_CARDS)
        seat = self.next_seat
        if seat is None:
            opening = self.variant.opening_card
            return next(seat for seat, hand in enumerate(self.hands) if opening in hand)
        return seat

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that may act now: all that have yet to pass, or the one to play."""
        if self.passing:
            return tuple(seat for seat, cards in enumerate(self.passes) if not cards)
        return () if self.over else (self.turn,)

    @property
    def legal(self) -> Cards:
        """The cards that the seat to act may choose from."""
        hand = self.hands[self.turn]
        return hand if self.passing else self.playable(hand)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score for the round; raises `IllegalMoveError` until it is over."""
        if not self.over:
            raise IllegalMoveError("round_unfinished")
        return round_scores(self.taken, self.rules)

    def pass_cards(self, seat: int, cards: Iterable[Card]) -> "Round":
        """Return the round after the seat chooses its three cards to pass.

        Cards change hands only once every seat has chosen.
        """
        if not self.passing or self.passes[seat]:
            raise IllegalMoveError("not_passing")
        listed = list(cards)
        chosen = frozenset(listed)
        if not len(listed) == len(chosen) == PASS_SIZE:
            raise IllegalMoveError("three_cards")
        if missing := chosen - self.hands[seat]:
            raise IllegalMoveError("not_held", card=min(missing))
        passes = _with_seat_replaced(self.passes, seat, chosen)
        if not all(passes):
            return replace(self, passes=passes)
        hands = (self.deal[s] - passes[s] | passes[self.giver(s)] for s in self.variant.seats)
        return replace(self, passes=passes, hands=tuple(hands))

    def play(self, card: Card) -> "Round":
        """Return the round after the seat to act plays the card, or raise `IllegalMoveError`."""
        if self.passing or self.over:
            raise IllegalMoveError("not_playing")
        seat = self.turn
        self.check_play(self.hands[seat], card)
        hands = _with_seat_replaced(self.hands, seat, self.hands[seat] - {card})
        tricks = self.tricks_after(Play(seat, card))
        return Round(self.rules, self.direction, tricks, self.deal, self.passes, hands)

    def rewound(self, plays: int) -> "Round":
        """Return the round as it stood after the pass and the given number of plays."""
        hands = list(self.hands)
        for seat, card in self.plays[plays:]:
            hands[seat] |= {card}
        whole, begun = divmod(plays, self.variant.players)
        tricks = self.tricks[:whole]
        if begun:
            partial = self.tricks[whole]
            tricks += (replace(partial, plays=partial.plays[:begun]),)
        return replace(self, tricks=tricks, hands=tuple(hands))

    def restarted(self) -> "Round":
        """Return the same deal from its start, before the pass."""
        return Round.start(self.deal, self.direction, self.rules)

    def view(self, seat: int, totals: tuple[int, ...] = (), tie_break: bool = False) -> View:
        """Return what the seat may know: its own cards, and everything public."""
        exchanged = not self.passing
        return View(
            self.rules,
            self.direction,
            self.tricks,
            seat=seat,
            hand=self.hands[seat],
            passed=self.passes[seat] if exchanged else NO_CARDS,
            received=self.passes[self.giver(seat)] if exchanged else NO_CARDS,
            totals=totals or (0,) * self.variant.players,
            tie_break=tie_break or self.rules.is_one_hand,
            has_passed=frozenset(() if exchanged else compress(self.variant.seats, self.passes)),
            sent=NO_CARDS if exchanged else self.passes[seat],
        )


def _with_seat_replaced(piles: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*piles[:seat], cards, *piles[seat + 1 :])
