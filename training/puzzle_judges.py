"""Decides whether a position has a clear answer, by two judges that must agree.

One is the game's look-ahead, which ends at the critic. The other plays every layout to the end.
"""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearts.ai.advice import finish
from hearts.ai.layouts import layouts_for
from hearts.ai.playouts import try_moves
from hearts.ai.position import table_of
from hearts.ai.search_settings import Search
from hearts.ai.table import mask_of
from hearts.engine.cards import Card, Cards
from hearts.engine.view import View

# How many layouts have been tried after each stage. Screening only chooses what is worth judging,
# and its layouts are not used again.
SCREENING_LAYOUTS = (12, 48)
CONFIRMATION_LAYOUTS = (32, 64, 128, 256, 512, 1024)
MIN_LAYOUTS_TO_SETTLE = 256  # From then on, a card is tried further only while it is in doubt.
MAX_RIGHT_COST = 0.3  # In points.
MIN_WRONG_COST = 1.5
MIN_WRONG_PASS_COST = 1.0
STANDARD_ERRORS = 3.0  # By which a wrong card must be worse than any right one may be.

Floats = NDArray[np.float64]


class Cost(NamedTuple):
    """A card's mean cost against the best card, and its standard error, by each judge."""

    mean: Floats
    error: Floats


class CardComparison:
    """A comparison of a puzzle's candidate cards on the same layouts.

    For a pass, each card is tried together with the two that are `picked`.
    """

    def __init__(
        self, view: View, picked: Cards, cards: list[Card], search: Search, rng: Random
    ) -> None:
        self.view, self.picked, self.cards = view, picked, cards
        self.layouts = layouts_for(view, table_of(view), rng)
        self.margin = MIN_WRONG_PASS_COST if view.passing else MIN_WRONG_COST
        next_trick_end = (len(view.finished_tricks) + 1 + search.extra_tricks) * view.rules.players
        self.stops = (0 if view.passing else next_trick_end, len(view.variant.deck))

    def likely_answers(self) -> list[Card]:
        """Return the cards that look right in a quick test; none unless all others look wrong."""
        costs = self._measure_costs(SCREENING_LAYOUTS, self.stops[:1]) or {}
        close = [card for card, cost in costs.items() if cost.mean[0] < self.margin]
        return close if all(self._is_right(costs[card]) for card in close) else []

    def confirmed_costs(self, answers: list[Card]) -> dict[Card, float] | None:
        """Return every card's cost, or None unless a long test finds exactly `answers` right."""
        costs = self._measure_costs(CONFIRMATION_LAYOUTS, self.stops)
        if not costs or not all(
            self._is_right(cost) if card in answers else self._is_wrong(cost)
            for card, cost in costs.items()
        ):
            return None
        return {card: 0.0 if card in answers else float(c.mean.mean()) for card, c in costs.items()}

    def _measure_costs(
        self, rounds: tuple[int, ...], stops: tuple[int, ...]
    ) -> dict[Card, Cost] | None:
        worths: dict[Card, list[list[float]]] = {card: [] for card in self.cards}
        running, done = self.cards, 0
        for count in rounds:
            tables = finish(self.layouts.draw(count - done)).tables
            moves = [mask_of(self.picked | {card}) for card in running]
            by_judge = [finish(try_moves(tables, moves, stop)) for stop in stops]
            for index, card in enumerate(running):
                columns = (results[index].utilities for results in by_judge)
                worths[card] += map(list, zip(*columns, strict=True))
            done, best = count, max(running, key=lambda card: float(np.mean(worths[card])))
            costs = {card: _cost(worths[best], worths[card]) for card in self.cards}
            if self._unpromising(list(costs.values())):
                return None
            if count >= MIN_LAYOUTS_TO_SETTLE:
                running = [c for c in running if c == best or not self._settled(costs[c])]
            if len(running) == 1:
                break
        return costs

    def _is_right(self, cost: Cost) -> bool:
        return bool(cost.mean.max() <= MAX_RIGHT_COST)

    def _is_wrong(self, cost: Cost) -> bool:
        return bool(
            cost.mean.min() >= self.margin
            and min(cost.mean - STANDARD_ERRORS * cost.error) > MAX_RIGHT_COST
        )

    def _settled(self, cost: Cost) -> bool:
        low, high = (
            cost.mean - STANDARD_ERRORS * cost.error,
            cost.mean + STANDARD_ERRORS * cost.error,
        )
        return bool(low.min() > self.margin or high.max() <= MAX_RIGHT_COST)

    def _unpromising(self, costs: list[Cost]) -> bool:
        """Return whether no card looks wrong, or some card looks neither right nor wrong."""
        between = (
            max(c.mean - c.error) > MAX_RIGHT_COST and min(c.mean + c.error) < self.margin
            for c in costs
        )
        return any(between) or all(c.mean.min() < self.margin for c in costs)


def _cost(best: list[list[float]], other: list[list[float]]) -> Cost:
    gaps = np.array(best[: len(other)]) - np.array(other)
    return Cost(gaps.mean(0), gaps.std(0, ddof=1) / np.sqrt(len(gaps)))
