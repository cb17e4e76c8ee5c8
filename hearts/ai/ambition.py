"""Keeps the networks, which love a moon, from one that is unwanted. Numba compiles these too."""

from hearts.ai import table as t
from hearts.ai.table import Table
from hearts.ai.utility import final_scores, match_winner, may_end

A_HEART = t.HEARTS & -t.HEARTS


def moon_open(table: Table, seat: int) -> bool:
    """Whether no other seat has taken a heart or the queen."""
    taken = 0
    for step in t.OTHER_STEPS:
        taken |= table[t.TAKEN + (seat + step) % t.PLAYERS]
    return taken & t.PENALTIES == 0


def moon_would_lose(table: Table, seat: int) -> bool:
    """Whether the seat may yet shoot a moon, and would end the match as a loser by it."""
    if not may_end(table) or not moon_open(table, seat):
        return False
    end = table.copy()
    end[t.TAKEN + seat] |= t.PENALTIES
    winner = match_winner(end, final_scores(end))
    return winner >= 0 and winner != seat


def moonless(table: Table) -> Table:
    """As if the next two seats had each taken a heart, though with the same points in all."""
    modest = table.copy()
    for step in range(1, 3):
        rival = (table[t.TURN] + step) % t.PLAYERS
        modest[t.TAKEN + rival] |= A_HEART
        modest[t.TOTAL + rival] -= t.HEART_POINTS
    return modest


def shown_to_policy(table: Table) -> Table:
    return moonless(table) if moon_would_lose(table, table[t.TURN]) else table
