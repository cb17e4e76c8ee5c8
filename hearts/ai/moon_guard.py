"""Keeps the networks, which love a moon, from one that is unwanted. Numba compiles these too."""

from hearts.ai import table as t
from hearts.ai.table import Table
from hearts.ai.utility import final_scores, is_beaten, may_end

A_HEART = t.HEARTS & -t.HEARTS


def moon_open(table: Table, seat: int) -> bool:
    """Whether no other side has taken a penalty card."""
    taken = 0
    for step in range(1, t.SIDES_IN[table[t.VARIANT]]):
        taken |= table[t.TAKEN + (seat + step) % t.players(table)]
    return taken & t.penalties(table) == 0


def moon_would_lose(table: Table, seat: int) -> bool:
    """Whether the seat may yet shoot a moon, and would end the match as a loser by it."""
    if not may_end(table) or not moon_open(table, seat):
        return False
    end = table.copy()
    t.take(end, seat, t.penalties(table))
    return is_beaten(end, final_scores(end), seat)


def moonless(table: Table) -> Table:
    """As if the next two seats had each taken a heart, though with the same points in all."""
    modest, seats, sides = table.copy(), t.players(table), t.SIDES_IN[table[t.VARIANT]]
    for step in range(1, 3):
        for seat in range((table[t.TURN] + step) % sides, seats, sides):
            modest[t.TAKEN + seat] |= A_HEART
            modest[t.TOTAL + seat] -= t.points_in(table, A_HEART)
    return modest


def shown_to_policy(table: Table) -> Table:
    return moonless(table) if moon_would_lose(table, table[t.TURN]) else table
