"""The cost of a move: how much less it is worth than the best move, by the search's utility."""

from dataclasses import replace
from typing import NamedTuple

from hearts.ai.advice import Advice, Estimate, Thinking
from hearts.ai.position import table_of
from hearts.ai.search_settings import DEFAULT_SEARCH, Search
from hearts.ai.utility import urgency
from hearts.coach.reasons import Reason, because
from hearts.engine.cards import PASS_SIZE, Card, Cards, card_names
from hearts.engine.view import View

DECIMALS = 1


class Price(NamedTuple):
    """The best move in a position, and the estimate of the move that was priced."""

    best: Cards  # The hint's move.
    estimate: Estimate  # Of the move that was priced, with its cost as the cards show it.


def price(view: View, move: Cards, search: Search = DEFAULT_SEARCH) -> Thinking[Price]:
    """Search the view once, and return the best move and the cost of the legal `move`."""
    from hearts.ai.search import advise  # It is downloaded with the weights.

    size = PASS_SIZE if view.passing else 1
    if len(move) != size or not move <= view.legal:
        raise ValueError(f"{' '.join(card_names(move))} is not a move in this position")
    advice = yield from advise(view, search, move if view.passing else None)
    return Price(advice.choice, with_rounded_cost(advice.estimates[move]))


def with_rounded_cost(estimate: Estimate) -> Estimate:
    """Return the estimate with its cost rounded as the player sees it."""
    return replace(estimate, cost=rounded_cost(estimate))


def rounded_cost(estimate: Estimate) -> float:
    """Return the estimate's cost, rounded as the player sees it."""
    return round(estimate.cost, DECIMALS)


def figures(advice: Advice) -> dict[Card, float]:
    """Return the cost to show on each playable card.

    The advised card's is 0, and a pass has none.
    """
    return {min(move): rounded_cost(e) for move, e in advice.estimates.items() if len(move) == 1}


def legend(view: View) -> Reason:
    """Return the caption that says whether the costs count points or the chance of winning."""
    return because("match" if urgency(table_of(view)) else "points")
