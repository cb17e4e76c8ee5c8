"""Measures whether accuracy tells the levels apart better than their scores do.

Each level plays its own random deals in one seat, against three `casual` players. Runs of 20
hands are then drawn from each level's, and counted if they put all four levels in order.
"""

import argparse
from itertools import pairwise
from random import Random
from statistics import mean

from hearts.ai.advice import finish
from hearts.ai.levels import LEVELS, Level, choose
from hearts.cli.compiled_search import use_compiled_search
from hearts.coach.grades import accuracy_of, is_real_choice, mark_for
from hearts.coach.measure import price
from hearts.coach.review import Decision
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, PASS_CYCLES

HANDS_PER_RUN, RUNS_DRAWN = 20, 10_000


def play_hand(level: str, number: int, seed: int) -> tuple[int, int]:
    """Play one hand with this level in the first seat, and return its accuracy and score."""
    passes = PASS_CYCLES[CLASSIC.passing]
    deal = shuffled_deal(Random(f"{seed} {level} {number}"))
    match, marks = Match.start(deal, CLASSIC, passes[number % len(passes)]), []
    while not match.round.over:
        view = match.view(match.round.turn)
        if view.seat:
            made = choose(Level.CASUAL, view)
        else:
            made = choose(level, view)
            if is_real_choice(view):
                marks.append(mark_for(Decision(None, view, made), finish(price(view, made))))
        match = match.moved(view.seat, made)
    return accuracy_of(marks), match.round.scores[0]


def share_in_order(samples: list[list[int]], rng: Random) -> float:
    """Return the share of random runs of hands that rank all the levels in the right order."""
    runs = (
        [sum(rng.choices(each, k=HANDS_PER_RUN)) for each in samples] for _ in range(RUNS_DRAWN)
    )
    return mean(all(low < high for low, high in pairwise(sums)) for sums in runs)


def main() -> None:
    """Print each level's accuracy and score, and how well each measure ranks the levels."""
    parser = argparse.ArgumentParser(prog="python -m training.grade_check", description=__doc__)
    parser.add_argument("--hands", type=int, default=200, help="for each level")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    use_compiled_search()
    accuracies, merits = [], []
    for level in LEVELS:
        hands = [play_hand(level, number, asked.seed) for number in range(asked.hands)]
        accuracies.append([accuracy for accuracy, _ in hands])
        merits.append([-score for _, score in hands])
        figures = f"accuracy {mean(accuracies[-1]):.1f}, {-mean(merits[-1]):.1f} points a hand"
        print(f"{level}: {figures}", flush=True)
    for name, samples in (("accuracy", accuracies), ("score", merits)):
        share = share_in_order(samples, Random(asked.seed))
        print(f"in order by {name} over {HANDS_PER_RUN} hands: {share:.0%}")


if __name__ == "__main__":
    main()
