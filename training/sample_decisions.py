"""Seeded decisions of a fallible player, for measuring the coach."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from hearts.ai.levels import Level, choose
from hearts.coach.grades import is_real_choice
from hearts.coach.review import Decision
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match, Standing
from hearts.engine.rules import CLASSIC, Rules

GAMES = {
    "Classic": CLASSIC,
    "Partners": Rules(partners=True),
    "Black Maria": Rules(scoring="black-maria"),
    "Spot": Rules(scoring="spot", limit=500),
    "Three players": Rules(players=3),
    "Five players": Rules(players=5),
    "Omnibus": Rules(jack_of_diamonds=True),
}
LATE_SHARE = 0.25  # Of the hands, that start with totals near the limit.


def fresh_match(rules: Rules, rng: Random, is_late: bool) -> Match:
    """Return a match at a new deal with any pass, and with totals near the limit if `is_late`."""
    variant = rules.variant
    match = Match.start(shuffled_deal(rng, variant), rules, rng.choice(rules.cycle))
    if not is_late:
        return match
    totals = [round(rules.limit * rng.uniform(0.45, 0.95)) for _ in variant.sides]
    opening = Standing(tuple(totals) * variant.side_size, side_size=variant.side_size)
    return replace(match, openings=(opening,))


def sample_decisions(games: list[str], seed: int) -> Iterator[Decision]:
    """Yield one seat's real choices without end, from hands of each of those games in turn.

    `beginner` and `casual` take turns in that seat, against `casual`.
    """
    for number in count():
        rng = Random(f"{seed} {number}")
        match = fresh_match(GAMES[games[number % len(games)]], rng, rng.random() < LATE_SHARE)
        own_level = rng.choice((Level.BEGINNER, Level.CASUAL))
        while not match.round.over:
            view = match.view(match.round.turn)
            made = choose(Level.CASUAL if view.seat else own_level, view)
            if view.seat == 0 and is_real_choice(view):
                yield Decision(None if view.passing else len(view.plays), view, made)
            match = match.moved(view.seat, made)
