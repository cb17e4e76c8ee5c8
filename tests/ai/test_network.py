import gzip
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from hearts.ai.advice import finish
from hearts.ai.levels import master, think
from hearts.ai.network import load_network
from hearts.ai.search import Search, advise
from tests.ai.golden import KEYS_OF
from tests.support import turns
from training import simulator as sim
from training.compare_search import gains_in_hand
from training.compiled_search import compiled
from training.export import ENCODINGS, OUTPUT_UNITS, WEIGHTS_FOLDER, sample_tables
from training.numpy_networks import (
    CHECKPOINT,
    VARIANTS_CHECKPOINT,
    dense_inputs,
    read_layers,
    unit_activations,
)


@pytest.mark.slow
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


@pytest.mark.parametrize(("files", "budget"), [("*.bin", 600_000), ("variants/*.bin", 800_000)])
def test_weights_fit_their_download_budget(files, budget):
    assert (
        0
        < sum(len(gzip.compress(path.read_bytes())) for path in WEIGHTS_FOLDER.glob(files))
        <= budget
    )


@pytest.mark.slow
def test_compiled_search_gives_the_same_advice():
    search = Search(budget=300)
    for _, view in list(turns(6, 4, "beginner"))[::5]:
        view = replace(
            view, totals=(view.rules.limit - 20, 0, 9, 4) if len(view.hand) % 2 else view.totals
        )
        assert finish(advise(view, compiled(search))) == finish(advise(view, search))


@pytest.mark.slow
def test_master_is_found_to_gain_over_a_beginner_and_nothing_over_itself():
    rivals = [partial(think, "beginner"), partial(master, search=compiled())]
    over_beginner, over_itself = gains_in_hand(0, 1, rivals)
    assert over_beginner > 0.2
    assert over_itself == 0
