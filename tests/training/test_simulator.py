"""Tests of the trainer's code that Numba compiles, against the game's own."""

from random import Random

import numpy as np
import pytest

from hearts.ai import table as t
from hearts.ai.network import NetworkRole, load_network
from hearts.ai.position import each_card
from hearts.ai.utility import utility
from hearts.engine.rules import CLASSIC, PRESETS
from hearts.engine.variant import VARIANTS
from tests.ai.golden import KEYS_OF, inputs_of
from tests.ai.test_variants import last_with_the_queen, whole_table
from tests.support import cards, random_move, varied_start, varied_turns
from training import monte_carlo
from training import simulator as sim
from training.export import ENCODINGS, OUTPUT_UNITS, sample_tables
from training.numpy_networks import (
    CHECKPOINT,
    VARIANTS_CHECKPOINT,
    dense_inputs,
    read_layers,
    unit_activations,
)

pytestmark = pytest.mark.slow
STANDARD_KEY = next(iter(VARIANTS))


@pytest.mark.parametrize("seed", range(40))
def test_the_simulator_plays_a_round_as_the_engine_does(seed):
    rng = Random(seed)
    match = varied_start(rng, STANDARD_KEY, late=0.5)
    tables = np.array([whole_table(match)])
    while not match.round.over:
        view, table = match.view(match.round.turn), tables[0].tolist()
        assert table[t.TURN] == view.seat
        offered = sim.options(tables)[0][0]
        assert offered[offered >= 0].tolist() == list(each_card(t.choices(table)))
        move = random_move(view, rng)
        match = match.moved(view.seat, move)
        for card in move:
            sim.advance(tables, np.array([card]))
    worths, scores = sim.outcomes(tables)[0]
    assert tuple(scores) == match.round.scores
    assert worths == pytest.approx([utility(tables[0].tolist(), s) for s in range(4)], abs=1e-4)


@pytest.mark.parametrize("key", VARIANTS)
def test_the_compiled_inputs_are_the_games(key):
    tables = [whole_table(match) for match, _ in varied_turns(1, key, 3, late=0.5)]
    for role in NetworkRole:
        for table, row in zip(tables, sim.encode(np.array(tables), ENCODINGS[role]), strict=True):
            expected = inputs_of(KEYS_OF[role], table)
            assert len(expected) < sim.MAX_INPUTS
            assert row[1 : row[0] + 1].tolist() == expected


@pytest.mark.parametrize("name", ENCODINGS)
@pytest.mark.parametrize("for_variants", [False, True])
def test_integer_network_follows_the_float_one(name, for_variants):
    tables = sample_tables(name, for_variants)[::40].copy()
    layers = read_layers(VARIANTS_CHECKPOINT if for_variants else CHECKPOINT, name)
    inputs = dense_inputs(sim.encode(tables, ENCODINGS[name]), len(layers[0][0]))
    expected = unit_activations(layers, inputs)[-1] * OUTPUT_UNITS[name]
    actual = []
    for table in tables.tolist():
        keys = []
        KEYS_OF[name](table, keys)
        outputs = load_network(name, for_variants)(keys)
        actual.append([outputs[index] for index in range(expected.shape[1])])
    assert (np.array(actual) - expected).std() < 0.06 * expected.std()


def test_the_monte_carlo_yardstick_gives_the_queen_to_a_rival_and_not_to_its_partner():
    assert monte_carlo.choose(last_with_the_queen(CLASSIC)) == cards("QS")
    assert monte_carlo.choose(last_with_the_queen(PRESETS["partners"])) != cards("QS")
