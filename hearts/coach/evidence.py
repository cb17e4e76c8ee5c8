"""What two moves' playouts show about each card, and the counts that a player can make."""

from collections.abc import Iterable
from functools import cached_property

from hearts.ai import traces
from hearts.ai.traces import FOLLOWED, LED, PARTNER, WAY_COUNT
from hearts.coach.playouts import Comparison
from hearts.coach.results import Cause, Stake
from hearts.engine.cards import (
    DECK,
    QUEEN_OF_SPADES,
    Card,
    Cards,
    Suit,
)

MUCH = 0.5  # The share of the difference that an event must account for.
SOME = 0.35  # The same for one card, whose share is blurred by others of its suit.
OFTEN = 0.25  # The least difference in how often a card plays some part.
SURE = 0.97
LOW_SHARE = 0.3  # A card is low if it beats at most this share of its suit's unseen cards.
MAX_CARDS_NEAR_VOID = 2  # With more left in a suit, running out of it is no plan.
LONG_SHOT_CHANCE = 0.3  # Few people play for a moon that is less likely than this.
LATER_WAYS = (LED, FOLLOWED, PARTNER)


class Evidence:
    """Two moves' playouts, and the stake that they differ in."""

    def __init__(self, comparison: Comparison, stake: Stake) -> None:
        self.view, self.good, self.bad = comparison.view, comparison.good, comparison.bad
        self.cause, self.gap = stake.cause, abs(stake.bad - stake.good)
        self.shed = sorted(self.good.move - self.bad.move)  # Only the worse move keeps these.
        self.kept = sorted(self.bad.move - self.good.move)  # Only the better move keeps these.

    def rate_gained(self, row: int, cards: Iterable[Card] = DECK) -> float:
        """Return how much more often those cards play a part after the better move."""
        return self.good.rate(row, cards) - self.bad.rate(row, cards)

    def share(self, ways: Iterable[int], cards: Iterable[Card] = DECK) -> float:
        """Return the share of the difference that lands in those ways, on tricks of those cards."""
        stakes = {Cause.QUEEN: traces.QUEEN, Cause.HEARTS: traces.POINTS, Cause.JACK: traces.JACK}
        more = sum(self.rate_gained(stakes[self.cause] * WAY_COUNT + way, cards) for way in ways)
        return (more if self.cause is Cause.JACK else -more) / self.gap

    def keeps_higher_than(self, card: Card) -> bool:
        """Return whether the better move sheds a card only to keep a higher one of its suit."""
        return any(other.beats(card) for other in self.kept)

    def can_take_stake(self, card: Card) -> bool:
        """Return whether the stake can land on a card. The player's own queen lands on no other."""
        is_own_queen = self.cause is Cause.QUEEN and QUEEN_OF_SPADES in self.view.hand
        return card == QUEEN_OF_SPADES or not is_own_queen

    @property
    def cards_at_stake(self) -> Cards:
        """The queen if she is the cause, and otherwise every card with points."""
        is_queen = self.cause is Cause.QUEEN
        return frozenset({QUEEN_OF_SPADES}) if is_queen else self.view.variant.penalty_cards

    @cached_property
    def culprit(self) -> Card:
        """The card that takes most of the extra points in later tricks."""
        return max(sorted(self.view.hand), key=lambda card: self.share((LED, FOLLOWED), [card]))

    @cached_property
    def shortened_suits(self) -> set[Suit]:
        """The suits that only the better move shortens, or none if the worse card makes a void."""
        if not self.view.passing and len(self.view.hand & self.kept[0].suit.cards) == 1:
            return set()
        return {card.suit for card in self.shed} - {card.suit for card in self.kept}

    def is_low(self, card: Card) -> bool:
        """Return whether most of the unseen cards of its suit beat a card."""
        others = self.view.unseen & card.suit.cards
        return bool(others) and sum(map(card.beats, others)) <= LOW_SHARE * len(others)

    def is_high(self, card: Card) -> bool:
        """Return whether few of the unseen cards of its suit beat a card."""
        others = self.view.unseen & card.suit.cards
        return sum(other.beats(card) for other in others) <= LOW_SHARE * len(others)

    def has_twin(self, card: Card) -> bool:
        """Return whether the worse move keeps a card of that suit that is as good for losing."""
        lower = (self.view.hand - self.bad.move) & card.suit.cards
        others = self.view.unseen & card.suit.cards
        return any(not any(card < other < twin for other in others) for twin in lower)

    def keeps_equal_of(self, card: Card) -> bool:
        """Return whether the better move keeps a card that beats the same unseen cards as this."""
        beaten = sum(map(card.beats, self.view.unseen))
        left = (self.view.hand - self.good.move) & card.suit.cards
        return any(sum(map(other.beats, self.view.unseen)) == beaten for other in left)

    def must_win(self, card: Card) -> bool:
        """Return whether the card takes this trick, whatever the others hold and choose."""
        behind = self.view.cards_behind
        return not self.must_lose(card) and not any(other.beats(card) for other in behind)

    def must_lose(self, card: Card) -> bool:
        """Return whether the card is beaten already, or is led under all the others of its suit."""
        if self.view.trick:
            return not card.beats(self.view.trick.top.card)
        others = self.view.unseen & card.suit.cards
        return bool(others) and min(others) > card

    def is_near_void(self, left: Cards, suit: Suit) -> bool:
        """Return whether the others will still have a suit to lead once these cards are gone."""
        own = len(left & suit.cards)
        return own <= MAX_CARDS_NEAR_VOID and self.left_after_trick(suit) > 2 * own

    def left_after_trick(self, suit: Suit) -> int:
        """Return how many of a suit the others keep, if all who can follow to this trick do."""
        view = self.view
        out, led = len(view.unseen & suit.cards), (view.trick or self.shed[0]).suit
        if view.passing or suit is not led:
            return out
        followers = [seat for seat in view.yet_to_play if view.may_hold[seat] & suit.cards]
        return max(0, out - len(followers))
