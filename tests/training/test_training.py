from copy import deepcopy
from datetime import datetime
from itertools import count

import numpy as np
import pytest
import torch

from hearts.ai import policy
from hearts.ai import table as t
from hearts.ai.network import WeightsError
from hearts.ai.position import after, each_card
from hearts.ai.utility import utility
from training import credit, networks
from training import simulator as sim
from training.deals import deal_tables
from training.inference import duel, log_chances
from training.networks import load_checkpoint, new_networks
from training.numpy_networks import CHECKPOINT, VERSION_ENTRY, read_checkpoint
from training.options import parse_options
from training.selfplay import play_hands
from training.train import TrainingRun, play_batch, train

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shipped():
    torch.set_num_threads(1)
    torch.manual_seed(0)
    loaded = new_networks(tuple(networks.SHAPES))
    load_checkpoint(loaded, CHECKPOINT)
    return loaded


@pytest.fixture(scope="module")
def hands(shipped):
    return play_hands(shipped["policy"], deal_tables(24, rng := np.random.default_rng(0)), rng)


@pytest.fixture
def tiny(monkeypatch):
    for name, (inputs, *_, outputs) in networks.SHAPES.items():
        if name != "policy":
            monkeypatch.setitem(networks.SHAPES, name, (inputs, 24, outputs))


def trained(folder, options, **more):
    train(parse_options([str(folder), "--device", "cpu", *options.split()]), **more)
    return read_checkpoint(folder / "checkpoint.npz")


@pytest.mark.parametrize("method", ["", "--look-ahead 0"])
def test_a_new_policy_learns_to_beat_its_untrained_self(tmp_path, shipped, method):
    torch.manual_seed(1)
    start = new_networks()
    start["critic"] = shipped["critic"]
    networks.save_checkpoint(start, tmp_path / "start.npz")
    options = "--frozen critic guesser --hands 1024 --batch 256 --steps 3 --rate 0.01 --decay 0"
    result = trained(tmp_path, f"--start {tmp_path / 'start.npz'} {options} {method}")
    assert (result["critic.weights.1"] == read_checkpoint(CHECKPOINT)["critic.weights.1"]).all()
    learnt = deepcopy(start)
    load_checkpoint(learnt, tmp_path / "checkpoint.npz")
    lead, margin = duel(learnt["policy"], start["policy"], 400, 0)
    assert lead - margin > 1


@pytest.mark.usefixtures("tiny")
def test_the_critic_and_the_guesser_learn_what_happened_in_a_batch(tmp_path):
    options = "--actor large --frozen policy large --batch 16 --steps 1 --rate 0.02 --decay 1"
    run = TrainingRun(parse_options([str(tmp_path), "--device", "cpu", *options.split()]), 0)
    batch = play_batch(run.networks, run.options, 0)
    first, *_, last = (run.learn(batch, 1) for _ in range(40))
    assert last["critic"] < first["critic"] / 5
    assert last["guesser"] < first["guesser"] / 2
    for table, row in zip(
        batch.guesser_tables, run.networks["guesser"](batch.guesser_tables)[0], strict=True
    ):
        held = list(each_card(int(table[t.HAND + (table[t.TURN] + 2) % 4])))
        assert row.view(3, 52)[:, held].mean(1).argmax() == 1


def test_the_critics_targets_are_the_outcome_counted_from_the_seat_to_lead(shipped, hands):
    judged = credit.lambda_returns(shipped["critic"], hands, 1.0)
    tables, targets = credit.critic_targets(shipped["critic"], hands, judged)
    assert len(tables) == (12 - hands.random_tricks).sum()
    for table, target, finished in zip(tables[-24:], targets[-24:], hands.finished, strict=True):
        seats, end = [(table[t.TURN] + step) % 4 for step in range(4)], finished.tolist()
        expected = [worth(end, seat) for worth in (utility, t.score) for seat in seats]
        assert target * sim.VALUE_SCALE == pytest.approx(expected, abs=1e-4)


def test_the_small_policy_learns_to_imitate_the_large_one(tmp_path, shipped, capsys):
    torch.manual_seed(1)
    start = deepcopy(shipped)
    start.update(new_networks(("policy",)))
    networks.save_checkpoint(start, tmp_path / "start.npz")
    options = "--actor large --frozen large critic guesser --hands 256 --batch 64 --steps 2"
    trained(tmp_path, f"--start {tmp_path / 'start.npz'} {options} --rate 0.01 --report 1")
    gaps = [float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()]
    assert gaps[-1] < 0.9 * gaps[0]


