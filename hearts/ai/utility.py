"""What the end of a round is worth to a seat: points early in a match, winning it later on.

The unit is a point gained on the table's average. The constants are in Classic's points, and
grow with the variant's `unit`. The trainer compiles these functions too.
"""

from collections.abc import Sequence
from math import sqrt

from hearts.ai.exponential import exp
from hearts.ai.table import (
    EXACT_LIMIT_HALVES,
    LIMIT,
    MOON_POINTS_BY_VARIANT,
    RULES,
    SIDES_BY_VARIANT,
    SUN_DOUBLES,
    TIE_BREAK,
    TOTAL,
    UNIT_BY_VARIANT,
    VARIANT,
    Table,
    players,
    score,
    side_of,
)
from hearts.engine.scoring import MOON_POINTS
from hearts.engine.variant import MAX_PLAYERS

# Points from the highest total to the limit, at which urgency starts to rise and reaches 1.
URGENCY_START_POINTS = 64
URGENCY_FULL_POINTS = 40
WIN_UTILITY = 36.0  # Points that a certain win is worth over a certain loss.
# The weight that points keep when only winning matters, so that a seat that is far ahead or behind
# still plays sensibly; and their weight in a round that ends the match.
MIN_POINTS_WEIGHT = 0.08
FINAL_POINTS_WEIGHT = 0.02
# What each loser pays the winner when the match ends. It is more than those shares of any hand's
# points, so the faintest chance is worth more than the best defeat.
DEFEAT_PENALTY = 2.75
NO_SCORES = (0,) * MAX_PLAYERS


def points_to_limit(table: Table) -> int:
    """Return the points between the highest total and the match's limit."""
    return table[LIMIT] - max(table[TOTAL : TOTAL + SIDES_BY_VARIANT[table[VARIANT]]])


def urgency(table: Table) -> float:
    """Return how much winning matters over points: 0 far from the limit, rising to 1 near it."""
    if table[TIE_BREAK]:
        return 1.0
    room = points_to_limit(table) / UNIT_BY_VARIANT[table[VARIANT]]
    if room >= URGENCY_START_POINTS:
        return 0.0
    near = 2 * MOON_POINTS if table[RULES] & SUN_DOUBLES else URGENCY_FULL_POINTS
    return min(1.0, (URGENCY_START_POINTS - room) / (URGENCY_START_POINTS - near))


def match_may_end(table: Table) -> bool:
    """Return whether this round could be the match's last."""
    most = MOON_POINTS_BY_VARIANT[table[VARIANT]] * (2 if table[RULES] & SUN_DOUBLES else 1)
    return table[TIE_BREAK] != 0 or most >= points_to_limit(table)


def total_after(table: Table, seat: int, points: int) -> int:
    """Return the seat's total after scoring `points`, halved if that rule applies."""
    total = table[TOTAL + seat] + points
    halved = table[RULES] & EXACT_LIMIT_HALVES and total == table[LIMIT] and points
    return total // 2 if halved else total


def side_totals(table: Table, scores: Sequence[int]) -> list[int]:
    """Return each side's match total after a round with these scores."""
    return [
        total_after(table, side, scores[side]) for side in range(SIDES_BY_VARIANT[table[VARIANT]])
    ]


def match_winner(table: Table, scores: Sequence[int]) -> int:
    """Return the side that wins the match after these scores, or -1 if it goes on."""
    totals = side_totals(table, scores)
    lowest = min(totals)
    ends = (table[TIE_BREAK] or max(totals) >= table[LIMIT]) and totals.count(lowest) == 1
    return totals.index(lowest) if ends else -1


def loses_match(table: Table, scores: Sequence[int], seat: int) -> bool:
    """Return whether these scores end the match with a side other than the seat's as winner."""
    winner = match_winner(table, scores)
    return winner >= 0 and winner != side_of(table, seat)


def win_chance(table: Table, scores: Sequence[int], seat: int) -> float:
    """Return the seat's chance of winning the match after a round with these scores."""
    winner, side = match_winner(table, scores), side_of(table, seat)
    if winner < 0:
        return win_chance_from_totals(table, scores, seat)
    return 1.0 if winner == side else 0.0


def win_chance_from_totals(table: Table, scores: Sequence[int], seat: int) -> float:
    """Estimate the seat's chance of winning a match that goes on after these scores.

    It is a softmax of the totals, which sharpens as the limit comes nearer.
    """
    totals, unit = side_totals(table, scores), UNIT_BY_VARIANT[table[VARIANT]]
    room = 0 if table[TIE_BREAK] else max(0, table[LIMIT] - max(totals))
    spread, lowest = 1.75 * sqrt(room / unit + 10) * unit, min(totals)
    weights = 0.0
    for total in totals:
        weights += exp((lowest - total) / spread)
    return exp((lowest - totals[side_of(table, seat)]) / spread) / weights


def final_scores(table: Table) -> list[int]:
    """Return every seat's score at a settled table."""
    return [score(table, seat) for seat in range(players(table))]


def utility(table: Table, seat: int) -> float:
    """Return what a settled table is worth to the seat. The seats' utilities sum to zero."""
    return utility_of_scores(table, final_scores(table), seat)


def utility_of_scores(table: Table, scores: list[int], seat: int) -> float:
    """Return the seat's utility if the round ends with these scores."""
    gain = sum(scores) / len(scores) - scores[seat]
    weight, unit = urgency(table), UNIT_BY_VARIANT[table[VARIANT]]
    if weight == 0:
        return gain
    before, winner = win_chance_from_totals(table, NO_SCORES, seat), match_winner(table, scores)
    if winner >= 0:
        won = 1.0 if winner == side_of(table, seat) else 0.0
        paid = DEFEAT_PENALTY * (SIDES_BY_VARIANT[table[VARIANT]] * won - 1)
        return FINAL_POINTS_WEIGHT * gain + unit * WIN_UTILITY * (won - before) + unit * paid
    chance = win_chance_from_totals(table, scores, seat) - before
    return (1 - weight * (1 - MIN_POINTS_WEIGHT)) * gain + unit * weight * WIN_UTILITY * chance
