"""Computes the same moves under CPython and under Pyodide, for test_pyodide.py to compare."""

from hearts.ai.advice import finish
from hearts.ai.levels import LEVELS, choose
from hearts.ai.search import advise
from tests.support import turns


def sample_moves(stride):
    """Return every level's move and the search's costs in every nth position, as text."""
    lines = []
    for _, view in list(turns(4, 4, "beginner"))[::stride]:
        moves = [sorted(choose(level, view)) for level in LEVELS[:-1]]
        advice = finish(advise(view))
        costs = sorted((sorted(move), f"{e.cost:.6f}") for move, e in advice.estimates.items())
        lines.append(f"{moves} {sorted(advice.choice)} {costs}")
    return "\n".join(lines)
