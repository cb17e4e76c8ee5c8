"""The reasons that apply while the player's partner is winning the trick."""

from collections.abc import Iterator

from hearts.coach.results import Reason, because
from hearts.coach.situation import Situation
from hearts.engine.scoring import card_points
from hearts.engine.tricks import Trick

# These count on the trick going to a rival, and so are no reason while the partner is winning it.
REASONS_NEEDING_RIVAL_WINNER = {
    *("drop_queen", "duck_queen", "duck_points", "duck_lead", "duck_void_queen"),
    *("duck_void_hearts", "duck_for_queen", "drop_dear", "duck_dear"),
    *("discard_queen", "discard_heart", "discard_dear", "pay_now"),
}


def fits_partnership(situation: Situation, reason: Reason) -> bool:
    """Return False for a reason that needs a rival to take a trick that the partner is winning."""
    return not (situation.partner_winning and reason.kind in REASONS_NEEDING_RIVAL_WINNER)


def partner_reasons(situation: Situation, trick: Trick) -> Iterator[Reason]:
    """Yield the reasons for the advised card while the partner is winning the trick."""
    view, card, seat = situation.view, situation.card, trick.top.seat
    if not situation.loses(card):
        if not situation.going_for_moon:
            yield because("overtake_partner", top=trick.top.card)
        return
    if situation.value(card) and situation.going_for_moon:
        yield because("moon_feed", seat=seat)
    elif situation.value(card) and situation.moon_suspect is not None:
        yield because("partner_stops_moon", seat=seat)
    dearest = max(sorted(view.legal), key=situation.value)
    if situation.value(dearest) > situation.value(card) and not situation.going_for_moon:
        yield because("spare_partner", seat=seat, other=dearest)
    if card.suit is trick.suit and max(view.legal).beats(trick.top.card):
        yield because("under_partner", top=trick.top.card)


def partner_risk(situation: Situation) -> Reason | None:
    """Return a warning if the advised card leaves points to the partner, or None."""
    points = card_points(situation.trick_with(situation.card), situation.view.rules)
    ours = situation.partner_winning and situation.loses(situation.card) and points > 0
    return because("risk_partner", count=points) if ours else None
