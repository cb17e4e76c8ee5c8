"""Running the float networks on many tables at once."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from hearts.ai import table as t
from hearts.ai.inputs.outputs import SCORE_AT, UTILITY_AT
from hearts.ai.inputs.variants import PLACES_BY_VARIANT
from hearts.engine.cards import PASS_SIZE
from training import simulator as sim
from training.deals import opening_tables
from training.networks import Network
from training.simulator import Floats, Ints

Flags = NDArray[np.bool_]
MASKED_LOGIT = -1e4  # The logit of a column that holds no card.


def log_policy(policy: Network, tables: Ints) -> tuple[Tensor, Tensor]:
    """Return the log probability of each choice in `sim.options`, and the mean activation."""
    outputs, activity = policy(tables)
    cards, slots = (torch.as_tensor(x, device=outputs.device) for x in sim.options(tables))
    logits = outputs.gather(1, slots.flatten(1).long()).view(slots.shape).sum(2)
    return logits.masked_fill(cards < 0, MASKED_LOGIT).log_softmax(1), activity


@torch.no_grad()
def log_chances(policy: Network, tables: Ints) -> Floats:
    """Return the policy's log probability of each choice at each table, without gradients."""
    parts = [log_policy(policy, part)[0] for part in policy.split_rows(tables)]
    return np.asarray(torch.cat(parts).cpu())


def play_favourites(policy: Network, tables: Ints, moving: Flags) -> None:
    """Make the policy's favourite move at each table where `moving` is true."""
    movers = tables[moving]
    cards, _ = sim.options(movers)
    columns, free = np.zeros(len(movers), np.int64), cards[:, 1] >= 0
    columns[free] = log_chances(policy, movers[free]).argmax(1)
    sim.advance(movers, cards[np.arange(len(movers)), columns])
    tables[moving] = movers


def play_until(policy: Network, tables: Ints, stops: Ints | int) -> None:
    """Play the policy's favourite moves until each table's count of plays reaches its stop."""
    while (moving := tables[:, t.PLAYS] < stops).any():
        play_favourites(policy, tables, moving)


def rotated(values: Floats, steps: Ints) -> Floats:
    """Renumber the seats, the last axis of [table, kind, seat], to start `steps` later."""
    players = values.shape[2]
    return np.take_along_axis(values, (np.arange(players) + steps[:, None, None]) % players, 2)


def critic_columns(tables: Ints) -> Ints:
    """Return the critic's output indices, as [utility or score, seat from the mover]."""
    places = PLACES_BY_VARIANT[tables[0, t.VARIANT]][: sim.players(tables)]
    return np.array([UTILITY_AT, SCORE_AT])[:, places]


@torch.no_grad()
def critic_values(critic: Network, tables: Ints) -> Floats:
    """Return the critic's values of tables between tricks, as [table, utility or score, seat]."""
    outputs = torch.cat([critic(part)[0] for part in critic.split_rows(tables)]).cpu().numpy()
    return rotated(outputs[:, critic_columns(tables)] * sim.VALUE_SCALE, -tables[:, t.TURN])


def duel(
    ours: Network, theirs: Network, deals: int, seed: int, variant: int = 0
) -> tuple[float, float]:
    """Play two policies on duplicate deals, and return our lead a hand and its 95% margin.

    The lead is in Classic's points.
    """
    rng, players, sides = (
        np.random.default_rng(seed),
        t.PLAYERS_BY_VARIANT[variant],
        t.SIDES_BY_VARIANT[variant],
    )
    tables = np.tile(opening_tables(deals, rng, variant), (2, 1))
    side = rng.permuted(np.tile(np.arange(sides) % 2 == 0, (deals, 1)), axis=1)
    side = np.tile(np.concatenate([side, ~side]), players // sides)
    for play in range(-PASS_SIZE * players, t.PLAYS_BY_VARIANT[variant]):
        due, our_turn = tables[:, t.PLAYS] == play, side[np.arange(len(side)), tables[:, t.TURN]]
        play_favourites(ours, tables, due & our_turn)
        play_favourites(theirs, tables, due & ~our_turn)
    signed = sim.outcomes(tables)[:, 1] * np.where(side, -1, 1)
    leads = signed.reshape(2, deals, players).sum((0, 2)) / players
    return float(leads.mean()), float(1.96 * leads.std(ddof=1) / deals**0.5)
