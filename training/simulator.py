"""Many tables at once, as the rows of one array. Needs NumPy and Numba, but not PyTorch.

Tables that are played together have the same number of seats. Results are in Classic's points.
"""

import numpy as np
from numpy.typing import NDArray

from hearts.ai import table as t
from hearts.ai.inputs.expansion import expand
from hearts.ai.inputs.keys import critic_keys, guesser_keys, policy_keys
from hearts.ai.inputs.outputs import SLOTS_PER_CARD, card_facts, card_slots
from hearts.ai.inputs.variants import MAX_CARDS
from hearts.ai.utility import utility
from training.numba_setup import kernel, register

register()

Ints = NDArray[np.int64]
Inputs = NDArray[np.int16]  # Each row: how many inputs are on, then their numbers.
Floats = NDArray[np.float32]

POLICY, CRITIC, GUESSER = range(3)
MAX_INPUTS = 320
VALUE_SCALE = 8.0  # Points in one unit of the critic's outputs.


def players(tables: Ints) -> int:
    """Return the number of players, which is the same at all the tables."""
    return t.PLAYERS_BY_VARIANT[int(tables[0, t.VARIANT])]


def last_trick(tables: Ints) -> int:
    """Return how many plays come before the last trick, which offers no choices."""
    return t.PLAYS_BY_VARIANT[int(tables[0, t.VARIANT])] - players(tables)


@kernel
def skip_empty_passes(tables: Ints) -> None:
    """Start the play at each table whose round has no pass."""
    for table in tables:
        if table[t.SHIFT] == 0:
            t.exchange(table)


@kernel
def encode(tables: Ints, network: int) -> Inputs:
    """Return a network's inputs for each table: how many are on, then their numbers."""
    encoded = np.empty((len(tables), MAX_INPUTS), np.int16)
    keys, inputs = [0], [0]
    for row, table in enumerate(tables):
        keys.clear()
        inputs.clear()
        if network == POLICY:
            policy_keys(table, keys)
        elif network == CRITIC:
            critic_keys(table, keys)
        else:
            guesser_keys(table, keys)
        for key in keys:
            expand(key, inputs)
        encoded[row, 0] = len(inputs)
        for column, number in enumerate(inputs):
            encoded[row, column + 1] = number
    return encoded


@kernel
def options(tables: Ints) -> tuple[Ints, NDArray[np.uint8]]:
    """Return each table's choices, padded with -1, and their policy slots."""
    cards = np.full((len(tables), MAX_CARDS), -1, np.int64)
    slots = np.zeros((len(tables), MAX_CARDS, SLOTS_PER_CARD), np.uint8)
    for row, table in enumerate(tables):
        rest = t.choices(table)
        for column in range(rest.bit_count()):
            cards[row, column] = t.lowest(rest)
            for index, slot in enumerate(card_slots(card_facts(table, t.lowest(rest)))):
                slots[row, column, index] = slot
            rest = t.without_lowest(rest)
    return cards, slots


@kernel
def advance(tables: Ints, cards: Ints) -> None:
    """Play or pick one card at each table, in place."""
    for row, table in enumerate(tables):
        t.move(table, cards[row])


@kernel
def with_pass(before: Ints, passes: Ints) -> Ints:
    """Return the tables after each seat has passed the cards in its column of `passes`."""
    tables = before.copy()
    for row, table in enumerate(tables):
        for seat in range(t.players(table)):
            table[t.PASSED + seat] = passes[row, seat]
            table[t.HAND + seat] &= ~passes[row, seat]
        t.exchange(table)
    return tables


@kernel
def outcomes(tables: Ints) -> Floats:
    """Return the results of finished tables, as [table, utility or score, seat]."""
    results = np.zeros((len(tables), 2, t.players(tables[0])), np.float32)
    for row, table in enumerate(tables):
        unit = t.UNIT_BY_VARIANT[table[t.VARIANT]]
        for seat in range(t.players(table)):
            results[row, 0, seat] = utility(table, seat) / unit
            results[row, 1, seat] = t.score(table, seat) / unit
    return results
