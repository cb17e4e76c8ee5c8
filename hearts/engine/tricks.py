"""The public side of a round: the tricks so far, and what they allow next."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from hearts.engine.cards import ALL_CARDS, HEARTS, NO_CARDS, QUEEN_OF_SPADES, Card, Cards, Suit
from hearts.engine.errors import IllegalMoveError
from hearts.engine.rules import Direction, Rules
from hearts.engine.scoring import card_points, moon_shooter
from hearts.engine.variant import STANDARD, Variant


class Restriction(StrEnum):
    """A rule that bars some cards from being played, unless the player has no others."""

    FOLLOW_SUIT = "follow_suit"
    FIRST_TRICK_POINTS = "first_trick_points"
    OPEN_CLUB = "open_club"
    OPENING_CARD = "open_two_of_clubs"
    HEARTS_NOT_BROKEN = "hearts_not_broken"


class Play(NamedTuple):
    """One card, and the seat that played it."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Trick:
    """A trick that is complete or under way, with at least one card in it."""

    plays: tuple[Play, ...]
    size: int = STANDARD.players

    @property
    def cards(self) -> Cards:
        return frozenset(card for _, card in self.plays)

    @property
    def suit(self) -> Suit:
        """The suit that was led."""
        return self.plays[0].card.suit

    @property
    def complete(self) -> bool:
        """Whether every seat has played to the trick."""
        return len(self.plays) == self.size

    @cached_property
    def top(self) -> Play:
        """The play that is winning the trick."""
        best = self.plays[0]
        for play in self.plays:
            if play.card.beats(best.card):
                best = play
        return best


@dataclass(frozen=True)
class Board:
    """The public state of a round: its rules, pass direction and tricks."""

    rules: Rules
    direction: Direction
    tricks: tuple[Trick, ...]

    @property
    def variant(self) -> Variant:
        return self.rules.variant

    def receiver(self, seat: int) -> int:
        """Return the seat that receives the cards that `seat` passes."""
        return self.direction.receiver(seat, self.variant)

    def giver(self, seat: int) -> int:
        """Return the seat that passes its cards to `seat`."""
        return self.direction.giver(seat, self.variant)

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every play of the round so far, in order."""
        return tuple(play for trick in self.tricks for play in trick.plays)

    @cached_property
    def played(self) -> Cards:
        """The set of cards played so far."""
        return frozenset([card for trick in self.tricks for _, card in trick.plays])

    @property
    def trick(self) -> Trick | None:
        """The trick under way, if a card has been led."""
        return self.tricks[-1] if self.tricks and not self.tricks[-1].complete else None

    @property
    def finished_tricks(self) -> tuple[Trick, ...]:
        """The tricks to which every seat has played."""
        return self.tricks[:-1] if self.trick else self.tricks

    @property
    def over(self) -> bool:
        """Whether the round's last trick is complete."""
        return len(self.finished_tricks) == self.variant.hand_size

    @property
    def hearts_broken(self) -> bool:
        """Whether a card that breaks hearts has been played."""
        breakers = HEARTS | {QUEEN_OF_SPADES} if self.rules.queen_breaks_hearts else HEARTS
        return not breakers.isdisjoint(self.played)

    @cached_property
    def taken(self) -> tuple[Cards, ...]:
        """The cards that each seat has won in tricks; partners have the same pile."""
        piles = [NO_CARDS] * len(self.variant.sides)
        for trick in self.finished_tricks:
            piles[trick.top.seat % len(piles)] |= trick.cards
        return tuple(piles) * self.variant.side_size

    @property
    def points(self) -> tuple[int, ...]:
        """The points in each seat's tricks, before any moon or bonus."""
        return tuple(card_points(pile, self.rules) for pile in self.taken)

    @property
    def shooter(self) -> int | None:
        """The seat that has taken every penalty card; of two partners, the first."""
        return moon_shooter(self.taken, self.variant)

    def shot_moon(self, seat: int) -> bool:
        """Return whether the seat's side has taken every penalty card."""
        return self.shooter == self.variant.side_of(seat)

    @property
    def next_seat(self) -> int | None:
        """The seat to play next, or None before the opening lead, whose holder is not public."""
        if not self.tricks:
            return None
        last = self.tricks[-1]
        return last.top.seat if last.complete else self.variant.clockwise(last.plays[-1].seat)

    def tricks_after(self, play: Play) -> tuple[Trick, ...]:
        """Return the tricks with one more play added, without checking that it is legal."""
        earlier = self.trick.plays if self.trick else ()
        return (*self.finished_tricks, Trick((*earlier, play), self.variant.players))

    def restrictions(self) -> Iterator[tuple[Restriction, Cards]]:
        """Yield each restriction on the next play with the cards that it bars, by priority."""
        first_trick = not self.finished_tricks
        if trick := self.trick:
            yield Restriction.FOLLOW_SUIT, _OTHER_SUITS[trick.suit]
            if first_trick and not self.rules.first_trick_points:
                yield Restriction.FIRST_TRICK_POINTS, self.variant.penalty_cards
        elif first_trick and self.rules.any_club_opens:
            yield Restriction.OPEN_CLUB, _OTHER_SUITS[Suit.CLUBS]
        elif first_trick:
            yield Restriction.OPENING_CARD, ALL_CARDS - {self.variant.opening_card}
        elif not (self.hearts_broken or self.rules.lead_hearts_anytime):
            yield Restriction.HEARTS_NOT_BROKEN, HEARTS

    def playable(self, hand: Cards) -> Cards:
        """Return the cards of `hand` that may be played next."""
        for reason, barred in self.restrictions():
            if reason is Restriction.HEARTS_NOT_BROKEN and self._may_lead_heart_instead_of_queen(
                hand
            ):
                break
            hand = hand - barred or hand
        return hand

    def check_play(self, hand: Cards, card: Card) -> None:
        """Raise `IllegalMoveError`, with the reason, if `card` may not be played from `hand`."""
        if card not in hand:
            raise IllegalMoveError("not_held", card=card)
        if card not in self.playable(hand):
            reason = next(
                why for why, barred in self.restrictions() if card in barred and hand - barred
            )
            suit = self.trick.suit if self.trick else None
            raise IllegalMoveError(reason, card=card, suit=suit, opening=self.variant.opening_card)

    def _may_lead_heart_instead_of_queen(self, hand: Cards) -> bool:
        return self.rules.heart_instead_of_queen and hand - HEARTS <= {QUEEN_OF_SPADES}


_OTHER_SUITS = tuple(ALL_CARDS - suit.cards for suit in Suit)
