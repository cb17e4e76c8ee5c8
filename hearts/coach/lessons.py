"""The guided hand: a fixed deal, and the rule that matters at each of the player's turns."""

from hearts.coach.results import Reason, because
from hearts.engine.cards import HEARTS, HIGH_SPADES, LOW_SPADES, QUEEN_OF_SPADES, Suit
from hearts.engine.deal import parse_deal
from hearts.engine.tricks import Trick
from hearts.engine.view import View

# Short in diamonds and with high spades, so that passing, discarding and the queen all come up.
GUIDED_DEAL = parse_deal("S:AK52.Q932.K4.A83 J87.K85.QJ93.J92 Q963.AJ4.A76.T65 T4.T76.T852.KQ74")


def lesson(view: View) -> Reason:
    """Return the rule to teach at this turn of the guided hand.

    It is a fact and never an order, so that no hint can contradict it.
    """
    trick = view.trick
    if view.passing:
        return because("pass")
    if not view.tricks:
        return because("opening")
    if trick is None:
        barred = view.hand & HEARTS and not view.legal & HEARTS
        return because(
            "lead_unbroken" if barred else "lead_broken" if view.hearts_broken else "lead"
        )
    following = view.hand & trick.suit.cards
    if not view.finished_tricks:
        return because("first_trick" if following else "first_discard")
    if not following:
        kind = "break_hearts" if view.hand & HEARTS and not view.hearts_broken else "discard"
        return because("discard_queen" if QUEEN_OF_SPADES in view.hand else kind, suit=trick.suit)
    return because(_following_lesson(view, trick), suit=trick.suit, top=trick.top.card)


def _following_lesson(view: View, trick: Trick) -> str:
    top = trick.top.card
    if QUEEN_OF_SPADES in trick.cards:
        return "queen_on_table"
    if QUEEN_OF_SPADES in view.legal:
        return "drop_queen" if top in HIGH_SPADES else "hold_queen"
    if trick.suit is Suit.SPADES and QUEEN_OF_SPADES in view.unseen:
        behind = any(QUEEN_OF_SPADES in view.possible[seat] for seat in view.yet_to_play)
        if any(card.beats(top) for card in view.hand & HIGH_SPADES):
            return "high_spade" if behind else "safe_spade"
        if behind and view.hand & LOW_SPADES:
            return "queen"
    return "hearts" if trick.suit is Suit.HEARTS else "follow"
