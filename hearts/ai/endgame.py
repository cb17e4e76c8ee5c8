"""Exact calculation in the last tricks, where a network alone blunders."""

from collections.abc import Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.position import after, each_card
from hearts.ai.table import Table
from hearts.ai.utility import final_scores, utility, worth_of

EXACT_CARDS = 2  # With this many in hand, every layout and every line is weighed.
PROOF_CARDS = 3  # With this many, a card is dropped if another is never worse.
FIRST_SAMPLES = 12
MOST_LAYOUTS = 150  # Distinct ones; most endings have fewer.
SLIP = 0.3  # How often an opponent, who cannot see the cards, is taken to miss its best one.
TOLERANCE = 1e-9


class Bounds(NamedTuple):
    """A seat's utility over every line of play from a table."""

    worst: float
    sure: float  # What it gets by playing well, whatever the others do.
    best: float


def expected_outcomes(beliefs: Beliefs) -> Thinking[dict[int, tuple[float, float]]]:
    """The utility and the score of each choice, averaged over every possible layout."""
    seat = beliefs.table[t.TURN]
    sums = dict.fromkeys(each_card(t.choices(beliefs.table)), (0.0, 0.0))
    for layout, chance in beliefs.every_layout():
        for card, (worth, score) in sums.items():
            values = _values(after(layout, card), seat)
            sums[card] = (worth + chance * values[seat], score + chance * values[-1])
        yield
    return sums


def _values(table: Table, seat: int) -> list[float]:
    """Each seat's utility, then `seat`'s score. Every line has some weight, so no risk is free."""
    if t.settled(table):
        scores = final_scores(table)
        return [*(worth_of(table, scores, each) for each in t.SEATS), scores[seat]]
    lines = [_values(after(table, card), seat) for card in each_card(t.choices(table))]
    if len(lines) == 1:
        return lines[0]
    mover = table[t.TURN]
    worse, better = sorted(lines, key=lambda values: values[mover])
    slip = SLIP if better[mover] - worse[mover] > TOLERANCE else 0.5
    return [slip * bad + (1 - slip) * good for bad, good in zip(worse, better, strict=True)]


def outclassed(beliefs: Beliefs, rng: Random, barred: set[int]) -> Thinking[set[int]]:
    """`barred`, and the other choices that never beat some rival and sometimes fall short."""
    seat = beliefs.table[t.TURN]
    cards = [card for card in each_card(t.choices(beliefs.table)) if card not in barred]
    claims = {(good, bad): False for good in cards for bad in cards if good != bad}
    for layout in _distinct_layouts(beliefs, rng) if not t.settled(beliefs.table) else ():
        bounds = {}
        for card in {card for pair in claims for card in pair}:
            bounds[card] = _bounds(after(layout, card), seat)
            yield
        claims = {
            (good, bad): strict or bounds[good].best > bounds[bad].worst + TOLERANCE
            for (good, bad), strict in claims.items()
            if bounds[good].sure >= bounds[bad].best - TOLERANCE
        }
        if not claims:
            break
    return barred | {bad for (_, bad), strict in claims.items() if strict}


def _distinct_layouts(beliefs: Beliefs, rng: Random) -> Iterator[Table]:
    """Every layout but for swaps of equivalent cards; samples first, as they refute soonest."""
    table = beliefs.table
    spent = table[t.GONE] & ~table[t.TRICK]
    runs: list[int] = []
    for card in beliefs.cards:
        joins = False
        if runs:
            last = runs[-1].bit_length() - 1
            between = (1 << card) - (2 << last)
            plain = not (1 << card | 1 << last) & (t.QUEEN | t.JACK)
            joins = plain and last // t.SUIT_SIZE == card // t.SUIT_SIZE and not between & ~spent
        runs.append((runs.pop() if joins else 0) | 1 << card)
    samples = islice(beliefs.layouts(rng), FIRST_SAMPLES)
    seen = set()
    for layout in chain(samples, (layout for layout, _ in beliefs.every_layout())):
        shape = tuple(
            (layout[t.HAND + seat] & run).bit_count() for seat in beliefs.seats[:2] for run in runs
        )
        if shape not in seen:
            seen.add(shape)
            yield layout
        if len(seen) == MOST_LAYOUTS:
            return


def _bounds(table: Table, seat: int) -> Bounds:
    while not t.settled(table):
        cards = t.choices(table)
        if cards & cards - 1:
            lines = [_bounds(after(table, card), seat) for card in each_card(cards)]
            worst, sure, best = zip(*lines, strict=True)
            return Bounds(min(worst), (max if table[t.TURN] == seat else min)(sure), max(best))
        t.move(table, t.lowest(cards))
    worth = utility(table, seat)
    return Bounds(worth, worth, worth)
