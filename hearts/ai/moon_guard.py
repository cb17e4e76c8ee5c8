"""Keeps the networks from going for a moon that would lose the match. Numba compiles these too."""

from hearts.ai import table as t
from hearts.ai.table import Table
from hearts.ai.utility import final_scores, loses_match, match_may_end

LOWEST_HEART = 1 << t.lowest(t.HEARTS)


def moon_open(table: Table, seat: int) -> bool:
    """Return whether the seat can still shoot the moon: no other side has a penalty card."""
    taken = 0
    for step in range(1, t.SIDES_BY_VARIANT[table[t.VARIANT]]):
        taken |= table[t.TAKEN + (seat + step) % t.players(table)]
    return taken & t.penalties(table) == 0


def moon_would_lose(table: Table, seat: int) -> bool:
    """Return whether the seat can still shoot the moon, but would lose the match by it."""
    if not match_may_end(table) or not moon_open(table, seat):
        return False
    end = table.copy()
    t.take(end, seat, t.penalties(table))
    return loses_match(end, final_scores(end), seat)


def without_moon(table: Table) -> Table:
    """Return a copy of the table on which no moon is possible.

    The next two seats are each given a heart, and their totals are lowered to make up for it.
    """
    split, seats, sides = table.copy(), t.players(table), t.SIDES_BY_VARIANT[table[t.VARIANT]]
    for step in range(1, 3):
        for seat in range((table[t.TURN] + step) % sides, seats, sides):
            split[t.TAKEN + seat] |= LOWEST_HEART
            split[t.TOTAL + seat] -= t.points_in(table, LOWEST_HEART)
    return split


def hide_losing_moon(table: Table) -> Table:
    """Return the table as the policy should see it, with a losing moon made impossible."""
    return without_moon(table) if moon_would_lose(table, table[t.TURN]) else table
