"""Positions from mixed levels, rules and totals."""

from dataclasses import replace
from random import Random

from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match, Standing
from hearts.engine.rules import CLASSIC, OMNIBUS, Direction
from tests.support import positions, random_rules


def varied_positions(seed=1):
    rng = Random(seed)
    while True:
        rules = rng.choice([CLASSIC, CLASSIC, OMNIBUS, random_rules(rng)])
        match = Match.start(shuffled_deal(rng), rules, Direction(rng.randrange(4)))
        if rng.random() < 0.3:
            totals = tuple(rules.limit - rng.randint(1, 45) for _ in range(4))
            match = replace(match, openings=(Standing(totals),))
        level = rng.choice(["beginner", "casual", "casual", "strong"])
        yield from (m for m in positions(match, rng, level) if not m.round.over)
