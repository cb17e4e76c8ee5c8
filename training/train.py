"""Self-play training. `python -m training.train --help` lists the options; a rerun resumes."""

import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from copy import deepcopy
from dataclasses import dataclass
from functools import partial

import numpy as np
import torch
from torch import nn

from hearts.engine.variant import VARIANTS
from training import credit, losses
from training.deals import VARIANT_WEIGHTS, deal_groups
from training.inference import duel
from training.networks import SHAPES, load_checkpoint, new_networks, save_checkpoint
from training.numpy_networks import CHECKPOINT, VARIANTS_CHECKPOINT
from training.optimisers import optimisers_for
from training.options import parse_options
from training.selfplay import play_hands
from training.simulator import Floats, Ints

GUESSER_SAMPLES_PER_HAND = 3  # Moments of each hand that the guesser learns from.


@dataclass
class Batch:
    """The training data for all the networks from one batch of self-play."""

    decision_tables: Ints  # The tables at which the actor chose.
    actor_log_chances: Floats  # Its log probabilities at those tables.
    moves: credit.Moves
    openings: Ints
    targets: Floats
    guesser_tables: Ints


def play_batch(networks: nn.ModuleDict, options: Namespace, number: int) -> Batch:
    """Play batch number `number` of self-play, and return its training data."""
    rng = np.random.default_rng([options.seed, number, 1])
    actor, critic, groups = networks[options.actor], networks["critic"], []
    for dealt in deal_groups(options.batch, rng, options.variants):
        hands = play_hands(actor, dealt, rng)
        judged = credit.lambda_returns(critic, hands, options.decay)
        if options.look_ahead is None:
            moves = credit.credit_played_moves(actor, critic, hands, judged)
        else:
            moves = credit.credit_tried_moves(
                networks["policy"], critic, hands, options.look_ahead, rng
            )
        guesser_tables = np.concatenate(
            rng.choice(hands.history, GUESSER_SAMPLES_PER_HAND, replace=False)
        )
        decision_tables = hands.decisions.tables, hands.decisions.log_chances
        lessons = credit.critic_targets(critic, hands, judged)
        groups.append(
            (
                *decision_tables,
                moves.tables,
                moves.log_chances,
                moves.credit,
                *lessons,
                guesser_tables,
            )
        )
    joined = [np.concatenate(parts) for parts in zip(*groups, strict=True)]
    return Batch(joined[0], joined[1], credit.Moves(*joined[2:5]), *joined[5:])


