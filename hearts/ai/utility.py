"""What the end of a round is worth to a seat: points early in a match, winning it later on.

The unit is a point gained on the table's average. The trainer compiles these functions too.
"""

from collections.abc import Sequence
from math import exp, sqrt

from hearts.ai.table import (
    EXACT_LIMIT_HALVES,
    LIMIT,
    PLAYERS,
    RULES,
    SEATS,
    TIE_BREAK,
    TOTAL,
    Table,
    score,
)

FAR = 64  # With this many points or more to the limit, the totals hardly matter.
NEAR = 40
WIN = 36.0  # Points that a certain win is worth over a certain loss.
POINTS_SHARE = 0.15  # Keeps a seat playing sensibly when the match is already won or lost.
NO_SCORES = (0,) * PLAYERS


def urgency(table: Table) -> float:
    """From 0 when the limit is far off, to 1 when only winning matters."""
    if table[TIE_BREAK]:
        return 1.0
    highest = max(table[TOTAL : TOTAL + PLAYERS])
    return min(1.0, max(0.0, (FAR - table[LIMIT] + highest) / (FAR - NEAR)))


def total_after(table: Table, seat: int, points: int) -> int:
    total = table[TOTAL + seat] + points
    halved = table[RULES] & EXACT_LIMIT_HALVES and total == table[LIMIT] and points
    return total // 2 if halved else total


def win_chance(table: Table, scores: Sequence[int], seat: int) -> float:
    """A softmax of the totals, which sharpens as the hands left to play run out."""
    totals = [total_after(table, each, scores[each]) for each in SEATS]
    room, lowest = table[LIMIT] - max(totals), min(totals)
    spread = 0.1 if room <= 0 or table[TIE_BREAK] else 1.75 * sqrt(room + 10)
    weights = 0.0
    for total in totals:
        weights += exp((lowest - total) / spread)
    return exp((lowest - totals[seat]) / spread) / weights


def final_scores(table: Table) -> list[int]:
    return [score(table, seat) for seat in SEATS]


def utility(table: Table, seat: int) -> float:
    """The worth of a settled table. The seats' utilities sum to zero."""
    return worth_of(table, final_scores(table), seat)


def worth_of(table: Table, scores: list[int], seat: int) -> float:
    gain = sum(scores) / PLAYERS - scores[seat]
    weight = urgency(table)
    if weight == 0:
        return gain
    chance = win_chance(table, scores, seat) - win_chance(table, NO_SCORES, seat)
    return (1 - weight * (1 - POINTS_SHARE)) * gain + weight * WIN * chance
