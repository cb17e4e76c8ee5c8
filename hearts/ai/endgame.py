"""Exact calculation in the last tricks, where a network alone blunders."""

from collections.abc import Hashable, Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.defeat import can_avoid_defeat
from hearts.ai.position import after, each_card, rng_for_table, seats
from hearts.ai.table import Table
from hearts.ai.utility import final_scores, loses_match, match_may_end, utility, utility_of_scores
from hearts.engine.view import View

MAX_CARDS_FOR_EXACT = 2  # With this many in hand, every layout and line is calculated.
MAX_CARDS_FOR_PROOFS = 3  # With this many, a card is dropped if another dominates it.
FIRST_SAMPLES = 12
MAX_LAYOUTS = 90  # Enough to cover every layout for the last seat to play to a trick.
MISTAKE_CHANCE = 0.3  # How often a player, who cannot see the cards, misses its best one.
TOLERANCE = 1e-9
HIDDEN_HANDS = 3  # Each limit allows for this many hidden hands of its size.


class UtilityBounds(NamedTuple):
    """A seat's worst, guaranteed and best utility over every line of play from a table."""

    worst: float
    sure: float  # What it gets by playing well, whatever the others do.
    best: float


def has_few_cards_left(view: View, cards: int) -> bool:
    """Return whether the seat has at most this many cards, and few enough cards are hidden."""
    return len(view.hand) <= cards and len(view.unseen) <= HIDDEN_HANDS * cards


def is_exact_ending(view: View) -> bool:
    """Return whether so few cards are left that the ending is calculated exactly."""
    return has_few_cards_left(view, MAX_CARDS_FOR_EXACT)


def expected_outcomes(beliefs: Beliefs) -> Thinking[dict[int, tuple[float, float]]]:
    """Return each choice's utility and score, averaged over every possible layout."""
    seat = beliefs.table[t.TURN]
    sums = dict.fromkeys(each_card(t.choices(beliefs.table)), (0.0, 0.0))
    for layout, chance in beliefs.every_layout():
        for card, (worth, score) in sums.items():
            values = _expected_values(after(layout, card), seat)
            sums[card] = (worth + chance * values[seat], score + chance * values[-1])
        yield
    return sums


def _expected_values(table: Table, seat: int) -> list[float]:
    """Return each seat's expected utility, followed by the expected score of `seat`.

    Players sometimes miss their best card, so every line has some weight and no risk is free.
    """
    if t.settled(table):
        scores = final_scores(table)
        return [*(utility_of_scores(table, scores, each) for each in seats(table)), scores[seat]]
    lines = [_expected_values(after(table, card), seat) for card in each_card(t.choices(table))]
    if len(lines) == 1:
        return lines[0]
    mover = table[t.TURN]
    worse, better = sorted(lines, key=lambda values: values[mover])
    slip = MISTAKE_CHANCE if better[mover] - worse[mover] > TOLERANCE else 0.5
    return [slip * bad + (1 - slip) * good for bad, good in zip(worse, better, strict=True)]


def dominated_cards(beliefs: Beliefs, rng: Random, barred: set[int]) -> Thinking[set[int]]:
    """Return `barred`, plus each choice that is never better than another and sometimes worse."""
    seat = beliefs.table[t.TURN]
    cards = [card for card in each_card(t.choices(beliefs.table)) if card not in barred]
    known: dict[Hashable, UtilityBounds] = {}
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


def always_losing_cards(beliefs: Beliefs) -> Thinking[set[int]]:
    """Return the choices that lose the match on every line of play; none if they all do."""
    table, seat = beliefs.table, beliefs.table[t.TURN]
    if not match_may_end(table) or not can_avoid_defeat(table, seat, ties=True):
        return set()
    lost = cards = set(each_card(t.choices(table)))
    for layout in _distinct_layouts(beliefs, rng_for_table(table)):
        lost = {card for card in lost if not _can_avoid_loss(after(layout, card), seat)}
        if not lost:
            break
        yield
    return set() if lost == cards else lost


def _can_avoid_loss(table: Table, seat: int) -> bool:
    if t.settled(table):
        return not loses_match(table, final_scores(table), seat)
    return any(_can_avoid_loss(after(table, card), seat) for card in each_card(t.choices(table)))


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


def _bounds(table: Table, seat: int, known: dict[Hashable, UtilityBounds]) -> UtilityBounds:
    """Return the seat's bounds from this table, caching in `known` those between tricks."""
    while table[t.TRICK]:
        cards = t.choices(table)
        if cards.bit_count() > 1:
            return _bounds_over_choices(table, seat, known)
        t.move(table, t.lowest(cards))
    piles = table[t.TAKEN : t.TAKEN + t.players(table)]
    costly, plain = (
        t.MULTI_POINT_BY_VARIANT[table[t.VARIANT]] | t.JACK,
        t.HEARTS & ~t.MULTI_POINT_BY_VARIANT[table[t.VARIANT]],
    )
    takings = [((pile & plain).bit_count(), pile & costly, not pile) for pile in piles]
    key = (table[t.TURN], *table[t.HAND : t.PLAYED], *takings)
    if key not in known:
        settled = t.settled(table)
        known[key] = (
            UtilityBounds(*[utility(table, seat)] * 3)
            if settled
            else _bounds_over_choices(table, seat, known)
        )
    return known[key]


def _bounds_over_choices(
    table: Table, seat: int, known: dict[Hashable, UtilityBounds]
) -> UtilityBounds:
    lines = [_bounds(after(table, card), seat, known) for card in each_card(t.choices(table))]
    worst, sure, best = zip(*lines, strict=True)
    return UtilityBounds(min(worst), (max if table[t.TURN] == seat else min)(sure), max(best))
