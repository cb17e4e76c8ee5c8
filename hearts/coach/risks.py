"""The warnings that a hint adds about what its card may lose."""

from collections.abc import Iterator

from hearts.coach.partner_reasons import partner_risk
from hearts.coach.results import Cause, Reason, because
from hearts.coach.situation import RIVAL_MOON_THRESHOLD, Situation
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.scoring import card_points

MIN_RISK_SHARE = 0.09  # The share of playouts from which a loss is worth naming.
MOON_DEFENCE_REASONS = {
    *("stop_moon_lead", "stop_moon_take", "contest_moon", "split_points", "try_split"),
    *("keep_stopper", "keep_heart", "cannot_stop_moon", "partner_stops_moon"),
}
NO_CHOICE_REASONS = {"all_equal", "no_difference", "cannot_stop_moon"}


def risks(situation: Situation, reason: Reason) -> Iterator[Reason]:
    """Yield the advised card's risks: at most one about this trick, and one about a moon."""
    ahead = situation.outlook
    if reason.kind.startswith("moon_"):
        if ahead.own_moon < 1:
            yield because("risk_own_moon")
        return
    cause = reason.details.get("cause")
    if reason.kind in MOON_DEFENCE_REASONS or cause is Cause.RIVAL_MOON:
        return  # Taking a point is then the card's aim, and no risk.
    names_own_risk = reason.kind in ("pay_now", "queen_now_or_worse") or cause is Cause.OWN_MOON
    is_free = reason.kind in NO_CHOICE_REASONS or names_own_risk
    if not is_free and (risk := _risk_in_this_trick(situation)):
        yield risk
    if situation.moon_suspect is None:
        return
    if ahead.rival_moon >= RIVAL_MOON_THRESHOLD:
        yield because("risk_moon", seat=situation.moon_suspect)


def _risk_in_this_trick(situation: Situation) -> Reason | None:
    view, ahead, pot = (
        situation.view,
        situation.outlook,
        situation.trick_with(situation.card),
    )
    points, sure = card_points(pot, view.rules), situation.wins(situation.card)
    if risk := partner_risk(situation):
        return risk
    if ahead.queen_now >= MIN_RISK_SHARE and not (sure and QUEEN_OF_SPADES in pot):
        return because("risk_queen")
    if points <= 0:
        return None
    if sure:
        return because("risk_more_points" if view.yet_to_play else "risk_points", count=points)
    return because("risk_trick") if view.trick and ahead.trick >= MIN_RISK_SHARE else None
