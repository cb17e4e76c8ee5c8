"""The one measure that is shown: what a move costs, against the best, by the search's utility."""

from hearts.ai.advice import Advice, Estimate
from hearts.ai.position import table_of
from hearts.ai.utility import urgency
from hearts.coach.reasons import Reason, because
from hearts.engine.cards import Card
from hearts.engine.view import View

DECIMALS = 1


def figure(estimate: Estimate) -> float:
    return round(estimate.cost, DECIMALS)


def figures(advice: Advice) -> dict[Card, float]:
    """For each card that may be played; none for a pass. The advised card's is 0."""
    return {min(move): figure(e) for move, e in advice.estimates.items() if len(move) == 1}


def legend(view: View) -> Reason:
    return because("match" if urgency(table_of(view)) else "points")
