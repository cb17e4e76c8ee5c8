"""Exact calculation in the last tricks, where a network alone blunders."""

from array import array
from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.defeat import can_avoid_defeat
from hearts.ai.kernels import floats, ints
from hearts.ai.lines import BOUND_UTILITY, EXPECT_OUTCOME, FIND_ESCAPE, TOLERANCE, KnownBounds
from hearts.ai.position import each_card, rng_for_table
from hearts.ai.table import Table
from hearts.ai.utility import match_may_end

MAX_CARDS_FOR_PROOFS = 3  # With this many in hand, a card is dropped if another dominates it.
FIRST_SAMPLES = 12
MAX_LAYOUTS = 90  # Enough to cover every layout for the last seat to play to a trick.


def expected_outcomes(beliefs: Beliefs) -> Thinking[dict[int, tuple[float, float]]]:
    """Return each choice's utility and score, averaged over every possible layout."""
    cards = list(each_card(t.choices(beliefs.table)))
    tables, chances = array("q"), []
    for layout, chance in beliefs.every_layout():
        tables.extend(layout)
        chances.append(chance)
        yield
    count = len(chances) * len(cards)
    utilities, scores = floats(count), floats(count)
    yield from EXPECT_OUTCOME.steps(count, tables, cards, utilities, scores)
    sums = dict.fromkeys(cards, (0.0, 0.0))
    for index in range(count):
        card, chance = cards[index % len(cards)], chances[index // len(cards)]
        worth, score = sums[card]
        sums[card] = (worth + chance * utilities[index], score + chance * scores[index])
    return sums


def dominated_cards(beliefs: Beliefs, rng: Random, barred: set[int]) -> Thinking[set[int]]:
    """Return `barred`, plus each choice that is never better than another and sometimes worse."""
    cards = [card for card in each_card(t.choices(beliefs.table)) if card not in barred]
    known: KnownBounds = {}
    # The pairs in which `good` has never been worse than `bad`, and whether it has been better.
    claims = {(good, bad): False for good in cards for bad in cards if good != bad}
    layouts = () if t.settled(beliefs.table) else _distinct_layouts(beliefs, rng)
    for layout in layouts:
        cards = sorted({card for pair in claims for card in pair})
        bounds = floats(len(cards)), floats(len(cards)), floats(len(cards))
        yield from BOUND_UTILITY.steps(len(cards), layout, cards, known, *bounds)
        # `sure` is what the seat gets by playing well, whatever the others do.
        worst, sure, best = (dict(zip(cards, each, strict=True)) for each in bounds)
        claims = {
            (good, bad): strict or best[good] > worst[bad] + TOLERANCE
            for (good, bad), strict in claims.items()
            if sure[good] >= best[bad] - TOLERANCE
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
    lost = cards = list(each_card(t.choices(table)))
    for layout in _distinct_layouts(beliefs, rng_for_table(table)):
        escapes = ints(len(lost))
        yield from FIND_ESCAPE.steps(len(lost), layout, lost, escapes)
        lost = [card for card, escape in zip(lost, escapes, strict=True) if not escape]
        if not lost:
            break
    return set() if lost == cards else set(lost)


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
