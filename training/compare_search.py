"""What `master` gains in card play over `strong` and over other settings of its search.

Where two would play different cards, both are played out on fresh layouts. Most of a deal's luck
cancels, so a hundred hands tell as much as thousands in the arena. It trusts the guesser and the
policy, though, so it can compare only searches, and not networks.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean, stdev

from hearts.ai.advice import Thinking, finish
from hearts.ai.beliefs import Beliefs, sample_unseen_passes
from hearts.ai.levels import choose, master, strong
from hearts.ai.position import after, table_of
from hearts.ai.quick_search import QUICK_SEARCH
from hearts.ai.search import Search
from hearts.engine.cards import Cards
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, Rules
from hearts.engine.view import View
from training.compiled_search import compiled

LAYOUTS = 150
MASTER = compiled()
Thinker = Callable[[View], Thinking[Cards]]


def mean_utilities(view: View, moves: set[Cards], rng: Random) -> dict[Cards, float]:
    """Return the mean utility of each move, played to the end on the same sampled layouts."""
    sums, end = dict.fromkeys(moves, 0.0), len(view.variant.deck)
    count = LAYOUTS if len(moves) > 1 else 0
    for layout in islice(Beliefs(view, table_of(view)).layouts(rng), count):
        sample_unseen_passes(layout, rng)
        for move in moves:
            sums[move] += MASTER.look_ahead(after(layout, int(min(move))), view.seat, end)[0]
    return {move: total / LAYOUTS for move, total in sums.items()}


def gains_in_hand(
    number: int, seed: int, rivals: list[Thinker], rules: Rules = CLASSIC
) -> list[float]:
    """Play one hand among masters, and return what a side gains over each rival's choices."""
    rng, gains = Random(f"{seed} {number}"), [0.0] * len(rivals)
    match = Match.start(
        shuffled_deal(rng, rules.variant), rules, rules.cycle[number % len(rules.cycle)]
    )
    while not match.round.over:
        view = match.view(match.round.turn)
        if view.passing or len(view.legal) == 1:
            ours = choose("strong", view)
        else:
            ours, theirs = finish(master(view, MASTER)), [finish(rival(view)) for rival in rivals]
            worth = mean_utilities(view, {ours, *theirs}, rng)
            for index, move in enumerate(theirs):
                gains[index] += (worth[ours] - worth[move]) / len(rules.variant.sides)
        match = match.moved(view.seat, ours)
    return gains


def main() -> None:
    """Print master's gain over `strong` and over each setting on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("settings", nargs="*", type=json.loads, help="JSON of settings to change")
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", type=json.loads, default={}, help="JSON, as for the arena")
    options = parser.parse_args()
    rules = Rules.from_changes(options.rules)
    rivals: list[Thinker] = [partial(strong, search=compiled(QUICK_SEARCH))]
    rivals += [partial(master, search=compiled(Search(**each))) for each in options.settings]
    hands = [gains_in_hand(number, options.seed, rivals, rules) for number in range(options.hands)]
    for name, gains in zip(["strong", *options.settings], zip(*hands, strict=True), strict=True):
        print(f"over {name}: {fmean(gains):+.2f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.2f}")


if __name__ == "__main__":
    main()
