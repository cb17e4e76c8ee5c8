"""The warnings that a hint adds about what its card may lose."""

from collections.abc import Iterator

from hearts.coach.partner_reasons import partner_risk
from hearts.coach.reasons import RIVAL_MOON_THRESHOLD, Reason, Situation, because
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.scoring import card_points

MIN_RISK_SHARE = 0.09  # The share of playouts from which a loss is worth naming.
MOON_DEFENCE_REASONS = {
    *("stop_moon_lead", "stop_moon_take", "contest_moon", "split_points", "try_split"),
    *("keep_stopper", "keep_heart", "cannot_stop_moon", "partner_stops_moon"),
}
NO_CHOICE_REASONS = {"all_equal", "no_difference", "about_the_same", "cannot_stop_moon"}


def risks(situation: Situation, reason: Reason) -> Iterator[Reason]:
    """Yield the advised card's risks: at most one about this trick, and one about a moon."""
    ahead = situation.outlook.advised
    if reason.kind.startswith("moon_"):
        if ahead.own_moon < 1:
            yield because("risk_own_moon")
        return
    if reason.kind not in NO_CHOICE_REASONS and (risk := _risk_in_this_trick(situation, reason)):
        yield risk
    if reason.kind in MOON_DEFENCE_REASONS or situation.moon_suspect is None:
        return
    if ahead.rival_moon >= RIVAL_MOON_THRESHOLD:
        yield because("risk_moon", seat=situation.moon_suspect)
    elif not situation.stops_moon(situation.card):
        yield because("risk_sole_scorer", seat=situation.moon_suspect)


def _risk_in_this_trick(situation: Situation, reason: Reason) -> Reason | None:
    view, ahead, pot = (
        situation.view,
        situation.outlook.advised,
        situation.trick_with(situation.card),
    )
    points, sure = card_points(pot, view.rules), situation.wins(situation.card)
    if reason.kind != "partner_stops_moon" and (risk := partner_risk(situation)):
        return risk
    if ahead.queen_now >= MIN_RISK_SHARE and not (sure and QUEEN_OF_SPADES in pot):
        return because("risk_queen")
    if points <= 0 or reason.kind in ("stop_moon_take", "partner_stops_moon"):
        return None
    if sure:
        return because("risk_more_points" if view.yet_to_play else "risk_points", count=points)
    return because("risk_trick") if view.trick and ahead.trick >= MIN_RISK_SHARE else None
