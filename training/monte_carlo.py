"""A baseline player on the bot protocol, which uses plain Monte Carlo as most Hearts apps do.

It deals the hidden cards at random, tries each card, lets `beginner` play on in every seat, and
takes the card with the best average. It passes as `beginner` does.
"""

import sys
from typing import Any

import numpy as np

from hearts.ai import beginner
from hearts.ai import table as t
from hearts.ai.advice import finish
from hearts.ai.position import after, cards_of, each_card, rng_for_table, table_of
from hearts.ai.samplers import CardSampler, random_draws
from hearts.ai.utility import utility
from hearts.cli.bot import answer_requests
from hearts.engine.cards import Cards
from hearts.engine.view import View
from training.numba_setup import kernel, register
from training.simulator import Ints

register()

LAYOUTS, ROLLOUTS = 20, 50
RANDOM_CARD_SHARE = 0.1  # Without some random cards, a layout's rollouts would all be the same.


@kernel
def _rolled_out(start: Ints, seat: int, seed: int) -> float:
    np.random.seed(seed)
    worth = 0.0
    for _ in range(ROLLOUTS):
        table: Any = start.copy()
        while not t.settled(table):
            cards = t.legal(table)
            if np.random.random() < RANDOM_CARD_SHARE:
                for _ in range(np.random.randint(cards.bit_count())):
                    cards = t.without_lowest(cards)
                t.move(table, t.lowest(cards))
            else:
                t.move(table, beginner.next_card(table))
        worth += utility(table, seat)
    return worth


def choose(view: View) -> Cards:
    """Return the card with the best mean utility over rollouts on random layouts."""
    if view.passing:
        return beginner.choose(view)
    table = table_of(view)
    rng, worths = rng_for_table(table), dict.fromkeys(each_card(t.choices(table)), 0.0)
    if len(worths) == 1:
        return cards_of(t.choices(table))
    odds = {
        int(c): [1.0 if c in view.possible[s] else 0.0 for s in view.others] for c in view.unseen
    }
    sharing = CardSampler(table, odds, [view.hand_sizes[seat] for seat in view.others])
    for _ in range(LAYOUTS):
        layout = list(finish(sharing.deal(random_draws(rng, sharing.draws), 1)))
        seed = rng.getrandbits(31)
        for card in worths:
            worths[card] += _rolled_out(np.array(after(layout, card)), view.seat, seed)
    return cards_of(1 << max(worths, key=worths.__getitem__))


if __name__ == "__main__":
    answer_requests(choose, sys.stdin.buffer, sys.stdout)
