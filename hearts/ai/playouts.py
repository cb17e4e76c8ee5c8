"""Trying moves on layouts, with the policy playing on in every seat."""

from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.kernels import Floats, Ints, Kernel, floats, ints, table_at, table_count
from hearts.ai.policy import look_ahead
from hearts.ai.table import Table


class Trials(NamedTuple):
    """One move's results on each of some layouts, and the network evaluations that they took."""

    utilities: Floats
    scores: Floats
    work: int


def try_moves(tables: Ints, moves: list[int], stop: int) -> Thinking[list[Trials]]:
    """Return each move's results from a look-ahead to `stop` plays on every layout.

    A move is a mask of one card, or of three to pass.
    """
    count = table_count(tables)
    total = count * len(moves)
    utilities, scores, work = floats(total), floats(total), ints(len(moves))
    yield from TRY_MOVE.steps(total, tables, moves, stop, utilities, scores, work)
    spans = (slice(start, start + count) for start in range(0, total, count))
    return [
        Trials(utilities[span], scores[span], spent)
        for span, spent in zip(spans, work, strict=True)
    ]


def make_move(table: Table, move: int) -> None:
    """Play the mover's card, or else pass its cards and let all the passes change hands."""
    if table[t.PLAYS] >= 0:
        t.move(table, t.lowest(move))
        return
    table[t.HAND + table[t.TURN]] &= ~move
    table[t.PASSED + table[t.TURN]] = move
    t.exchange(table)


def try_move(
    index: int,
    tables: Ints,
    moves: list[int],
    stop: int,
    utilities: Floats,
    scores: Floats,
    work: Ints,
) -> None:
    """Look ahead from one move on one layout. The items go through the layouts move by move."""
    count = table_count(tables)
    table, number = table_at(tables, index % count), index // count
    seat = table[t.TURN]
    make_move(table, moves[number])
    utilities[index], scores[index], spent = look_ahead(table, seat, stop)
    work[number] += spent


TRY_MOVE = Kernel(try_move, outputs=3, batch=48)
