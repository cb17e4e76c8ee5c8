"""Walking every line of play from a layout, which is affordable only in the last tricks."""

from collections.abc import Hashable
from math import inf

from hearts.ai import table as t
from hearts.ai.kernels import Floats, Ints, Kernel, table_at
from hearts.ai.position import after
from hearts.ai.table import Table
from hearts.ai.utility import final_scores, loses_match, utility, utility_of_scores

MISTAKE_CHANCE = 0.3  # How often a player, who cannot see the cards, misses its best one.
TOLERANCE = 1e-9

# The bounds found so far between tricks. Compiled code is given None, and is quick without them.
KnownBounds = dict[Hashable, tuple[float, float, float]] | None


def expect_outcome(
    index: int, tables: Ints, cards: list[int], utilities: Floats, scores: Floats
) -> None:
    """Find the mover's expected utility and score for one card on one layout.

    The items go through the cards layout by layout.
    """
    table = table_at(tables, index // len(cards))
    seat = table[t.TURN]
    values = expected_values(after(table, cards[index % len(cards)]), seat)
    utilities[index], scores[index] = values[seat], values[-1]


def expected_values(table: Table, seat: int) -> list[float]:
    """Return each seat's expected utility, followed by the expected score of `seat`.

    No seat may have more than two choices. Players sometimes miss their best card, so every line
    has some weight and no risk is free.
    """
    if t.settled(table):
        scores = final_scores(table)
        values = [utility_of_scores(table, scores, each) for each in range(len(scores))]
        values.append(float(scores[seat]))
        return values
    cards, mover = t.choices(table), table[t.TURN]
    worse = expected_values(after(table, t.lowest(cards)), seat)
    if cards.bit_count() == 1:
        return worse
    better = expected_values(after(table, cards.bit_length() - 1), seat)
    if better[mover] < worse[mover]:
        worse, better = better, worse
    slip = MISTAKE_CHANCE if better[mover] - worse[mover] > TOLERANCE else 0.5
    return [slip * worse[each] + (1 - slip) * better[each] for each in range(len(worse))]


def bound_utility(
    index: int,
    layout: Table,
    cards: list[int],
    known: KnownBounds,
    worst: Floats,
    sure: Floats,
    best: Floats,
) -> None:
    """Find the mover's worst, guaranteed and best utility after one of the cards."""
    table = after(layout, cards[index])
    worst[index], sure[index], best[index] = utility_bounds(table, layout[t.TURN], known)


def utility_bounds(table: Table, seat: int, known: KnownBounds) -> tuple[float, float, float]:
    """Return the seat's worst, guaranteed and best utility over every line. Changes `table`."""
    while table[t.TRICK]:
        cards = t.choices(table)
        if cards.bit_count() > 1:
            break
        t.move(table, t.lowest(cards))
    if known is not None:
        key = _position_between_tricks(table)
        if key in known:
            return known[key]
    if t.settled(table):
        worst = sure = best = utility(table, seat)
    else:
        cards, own_turn = t.choices(table), table[t.TURN] == seat
        worst, sure, best = inf, -inf if own_turn else inf, -inf
        while cards:
            low, assured, high = utility_bounds(after(table, t.lowest(cards)), seat, known)
            worst, best = min(worst, low), max(best, high)
            sure = max(sure, assured) if own_turn else min(sure, assured)
            cards = t.without_lowest(cards)
    if known is not None:  # noqa: SIM102 (Numba drops this branch only if its test stands alone.)
        if key:
            known[key] = worst, sure, best
    return worst, sure, best


def _position_between_tricks(table: Table) -> Hashable:
    """Return all that decides the rest of the round, or None during a trick."""
    if table[t.TRICK]:
        return None
    costly = t.MULTI_POINT_BY_VARIANT[table[t.VARIANT]] | t.JACK
    plain = t.HEARTS & ~costly
    piles = table[t.TAKEN : t.TAKEN + t.players(table)]
    takings = [((pile & plain).bit_count(), pile & costly, not pile) for pile in piles]
    return table[t.TURN], *table[t.HAND : t.PLAYED], *takings


def find_escape(index: int, layout: Table, cards: list[int], escapes: Ints) -> None:
    """Note whether some line after one of the cards saves the mover from losing the match."""
    escapes[index] = can_avoid_loss(after(layout, cards[index]), layout[t.TURN])


def can_avoid_loss(table: Table, seat: int) -> bool:
    """Return whether the seat escapes losing the match on any line."""
    if t.settled(table):
        return not loses_match(table, final_scores(table), seat)
    cards = t.choices(table)
    while cards:
        if can_avoid_loss(after(table, t.lowest(cards)), seat):
            return True
        cards = t.without_lowest(cards)
    return False


EXPECT_OUTCOME = Kernel(expect_outcome, outputs=2, batch=64)
BOUND_UTILITY = Kernel(bound_utility, outputs=3, batch=3)
FIND_ESCAPE = Kernel(find_escape, outputs=1, batch=3)
