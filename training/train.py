"""Self-play PPO. `python -m training.train --help` lists the options; a rerun resumes."""

import argparse
import time
from concurrent.futures import Future, ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, mse_loss
from torch.optim import Optimizer

from hearts.ai import table as t
from training import simulator as sim
from training.networks import load_checkpoint, new_networks, save_checkpoint
from training.selfplay import Batch, log_policy, play_batch

CLIP = 0.2
SPARSITY = 0.01
SAVE_EVERY = 50


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("run", type=Path, help="folder for the run's state and checkpoint")
    add("--start", type=Path, help="checkpoint to start from, instead of random weights")
    add("--hands", type=int, default=7_000_000, help="hands to play in all")
    add("--batch", type=int, default=2048, help="hands between updates")
    add("--steps", type=int, default=6, help="gradient steps for each batch")
    add("--rate", type=float, default=3.5e-3, help="learning rate at the start; it falls to zero")
    add("--entropy", type=float, nargs=2, default=(0.06, 0.01), help="bonus at start and end")
    add("--decay", type=float, default=0.7, help="GAE's lambda for one trick")
    add("--adam", action="store_true", help="use Adam for the hidden layers too, not Muon")
    add("--seed", type=int, default=0, help="seeds the weights and the deals")
    add("--cores", type=int, choices=(1, 2), default=1, help="2 plays while it learns")
    return parser.parse_args()


def make_optimisers(networks: nn.ModuleDict, adam_only: bool) -> list[Optimizer]:
    hidden = [] if adam_only else [w for net in networks.values() for w in list(net.weights)[:-1]]
    rest = [p for p in networks.parameters() if all(p is not weight for weight in hidden)]
    optimisers: list[Optimizer] = [torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)]
    if hidden:
        optimisers.append(
            torch.optim.Muon(
                hidden, weight_decay=0.02, momentum=0.9, adjust_lr_fn="match_rms_adamw"
            )
        )
    return optimisers


def policy_loss(policy: nn.Module, batch: Batch, rows: sim.Ints) -> tuple[Tensor, Tensor]:
    """PPO's clipped objective, and the policy's entropy."""
    moves = batch.decisions
    outputs, activity = policy(moves.inputs[rows])
    log_chances = log_policy(outputs, moves.slots[rows], moves.allowed[rows])
    chosen = log_chances.gather(1, torch.from_numpy(moves.chosen[rows, None]))[:, 0]
    ratio = (chosen - torch.from_numpy(moves.log_chances[rows])).exp()
    advantage = torch.from_numpy(batch.advantages[rows] / batch.advantages.std())
    gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
    return SPARSITY * activity - gain, -(log_chances.exp() * log_chances).sum(1).mean()


def critic_loss(critic: nn.Module, batch: Batch, rows: sim.Ints) -> Tensor:
    values, activity = critic(batch.critic_inputs[rows])
    targets = torch.from_numpy(batch.critic_targets[rows])
    # Utilities choose the moves; the expected scores are only shown to the player.
    error = mse_loss(values[:, :4], targets[:, :4]) + 0.2 * mse_loss(values[:, 4:], targets[:, 4:])
    return error + SPARSITY / 5 * activity


def guesser_loss(guesser: nn.Module, tables: sim.Ints) -> Tensor:
    """Cross-entropy of who holds each hidden card."""
    seats = (tables[:, t.TURN, None] + np.arange(1, 4)) % 4
    holds = np.take_along_axis(tables, t.HAND + seats, 1)[:, :, None] >> np.arange(52) & 1
    holders = np.where(holds.any(1), holds.argmax(1), -1)
    outputs, _ = guesser(sim.encode(tables, sim.GUESSER))
    return cross_entropy(outputs.view(-1, 3, 52), torch.from_numpy(holders), ignore_index=-1)


def learn(
    networks: nn.ModuleDict,
    optimisers: list[Optimizer],
    batch: Batch,
    steps: int,
    entropy_bonus: float,
    rng: np.random.Generator,
) -> str:
    """One pass over the batch; returns a line for the log."""
    moves = np.array_split(rng.permutation(len(batch.advantages)), steps)
    openings = np.array_split(rng.permutation(len(batch.critic_targets)), steps)
    for step in range(steps):
        loss, entropy = policy_loss(networks["policy"], batch, moves[step])
        (loss - entropy_bonus * entropy).backward()
        critic = critic_loss(networks["critic"], batch, openings[step])
        critic.backward()
        if step == 0:
            guesser = guesser_loss(networks["guesser"], batch.glimpses)
            guesser.backward()
        for optimiser in optimisers:
            optimiser.step()
            optimiser.zero_grad()
    return f"entropy {entropy:.3f} critic {critic:.4f} guesser {guesser:.4f}"


def main() -> None:
    args = parse_arguments()
    torch.set_num_threads(1)
    torch.manual_seed(args.seed)
    networks = new_networks()
    optimisers = make_optimisers(networks, args.adam)
    parts = [networks, *optimisers]
    args.run.mkdir(parents=True, exist_ok=True)
    state_path, done = args.run / "state.pt", 0
    if state_path.exists():
        done, states = torch.load(state_path)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    elif args.start:
        load_checkpoint(networks, args.start)

    player = ThreadPoolExecutor(1, initializer=torch.set_num_threads, initargs=(1,))

    def start_batch(number: int) -> Future[Batch]:
        rng = np.random.default_rng([args.seed, number, 1])
        return player.submit(play_batch, deepcopy(networks), args.batch, args.decay, rng)

    batches, started = args.hands // args.batch, time.monotonic()
    upcoming = None
    for number in range(done + 1, batches + 1):
        rng = np.random.default_rng([args.seed, number])
        left = 1 - (number - 1) / batches
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = args.rate * left
        bonus = args.entropy[1] + (args.entropy[0] - args.entropy[1]) * left
        batch = (upcoming or start_batch(number)).result()
        upcoming = start_batch(number + 1) if args.cores == 2 else None
        losses = learn(networks, optimisers, batch, args.steps, bonus, rng)
        if number % SAVE_EVERY == 0 or number == batches:
            torch.save((number, [part.state_dict() for part in parts]), args.run / "state.tmp")
            (args.run / "state.tmp").replace(state_path)
            save_checkpoint(networks, args.run / "checkpoint.npz")
            progress = f"{number * args.batch} hands, {time.monotonic() - started:.0f} s"
            print(f"{progress}: {losses} moons {batch.moon_rate:.3f}", flush=True)


if __name__ == "__main__":
    main()
