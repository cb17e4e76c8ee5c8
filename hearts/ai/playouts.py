"""Trying moves on layouts, with the policy playing on in every seat."""

from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.kernels import Floats, Ints, Kernel, floats, ints, store_table, table_at, table_count
from hearts.ai.moon_guard import moon_open
from hearts.ai.policy import look_ahead, play_until
from hearts.ai.position import end_of_trick
from hearts.ai.table import Table

TO_THE_END = -1  # In place of a side whose moon is watched.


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


def play_out(tables: Ints, move: int, shooter: int) -> Thinking[list[tuple[Table, int]]]:
    """Play a move on each layout, and go on while the side `shooter` might shoot the moon.

    Return each last table, with the cards that the mover's side took in the move's own trick.
    """
    count = table_count(tables)
    ends, tricks = tables[:], ints(count)
    yield from PLAY_OUT_MOVE.steps(count, move, shooter, ends, tricks)
    return [(table_at(ends, index), tricks[index]) for index in range(count)]


def _make_move(table: Table, move: int) -> None:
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
    _make_move(table, moves[number])
    utilities[index], scores[index], spent = look_ahead(table, seat, stop)
    work[number] += spent


def play_out_move(index: int, move: int, shooter: int, tables: Ints, tricks: Ints) -> None:
    """Play one layout out in place, and note what the mover's side takes in the first trick."""
    table = table_at(tables, index)
    pile, passing, trick_end = t.TAKEN + table[t.TURN], table[t.PLAYS] < 0, end_of_trick(table, 0)
    before = table[pile]
    _make_move(table, move)
    if not passing:
        play_until(table, trick_end)
    tricks[index] = table[pile] & ~before
    while not t.settled(table) and (shooter == TO_THE_END or moon_open(table, shooter)):
        play_until(table, end_of_trick(table, 0))
    store_table(tables, index, table)


TRY_MOVE = Kernel(try_move, outputs=3, batch=48)
PLAY_OUT_MOVE = Kernel(play_out_move, outputs=2, batch=16)
