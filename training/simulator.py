"""Many tables at once, as the rows of one array. Needs NumPy and Numba, but not PyTorch."""

import numpy as np
from numpy.typing import NDArray

from hearts.ai import features as f
from hearts.ai import table as t
from hearts.ai.utility import FAR, utility
from training.compiled import kernel, register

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
    decks = rng.permuted(np.tile(np.arange(t.CARD_COUNT), (count, 1)), axis=1)
    tables[:, t.HAND : t.HAND + t.PLAYERS] = (1 << decks).reshape(count, t.PLAYERS, -1).sum(2)
    tables[:, t.SHIFT] = rng.integers(t.PLAYERS, size=count)
    tables[:, t.PLAYS] = -t.PASS_PICKS
    kind = rng.random(count)
    house = (rng.random((count, len(t.RULE_BITS))) < 0.3) @ np.array(list(t.RULE_BITS.values()))
    tables[:, t.RULES] = np.select(
        [kind < CLASSIC_SHARE, kind < CLASSIC_SHARE + OMNIBUS_SHARE], [0, t.JACK_OF_DIAMONDS], house
    )
    tables[:, t.LIMIT] = 100
    late = rng.random(count) < LATE_MATCH_SHARE
    tables[late, t.TOTAL : t.TOTAL + t.PLAYERS] = _late_totals(int(late.sum()), rng)
    tables[:, t.TIE_BREAK] = tables[:, t.TOTAL : t.TOTAL + t.PLAYERS].max(1) >= 100
    _skip_empty_passes(tables)
    return tables


def classic_tables(count: int, rng: np.random.Generator) -> Ints:
    """Fresh Classic deals at the start of a match."""
    tables = deal_tables(count, rng)
    tables[:, [t.RULES, t.TIE_BREAK, *range(t.TOTAL, t.TOTAL + t.PLAYERS)]] = 0
    return tables


def _late_totals(count: int, rng: np.random.Generator) -> Ints:
    """Mostly the last hands of a match, with the spread that real totals have; a few ties."""
    room = 1 + ((FAR - 1) * rng.random((count, 1)) ** 1.8).astype(np.int64)
    totals = (rng.normal(size=(count, t.PLAYERS)) * rng.uniform(6, 24, (count, 1))).astype(np.int64)
    totals += 100 - room - totals.max(1, keepdims=True)
    for row in np.flatnonzero(rng.random(count) < 0.01):
        lowest, second = np.argsort(totals[row])[:2]
        totals[row, second] = totals[row, lowest]
        totals[row] += room[row]
    return totals


@kernel
def _skip_empty_passes(tables: Ints) -> None:
    for table in tables:
        if table[t.SHIFT] == 0:
            t.exchange(table)


@kernel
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


@kernel
def options(tables: Ints) -> tuple[Ints, NDArray[np.uint8]]:
    """Each table's choices, padded with -1, and their policy slots."""
    cards = np.full((len(tables), t.HAND_SIZE), -1, np.int64)
    slots = np.zeros((len(tables), t.HAND_SIZE, f.SLOTS_PER_CARD), np.uint8)
    for row, table in enumerate(tables):
        rest = t.choices(table)
        for column in range(rest.bit_count()):
            cards[row, column] = t.lowest(rest)
            for index, slot in enumerate(f.card_slots(f.card_facts(table, t.lowest(rest)))):
                slots[row, column, index] = slot
            rest &= rest - 1
    return cards, slots


@kernel
def advance(tables: Ints, cards: Ints) -> None:
    for row, table in enumerate(tables):
        t.move(table, cards[row])


@kernel
def with_pass(before: Ints, passes: Ints) -> Ints:
    """The tables after each seat has given the cards in its column of `passes`."""
    tables = before.copy()
    for row, table in enumerate(tables):
        for seat in t.SEATS:
            table[t.PASSED + seat] = passes[row, seat]
            table[t.HAND + seat] &= ~passes[row, seat]
        t.exchange(table)
    return tables


@kernel
def outcomes(tables: Ints) -> Floats:
    """For finished tables: [table, utility or score, seat]."""
    results = np.zeros((len(tables), 2, t.PLAYERS), np.float32)
    for row, table in enumerate(tables):
        for seat in t.SEATS:
            results[row, 0, seat] = utility(table, seat)
            results[row, 1, seat] = t.score(table, seat)
    return results
