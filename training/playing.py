"""What the float networks make of many tables at once."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from hearts.ai import table as t
from training import simulator as sim
from training.networks import Network
from training.simulator import Floats, Ints

Flags = NDArray[np.bool_]
LAST_TRICK = t.ALL_PLAYS - t.PLAYERS  # It has no choices, and the critic is never asked about it.
NEVER = -1e4  # The logit of a column that holds no card.


def log_policy(policy: Network, tables: Ints) -> tuple[Tensor, Tensor]:
    """The log chance of each column of `sim.options`, and the network's activity."""
    outputs, activity = policy(tables)
    cards, slots = (torch.as_tensor(x, device=outputs.device) for x in sim.options(tables))
    logits = outputs.gather(1, slots.flatten(1).long()).view(slots.shape).sum(2)
    return logits.masked_fill(cards < 0, NEVER).log_softmax(1), activity


@torch.no_grad()
def log_chances(policy: Network, tables: Ints) -> Floats:
    parts = [log_policy(policy, part)[0] for part in policy.portions(tables)]
    return np.asarray(torch.cat(parts).cpu())


def play_favourites(policy: Network, tables: Ints, moving: Flags) -> None:
    """Moves once at those tables."""
    movers = tables[moving]
    cards, _ = sim.options(movers)
    columns, free = np.zeros(len(movers), np.int64), cards[:, 1] >= 0
    columns[free] = log_chances(policy, movers[free]).argmax(1)
    sim.advance(movers, cards[np.arange(len(movers)), columns])
    tables[moving] = movers


def play_until(policy: Network, tables: Ints, stops: Ints | int) -> None:
    while (moving := tables[:, t.PLAYS] < stops).any():
        play_favourites(policy, tables, moving)


def rotated(values: Floats, steps: Ints) -> Floats:
    """Renumbers the seats, the last axis of [table, kind, seat], to start `steps` later."""
    return np.take_along_axis(values, (np.array(t.SEATS) + steps[:, None, None]) % t.PLAYERS, 2)


@torch.no_grad()
def appraise(critic: Network, tables: Ints) -> Floats:
    """Between tricks: [table, utility or score, seat]."""
    outputs = torch.cat([critic(part)[0] for part in critic.portions(tables)]).cpu().numpy()
    return rotated(outputs.reshape(-1, 2, t.PLAYERS) * sim.VALUE_SCALE, -tables[:, t.TURN])


def duel(ours: Network, theirs: Network, deals: int, seed: int) -> tuple[float, float]:
    """Our lead in points a hand, two against two on duplicate Classic deals, and its 95% margin."""
    rng = np.random.default_rng(seed)
    tables = np.tile(sim.classic_tables(deals, rng), (2, 1))
    side = rng.permuted(np.tile(np.array(t.SEATS) % 2 == 0, (deals, 1)), axis=1)
    side = np.concatenate([side, ~side])
    for play in range(-t.PASS_PICKS, t.ALL_PLAYS):
        due, our_turn = tables[:, t.PLAYS] == play, side[np.arange(len(side)), tables[:, t.TURN]]
        play_favourites(ours, tables, due & our_turn)
        play_favourites(theirs, tables, due & ~our_turn)
    leads = (sim.outcomes(tables)[:, 1] * np.where(side, -0.5, 0.5)).sum(1).reshape(2, -1).mean(0)
    return float(leads.mean()), float(1.96 * leads.std(ddof=1) / deals**0.5)
