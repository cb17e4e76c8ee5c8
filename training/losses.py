"""Each network's loss on some rows of a batch, with figures for the log."""

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from hearts.ai import table as t
from hearts.ai.inputs.outputs import SCORE_AT
from hearts.ai.inputs.variants import PLACES_BY_VARIANT
from hearts.engine.variant import MAX_PLAYERS
from training.credit import Moves
from training.inference import log_policy
from training.networks import Network
from training.simulator import Floats, Ints

PPO_CLIP = 0.2
SPARSITY_PENALTY = 0.01
Loss = tuple[Tensor, dict[str, Tensor]]


def policy_loss(policy: Network, moves: Moves, bonus: float, sparsity: float, rows: Ints) -> Loss:
    """Return PPO's clipped loss, with a bonus for entropy."""
    log_chances, activity = log_policy(policy, moves.tables[rows])
    before, credit = (log_chances.new_tensor(x[rows]) for x in (moves.log_chances, moves.credit))
    change = log_chances - before
    ratio = change.clamp(-20, 20).exp()
    gain = torch.min(ratio * credit, ratio.clamp(1 - PPO_CLIP, 1 + PPO_CLIP) * credit).sum(1).mean()
    entropy = -(log_chances.exp() * log_chances).sum(1).mean()
    return sparsity * activity - gain - bonus * entropy, {
        "entropy": entropy,
        "divergence": -(before.exp() * change).sum(1).mean(),
        "clipped": (before.exp() * ((ratio - 1).abs() > PPO_CLIP)).sum(1).mean(),
    }


def imitation_loss(student: Network, tables: Ints, taught: Floats, rows: Ints) -> Loss:
    """Return the student policy's divergence from the teacher's log probabilities."""
    log_chances, activity = log_policy(student, tables[rows])
    teacher = log_chances.new_tensor(taught[rows])
    divergence = (teacher.exp() * (teacher - log_chances)).sum(1).mean()
    return divergence + SPARSITY_PENALTY * activity, {"imitation": divergence}


def critic_loss(critic: Network, tables: Ints, targets: Floats, rows: Ints) -> Loss:
    """Return the critic's weighted squared error against its targets."""
    values, activity = critic(tables[rows])
    errors = (values - values.new_tensor(targets[rows])).square()
    # Utilities choose the moves; the expected scores are only shown to the player.
    weights = [0.2 if column in SCORE_AT else 1.0 for column in range(errors.shape[1])]
    error = 2 * (errors * errors.new_tensor(weights)).mean()
    return error + SPARSITY_PENALTY / 5 * activity, {"critic": error}


def guesser_loss(guesser: Network, guesser_tables: Ints, rows: Ints) -> Loss:
    """Return the guesser's cross-entropy on who holds each hidden card."""
    tables = guesser_tables[rows]
    players, steps = (
        np.take(t.PLAYERS_BY_VARIANT, tables[:, t.VARIANT, None]),
        np.arange(1, MAX_PLAYERS),
    )
    seats = (tables[:, t.TURN, None] + steps) % players
    hands = np.where(steps < players, np.take_along_axis(tables, t.HAND + seats, 1), 0)
    places = np.array(PLACES_BY_VARIANT)[tables[:, t.VARIANT], 1:]
    holds = hands[:, :, None] >> np.arange(t.CARD_COUNT) & 1
    outputs, _ = guesser(tables)
    holders = torch.as_tensor((holds * places[:, :, None]).sum(1) - 1, device=outputs.device)
    error = cross_entropy(outputs.view(len(tables), -1, t.CARD_COUNT), holders, ignore_index=-1)
    return error, {"guesser": error}
