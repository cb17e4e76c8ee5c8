"""The warnings that a hint adds about what its card may lose."""

from collections.abc import Iterator

from hearts.coach.partners import partner_risk
from hearts.coach.reasons import MOON_FEAR, Case, Reason, because
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.scoring import card_points

FEAR = 0.09  # The share of playouts from which a loss is worth naming.
NAME_THE_MOON = {
    *("stop_moon_lead", "stop_moon_take", "contest_moon", "split_points", "try_split"),
    *("keep_stopper", "keep_heart", "cannot_stop_moon", "partner_stops_moon"),
}
OFFER_NO_CHOICE = {"all_equal", "no_difference", "about_the_same", "cannot_stop_moon"}


def risks(case: Case, reason: Reason) -> Iterator[Reason]:
    """Yield the advised card's risks: at most one about this trick, and one about a moon."""
    ahead = case.outlook.advised
    if reason.kind.startswith("moon_"):
        if ahead.own_moon < 1:
            yield because("risk_own_moon")
        return
    if reason.kind not in OFFER_NO_CHOICE and (risk := _in_this_trick(case, reason)):
        yield risk
    if reason.kind in NAME_THE_MOON or case.moon_suspect is None:
        return
    if ahead.rival_moon >= MOON_FEAR:
        yield because("risk_moon", seat=case.moon_suspect)
    elif not case.stops_moon(case.card):
        yield because("risk_sole_scorer", seat=case.moon_suspect)


def _in_this_trick(case: Case, reason: Reason) -> Reason | None:
    view, ahead, pot = case.view, case.outlook.advised, case.pot(case.card)
    points, sure = card_points(pot, view.rules), case.wins(case.card)
    if reason.kind != "partner_stops_moon" and (risk := partner_risk(case)):
        return risk
    if ahead.queen_now >= FEAR and not (sure and QUEEN_OF_SPADES in pot):
        return because("risk_queen")
    if points <= 0 or reason.kind in ("stop_moon_take", "partner_stops_moon"):
        return None
    if sure:
        return because("risk_more_points" if view.yet_to_play else "risk_points", count=points)
    return because("risk_trick") if view.trick and ahead.trick >= FEAR else None
