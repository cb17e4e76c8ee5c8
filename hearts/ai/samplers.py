"""Samplers that deal the hidden cards to the other seats, in proportion to each card's odds.

A holder is one of the other seats, counted clockwise from the mover. A sampler first weighs the
ways to share out the cards, and then turns each point, a list of draws from 0 to 1, into a layout.
"""

from array import array
from math import prod, sqrt
from random import Random

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.kernels import Floats, Ints, Kernel, floats, ints, store_table
from hearts.ai.table import Table
from hearts.engine.variant import MAX_PLAYERS

HolderOdds = list[float]  # The odds that each other seat holds one card.

MAX_HOLDERS = MAX_PLAYERS - 1
# Unrelated irrational steps, one for each draw: repeating a step spreads evenly from 0 to 1.
_SQUARE_FREE = (n for n in range(2, 99) if all(n % square for square in (4, 9, 25, 49)))
QUASI_RANDOM_STEPS = tuple(sqrt(n) % 1 for n in _SQUARE_FREE if 0.13 < sqrt(n) % 1 < 0.88)
# A grid has a weight for each count of cards of the first holder, by each of the second's. The
# third has the rest. A margin of zeros stands for a count of -1.
ROW = t.SUIT_SIZE + 2
GRID = ROW * ROW


class SuitSampler:
    """A sampler for three hidden hands that deals suit by suit, and can weight suit lengths."""

    def __init__(
        self, table: Table, odds: dict[int, HolderOdds], sizes: list[int], lengths: list[float]
    ) -> None:
        self.draws = t.SUIT_COUNT + len(odds)
        ways = floats(GRID * (len(odds) + t.SUIT_COUNT))
        splits, totals = floats(GRID * t.SUIT_COUNT), floats(GRID * (t.SUIT_COUNT + 1))
        totals[_cell(0, 0, 0)] = 1.0
        self._weighed = (table, _flat_odds(odds), sizes, ways, splits, totals)
        WEIGH_SUIT.run(t.SUIT_COUNT, array("d", lengths), *self._weighed)
        self.weight = totals[_cell(t.SUIT_COUNT, sizes[0], sizes[1])]  # Of all layouts together.

    def deal(self, point: Floats, count: int) -> Thinking[Ints]:
        """Return that many layouts, moving the point on before each."""
        tables = ints(t.TABLE_SIZE * count)
        yield from DEAL_BY_SUIT.steps(count, *self._weighed, point, tables)
        return tables


class CardSampler:
    """A sampler for any number of hidden hands that deals card by card.

    It cannot weight suit lengths, since among four hands a suit has too many splits.
    """

    def __init__(self, table: Table, odds: dict[int, HolderOdds], sizes: list[int]) -> None:
        self.draws = len(odds)
        sizes = [0] * (MAX_HOLDERS - len(sizes)) + sizes  # Absent holders come first.
        strides = [prod(size + 1 for size in sizes[after:]) for after in range(1, MAX_HOLDERS + 1)]
        ways = floats(strides[0] * (sizes[0] + 1))
        ways[0] = 1.0
        self._weighed = (list(odds), _flat_odds(odds), sizes, strides, ways)
        self._table = table
        WEIGH_SHARES.run(sizes[0] + 1, *self._weighed)
        self.weight = ways[-1]  # Of all layouts together.

    def deal(self, point: Floats, count: int) -> Thinking[Ints]:
        """Return that many layouts, moving the point on before each."""
        tables = ints(t.TABLE_SIZE * count)
        yield from DEAL_BY_CARD.steps(count, self._table, *self._weighed, point, tables)
        return tables


def random_draws(rng: Random, count: int) -> Floats:
    """Return that many draws from 0 to 1."""
    draw = rng.random
    return array("d", [draw() for _ in range(count)])


def _flat_odds(odds: dict[int, HolderOdds]) -> Floats:
    """Return MAX_HOLDERS odds for each card of the deck, with those of absent holders first."""
    flat = floats(MAX_HOLDERS * t.CARD_COUNT)
    for card, chances in odds.items():
        end = MAX_HOLDERS * (card + 1)
        flat[end - len(chances) : end] = array("d", chances)
    return flat


def _cell(grid: int, first: int, second: int) -> int:
    return GRID * grid + ROW * (first + 1) + second + 1


def _hidden_in_suit(table: Table, suit: int) -> tuple[int, int]:
    """Return a suit's hidden cards, and how many cards of lower suits are hidden."""
    hidden, start = ~table[t.GONE] & ~table[t.HAND + table[t.TURN]], t.SUIT_SIZE * suit
    return hidden & t.SUIT << start, (hidden & (1 << start) - 1).bit_count()


def _odds_of_three(odds: Floats, card: int) -> tuple[float, float, float]:
    end = MAX_HOLDERS * (card + 1)
    return odds[end - 3], odds[end - 2], odds[end - 1]


def _move_on(point: Floats) -> None:
    for index in range(len(point)):
        moved = point[index] + QUASI_RANDOM_STEPS[index]
        point[index] = moved - 1 if moved >= 1 else moved


