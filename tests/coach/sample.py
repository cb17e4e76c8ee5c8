"""Positions from mixed levels, rules and totals."""

from dataclasses import replace
from random import Random

from hearts.ai.search_settings import Search
from hearts.coach.effort import Effort
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match, Standing
from hearts.engine.rules import CLASSIC, OMNIBUS, Direction
from hearts.engine.variant import VARIANTS
from tests.support import positions, random_rules, varied_start

# It picks nearly the same cards as the full effort, and a reason must hold for any card.
SMALL_EFFORT = Effort(
    Search(budget=150, extra_tricks=1, to_the_end=4),
    price_layouts=24,
    hint_playouts=64,
    why_playouts=64,
)


def classic_positions(seed=1):
    """Yield four-player positions without end, under mixed house rules and totals."""
    rng = Random(seed)
    while True:
        rules = rng.choice([CLASSIC, CLASSIC, OMNIBUS, random_rules(rng)])
        match = Match.start(shuffled_deal(rng), rules, Direction(rng.randrange(4)))
        if rng.random() < 0.3:
            totals = tuple(rules.limit - rng.randint(1, 45) for _ in range(4))
            match = replace(match, openings=(Standing(totals),))
        level = rng.choice(["beginner", "casual", "casual", "strong"])
        yield from (m for m in positions(match, rng, level) if not m.round.over)


def variant_positions(seed=1):
    """Yield positions without end from each main variant in turn, then a random combination."""
    rng = Random(seed)
    five = [(4, True, "classic"), (4, False, "black-maria"), (4, False, "spot")]
    five += [(3, False, "classic"), (5, False, "classic")]
    while True:
        for key in (*five, rng.choice(list(VARIANTS)[1:])):
            match = varied_start(rng, key, shuffled_deal, late=0.3)
            level = rng.choice(["beginner", "casual"])
            yield from (m for m in positions(match, rng, level) if not m.round.over)
