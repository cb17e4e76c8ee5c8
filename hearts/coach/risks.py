"""What the advised card stands to lose, where its reason has not said."""

from collections.abc import Iterator

from hearts.coach.reasons import MOON_FEAR, Case, Reason, because
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.scoring import card_points

QUEEN_FEAR = 0.09
NAME_THE_MOON = {"stop_moon_lead", "stop_moon_take", "split_points", "keep_stopper", "keep_heart"}
NAME_THE_POINTS = {"stop_moon_take", "pay_now"}


def risks(case: Case, reason: Reason) -> Iterator[Reason]:
    """The gravest first."""
    view, ahead = case.view, case.outlook.advised
    if case.shooting:
        if ahead.own_moon < 1:
            yield because("risk_own_moon")
        return
    on_table = (view.trick.cards if view.trick else frozenset()) | {case.card}
    points = card_points(on_table, view.rules)
    sure = case.wins(case.card)
    if ahead.queen_now >= QUEEN_FEAR and not (sure and QUEEN_OF_SPADES in on_table):
        yield because("risk_queen")
    if ahead.rival_moon >= MOON_FEAR and reason.kind not in NAME_THE_MOON:
        yield because("risk_moon", seat=case.sole_scorer)
    avoidable = not all(map(case.wins, view.legal)) or case.card == QUEEN_OF_SPADES
    if points > 0 and avoidable and reason.kind not in NAME_THE_POINTS:
        if sure:
            yield because("risk_points", count=points)
        elif view.trick and ahead.trick >= QUEEN_FEAR:
            yield because("risk_trick")