def weigh_suit(
    suit: int,
    lengths: Floats,
    table: Table,
    odds: Floats,
    sizes: list[int],
    ways: Floats,
    splits: Floats,
    totals: Floats,
) -> None:
    """Fill in one suit's grids, once those of the lower suits are done.

    `ways` has a grid for the suit's lowest n cards, for each n. `splits` has one for the whole
    suit, with its lengths weighted. `totals` has one for the lowest n suits together.
    """
    cards, lower = _hidden_in_suit(table, suit)
    length, grid = cards.bit_count(), lower + suit
    ways[_cell(grid, 0, 0)] = 1.0
    for dealt in range(1, length + 1):
        first, second, third = _odds_of_three(odds, t.lowest(cards))
        cards = t.without_lowest(cards)
        for a in range(dealt + 1):
            row = _cell(grid, a, 0)
            for at in range(row, row + dealt - a + 1):
                ways[at + GRID] = first * ways[at - ROW] + second * ways[at - 1] + third * ways[at]
        grid += 1
    for a in range(length + 1):
        for b in range(length - a + 1):
            weight = ways[_cell(grid, a, b)]
            splits[_cell(suit, a, b)] = weight * lengths[a] * lengths[b] * lengths[length - a - b]
    so_far = lower + length
    for a in range(min(sizes[0], so_far) + 1):
        for b in range(max(0, so_far - a - sizes[2]), min(sizes[1], so_far - a) + 1):
            total, own, rest = 0.0, _cell(suit, 0, 0), _cell(suit, a, b)
            for x in range(max(0, a - lower), min(a, length) + 1):
                for y in range(max(0, a + b - x - lower), min(b, length - x) + 1):
                    total += splits[own + ROW * x + y] * totals[rest - ROW * x - y]
            totals[rest + GRID] = total


def _draw_split(
    suit: int, length: int, a: int, b: int, draw: float, splits: Floats, totals: Floats
) -> tuple[int, int]:
    """Return how many of a suit go to the first two holders, who still lack `a` and `b` cards."""
    own, rest = _cell(suit, 0, 0), _cell(suit, a, b)
    goal, running, split = draw * totals[rest + GRID], 0.0, (0, 0)
    for x in range(min(a, length) + 1):
        for y in range(min(b, length - x) + 1):
            weight = splits[own + ROW * x + y] * totals[rest - ROW * x - y]
            if weight:
                running, split = running + weight, (x, y)
                if running > goal:
                    return split
    return split


def deal_by_suit(
    index: int,
    table: Table,
    odds: Floats,
    sizes: list[int],
    ways: Floats,
    splits: Floats,
    totals: Floats,
    point: Floats,
    tables: Ints,
) -> None:
    """Deal one layout to three holders, from the highest suit and its highest card down."""
    _move_on(point)
    layout, a, b, drawn = table.copy(), sizes[0], sizes[1], 0
    me, seats = table[t.TURN], t.players(table)
    for suit in range(t.SUIT_COUNT - 1, -1, -1):
        cards, lower = _hidden_in_suit(table, suit)
        x, y = _draw_split(suit, cards.bit_count(), a, b, point[drawn], splits, totals)
        a, b, drawn = a - x, b - y, drawn + 1
        at = _cell(lower + suit + cards.bit_count(), x, y)
        while cards:
            card, at = cards.bit_length() - 1, at - GRID
            first, second, third = _odds_of_three(odds, card)
            up_to_first = first * ways[at - ROW]
            up_to_second = up_to_first + second * ways[at - 1]
            goal = point[drawn] * (up_to_second + third * ways[at])
            if goal < up_to_first:
                holder, at = 0, at - ROW
            elif goal < up_to_second:
                holder, at = 1, at - 1
            else:
                holder = 2
            layout[t.HAND + (me + 1 + holder) % seats] |= 1 << card
            cards, drawn = cards ^ 1 << card, drawn + 1
    store_table(tables, index, layout)


def weigh_shares(
    a: int, cards: list[int], odds: Floats, sizes: list[int], strides: list[int], ways: Floats
) -> None:
    """Weigh each way for the holders to share the lowest cards, in which the first has `a`.

    The index of a share in `ways` is the sum of each holder's count times its stride.
    """
    at = a * strides[0]
    for b in range(sizes[1] + 1):
        for c in range(sizes[2] + 1):
            for d in range(sizes[3] + 1):
                if at:
                    last, weight = MAX_HOLDERS * cards[a + b + c + d - 1], 0.0
                    if a:
                        weight += ways[at - strides[0]] * odds[last]
                    if b:
                        weight += ways[at - strides[1]] * odds[last + 1]
                    if c:
                        weight += ways[at - strides[2]] * odds[last + 2]
                    if d:
                        weight += ways[at - 1] * odds[last + 3]
                    ways[at] = weight
                at += 1


def deal_by_card(
    index: int,
    table: Table,
    cards: list[int],
    odds: Floats,
    sizes: list[int],
    strides: list[int],
    ways: Floats,
    point: Floats,
    tables: Ints,
) -> None:
    """Deal one layout to any number of holders, from the highest card down."""
    _move_on(point)
    layout, lacking, at = table.copy(), sizes.copy(), len(ways) - 1
    seats = t.players(table)
    for drawn in range(len(cards)):
        card = cards[len(cards) - 1 - drawn]
        goal, running, chosen = point[drawn] * ways[at], 0.0, 0
        for holder in range(MAX_HOLDERS):
            chance = odds[MAX_HOLDERS * card + holder]
            if lacking[holder] and chance and ways[at - strides[holder]] and running <= goal:
                running, chosen = running + chance * ways[at - strides[holder]], holder
        lacking[chosen] -= 1
        at -= strides[chosen]
        # The last holder is the seat before the mover.
        layout[t.HAND + (table[t.TURN] + chosen - MAX_HOLDERS) % seats] |= 1 << card
    store_table(tables, index, layout)


WEIGH_SUIT = Kernel(weigh_suit, outputs=3, batch=t.SUIT_COUNT)
WEIGH_SHARES = Kernel(weigh_shares, outputs=1, batch=16)
DEAL_BY_SUIT = Kernel(deal_by_suit, outputs=2, batch=256)
DEAL_BY_CARD = Kernel(deal_by_card, outputs=2, batch=256)
