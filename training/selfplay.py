"""Plays a batch of hands with the current policy, and turns them into training samples."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from hearts.ai import table as t
from training import simulator as sim
from training.simulator import VALUE_SCALE, Floats, Inputs, Ints

NOVICE_SHARE = 0.08  # Tables that open with random play, to reach positions that novices do.


@dataclass
class Decisions:
    """Moves with a real choice, and where in the batch each was made."""

    rows: Ints
    seats: Ints
    tricks: Ints  # -1 in the pass.
    inputs: Inputs
    slots: NDArray[np.uint8]
    allowed: NDArray[np.bool_]
    chosen: Ints
    log_chances: Floats


@dataclass
class Batch:
    decisions: Decisions
    advantages: Floats
    critic_inputs: Inputs
    critic_targets: Floats
    glimpses: Ints  # A sample of tables in mid-play, for the guesser.
    moon_rate: float


def log_policy(outputs: Tensor, slots: NDArray[np.uint8], allowed: NDArray[np.bool_]) -> Tensor:
    index = torch.from_numpy(slots).flatten(1).long()
    logits = outputs.gather(1, index).view(slots.shape).sum(2)
    return logits.masked_fill(~torch.from_numpy(allowed), -1e4).log_softmax(1)


def take_turn(
    policy: nn.Module, tables: Ints, at_random: NDArray[np.bool_], rng: np.random.Generator | None
) -> Decisions:
    """Moves once at every table: sampling from the policy, or greedily without `rng`."""
    cards, slots = sim.options(tables)
    allowed = cards >= 0
    rows = np.flatnonzero(allowed[:, 1] & ~at_random)
    deciding = tables[rows]
    inputs = sim.encode(deciding, sim.POLICY)
    log_chances = log_policy(policy(inputs)[0], slots[rows], allowed[rows]).numpy()
    columns = np.zeros(len(tables), np.int64)
    if rng:
        columns = (rng.random(len(tables)) * allowed.sum(1)).astype(np.int64)
        noise = rng.standard_exponential(log_chances.shape, np.float32) + 1e-20
        columns[rows] = (log_chances - np.log(noise)).argmax(1)
    else:
        columns[rows] = log_chances.argmax(1)
    sim.advance(tables, cards[np.arange(len(tables)), columns])
    chosen = columns[rows]
    return Decisions(
        rows,
        deciding[:, t.TURN],
        np.maximum(deciding[:, t.PLAYS] // 4, -1),
        inputs,
        slots[rows],
        allowed[rows],
        chosen,
        log_chances[np.arange(len(rows)), chosen],
    )


def rotated(values: Floats, steps: Ints) -> Floats:
    """Renumbers the seats, the last axis of [table, kind, seat], to start `steps` later."""
    return np.take_along_axis(values, (np.arange(4) + steps[:, None, None]) % 4, 2)


def appraise(critic: nn.Module, tables: Ints, inputs: Inputs | None = None) -> Floats:
    outputs = critic(sim.encode(tables, sim.CRITIC) if inputs is None else inputs)[0]
    return rotated(outputs.numpy().reshape(-1, 2, 4) * VALUE_SCALE, -tables[:, t.TURN])


def play_passes(
    networks: nn.ModuleDict, tables: Ints, novice: NDArray[np.bool_], rng: np.random.Generator
) -> tuple[list[Decisions], Floats]:
    """Also returns each seat's baseline: its value had it alone made its favourite pass."""
    rows = np.flatnonzero(tables[:, t.PLAYS] < 0)
    before, sampled, favourite = tables[rows], tables[rows], tables[rows]
    decisions = []
    for _ in range(t.PASS_PICKS):
        turn = take_turn(networks["policy"], sampled, novice[rows], rng)
        turn.rows = rows[turn.rows]
        decisions.append(turn)
        take_turn(networks["policy"], favourite, novice[rows], None)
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
    networks: nn.ModuleDict, hands: int, decay: float, rng: np.random.Generator
) -> Batch:
    """The critic is asked only between tricks; `decay` is GAE's lambda for one trick."""
    tables = sim.deal_tables(hands, rng)
    random_tricks = np.where(rng.random(hands) < NOVICE_SHARE, rng.integers(1, 11, hands), 0)
    turns, pass_baselines = play_passes(networks, tables, random_tricks > 0, rng)
    history = []
    for play in range(48):
        history.append(tables.copy())
        turns.append(take_turn(networks["policy"], tables, random_tricks > play // 4, rng))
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
    on_policy = (np.arange(12)[:, None] >= random_tricks).ravel()
    targets = rotated(returns.reshape(-1, 2, 4), openings[:, t.TURN]).reshape(-1, 8) / VALUE_SCALE
    moons = (tables[:, t.TAKEN : t.TAKEN + 4] & t.PENALTIES == t.PENALTIES).any(1)
    return Batch(
        decisions,
        gains[decisions.tricks, decisions.rows, decisions.seats],
        critic_inputs[on_policy],
        targets[on_policy],
        np.concatenate([history[play] for play in rng.choice(48, 3, replace=False)]),
        float(moons.mean()),
    )
