"""The trainer's command line."""

import argparse
from datetime import datetime
from pathlib import Path

import torch

from training.networks import SHAPES


def parse_options(arguments: list[str] | None) -> argparse.Namespace:
    """Parse and check the trainer's command-line arguments."""
    parser = argparse.ArgumentParser(
        description="Trains the networks by self-play. Repeating the command carries on.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("run", type=Path, help="folder for the run's state and checkpoint")
    add("--start", type=Path, help="checkpoint to start from, instead of random weights")
    add("--actor", choices=("policy", "large"), default="policy", help="the policy that plays")
    add("--variants", action="store_true", help="train the networks for every game but Classic's")
    add("--frozen", nargs="+", choices=SHAPES, default=[], help="networks that do not learn")
    add(
        "--sharpness",
        type=float,
        default=1.0,
        help="scales the logits of a grown or extended policy",
    )
    add("--look-ahead", type=int, metavar="TRICKS", help="try other cards, this far past the trick")
    add("--hands", type=int, default=7_000_000, help="hands to play in all")
    add("--until", type=datetime.fromisoformat, help="date and time to end at, instead of --hands")
    add("--batch", type=int, default=2048, help="hands between updates")
    add("--steps", type=int, default=6, help="gradient steps for each batch")
    add("--rate", type=float, default=3.5e-3, help="learning rate at the start; it falls to zero")
    add("--warm-up", type=int, default=1, help="batches over which the rate first rises")
    add("--entropy", type=float, nargs=2, default=(0.06, 0.01), help="bonus at start and end")
    add("--decay", type=float, default=0.7, help="GAE's lambda for one trick")
    add("--average", type=int, default=1, help="batches over which saved weights are averaged")
    add("--report", type=int, default=50, help="batches between saves, each with a line of log")
    add("--duel", type=int, default=0, metavar="DEALS", help="log the lead over the shipped policy")
    add("--seed", type=int, default=0, help="seeds the weights and the deals")
    add("--cores", type=int, choices=(1, 2), default=1, help="2 plays while it learns")
    add("--device", default="cuda" if torch.cuda.is_available() else "cpu", help="for the networks")
    options = parser.parse_args(arguments)
    for name in ("batch", "steps", "warm_up", "average", "report"):
        if getattr(options, name) < 1:
            parser.error(f"--{name.replace('_', '-')} must be 1 or more")
    if options.variants and options.actor == "large":
        parser.error("the variants have no large policy")
    if (options.look_ahead or 0) < 0:
        parser.error("--look-ahead must be 0 or more")
    return options
