"""Decides whether a position has one clear answer, and whether the coach can explain it."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearts.ai.advice import finish
from hearts.ai.layouts import layouts_for
from hearts.ai.playouts import try_moves
from hearts.ai.position import end_of_trick, table_of
from hearts.ai.search_settings import Search
from hearts.ai.table import mask_of
from hearts.coach.effort import FULL_EFFORT
from hearts.coach.measure import best_move
from hearts.coach.mechanisms import VAGUE
from hearts.coach.results import Cause, Why
from hearts.coach.themes import ENDING_CARDS
from hearts.coach.why import explain_mistake
from hearts.engine.cards import HIGH_SPADES, QUEEN_OF_SPADES, Card, Cards
from hearts.engine.view import View
from hearts.features.puzzles.collection import Puzzle, PuzzleTheme
from hearts.features.puzzles.explanations import is_about_passing

MIN_WRONG_COST = 1.2  # In points, by both judges. The coach calls a cost of 1 a mistake.
SURE_COST, STANDARD_ERRORS = 0.5, 3.0  # A wrong card costs over the first by that many errors.
# The layouts tried after each stage of screening, and the lead that the best card then needs.
SCREENING_STAGES = ((6, 0.6), (16, 0.8), (48, 1.0))
CONFIRMATION_LAYOUTS = (64, 128, 256, 512, 1024)
MIN_LAYOUTS = 256  # A card is tried on fewer only if it costs far more than a wrong card must.
FAR_ERRORS = 4.0
# An explanation takes the goal from the search and not the move, so the shortest search will do.
GOAL_EFFORT = replace(FULL_EFFORT, search=Search(budget=0, extra_tricks=0, passes=1))
THEME_OF_CAUSE = {
    Cause.OWN_MOON: PuzzleTheme.SHOOTING,
    Cause.RIVAL_MOON: PuzzleTheme.MOONS,
    Cause.MATCH: PuzzleTheme.SCORE,
}

Floats = NDArray[np.float64]


class Cost(NamedTuple):
    """A card's mean cost against the answer, and its standard error, by each judge."""

    mean: Floats
    error: Floats

    def least(self, errors: float) -> float:
        """Return the lower of the judges' costs, less that many standard errors."""
        return float(min(self.mean - errors * self.error))


class CardComparison:
    """A comparison of cards on the same layouts. In a pass, each goes with the two `given`.

    One judge is a short look-ahead that ends at the critic. The other plays to the round's end.
    """

    def __init__(self, view: View, given: Cards, cards: list[Card], rng: Random) -> None:
        table = table_of(view)
        self.given, self.cards = given, cards
        self.layouts = layouts_for(view, table, rng)
        self.look_ahead = 0 if view.passing else end_of_trick(table, 1)
        self.end = len(view.variant.deck)

    def likely_answer(self) -> Card | None:
        """Return the card that leads all the others clearly on a few layouts, if one does."""
        worths: dict[Card, list[Floats]] = {card: [] for card in self.cards}
        running = self.cards
        for count, lead in SCREENING_STAGES:
            self._try(worths, running, count, (self.look_ahead,))
            best = max(running, key=lambda card: float(np.mean(worths[card])))
            costs = {card: _cost(worths[best], worths[card]) for card in running if card != best}
            if min(cost.least(0) for cost in costs.values()) < lead:
                return None
            running = [best, *(card for card in costs if costs[card].least(2) < MIN_WRONG_COST)]
            if len(running) == 1:
                break
        return best

    def confirmed_costs(self, answer: Card) -> dict[Card, float] | None:
        """Return the other cards' costs on fresh layouts, or None unless all are clearly wrong."""
        worths: dict[Card, list[Floats]] = {card: [] for card in self.cards}
        costs: dict[Card, Cost] = {}
        running = [card for card in self.cards if card != answer]
        for count in CONFIRMATION_LAYOUTS:
            self._try(worths, [answer, *running], count, (self.look_ahead, self.end))
            costs |= {card: _cost(worths[answer], worths[card]) for card in running}
            allowance = 1 if count < MIN_LAYOUTS else 0.5
            if any(costs[card].least(-allowance) < MIN_WRONG_COST for card in running):
                return None
            nearest = min(costs, key=lambda card: costs[card].least(0))
            running = [c for c in running if not _is_settled(costs[c], count, c == nearest)]
            if not running:
                return {card: float(cost.mean.mean()) for card, cost in costs.items()}
        return None

    def _try(
        self,
        worths: dict[Card, list[Floats]],
        cards: list[Card],
        count: int,
        stops: tuple[int, ...],
    ) -> None:
        """Try the cards on new layouts, until each has `count` results from every judge."""
        tables = finish(self.layouts.draw(count - len(worths[cards[0]]))).tables
        moves = [mask_of(self.given | {card}) for card in cards]
        by_judge = [finish(try_moves(tables, moves, stop)) for stop in stops]
        for index, card in enumerate(cards):
            worths[card].extend(np.array([trials[index].utilities for trials in by_judge]).T)


def _cost(best: list[Floats], other: list[Floats]) -> Cost:
    gaps = np.array(best) - np.array(other)
    return Cost(gaps.mean(0), gaps.std(0, ddof=1) / np.sqrt(len(gaps)))


def _is_settled(cost: Cost, layouts: int, is_nearest: bool) -> bool:
    """Return whether a card is surely wrong. The nearest to the answer is never let off early."""
    if layouts < MIN_LAYOUTS:
        return not is_nearest and cost.least(FAR_ERRORS) > MIN_WRONG_COST
    return cost.least(0) >= MIN_WRONG_COST and cost.least(STANDARD_ERRORS) > SURE_COST


def explanation_of(puzzle: Puzzle) -> Why:
    """Return why the answer is better than the best wrong card, as the page will work it out."""
    best = finish(best_move(puzzle.position.view, GOAL_EFFORT))
    better, made = (puzzle.given | {card} for card in (puzzle.answer, puzzle.best_wrong_card))
    return finish(explain_mistake(best, better, made))


def theme_explained(puzzle: Puzzle, why: Why) -> PuzzleTheme | None:
    """Return the theme that the explanation gives a puzzle, or None if it is not good enough."""
    view, reason = puzzle.position.view, why.reasons[0]
    if not why.stakes or reason.kind in VAGUE:
        return None
    if view.passing:
        return PuzzleTheme.PASSING if is_about_passing(reason, puzzle.answer) else None
    if why.cause in THEME_OF_CAUSE:
        return THEME_OF_CAUSE[why.cause]
    if why.cause is Cause.QUEEN and involves_queen(view, {puzzle.answer, puzzle.best_wrong_card}):
        return PuzzleTheme.QUEEN
    return plain_theme(view)


def involves_queen(view: View, cards: set[Card]) -> bool:
    """Return whether the queen is on the table, or she or a higher spade is among the cards."""
    if view.trick and QUEEN_OF_SPADES in view.trick.cards:
        return True
    return QUEEN_OF_SPADES not in view.played and bool(cards & {QUEEN_OF_SPADES, *HIGH_SPADES})


def plain_theme(view: View) -> PuzzleTheme:
    """Return the theme of a card that is played only to take fewer points."""
    if len(view.hand) <= ENDING_CARDS:
        return PuzzleTheme.ENDINGS
    return PuzzleTheme.FOLLOWING if view.trick else PuzzleTheme.LEADING