class TrainingRun:
    """A training run: its networks, its optimisers, and all that it needs to resume."""

    def __init__(self, options: Namespace, now: float) -> None:
        torch.manual_seed(options.seed)
        self.options, self.batches, self.begun = options, 0, now
        names = tuple(name for name in SHAPES if name != "large" or options.actor == name)
        self.networks = new_networks(names, options.variants).to(options.device)
        if options.start:
            load_checkpoint(self.networks, options.start, options.sharpness)
        self.averaged = deepcopy(self.networks)
        learners = [name for name in names if name not in options.frozen]
        self.optimisers = {name: optimisers_for(self.networks[name]) for name in learners}
        self.parts = [self.networks, self.averaged]
        self.parts += [optimiser for pair in self.optimisers.values() for optimiser in pair]
        self.state_path = options.run / "state.pt"
        if self.state_path.exists():
            self.batches, self.begun, states = torch.load(self.state_path, options.device)
            for part, state in zip(self.parts, states, strict=True):
                part.load_state_dict(state)

    def share_left(self, now: float) -> float:
        """Return the share of the run that remains, by the clock or by the hands played."""
        if self.options.until:
            end: float = self.options.until.timestamp()
            return (end - now) / (end - self.begun) if now < end else 0.0
        return 1 - self.batches / float(max(1, self.options.hands // self.options.batch))

    def learn(self, batch: Batch, left: float) -> Counter[str]:
        """Train each network for one pass over the batch, and return figures for the log."""
        options, figures = self.options, Counter[str]()
        self.batches += 1
        rng = np.random.default_rng([options.seed, self.batches])
        rate = options.rate * left * min(1, self.batches / options.warm_up)
        for name, optimisers in self.optimisers.items():
            network, (loss_on, count, steps) = (
                self.networks[name],
                self._loss_for(name, batch, left),
            )
            for rows in np.array_split(rng.permutation(count), min(steps, count)):
                for portion in network.split_rows(rows):
                    loss, shown = loss_on(portion)
                    (loss * len(portion) / len(rows)).backward()
                    figures.update({k: v.item() * len(portion) / count for k, v in shown.items()})
                for optimiser in optimisers:
                    optimiser.param_groups[0]["lr"] = rate
                    optimiser.step()
                    optimiser.zero_grad()
        for mean, new in zip(self.averaged.parameters(), self.networks.parameters(), strict=True):
            mean.data.lerp_(new.data, 1 / min(self.batches, options.average))
        return figures

    def _loss_for(
        self, name: str, batch: Batch, left: float
    ) -> tuple[Callable[[Ints], losses.Loss], int, int]:
        """Return a network's loss function, its number of rows, and the gradient steps to take."""
        network, steps = self.networks[name], self.options.steps
        if name == self.options.actor:
            first, last = self.options.entropy
            # Only the small policy is asked thousands of times a move.
            sparsity = losses.SPARSITY_PENALTY if name == "policy" else 0.0
            bonus = last + (first - last) * left
            loss = partial(losses.policy_loss, network, batch.moves, bonus, sparsity)
            return loss, len(batch.moves.tables), steps
        if name == "policy":
            tables, actor_log_chances = batch.decision_tables, batch.actor_log_chances
            return (
                partial(losses.imitation_loss, network, tables, actor_log_chances),
                len(tables),
                steps,
            )
        if name == "critic":
            loss = partial(losses.critic_loss, network, batch.openings, batch.targets)
            return loss, len(batch.openings), steps
        return (
            partial(losses.guesser_loss, network, batch.guesser_tables),
            len(batch.guesser_tables),
            1,
        )

    def save(self) -> None:
        """Write the run's state, and a checkpoint of its averaged weights."""
        self.options.run.mkdir(parents=True, exist_ok=True)
        states = [part.state_dict() for part in self.parts]
        torch.save((self.batches, self.begun, states), self.state_path.with_suffix(".tmp"))
        self.state_path.with_suffix(".tmp").replace(self.state_path)
        save_checkpoint(self.averaged, self.options.run / "checkpoint.npz")

    def report(self, figures: Counter[str], now: float) -> str:
        """Return a line for the log, with any lead over the shipped policy."""
        options = self.options
        line = f"{self.batches * options.batch} hands, {now - self.begun:.0f} s:"
        line += "".join(f" {name} {value:.4f}" for name, value in figures.items())
        if options.duel:
            shipped = new_networks(("policy",), options.variants).to(options.device)
            load_checkpoint(shipped, VARIANTS_CHECKPOINT if options.variants else CHECKPOINT)
            players = self.averaged[options.actor], shipped["policy"]
            for variant in map(list(VARIANTS).index, VARIANT_WEIGHTS) if options.variants else (0,):
                lead, margin = duel(*players, options.duel, self.batches, variant)
                line += f" lead {lead:+.3f} ± {margin:.3f}"
        return line


def train(options: Namespace, clock: Callable[[], float] = time.time) -> None:
    """Train by self-play until the hands or the time run out, resuming any saved run."""
    torch.set_num_threads(1)
    run = TrainingRun(options, clock())
    with ThreadPoolExecutor(1, initializer=torch.set_num_threads, initargs=(1,)) as player:

        def start_batch(number: int) -> Future[Batch]:
            return player.submit(play_batch, deepcopy(run.networks), options, number)

        upcoming, left = None, run.share_left(clock())
        while left > 0:
            batch = (upcoming or start_batch(run.batches + 1)).result()
            upcoming = start_batch(run.batches + 2) if options.cores == 2 else None
            figures = run.learn(batch, left)
            left = run.share_left(clock())
            if run.batches % options.report == 0 or left <= 0:
                run.save()
                print(run.report(figures, clock()), flush=True)


if __name__ == "__main__":
    train(parse_options(None))
