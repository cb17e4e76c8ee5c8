"""Counts blunders in fresh positions. For a large sample: python -m tests.ai.blunders SCALE"""

import sys
from dataclasses import replace
from functools import cache, partial
from random import Random
from statistics import fmean

from hearts.ai.levels import choose
from hearts.cli.compiled_search import use_compiled_search
from hearts.engine.rules import Direction
from hearts.engine.scoring import round_scores
from hearts.engine.tricks import Play
from hearts.engine.view import View
from tests.ai import situations

LEVELS = ("casual", "strong", "master")
# Each kind's positions, and the rounds searched for them at a scale of 1.
KINDS = {
    "sure card of two": (partial(situations.endings, held=2), 50),
    "sure card of three": (partial(situations.endings, held=3), 30),
    "match lost with two": (partial(situations.match_endings, held=2), 30),
    "match lost with three": (partial(situations.match_endings, held=3), 12),
    "queen ends the match": (situations.fatal_queens, 100),
    "queen in the trick": (situations.queen_tricks, 200),
    "own queen": (situations.own_queens, 200),
    "jack left": (situations.free_jacks, 60),
}
RULES_OF_THUMB = ("own queen", "jack left")  # Breaking one must be shown to lose points.
PLAYOUTS, REAL_LOSS = 60, 2


@cache
def positions(kind, seed, scale):
    generate, rounds = KINDS[kind]
    return list(generate(seed, rounds * scale))


def random_layout(view, rng):
    while True:
        hands = {seat: set() for seat in view.others}
        for card in rng.sample(sorted(view.unseen), len(view.unseen)):
            room = [
                view.hand_sizes[s] - len(hands[s]) if card in view.possible[s] else 0 for s in hands
            ]
            if not any(room):
                break
            hands[rng.choices(list(hands), room)[0]].add(card)
        else:
            return {seat: frozenset(hand) for seat, hand in hands.items()} | {view.seat: view.hand}


def score_after(card, view, layout):
    """Return the mover's score after `card`, when beginners play the round out."""
    me, hands = view.seat, dict(layout)
    while True:
        hands[view.seat] -= {card}
        view = replace(view, tricks=view.tricks_after(Play(view.seat, card)))
        if not any(hands.values()):
            return round_scores(view.taken, view.rules)[me]
        view = View(view.rules, Direction.NONE, view.tricks, view.next_seat, hands[view.next_seat])
        card = min(choose("beginner", view))


def loss(view, card, better):
    """Return the mean points that `card` loses against `better`, over random layouts."""
    rng = Random(0)
    layouts = [random_layout(view, rng) for _ in range(PLAYOUTS)]
    return fmean(score_after(card, view, x) - score_after(better, view, x) for x in layouts)


def blunders(level, kind, seed, scale=1):
    """Yield each position of this kind in which the level plays a wrong card, with that card."""
    for view, right in positions(kind, seed, scale):
        (card,) = choose(level, view)
        if card not in right and (
            kind not in RULES_OF_THUMB or loss(view, card, max(right)) > REAL_LOSS
        ):
            yield view, card


if __name__ == "__main__":
    use_compiled_search()
    seed, scale = 1, int(sys.argv[1])
    for kind in KINDS:
        found = {level: len(list(blunders(level, kind, seed, scale))) for level in LEVELS}
        print(
            f"{kind}: {len(positions(kind, seed, scale))} positions, blunders {found}", flush=True
        )
