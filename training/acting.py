"""The networks at many tables at once: the policy's moves and the critic's values."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from hearts.ai import table as t
from training import simulator as sim
from training.simulator import VALUE_SCALE, Floats, Inputs, Ints


@dataclass
class Decisions:
    """Moves with a real choice, and where in the batch each was made."""

    rows: Ints
    tables: Ints
    inputs: Inputs
    slots: NDArray[np.uint8]
    allowed: NDArray[np.bool_]
    chosen: Ints
    log_chances: Floats  # Of every choice.

    def only(self, kept: Ints) -> "Decisions":
        return Decisions(*(column[kept] for column in vars(self).values()))


def log_policy(outputs: Tensor, slots: NDArray[np.uint8], allowed: NDArray[np.bool_]) -> Tensor:
    index = torch.from_numpy(slots).flatten(1).long()
    logits = outputs.gather(1, index).view(slots.shape).sum(2)
    return logits.masked_fill(~torch.from_numpy(allowed), -1e4).log_softmax(1)


def take_turn(
    policy: nn.Module,
    tables: Ints,
    rng: np.random.Generator | None = None,
    at_random: NDArray[np.bool_] | None = None,
) -> Decisions:
    """Moves once at every table: sampling from the policy, or its favourite without `rng`."""
    cards, slots = sim.options(tables)
    allowed = cards >= 0
    rows = np.flatnonzero(allowed[:, 1] if at_random is None else allowed[:, 1] & ~at_random)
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
    return Decisions(rows, deciding, inputs, slots[rows], allowed[rows], columns[rows], log_chances)


def rotated(values: Floats, steps: Ints) -> Floats:
    """Renumbers the seats, the last axis of [table, kind, seat], to start `steps` later."""
    return np.take_along_axis(values, (np.arange(4) + steps[:, None, None]) % 4, 2)


def appraise(critic: nn.Module, tables: Ints, inputs: Inputs | None = None) -> Floats:
    outputs = critic(sim.encode(tables, sim.CRITIC) if inputs is None else inputs)[0]
    return rotated(outputs.numpy().reshape(-1, 2, 4) * VALUE_SCALE, -tables[:, t.TURN])
