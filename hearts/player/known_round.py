"""A match as one seat knows it, with the seats rotated so that this seat is number 0."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from hearts.engine.cards import NO_CARDS, Card
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.rules import Direction
from hearts.engine.tricks import Play, Trick
from hearts.engine.view import View
from hearts.player.game import PLAYER

T = TypeVar("T")


@dataclass(frozen=True)
class KnownRound(Round):
    """A round under way, without the cards that the other seats hold."""

    exchanged: bool
    has_passed: frozenset[int]

    @staticmethod
    def of(view: View) -> "KnownRound":
        """Return the round that a seat's view describes."""
        seats, viewer = view.variant.seats, view.seat
        played = frozenset(card for seat, card in view.plays if seat == viewer)
        unknown = (NO_CARDS,) * (len(seats) - 1)
        passes = [NO_CARDS, *unknown]
        passes[view.giver(PLAYER)] = view.received
        passes[PLAYER] = view.passed | view.sent
        return KnownRound(
            view.rules,
            view.direction,
            _turned_tricks(view.tricks, viewer),
            deal=((((view.hand | played) - view.received) | view.passed), *unknown),
            passes=tuple(passes),
            hands=(view.hand, *unknown),
            exchanged=not view.passing,
            has_passed=frozenset(view.variant.clockwise(seat, -viewer) for seat in view.has_passed),
        )

    @property
    def passing(self) -> bool:
        """Whether the passed cards have yet to be exchanged."""
        return not self.exchanged

    @property
    def turn(self) -> int:
        """The seat to move. Before the opening lead, seat 1 stands for any other seat."""
        if self.next_seat is not None:
            return self.next_seat
        opens = self.passing or self.variant.opening_card in self.hands[PLAYER]
        return PLAYER if opens else PLAYER + 1

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that have a move to make."""
        if self.passing:
            return tuple(seat for seat in self.variant.seats if seat not in self.has_passed)
        return super().awaited

    def pass_cards(self, seat: int, cards: Iterable[Card]) -> "KnownRound":
        """Return the round after a seat's pass. The exchange waits for the host."""
        passes = super().pass_cards(seat, cards).passes
        return replace(self, passes=passes, has_passed=self.has_passed | {seat})

    def play(self, card: Card) -> "KnownRound":
        """Return the round after this seat plays a card."""
        after = super().play(card)
        return replace(self, tricks=after.tricks, hands=after.hands)

    def view(self, seat: int, totals: tuple[int, ...] = (), tie_break: bool = False) -> View:
        """Return a seat's view, which says who has passed."""
        return replace(super().view(seat, totals, tie_break), has_passed=self.has_passed)


def public_view(view: View) -> View:
    """Return a seat's view with only what the whole table can see."""
    # With no cards passed, a view would take the pass to be still under way.
    direction = view.direction if view.passing else Direction.NONE
    return View(
        view.rules,
        direction,
        view.tricks,
        seat=view.seat,
        hand=NO_CARDS,
        totals=view.totals,
        tie_break=view.tie_break,
        has_passed=view.has_passed,
    )


def rotated(by_seat: tuple[T, ...], viewer: int) -> tuple[T, ...]:
    """Return values that are listed by seat, rotated so that the viewer's comes first."""
    return by_seat[viewer:] + by_seat[:viewer]


def _turned_tricks(tricks: tuple[Trick, ...], viewer: int) -> tuple[Trick, ...]:
    return tuple(
        Trick(
            tuple(Play((seat - viewer) % trick.size, card) for seat, card in trick.plays),
            trick.size,
        )
        for trick in tricks
    )


def _turned_round(played: Round, viewer: int) -> Round:
    piles = (rotated(each, viewer) for each in (played.deal, played.passes, played.hands))
    return Round(played.rules, played.direction, _turned_tricks(played.tricks, viewer), *piles)


def followed_by(match: Match | None, following: Round) -> Match:
    """Return the match with another round added, or a new match of that round alone."""
    if match:
        return match.next_round(following.deal).with_round(following)
    return Match.start(following.deal, following.rules, following.direction).with_round(following)


def rotated_match(past: Match | None, viewer: int) -> Match | None:
    """Return a match of finished rounds, rotated so that the viewer is seat 0."""
    match = None
    for played in past.rounds if past else ():
        match = followed_by(match, _turned_round(played, viewer))
    return match
