"""What `master` gains over `strong` and over other settings of its search.

Where two would make different moves, both are played out on fresh layouts. Most of a deal's luck
cancels, so a hundred hands tell as much as thousands in the arena. It trusts the guesser and the
policy, though, so it can compare only searches, and not networks.
"""

import argparse
import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean, stdev

from hearts.ai.advice import Thinking, finish
from hearts.ai.layouts import layouts_for
from hearts.ai.levels import choose
from hearts.ai.playouts import try_moves
from hearts.ai.position import table_of
from hearts.ai.search_settings import MASTER_SEARCH
from hearts.ai.searchers import master, strong
from hearts.ai.table import mask_of
from hearts.cli.compiled_search import use_compiled_search
from hearts.engine.cards import Cards
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, Rules
from hearts.engine.view import View

LAYOUTS = 150
Thinker = Callable[[View], Thinking[Cards]]


def mean_utilities(view: View, moves: set[Cards], rng: Random) -> dict[Cards, float]:
    """Return the mean utility of each move, played to the end on the same sampled layouts."""
    if len(moves) == 1:
        return dict.fromkeys(moves, 0.0)
    batch = finish(layouts_for(view, table_of(view), rng).draw(LAYOUTS))
    results = finish(try_moves(batch.tables, list(map(mask_of, moves)), len(view.variant.deck)))
    return {move: fmean(trials.utilities) for move, trials in zip(moves, results, strict=True)}


def gains_in_hand(
    number: int, seed: int, rivals: list[Thinker], rules: Rules = CLASSIC, passes: bool = False
) -> list[float]:
    """Play one hand among masters, and return what a side gains over each rival's choices.

    The choices compared are the cards played, or else with `passes` only the passes.
    """
    rng, gains = Random(f"{seed} {number}"), [0.0] * len(rivals)
    match = Match.start(
        shuffled_deal(rng, rules.variant), rules, rules.cycle[number % len(rules.cycle)]
    )
    while not match.round.over:
        view = match.view(match.round.turn)
        if passes and not view.passing:
            break
        if view.passing != passes or len(view.legal) == 1:
            ours = choose("strong", view)
        else:
            ours, theirs = finish(master(view)), [finish(rival(view)) for rival in rivals]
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
    parser.add_argument("--passes", action="store_true", help="compare passes, and not cards")
    options = parser.parse_args()
    use_compiled_search()
    rules = Rules.from_changes(options.rules)
    rivals: list[Thinker] = [strong]
    rivals += [partial(master, search=replace(MASTER_SEARCH, **each)) for each in options.settings]
    hands = [
        gains_in_hand(number, options.seed, rivals, rules, options.passes)
        for number in range(options.hands)
    ]
    for name, gains in zip(["strong", *options.settings], zip(*hands, strict=True), strict=True):
        print(f"over {name}: {fmean(gains):+.2f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.2f}")


if __name__ == "__main__":
    main()