@pytest.mark.usefixtures("tiny")
def test_a_stopped_run_ends_where_an_unbroken_one_does(tmp_path):
    options = "--actor large --frozen policy --hands 48 --batch 16 --steps 2 --average 2 --report 1"
    calls = count()

    def failing_clock():
        if next(calls) == 4:
            raise KeyboardInterrupt
        return 0.0

    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "broken", options, clock=failing_clock)
    early = read_checkpoint(tmp_path / "broken" / "checkpoint.npz")
    resumed, whole = (trained(tmp_path / name, options) for name in ("broken", "whole"))
    assert all((resumed[name] == whole[name]).all() for name in whole)
    assert (early["large.weights.0"] != whole["large.weights.0"]).any()


@pytest.mark.usefixtures("tiny")
def test_a_timed_run_ends_by_the_clock(tmp_path, capsys):
    end = datetime(2030, 1, 1, 12)
    minutes = count(end.timestamp() - 4 * 60, 60)
    options = f"--actor large --frozen policy --batch 8 --until {end.isoformat()} --duel 10"
    trained(tmp_path, options, clock=minutes.__next__)
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith("24 hands, 300 s:")
    assert " lead " in line


def test_a_grown_policy_starts_as_the_small_one_and_can_use_its_new_parts(shipped, hands):
    tables, large = hands.decisions.tables, deepcopy(shipped["large"])
    chances = np.exp(log_chances(large, tables))
    assert chances == pytest.approx(np.exp(hands.decisions.log_chances), abs=0.02)
    large(tables)[0].square().sum().backward()
    for weight, small in zip(large.weights, shipped["policy"].weights, strict=True):
        assert weight.grad[len(small) :].count_nonzero() > weight[len(small) :].numel() / 10


def test_the_first_layer_for_any_device_agrees_with_the_processors(shipped, hands):
    inputs, results = sim.encode(hands.decisions.tables, sim.POLICY), []
    for layer in (networks.SparseLayer.apply, networks.portable_layer):
        network = deepcopy(shipped["policy"])
        sums = layer(network.weights[0], network.biases[0], inputs)[: len(inputs)].float()
        (sums * (torch.arange(len(inputs)) % 5)[:, None]).sum().backward()
        results.append((sums, network.weights[0].grad))
    torch.testing.assert_close(*results, atol=0.03, rtol=0.01)


@pytest.mark.parametrize("extra_tricks", [0, 1])
def test_the_trainers_look_ahead_is_the_games(shipped, hands, extra_tricks):
    tables = hands.decisions.tables
    rows = np.flatnonzero((tables[:, t.PLAYS] >= 0) & (tables[:, t.PLAYS] < 40))[::3]
    critic, second = shipped["critic"], np.ones_like(rows)
    ours = credit.look_ahead(shipped["policy"], critic, hands, rows, second, extra_tricks)
    games = []
    for table in tables[rows].tolist():
        card = list(each_card(t.choices(table)))[1]
        stop = (table[t.PLAYS] // 4 + 1 + extra_tricks) * 4
        games.append(policy.look_ahead(after(table, card), table[t.TURN], stop)[0])
    # The game's networks are rounded, and now and then prefer another card.
    assert np.quantile(abs(ours - games), 0.8) < 0.1 * np.std(games)


def test_a_policy_has_no_lead_over_itself(shipped):
    assert duel(shipped["policy"], shipped["policy"], 50, 0) == (0, 0)


def test_a_checkpoint_for_other_inputs_is_refused(tmp_path):
    np.savez(tmp_path / "other.npz", **{VERSION_ENTRY: 99})
    with pytest.raises(WeightsError, match="inputs of version 99"):
        read_checkpoint(tmp_path / "other.npz")


def test_the_variants_networks_start_from_classics_and_learn_in_a_mixed_batch(tmp_path, hands):
    options = f"--variants --start {CHECKPOINT} --batch 48 --steps 1 --rate 0.001"
    run = TrainingRun(parse_options([str(tmp_path), "--device", "cpu", *options.split()]), 0)
    chances = np.exp(log_chances(run.networks["policy"], hands.decisions.tables))
    assert chances == pytest.approx(np.exp(hands.decisions.log_chances), abs=0.02)
    batch = play_batch(run.networks, run.options, 0)
    assert set(np.take(t.PLAYERS_BY_VARIANT, batch.openings[:, t.VARIANT])) == {3, 4, 5}
    first, *_, last = (run.learn(batch, 1) for _ in range(8))
    assert last["critic"] < first["critic"]
    assert last["guesser"] < first["guesser"]
