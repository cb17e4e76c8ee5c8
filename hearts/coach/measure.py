"""Finds the best move, and measures how much less each other move is worth."""

from collections.abc import Iterable
from dataclasses import replace

from hearts.ai import table as t
from hearts.ai import traces
from hearts.ai.advice import Estimate, Thinking
from hearts.ai.playouts import try_moves
from hearts.ai.policy import likely_passes
from hearts.ai.position import cards_of, each_card, is_exact_ending, representative_card, table_of
from hearts.ai.search import Candidate, advise, look_ahead_stop, paired_difference
from hearts.ai.table import mask_of
from hearts.ai.utility import urgency
from hearts.coach.effort import FULL_EFFORT, Effort
from hearts.coach.playouts import Playouts, fresh_layouts
from hearts.coach.results import BestMove, Goal, Price
from hearts.coach.verdicts import MIN_SHOWN_COST, NOISE_STANDARD_ERRORS, as_shown
from hearts.engine.cards import PASS_SIZE, Cards, card_names
from hearts.engine.view import View

LAYOUTS_PER_ROUND = 48
MIN_LAYOUTS = 96  # Fewer could miss a rare disaster.
# A cost is known once its standard error is within so many Classic points, or this share of it.
KNOWN_ERROR, KNOWN_SHARE = 0.2, 0.12
# A match is decided when every move leaves a chance of winning it this close to none, or to all.
DECIDED_CHANCE = 0.02
DECIDED_PLAYOUTS = 96


def price(view: View, move: Cards, effort: Effort = FULL_EFFORT) -> Thinking[Price]:
    """Search the view, and return the best move and the cost of the legal `move`."""
    size = PASS_SIZE if view.passing else 1
    if len(move) != size or not move <= view.legal:
        raise ValueError(f"{' '.join(card_names(move))} is not a move in this position")
    return (yield from price_against((yield from best_move(view, effort)), move, effort))


def price_against(best: BestMove, move: Cards, effort: Effort = FULL_EFFORT) -> Thinking[Price]:
    """Return the price of one move, given the best move in its position."""
    return Price(best.advice.choice, (yield from measure_costs(best, [move], effort))[move])


def best_move(view: View, effort: Effort = FULL_EFFORT) -> Thinking[BestMove]:
    """Work out what the seat is playing for, and search for its best move."""
    goal, chance = Goal.OWN_POINTS if view.own_points_only else Goal.POINTS, None
    if urgency(table_of(view)):
        chance = yield from _chance_if_decided(view, effort)
        goal, view = (Goal.MATCH, view) if chance is None else (Goal.DECIDED, view.without_totals())
    return BestMove(view, goal, (yield from advise(view, effort.search)), chance)


def _chance_if_decided(view: View, effort: Effort) -> Thinking[float | None]:
    """Return the chance of winning the match if no move can change it much, or else None."""
    table = table_of(view)
    choices = (1 << card for card in each_card(t.choices(table)))
    moves = likely_passes(table, PASS_SIZE) if view.passing else choices
    batch = yield from fresh_layouts(view, effort.seed).draw(
        min(DECIDED_PLAYOUTS, effort.hint_playouts)
    )
    chances = []
    for move in moves:
        playouts = Playouts(cards_of(move))
        yield from playouts.add(batch.tables)
        chances.append(playouts.mean(traces.WIN))
        if max(chances) > DECIDED_CHANCE and min(chances) < 1 - DECIDED_CHANCE:
            return None
    return max(chances)


def measure_costs(
    best: BestMove, moves: Iterable[Cards], effort: Effort = FULL_EFFORT
) -> Thinking[dict[Cards, Estimate]]:
    """Return each move's estimate, with its cost as it is shown.

    The layouts are fresh, since those that chose the best move flatter it. A move's figure does
    not depend on which others are measured with it.
    """
    view, advice, unit = best.view, best.advice, best.view.variant.unit
    if not view.passing and is_exact_ending(view):
        return {move: as_shown(advice.estimates[move], unit) for move in moves}
    table = table_of(view)
    search = replace(effort.search, own_points_only=view.own_points_only)

    def representative(move: Cards) -> int:
        return mask_of(move) if view.passing else 1 << representative_card(table, min(move))

    masks = {move: representative(move) for move in moves}
    chosen = Candidate(representative(advice.choice), 0.0)
    others = {mask: Candidate(mask, 0.0) for mask in masks.values() if mask != chosen.move}
    running, stop = list(others.values()), look_ahead_stop(table, search)
    layouts = fresh_layouts(view, effort.seed) if running else None
    while layouts and running and len(chosen.scores) < effort.price_layouts:
        tried = [chosen, *running]
        batch = yield from layouts.draw(min(LAYOUTS_PER_ROUND, effort.price_layouts))
        results = yield from try_moves(batch.tables, [each.move for each in tried], stop)
        for candidate, trials in zip(tried, results, strict=True):
            candidate.add(trials, search)
        running = [each for each in running if not _is_known(chosen, each, unit)]
    points = advice.estimates[advice.choice].points
    estimates = {chosen.move: Estimate(points, 0.0, 0.0)}
    for mask, other in others.items():
        extra_points, _ = paired_difference(other.scores, chosen.scores)
        estimates[mask] = as_shown(Estimate(points + extra_points, *chosen.lead_over(other)), unit)
    return {move: estimates[mask] for move, mask in masks.items()}


def _is_known(chosen: Candidate, other: Candidate, unit: float) -> bool:
    """Return whether more layouts would hardly change the cost that is shown."""
    if len(other.scores) < MIN_LAYOUTS:
        return False
    cost, error = chosen.lead_over(other)
    is_negligible = cost + NOISE_STANDARD_ERRORS * error < MIN_SHOWN_COST * unit
    return is_negligible or error <= max(KNOWN_ERROR * unit, KNOWN_SHARE * cost)
