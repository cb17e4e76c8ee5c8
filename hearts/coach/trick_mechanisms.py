"""How the worse move takes the queen, or more hearts, in the present trick."""

from hearts.ai import traces
from hearts.coach.evidence import OFTEN, Evidence
from hearts.coach.results import Cause, Reason, because
from hearts.engine.cards import (
    QUEEN_OF_SPADES,
)

MOST = 0.7  # The share of the difference that the card's own points must account for.


def this_trick_reason(evidence: Evidence) -> Reason | None:
    """Return how the worse card takes the stake in the present trick, if a sentence fits."""
    view, made, trick = evidence.view, evidence.kept[0], evidence.view.trick
    good_wins, bad_wins = evidence.good.rate(traces.WINS_NOW), evidence.bad.rate(traces.WINS_NOW)
    if view.partner is not None and bad_wins - good_wins < OFTEN:
        return because("spares_partner" if view.variant.values.get(made) else "spares_side")
    if made == QUEEN_OF_SPADES and evidence.cause is Cause.QUEEN:
        return because("queen_wins_trick" if evidence.must_win(made) else "queen_may_win_trick")
    explains_gap = view.variant.values.get(made, 0) >= MOST * evidence.gap
    if good_wins >= bad_wins - 0.1 and evidence.cause is Cause.HEARTS and explains_gap:
        return because("adds_less")
    at_stake = evidence.cards_at_stake
    is_on_table = trick is not None and bool(trick.cards & at_stake)
    suit = trick.suit if trick else made.suit
    if not trick and not view.unseen & suit.cards and view.unseen & at_stake:
        return because("leads_dead_suit", suit=suit)
    voids = [seat for seat in view.yet_to_play if view.shown_void(seat, suit)]
    voids = [seat for seat in voids if view.may_hold[seat] & at_stake and seat in view.rivals]
    if voids and not is_on_table and good_wins < bad_wins - 0.1:
        return because("void_behind", seat=voids[0], suit=suit)
    if not evidence.must_lose(evidence.shed[0]):
        return _lesser_risk_reason(evidence)
    if is_on_table:
        return because("ducks_sure_loss" if evidence.must_win(made) else "ducks_loss")
    return because("ducks_risk")


def _lesser_risk_reason(evidence: Evidence) -> Reason | None:
    """Return why a better card that may also win this trick is still safer."""
    view, better, made = evidence.view, evidence.shed[0], evidence.kept[0]
    wins_less_by = -evidence.rate_gained(traces.WINS_NOW)
    if not view.trick and better.suit is not made.suit and wins_less_by <= 0.1:
        has_void = any(view.shown_void(seat, better.suit) for seat in view.others)
        return None if has_void else because("safer_suit", suit=made.suit)
    return because("wins_less_often") if wins_less_by > 0 else None
