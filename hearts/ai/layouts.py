"""The layouts that moves are tried on: sampled deals of the hidden cards, with everyone's pass."""

from array import array
from random import Random
from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.advice import Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.kernels import Floats, Ints, Kernel, ints, store_table, table_at
from hearts.ai.policy import play_until
from hearts.ai.position import each_card
from hearts.ai.samplers import random_draws
from hearts.ai.table import Table
from hearts.engine.cards import DECK, LOW_SPADES, PASS_SIZE, SPADES
from hearts.engine.view import View

# Roughly how readily each card is passed; two of the four passes are never seen.
PASS_WEIGHT_BY_CARD = tuple(
    0.3 if card in LOW_SPADES else 14.0 if card in SPADES else 1 + (card.rank / 4) ** 2
    for card in DECK
)


class Batch(NamedTuple):
    """Some layouts, and the work that drawing them took."""

    tables: Ints
    work: int


class PlayLayouts:
    """A source of layouts for the choice of a card."""

    def __init__(self, beliefs: Beliefs, rng: Random) -> None:
        self._beliefs, self._rng = beliefs, rng
        self._point = random_draws(rng, beliefs.sampler.draws)

    def draw(self, count: int) -> Thinking[Batch]:
        """Return the next layouts, with plausible passes for those that were not seen.

        The policy needs the passes, since each player remembers what it passed.
        """
        table = self._beliefs.table
        tables = yield from self._beliefs.sampler.deal(self._point, count)
        if table[t.SHIFT]:
            unseen = table[t.PASSED : t.PASSED + t.players(table)].count(0)
            each = unseen * t.HAND_SIZE_BY_VARIANT[table[t.VARIANT]]
            draws = random_draws(self._rng, each * count)
            yield from ADD_UNSEEN_PASSES.steps(count, each, draws, tables)
        return Batch(tables, count)


class PassLayouts:
    """A source of random deals in which the other seats have chosen their passes."""

    def __init__(self, table: Table, rng: Random) -> None:
        self._table, self._rng = table, rng
        hidden = t.DECK_BY_VARIANT[table[t.VARIANT]] & ~table[t.HAND + table[t.TURN]]
        self._hidden = array("q", each_card(hidden))

    def draw(self, count: int) -> Thinking[Batch]:
        """Return the next layouts."""
        draws = random_draws(self._rng, len(self._hidden) * count)
        work, tables = ints(count), ints(t.TABLE_SIZE * count)
        yield from DEAL_AND_PASS.steps(count, self._table, draws, self._hidden, work, tables)
        return Batch(tables, count + sum(work))


Layouts = PlayLayouts | PassLayouts


def layouts_for(view: View, table: Table, rng: Random) -> Layouts:
    """Return the source of layouts for a view's pass or card."""
    return PassLayouts(table, rng) if view.passing else PlayLayouts(Beliefs(view, table), rng)


def _insert_in_order(cards: list[int], keys: list[float], card: int, key: float) -> None:
    """Add a card to a list that is sorted by keys, after any with the same key."""
    place = len(keys)
    while place and keys[place - 1] > key:
        place -= 1
    cards.insert(place, card)
    keys.insert(place, key)


def add_unseen_passes(index: int, draws_each: int, draws: Floats, tables: Ints) -> None:
    """Fill in one layout's unseen passes, from the cards that their receivers have had."""
    table, drawn = table_at(tables, index), draws_each * index
    seats = t.players(table)
    for step in range(seats):
        seat = (table[t.TURN] + step) % seats
        if table[t.PASSED + seat]:
            continue
        receiver = (seat + table[t.SHIFT]) % seats
        held = table[t.HAND + receiver] | table[t.PLAYED + receiver]
        likeliest, keys = [0][:0], [0.0][:0]  # Empty lists whose types Numba can tell.
        while held:
            card = t.lowest(held)
            _insert_in_order(likeliest, keys, card, draws[drawn] / PASS_WEIGHT_BY_CARD[card])
            held, drawn = held ^ 1 << card, drawn + 1
        for place in range(PASS_SIZE):
            tables[t.TABLE_SIZE * index + t.PASSED + seat] |= 1 << likeliest[place]


def deal_and_pass(
    index: int, table: Table, draws: Floats, hidden: Ints, work: Ints, tables: Ints
) -> None:
    """Shuffle and deal the hidden cards, and let the policy choose each other seat's pass."""
    shuffled, keys = [0][:0], [0.0][:0]
    for place in range(len(hidden)):
        _insert_in_order(shuffled, keys, hidden[place], draws[len(hidden) * index + place])
    layout, seats = table.copy(), t.players(table)
    for holder in range(seats - 1):
        seat, picking = (table[t.TURN] + 1 + holder) % seats, table.copy()
        hand = 0
        for place in range(holder, len(hidden), seats - 1):
            hidden[place] = shuffled[place]
            hand |= 1 << shuffled[place]
        picking[t.HAND + seat] = hand
        picking[t.TURN], picking[t.PLAYS] = seat, PASS_SIZE * (seat - seats)
        work[index] += play_until(picking, picking[t.PLAYS] + PASS_SIZE)
        layout[t.PASSED + seat] = picking[t.PASSED + seat]
        layout[t.HAND + seat] = hand & ~picking[t.PASSED + seat]
    store_table(tables, index, layout)


ADD_UNSEEN_PASSES = Kernel(add_unseen_passes, outputs=1, batch=256)
DEAL_AND_PASS = Kernel(deal_and_pass, outputs=3, batch=32)
