"""What the end of a round is worth to a seat: points early in a match, winning it later on.

The unit is a point gained on the table's average. The trainer compiles these functions too.
"""

from collections.abc import Sequence
from math import exp, sqrt

from hearts.ai.table import (
    EXACT_LIMIT_HALVES,
    LIMIT,
    MOON_POINTS,
    PLAYERS,
    RULES,
    SEATS,
    SUN_DOUBLES,
    TIE_BREAK,
    TOTAL,
    Table,
    score,
)

FAR = 64  # With this many points or more to the limit, the totals hardly matter.
NEAR = 40
WIN = 36.0  # Points that a certain win is worth over a certain loss.
POINTS_SHARE = 0.08  # Keeps a seat playing sensibly when it is far ahead or behind,
POINTS_SHARE_AT_END = 0.02  # and when nothing can change who wins.
# What each loser pays the winner when the match ends. It is more than those shares of any hand's
# points, so the faintest chance is worth more than the handsomest defeat.
DEFEAT = 2.75
NO_SCORES = (0,) * PLAYERS


def urgency(table: Table) -> float:
    """From 0 when the limit is far off, to 1 when only winning matters."""
    if table[TIE_BREAK]:
        return 1.0
    highest = max(table[TOTAL : TOTAL + PLAYERS])
    near = 2 * MOON_POINTS if table[RULES] & SUN_DOUBLES else NEAR
    return min(1.0, max(0.0, (FAR - table[LIMIT] + highest) / (FAR - near)))


def may_end(table: Table) -> bool:
    """Whether this round could be the match's last."""
    most = 2 * MOON_POINTS if table[RULES] & SUN_DOUBLES else MOON_POINTS
    return table[TIE_BREAK] != 0 or max(table[TOTAL : TOTAL + PLAYERS]) + most >= table[LIMIT]


def total_after(table: Table, seat: int, points: int) -> int:
    total = table[TOTAL + seat] + points
    halved = table[RULES] & EXACT_LIMIT_HALVES and total == table[LIMIT] and points
    return total // 2 if halved else total


def match_winner(table: Table, scores: Sequence[int]) -> int:
    """The seat that wins the match if the round ends with these scores, or -1 if it goes on."""
    totals = [total_after(table, each, scores[each]) for each in SEATS]
    lowest = min(totals)
    ends = (table[TIE_BREAK] or max(totals) >= table[LIMIT]) and totals.count(lowest) == 1
    return totals.index(lowest) if ends else -1


def win_chance(table: Table, scores: Sequence[int], seat: int) -> float:
    winner = match_winner(table, scores)
    return chance_playing_on(table, scores, seat) if winner < 0 else float(winner == seat)


def chance_playing_on(table: Table, scores: Sequence[int], seat: int) -> float:
    """A softmax of the totals, which sharpens as the hands left to play run out."""
    totals = [total_after(table, each, scores[each]) for each in SEATS]
    room = 0 if table[TIE_BREAK] else max(0, table[LIMIT] - max(totals))
    spread, lowest = 1.75 * sqrt(room + 10), min(totals)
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
    before, winner = chance_playing_on(table, NO_SCORES, seat), match_winner(table, scores)
    if winner >= 0:
        won = 1.0 if winner == seat else 0.0
        return POINTS_SHARE_AT_END * gain + WIN * (won - before) + DEFEAT * (PLAYERS * won - 1)
    chance = chance_playing_on(table, scores, seat) - before
    return (1 - weight * (1 - POINTS_SHARE)) * gain + weight * WIN * chance
