"""Exact calculation in the last tricks, where a network alone blunders."""

from collections.abc import Hashable, Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.defeat import has_hope
from hearts.ai.position import after, each_card, seats, seeded_by
from hearts.ai.table import Table
from hearts.ai.utility import final_scores, is_beaten, may_end, utility, worth_of
from hearts.engine.view import View

EXACT_CARDS = 2  # With this many in hand, every layout and line is calculated.
PROOF_CARDS = 3  # With this many, a card is dropped if another dominates it.
FIRST_SAMPLES = 12
MAX_LAYOUTS = 90  # Enough to cover every layout for the last seat to play to a trick.
SLIP = 0.3  # How often a player, who cannot see the cards, misses its best one.
TOLERANCE = 1e-9
HIDDEN_HANDS = 3  # Each limit allows for this many hidden hands of its size.


class Bounds(NamedTuple):
    """A seat's worst, guaranteed and best utility over every line of play from a table."""

    worst: float
    sure: float  # What it gets by playing well, whatever the others do.
    best: float


def within(view: View, cards: int) -> bool:
    """Return whether the seat has at most this many cards, and few enough cards are hidden."""
    return len(view.hand) <= cards and len(view.unseen) <= HIDDEN_HANDS * cards


def is_exact(view: View) -> bool:
    """Return whether so few cards are left that the ending is calculated exactly."""
    return within(view, EXACT_CARDS)


def expected_outcomes(beliefs: Beliefs) -> Thinking[dict[int, tuple[float, float]]]:
    """Return each choice's utility and score, averaged over every possible layout."""
    seat = beliefs.table[t.TURN]
    sums = dict.fromkeys(each_card(t.choices(beliefs.table)), (0.0, 0.0))
    for layout, chance in beliefs.every_layout():
        for card, (worth, score) in sums.items():
            values = _values(after(layout, card), seat)
            sums[card] = (worth + chance * values[seat], score + chance * values[-1])
        yield
    return sums


def _values(table: Table, seat: int) -> list[float]:
    """Return each seat's expected utility, followed by the expected score of `seat`.

    Players sometimes miss their best card, so every line has some weight and no risk is free.
    """
    if t.settled(table):
        scores = final_scores(table)
        return [*(worth_of(table, scores, each) for each in seats(table)), scores[seat]]
    lines = [_values(after(table, card), seat) for card in each_card(t.choices(table))]
    if len(lines) == 1:
        return lines[0]
    mover = table[t.TURN]
    worse, better = sorted(lines, key=lambda values: values[mover])
    slip = SLIP if better[mover] - worse[mover] > TOLERANCE else 0.5
    return [slip * bad + (1 - slip) * good for bad, good in zip(worse, better, strict=True)]


def outclassed(beliefs: Beliefs, rng: Random, barred: set[int]) -> Thinking[set[int]]:
    """Return `barred`, plus each choice that is never better than another and sometimes worse."""
    seat = beliefs.table[t.TURN]
    cards = [card for card in each_card(t.choices(beliefs.table)) if card not in barred]
    known: dict[Hashable, Bounds] = {}
    # The pairs in which `good` has never been worse than `bad`, and whether it has been better.
    claims = {(good, bad): False for good in cards for bad in cards if good != bad}
    layouts = () if t.settled(beliefs.table) else _distinct_layouts(beliefs, rng)
    for layout in layouts:
        bounds = {}
        for card in {card for pair in claims for card in pair}:
            bounds[card] = _bounds(after(layout, card), seat, known)
            yield
        claims = {
            (good, bad): strict or bounds[good].best > bounds[bad].worst + TOLERANCE
            for (good, bad), strict in claims.items()
            if bounds[good].sure >= bounds[bad].best - TOLERANCE
        }
        if not claims:
            break
    # Two cards can each dominate the other, if only the seat's own later mistake spoils either.
    proven = {pair for pair, strict in claims.items() if strict}
    return barred | {bad for good, bad in proven if (bad, good) not in proven}


def hopeless(beliefs: Beliefs) -> Thinking[set[int]]:
    """Return the choices that lose the match on every line of play; none if they all do."""
    table, seat = beliefs.table, beliefs.table[t.TURN]
    if not may_end(table) or not has_hope(table, seat, ties=True):
        return set()
    lost = cards = set(each_card(t.choices(table)))
    for layout in _distinct_layouts(beliefs, seeded_by(table)):
        lost = {card for card in lost if not _survives(after(layout, card), seat)}
        if not lost:
            break
        yield
    return set() if lost == cards else lost


def _survives(table: Table, seat: int) -> bool:
    if t.settled(table):
        return not is_beaten(table, final_scores(table), seat)
    return any(_survives(after(table, card), seat) for card in each_card(t.choices(table)))


def _distinct_layouts(beliefs: Beliefs, rng: Random) -> Iterator[Table]:
    """Yield distinct layouts up to a limit, with samples first since they refute soonest."""
    samples = beliefs.layouts(rng)
    every = (layout for layout, _ in beliefs.every_layout())
    seen = set()
    for layout in chain(
        islice(samples, FIRST_SAMPLES), chain.from_iterable(zip(every, samples, strict=False))
    ):
        if (hands := tuple(layout[t.HAND : t.PLAYED])) not in seen:
            seen.add(hands)
            yield layout
        if len(seen) == MAX_LAYOUTS:
            return


def _bounds(table: Table, seat: int, known: dict[Hashable, Bounds]) -> Bounds:
    """Return the seat's bounds from this table, caching in `known` those between tricks."""
    while table[t.TRICK]:
        cards = t.choices(table)
        if cards.bit_count() > 1:
            return _branch(table, seat, known)
        t.move(table, t.lowest(cards))
    piles = table[t.TAKEN : t.TAKEN + t.players(table)]
    dear, plain = t.DEAR_IN[table[t.VARIANT]] | t.JACK, t.HEARTS & ~t.DEAR_IN[table[t.VARIANT]]
    takings = [((pile & plain).bit_count(), pile & dear, not pile) for pile in piles]
    key = (table[t.TURN], *table[t.HAND : t.PLAYED], *takings)
    if key not in known:
        settled = t.settled(table)
        known[key] = Bounds(*[utility(table, seat)] * 3) if settled else _branch(table, seat, known)
    return known[key]


def _branch(table: Table, seat: int, known: dict[Hashable, Bounds]) -> Bounds:
    lines = [_bounds(after(table, card), seat, known) for card in each_card(t.choices(table))]
    worst, sure, best = zip(*lines, strict=True)
    return Bounds(min(worst), (max if table[t.TURN] == seat else min)(sure), max(best))
