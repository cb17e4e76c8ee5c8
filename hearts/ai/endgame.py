"""Exact calculation in the last tricks, where a network alone blunders."""

from random import Random

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.position import after, each_card
from hearts.ai.table import Table
from hearts.ai.utility import utility

EXACT_CARDS = 2  # With this many in hand, every layout and every line is weighed.
PROOF_CARDS = 3  # With this many, a card is dropped if another is never worse.
PROOF_LAYOUTS = 40
SLIP = 0.3  # How often an opponent, who cannot see the cards, is taken to miss its best one.
TOLERANCE = 1e-9


def expected_outcomes(beliefs: Beliefs) -> Thinking[dict[int, tuple[float, float]]]:
    """The utility and the score of each choice, averaged over every possible layout."""
    seat = beliefs.table[t.TURN]
    sums = dict.fromkeys(each_card(t.choices(beliefs.table)), (0.0, 0.0))
    for layout, chance in beliefs.every_layout():
        for card, (worth, score) in sums.items():
            values = _values(after(layout, card), seat)
            sums[card] = (worth + chance * values[seat], score + chance * values[4])
        yield
    return sums


def _values(table: Table, seat: int) -> list[float]:
    """The four utilities and `seat`'s score. Every line has some weight, so no risk is free."""
    if t.settled(table):
        return [*(utility(table, other) for other in range(4)), t.score(table, seat)]
    lines = [_values(after(table, card), seat) for card in each_card(t.choices(table))]
    if len(lines) == 1:
        return lines[0]
    mover = table[t.TURN]
    worse, better = sorted(lines, key=lambda values: values[mover])
    slip = SLIP if better[mover] - worse[mover] > TOLERANCE else 0.5
    return [slip * bad + (1 - slip) * good for bad, good in zip(worse, better, strict=True)]


def outclassed(beliefs: Beliefs, rng: Random) -> Thinking[set[int]]:
    """The choices whose best case never beats another's worst, and sometimes falls short."""
    seat = beliefs.table[t.TURN]
    cards = list(each_card(t.choices(beliefs.table)))
    claims = {(good, bad): False for good in cards for bad in cards if good != bad}
    layouts = {tuple(beliefs.sample(rng)): None for _ in range(PROOF_LAYOUTS)}
    for layout in layouts:
        bounds = {}
        for card in {card for pair in claims for card in pair}:
            bounds[card] = _bounds(after(list(layout), card), seat)
            yield
        claims = {
            (good, bad): strict or bounds[good][1] > bounds[bad][0] + TOLERANCE
            for (good, bad), strict in claims.items()
            if bounds[good][0] >= bounds[bad][1] - TOLERANCE
        }
    return {bad for (_, bad), strict in claims.items() if strict}


def _bounds(table: Table, seat: int) -> tuple[float, float]:
    """The utility that `seat` can be sure of, and the most that it can hope for."""
    while not t.settled(table):
        cards = t.choices(table)
        if cards & cards - 1:
            lines = [_bounds(after(table, card), seat) for card in each_card(cards)]
            worst, best = zip(*lines, strict=True)
            return (max if table[t.TURN] == seat else min)(worst), max(best)
        t.move(table, t.lowest(cards))
    worth = utility(table, seat)
    return worth, worth
