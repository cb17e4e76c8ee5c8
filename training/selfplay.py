"""Plays a batch of hands with the current policy, and turns them into training samples."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from hearts.ai import table as t
from training import simulator as sim
from training.acting import Decisions, appraise, rotated, take_turn
from training.lookahead import Comparisons, compare
from training.simulator import VALUE_SCALE, Floats, Inputs, Ints

NOVICE_SHARE = 0.08  # Tables that open with random play, to reach positions that novices do.
GLIMPSES = 6  # Positions of each hand that the guesser learns from.


@dataclass
class Batch:
    decisions: Decisions
    advantages: Floats
    compared: Comparisons | None
    critic_inputs: Inputs
    critic_targets: Floats
    glimpses: Ints  # A sample of tables in mid-play, for the guesser.
    moon_rate: float


def play_passes(
    networks: nn.ModuleDict, tables: Ints, novice: NDArray[np.bool_], rng: np.random.Generator
) -> tuple[list[Decisions], Floats]:
    """Also returns each seat's baseline: its value had it alone made its favourite pass."""
    rows = np.flatnonzero(tables[:, t.PLAYS] < 0)
    before, sampled, favourite = tables[rows], tables[rows], tables[rows]
    decisions = []
    for _ in range(t.PASS_PICKS):
        turn = take_turn(networks["policy"], sampled, rng, novice[rows])
        turn.rows = rows[turn.rows]
        decisions.append(turn)
        take_turn(networks["policy"], favourite)
    tables[rows] = sampled
    baselines = np.zeros((len(tables), 4), np.float32)
    for seat in range(4):
        passes = sampled[:, t.PASSED : t.PASSED + 4].copy()
        passes[:, seat] = favourite[:, t.PASSED + seat]
        values = appraise(networks["critic"], sim.with_pass(before, passes))
        baselines[rows, seat] = values[:, 0, seat]
    return decisions, baselines


@torch.no_grad()
def play_batch(
    networks: nn.ModuleDict, hands: int, decay: float, rng: np.random.Generator, look: bool = False
) -> Batch:
    """The critic is asked only between tricks; `decay` is GAE's lambda for one trick."""
    tables = sim.deal_tables(hands, rng)
    random_tricks = np.where(rng.random(hands) < NOVICE_SHARE, rng.integers(1, 11, hands), 0)
    turns, pass_baselines = play_passes(networks, tables, random_tricks > 0, rng)
    history = []
    for play in range(48):
        history.append(tables.copy())
        turns.append(take_turn(networks["policy"], tables, rng, random_tricks > play // 4))
    for _ in range(4):
        sim.advance(tables, sim.options(tables)[0][:, 0].copy())

    openings = np.concatenate(history[::4])
    critic_inputs = sim.encode(openings, sim.CRITIC)
    values = appraise(networks["critic"], openings, critic_inputs).reshape(12, hands, 2, 4)
    returns = np.empty_like(values)
    returns[11] = sim.outcomes(tables)
    for trick in reversed(range(11)):
        returns[trick] = (1 - decay) * values[trick + 1] + decay * returns[trick + 1]
    after_pass = (1 - decay) * values[0] + decay * returns[0]
    # Trick -1, the pass, is the last entry.
    gains = np.concatenate([(returns - values)[:, :, 0], [after_pass[:, 0] - pass_baselines]])

    decisions = Decisions(
        *map(np.concatenate, zip(*(vars(x).values() for x in turns), strict=True))
    )
    tricks = np.maximum(decisions.tables[:, t.PLAYS] // 4, -1)
    on_policy = (np.arange(12)[:, None] >= random_tricks).ravel()
    targets = rotated(returns.reshape(-1, 2, 4), openings[:, t.TURN]).reshape(-1, 8) / VALUE_SCALE
    moons = (tables[:, t.TAKEN : t.TAKEN + 4] & t.PENALTIES == t.PENALTIES).any(1)
    return Batch(
        decisions,
        gains[tricks, decisions.rows, decisions.tables[:, t.TURN]],
        compare(networks, decisions, tables[:, t.PASSED : t.PASSED + 4], rng) if look else None,
        critic_inputs[on_policy],
        targets[on_policy],
        rng.choice(np.concatenate(history), GLIMPSES * hands),
        float(moons.mean()),
    )
