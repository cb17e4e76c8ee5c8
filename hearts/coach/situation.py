"""The facts about a decision that the rules of thumb draw on."""

from dataclasses import dataclass
from functools import cached_property

from hearts.ai import table as t
from hearts.ai.advice import Advice
from hearts.ai.kernels import Ints
from hearts.ai.position import representative_card, table_of
from hearts.coach.chances import moon_suspect, rival_moon_looms, sole_scorer
from hearts.coach.results import Outlook
from hearts.engine.cards import (
    HIGH_SPADES,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    Card,
    Cards,
)
from hearts.engine.view import View

LIKELY_CHANCE = 0.7
HIGH_RANK = 8  # The ten.
LOW_RANK = 3  # The five.
# The shares of playouts from which the coach speaks of the player's moon, and of a rival's.
OWN_MOON_THRESHOLD = 0.25
RIVAL_MOON_THRESHOLD = 0.1


def equivalent_cards(view: View, choice: Cards) -> Cards:
    """Return the other legal cards that are equivalent to the chosen one.

    They have the same suit and value, and no card still in play lies between.
    """
    if view.passing:
        return frozenset()
    table = table_of(view)
    return (
        frozenset(card for card in view.legal if representative_card(table, card) in choice)
        - choice
    )


@dataclass(frozen=True)
class Situation:
    """A decision to explain, with the facts that reasons draw on, all taken from the view."""

    view: View
    advice: Advice
    outlook: Outlook
    layouts: Ints  # Some sampled layouts of the hidden cards.
    worst_rival_moon: float = 0.0  # Its chance after the advised move or a wrong one.

    @property
    def card(self) -> Card:
        """The advised card; for a pass, the lowest of the three."""
        return min(self.advice.choice)

    @property
    def penalty_cards(self) -> Cards:
        """The cards that cost points in this game."""
        return self.view.variant.penalty_cards

    @cached_property
    def equivalents(self) -> Cards:
        """The other legal cards that are equivalent to the advised one."""
        return equivalent_cards(self.view, self.advice.choice)

    @property
    def exit_card(self) -> Card | None:
        """The lowest card held in the advised card's suit, unless it is equivalent to that card."""
        lowest = min(self.own_suit)
        return None if lowest == self.card or lowest in self.equivalents else lowest

    @property
    def own_suit(self) -> Cards:
        """The cards that the player holds in the advised card's suit."""
        return self.view.hand & self.card.suit.cards

    @property
    def unseen_in_suit(self) -> Cards:
        """The cards that the other seats hold in the advised card's suit."""
        return self.view.unseen & self.card.suit.cards

    @property
    def unseen_higher(self) -> Cards:
        """The cards in other hands that beat the advised card."""
        return frozenset(card for card in self.unseen_in_suit if card > self.card)

    @property
    def queen_unseen(self) -> bool:
        """Whether another seat holds the queen of spades."""
        return QUEEN_OF_SPADES in self.view.unseen

    @property
    def unseen_penalty_spades(self) -> Cards:
        """The spades that cost points and are in other hands."""
        return self.view.unseen & self.view.variant.penalty_spades

    @property
    def partner_winning(self) -> bool:
        """Whether the partner is winning the trick so far."""
        return self.view.trick is not None and self.view.trick.top.seat == self.view.partner

    def value(self, card: Card) -> int:
        """Return the penalty points of one card."""
        return self.view.variant.values.get(card, 0)

    def is_costly(self, card: Card) -> bool:
        """Return whether the card costs more than a point and is not the queen of spades."""
        return self.value(card) > 1 and card != QUEEN_OF_SPADES

    @property
    def queen_may_follow(self) -> bool:
        """Whether a seat yet to play to the trick may hold the queen of spades."""
        return QUEEN_OF_SPADES in self.view.cards_behind

    @property
    def holds_queen(self) -> bool:
        """Whether the player holds the queen of spades."""
        return QUEEN_OF_SPADES in self.view.hand

    @property
    def queen_catchers(self) -> Cards:
        """The player's king and ace of spades, while another seat holds the queen."""
        return self.view.hand & HIGH_SPADES if self.queen_unseen else frozenset()

    @property
    def plays_jack(self) -> bool:
        """Whether the advised card is the jack of diamonds, and the jack scores."""
        return self.view.rules.jack_of_diamonds and self.card == JACK_OF_DIAMONDS

    @property
    def jack_unseen(self) -> bool:
        """Whether the jack of diamonds scores, and another seat holds it."""
        return self.view.rules.jack_of_diamonds and JACK_OF_DIAMONDS in self.view.unseen

    @property
    def going_for_moon(self) -> bool:
        """Whether the advised move goes for the moon, judging by its playouts."""
        return self.outlook.own_moon >= OWN_MOON_THRESHOLD

    @cached_property
    def _holdings(self) -> list[list[int]]:
        """For each layout, what each seat yet to play holds in the advised card's suit."""
        suit, later = t.mask_of(self.card.suit.cards), self.view.yet_to_play
        starts = range(t.HAND, len(self.layouts), t.TABLE_SIZE)
        return [[self.layouts[start + seat] & suit for seat in later] for start in starts]

    @property
    def all_likely_follow(self) -> bool:
        """Whether everyone yet to play probably holds the advised card's suit."""
        return sum(map(all, self._holdings)) >= LIKELY_CHANCE * len(self._holdings)

    @property
    def is_likely_beaten(self) -> bool:
        """Whether someone yet to play probably holds that suit only above the advised card."""
        rows = self._holdings
        beaten = sum(any(held and t.lowest(held) > self.card for held in row) for row in rows)
        return beaten >= LIKELY_CHANCE * len(rows)

    @property
    def sole_scorer(self) -> int | None:
        """The rival side that has taken every point so far, or None."""
        return sole_scorer(self.view)

    @property
    def moon_threat(self) -> int | None:
        """The rival with every point, if some card of ours leaves it a real chance of a moon."""
        return moon_suspect(self.view) if self.worst_rival_moon >= RIVAL_MOON_THRESHOLD else None

    @property
    def moon_suspect(self) -> int | None:
        """The rival with every point, if the playouts or the cards played suggest a moon."""
        return self.sole_scorer if rival_moon_looms(self.view) else self.moon_threat

    def loses(self, card: Card) -> bool:
        """Return whether the card is already beaten in this trick."""
        return self.view.trick is not None and not card.beats(self.view.trick.top.card)

    def wins(self, card: Card) -> bool:
        """Return whether the card takes this trick wherever the hidden cards lie."""
        behind = self.view.cards_behind
        return not self.loses(card) and not any(other.beats(card) for other in behind)

    def trick_with(self, card: Card) -> Cards:
        """Return the cards that would be in the trick once `card` is played."""
        return frozenset({card}) | (self.view.trick.cards if self.view.trick else frozenset())
