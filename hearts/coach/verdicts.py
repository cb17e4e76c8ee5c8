"""The one verdict on a move, which follows from the cost that its card shows."""

from dataclasses import replace
from enum import StrEnum, auto

from hearts.ai.advice import Advice, Estimate
from hearts.engine.cards import Card

DECIMALS = 1
# In Classic's points. Under the first, a cost is within the error of the networks themselves.
MIN_SHOWN_COST = 0.3
MIN_MISTAKE_COST = 1.0
MIN_BLUNDER_COST = 2.5
NOISE_STANDARD_ERRORS = 2.5


class Verdict(StrEnum):
    """How good a move is. A slip and a blunder are both mistakes."""

    SOUND = auto()
    SLIP = auto()
    BLUNDER = auto()


def as_shown(estimate: Estimate, unit: float) -> Estimate:
    """Return the estimate with its cost rounded, or with 0 if it cannot be told from noise."""
    is_known = estimate.cost > max(MIN_SHOWN_COST * unit, NOISE_STANDARD_ERRORS * estimate.error)
    return replace(estimate, cost=round(estimate.cost, DECIMALS) if is_known else 0.0)


def verdict_on(cost: float, unit: float) -> Verdict:
    """Return the verdict on a cost as it is shown, given the variant's `unit`."""
    if cost < MIN_MISTAKE_COST * unit:
        return Verdict.SOUND
    return Verdict.SLIP if cost < MIN_BLUNDER_COST * unit else Verdict.BLUNDER


def is_mistake(cost: float, unit: float) -> bool:
    """Return whether a cost, as it is shown, makes its move a slip or a blunder."""
    return verdict_on(cost, unit) is not Verdict.SOUND


def figures(advice: Advice) -> dict[Card, float]:
    """Return the cost to show on each playable card of a hint's advice. A pass has none."""
    return {min(move): each.cost for move, each in advice.estimates.items() if len(move) == 1}
