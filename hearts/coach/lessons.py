"""The guided hand: a fixed deal, and the rule that matters at each of the player's turns."""

from hearts.coach.reasons import Reason, because
from hearts.engine.cards import HEARTS, HIGH_SPADES, QUEEN_OF_SPADES, Suit
from hearts.engine.deal import parse_deal
from hearts.engine.view import View

# Short in diamonds and with high spades, so that passing, discarding and the queen all come up.
GUIDED_DEAL = parse_deal("S:AK52.Q932.K4.A83 J87.K85.QJ93.J92 Q963.AJ4.A76.T65 T4.T76.T852.KQ74")


def lesson(view: View) -> Reason:
    trick = view.trick
    if view.passing:
        return because("pass")
    if not view.finished_tricks:
        return because("first_trick")
    if trick is None:
        barred = view.hand & HEARTS and not view.legal & HEARTS
        return because(
            "lead_unbroken" if barred else "lead_broken" if view.hearts_broken else "lead"
        )
    if not view.hand & trick.suit.cards:
        kind = "discard" if view.hearts_broken else "break_hearts"
        return because("discard_queen" if QUEEN_OF_SPADES in view.hand else kind, suit=trick.suit)
    if QUEEN_OF_SPADES in trick.cards:
        return because("queen_on_table")
    if trick.suit is Suit.SPADES and QUEEN_OF_SPADES not in view.played:
        held = QUEEN_OF_SPADES in view.hand
        return because(
            "hold_queen" if held else "high_spade" if view.hand & HIGH_SPADES else "queen"
        )
    return because(
        "hearts" if trick.suit is Suit.HEARTS else "follow", suit=trick.suit, top=trick.top.card
    )
