"""A reason is data: a kind, and the cards, seats and numbers that a catalogue words."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hearts.ai.advice import Advice
from hearts.ai.position import stand_in, table_of
from hearts.coach.outlook import Outlook, sole_scorer
from hearts.engine.cards import (
    HEARTS,
    HIGH_SPADES,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Card,
    Cards,
)
from hearts.engine.view import View

HIGH_RANK = 8  # The ten.
LOW_RANK = 3  # The five.
MOON_HOPE = 0.25
MOON_FEAR = 0.1
WARNING_HEARTS, WARNING_HEARTS_WITH_QUEEN = 4, 2


@dataclass(frozen=True)
class Reason:
    kind: str
    details: dict[str, Any]


def because(kind: str, **details: Any) -> Reason:
    return Reason(kind, details)


def twins_of(view: View, choice: Cards) -> Cards:
    """The other legal cards with no live card between them and the one to play."""
    if view.passing:
        return frozenset()
    table = table_of(view)
    return frozenset(card for card in view.legal if stand_in(table, card) in choice) - choice


def may_take(view: View, side: int) -> bool:
    """Whether that side is winning the trick, or has yet to play to it."""
    winning = [view.trick.top.seat] if view.trick else []
    return any(seat in view.variant.team(side) for seat in (*winning, *view.yet_to_play))


def moon_in_reach(view: View) -> bool:
    """Whether another seat has every point, enough are gone, and this trick may yet be its own."""
    seat, trick = sole_scorer(view), view.trick
    if seat is None or view.shooter is not None:
        return False
    if trick and trick.cards & view.variant.penalty_cards and not may_take(view, seat):
        return False
    enough = WARNING_HEARTS_WITH_QUEEN if QUEEN_OF_SPADES in view.played else WARNING_HEARTS
    return len(view.played & HEARTS) >= enough


@dataclass(frozen=True)
class Case:
    """A decision to explain, with the facts that reasons draw on. All come from the view."""

    view: View
    advice: Advice
    outlook: Outlook

    @property
    def card(self) -> Card:
        return min(self.advice.choice)

    @property
    def penalty_cards(self) -> Cards:
        return self.view.variant.penalty_cards

    @cached_property
    def twins(self) -> Cards:
        return twins_of(self.view, self.advice.choice)

    @property
    def exit_card(self) -> Card | None:
        """The lowest card of the suit, if it is really lower than the one advised."""
        lowest = min(self.own_suit)
        return None if lowest == self.card or lowest in self.twins else lowest

    @property
    def own_suit(self) -> Cards:
        """The cards held in the suit of the card advised."""
        return self.view.hand & self.card.suit.cards

    @property
    def out(self) -> Cards:
        """The cards that the others hold in that suit."""
        return self.view.unseen & self.card.suit.cards

    @property
    def higher_out(self) -> Cards:
        return frozenset(card for card in self.out if card > self.card)

    @property
    def queen_out(self) -> bool:
        return QUEEN_OF_SPADES in self.view.unseen

    @property
    def spades_out(self) -> Cards:
        """The spades that cost points, of those that the others hold."""
        return self.view.unseen & self.view.variant.dear_spades

    @property
    def partner_winning(self) -> bool:
        return self.view.trick is not None and self.view.trick.top.seat == self.view.partner

    def value(self, card: Card) -> int:
        return self.view.variant.values.get(card, 0)

    def is_dear(self, card: Card) -> bool:
        """Whether it costs more than a point, though it is not the queen."""
        return self.value(card) > 1 and card != QUEEN_OF_SPADES

    @property
    def queen_behind(self) -> bool:
        """Whether a seat yet to play to the trick may hold her."""
        return any(QUEEN_OF_SPADES in self.view.possible[seat] for seat in self.view.yet_to_play)

    @property
    def holds_queen(self) -> bool:
        return QUEEN_OF_SPADES in self.view.hand

    @property
    def queen_catchers(self) -> Cards:
        return self.view.hand & HIGH_SPADES if self.queen_out else frozenset()

    @property
    def plays_jack(self) -> bool:
        return self.view.rules.jack_of_diamonds and self.card == JACK_OF_DIAMONDS

    @property
    def jack_out(self) -> bool:
        return self.view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in self.view.unseen

    @property
    def shooting(self) -> bool:
        return self.outlook.own_moon >= MOON_HOPE

    @property
    def sole_scorer(self) -> int | None:
        return sole_scorer(self.view)

    @property
    def moon_threat(self) -> int | None:
        """The sole scorer, if some card of ours would leave it a real chance at the moon."""
        return self.sole_scorer if self.outlook.rival_moon >= MOON_FEAR else None

    @property
    def moon_suspect(self) -> int | None:
        """The sole scorer, if either the playouts or the cards played point to a moon."""
        return self.sole_scorer if moon_in_reach(self.view) else self.moon_threat

    def loses(self, card: Card) -> bool:
        """Whether that card is already beaten in this trick."""
        return self.view.trick is not None and not card.beats(self.view.trick.top.card)

    def wins(self, card: Card) -> bool:
        """Whether that card takes this trick wherever the others lie."""
        behind = (other for seat in self.view.yet_to_play for other in self.view.possible[seat])
        return not self.loses(card) and not any(other.beats(card) for other in behind)

    def pot(self, card: Card) -> Cards:
        """The cards on the table once that one is played."""
        return frozenset({card}) | (self.view.trick.cards if self.view.trick else frozenset())

    def stops_moon(self, card: Card) -> bool:
        """Whether that card is sure to take a point from under the sole scorer."""
        return self.wins(card) and bool(self.pot(card) & self.penalty_cards)

    def is_top(self, card: Card) -> bool:
        return not any(other.beats(card) for other in self.view.unseen)

    def victims(self, card: Card) -> int:
        """How many of the cards still out it beats."""
        return sum(map(card.beats, self.view.unseen))
