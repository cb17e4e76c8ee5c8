"""A match as one seat knows it, turned so that this seat is 0. The ordinary table can show it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from hearts.engine.cards import NO_CARDS, Card
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.tricks import Play, Trick
from hearts.engine.view import View
from hearts.player.game import PLAYER

T = TypeVar("T")


@dataclass(frozen=True)
class KnownRound(Round):
    """A round under way, in which the other seats' cards are not there."""

    exchanged: bool
    has_passed: frozenset[int]

    @staticmethod
    def of(view: View) -> "KnownRound":
        seats, me = view.variant.seats, view.seat
        played = frozenset(card for seat, card in view.plays if seat == me)
        unknown = (NO_CARDS,) * (len(seats) - 1)
        passes = [NO_CARDS, *unknown]
        passes[view.giver(PLAYER)] = view.received
        passes[PLAYER] = view.passed | view.sent
        return KnownRound(
            view.rules,
            view.direction,
            _turned_tricks(view.tricks, me),
            deal=((view.hand | played) - view.received | view.passed, *unknown),
            passes=tuple(passes),
            hands=(view.hand, *unknown),
            exchanged=not view.passing,
            has_passed=frozenset(view.variant.clockwise(seat, -me) for seat in view.has_passed),
        )

    @property
    def passing(self) -> bool:
        return not self.exchanged

    @property
    def turn(self) -> int:
        """Before the opening lead, all that is known is whether it is this seat's."""
        if self.next_seat is not None:
            return self.next_seat
        opens = self.passing or self.variant.opening_card in self.hands[PLAYER]
        return PLAYER if opens else PLAYER + 1

    @property
    def awaited(self) -> tuple[int, ...]:
        if self.passing:
            return tuple(seat for seat in self.variant.seats if seat not in self.has_passed)
        return super().awaited

    def pass_cards(self, seat: int, cards: Iterable[Card]) -> "KnownRound":
        passes = super().pass_cards(seat, cards).passes
        return replace(self, passes=passes, has_passed=self.has_passed | {seat})

    def play(self, card: Card) -> "KnownRound":
        after = super().play(card)
        return replace(self, tricks=after.tricks, hands=after.hands)

    def view(self, seat: int, totals: tuple[int, ...] = (), tie_break: bool = False) -> View:
        return replace(super().view(seat, totals, tie_break), has_passed=self.has_passed)


def turned(by_seat: tuple[T, ...], me: int) -> tuple[T, ...]:
    return by_seat[me:] + by_seat[:me]


def _turned_tricks(tricks: tuple[Trick, ...], me: int) -> tuple[Trick, ...]:
    return tuple(
        Trick(tuple(Play((seat - me) % trick.size, card) for seat, card in trick.plays), trick.size)
        for trick in tricks
    )


def _turned_round(played: Round, me: int) -> Round:
    piles = (turned(each, me) for each in (played.deal, played.passes, played.hands))
    return Round(played.rules, played.direction, _turned_tricks(played.tricks, me), *piles)


def followed_by(match: Match | None, following: Round) -> Match:
    if match:
        return match.next_round(following.deal).with_round(following)
    return Match.start(following.deal, following.rules, following.direction).with_round(following)


def turned_past(past: Match | None, me: int) -> Match | None:
    match = None
    for played in past.rounds if past else ():
        match = followed_by(match, _turned_round(played, me))
    return match
