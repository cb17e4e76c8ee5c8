"""Many tables at once, as the rows of one array. Needs NumPy and Numba, but not PyTorch."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.ai import features as f
from hearts.ai import table as t
from hearts.ai.utility import FAR, utility
from training.compiled import register

register()

Ints = NDArray[np.int64]
Inputs = NDArray[np.int16]  # Each row: how many inputs are on, then their numbers.
Floats = NDArray[np.float32]

POLICY, CRITIC, GUESSER = range(3)
MOST_INPUTS = 256
VALUE_SCALE = 8.0  # Points in one unit of the critic's outputs.
CLASSIC_SHARE, OMNIBUS_SHARE = 0.66, 0.16
LATE_MATCH_SHARE = 0.36


def deal_tables(count: int, rng: np.random.Generator) -> Ints:
    """Fresh deals under a mix of rules, pass directions and match totals."""
    tables = np.zeros((count, t.TABLE_SIZE), np.int64)
    decks = rng.permuted(np.tile(np.arange(52), (count, 1)), axis=1)
    tables[:, t.HAND : t.HAND + 4] = (1 << decks).reshape(count, 4, 13).sum(2)
    tables[:, t.SHIFT] = rng.integers(4, size=count)
    tables[:, t.PLAYS] = -t.PASS_PICKS
    kind = rng.random(count)
    house = ((rng.random((count, 10)) < 0.3) << np.arange(10)).sum(1)
    tables[:, t.RULES] = np.select(
        [kind < CLASSIC_SHARE, kind < CLASSIC_SHARE + OMNIBUS_SHARE], [0, t.JACK_OF_DIAMONDS], house
    )
    tables[:, t.LIMIT] = 100
    late = rng.random(count) < LATE_MATCH_SHARE
    tables[late, t.TOTAL : t.TOTAL + 4] = _late_totals(int(late.sum()), rng)
    tables[:, t.TIE_BREAK] = tables[:, t.TOTAL : t.TOTAL + 4].max(1) >= 100
    _skip_empty_passes(tables)
    return tables


def _late_totals(count: int, rng: np.random.Generator) -> Ints:
    """Mostly the last hands of a match, with the spread that real totals have; a few ties."""
    room = 1 + ((FAR - 1) * rng.random((count, 1)) ** 1.8).astype(np.int64)
    totals = (rng.normal(size=(count, 4)) * rng.uniform(6, 24, (count, 1))).astype(np.int64)
    totals += 100 - room - totals.max(1, keepdims=True)
    for row in np.flatnonzero(rng.random(count) < 0.01):
        lowest, second = np.argsort(totals[row])[:2]
        totals[row, second] = totals[row, lowest]
        totals[row] += room[row]
    return totals


@njit
def _skip_empty_passes(tables: Ints) -> None:
    for table in tables:
        if table[t.SHIFT] == 0:
            t.exchange(table)


@njit(nogil=True)
def encode(tables: Ints, network: int) -> Inputs:
    encoded = np.empty((len(tables), MOST_INPUTS), np.int16)
    keys, inputs = [0], [0]
    for row, table in enumerate(tables):
        keys.clear()
        inputs.clear()
        if network == POLICY:
            f.policy_keys(table, keys)
        elif network == CRITIC:
            f.critic_keys(table, keys)
        else:
            f.guesser_keys(table, keys)
        for key in keys:
            f.expand(key, inputs)
        encoded[row, 0] = len(inputs)
        for column, number in enumerate(inputs):
            encoded[row, column + 1] = number
    return encoded


@njit(nogil=True)
def options(tables: Ints) -> tuple[Ints, NDArray[np.uint8]]:
    """Each table's choices, padded with -1, and their policy slots."""
    cards = np.full((len(tables), 13), -1, np.int64)
    slots = np.zeros((len(tables), 13, f.SLOTS_PER_CARD), np.uint8)
    for row, table in enumerate(tables):
        rest = t.choices(table)
        for column in range(rest.bit_count()):
            cards[row, column] = t.lowest(rest)
            for index, slot in enumerate(f.card_slots(f.card_facts(table, t.lowest(rest)))):
                slots[row, column, index] = slot
            rest &= rest - 1
    return cards, slots


@njit(nogil=True)
def advance(tables: Ints, cards: Ints) -> None:
    for row, table in enumerate(tables):
        t.move(table, cards[row])


@njit
def with_pass(before: Ints, passes: Ints) -> Ints:
    """The tables after each seat has given the cards in its column of `passes`."""
    tables = before.copy()
    for row, table in enumerate(tables):
        for seat in range(4):
            table[t.PASSED + seat] = passes[row, seat]
            table[t.HAND + seat] &= ~passes[row, seat]
        t.exchange(table)
    return tables


@njit
def outcomes(tables: Ints) -> Floats:
    """For finished tables: [table, utility or score, seat]."""
    results = np.zeros((len(tables), 2, 4), np.float32)
    for row, table in enumerate(tables):
        for seat in range(4):
            results[row, 0, seat] = utility(table, seat)
            results[row, 1, seat] = t.score(table, seat)
    return results
