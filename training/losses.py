"""What each network is trained to reduce."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, mse_loss

from hearts.ai import table as t
from training import simulator as sim
from training.acting import Decisions, log_policy
from training.lookahead import Comparisons
from training.selfplay import Batch
from training.simulator import Ints

CLIP = 0.2
POLICY_SPARSITY, CRITIC_SPARSITY = 0.007, 0.002


def _log_chances(policy: nn.Module, moves: Decisions) -> tuple[Tensor, Tensor]:
    outputs, activity = policy(moves.inputs)
    return log_policy(outputs, moves.slots, moves.allowed), activity


def ppo_loss(policy: nn.Module, batch: Batch, rows: Ints, entropy_bonus: float) -> Tensor:
    """PPO's clipped objective, with a bonus for entropy."""
    moves = batch.decisions.only(rows)
    log_chances, activity = _log_chances(policy, moves)
    changes = log_chances - torch.from_numpy(moves.log_chances)
    ratio = changes.gather(1, torch.from_numpy(moves.chosen[:, None]))[:, 0].exp()
    advantage = torch.from_numpy(batch.advantages[rows] / batch.advantages.std())
    gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
    entropy = -(log_chances.exp() * log_chances).sum(1).mean()
    return POLICY_SPARSITY * activity - gain - entropy_bonus * entropy


def lookahead_loss(
    policy: nn.Module, batch: Batch, compared: Comparisons, rows: Ints, entropy_bonus: float
) -> Tensor:
    """The same objective, on the same scale, from the values of all the cards that were tried."""
    moves = compared.decisions.only(rows)
    log_chances, activity = _log_chances(policy, moves)
    favourites = torch.from_numpy(moves.log_chances.argmax(1)[:, None])
    preference = (log_chances - log_chances.gather(1, favourites)).detach()
    leads = torch.from_numpy(compared.leads[rows] / batch.advantages.std())
    merits = (leads - entropy_bonus * preference) * torch.from_numpy(compared.weights[rows])
    gain = (log_chances.exp() * merits).sum(1).mean() * len(compared.leads) / len(batch.advantages)
    return POLICY_SPARSITY * activity - gain


def critic_loss(critic: nn.Module, batch: Batch, rows: Ints) -> Tensor:
    values, activity = critic(batch.critic_inputs[rows])
    targets = torch.from_numpy(batch.critic_targets[rows])
    # Utilities choose the moves; the expected scores are only shown to the player.
    error = mse_loss(values[:, :4], targets[:, :4]) + 0.2 * mse_loss(values[:, 4:], targets[:, 4:])
    return error + CRITIC_SPARSITY * activity


def guesser_loss(guesser: nn.Module, tables: Ints) -> Tensor:
    """Cross-entropy of who holds each hidden card."""
    seats = (tables[:, t.TURN, None] + np.arange(1, 4)) % 4
    holds = np.take_along_axis(tables, t.HAND + seats, 1)[:, :, None] >> np.arange(52) & 1
    holders = np.where(holds.any(1), holds.argmax(1), -1)
    outputs, _ = guesser(sim.encode(tables, sim.GUESSER))
    return cross_entropy(outputs.view(-1, 3, 52), torch.from_numpy(holders), ignore_index=-1)
