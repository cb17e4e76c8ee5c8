"""Converting the engine's view to the search's table, and helpers that read a table."""

from collections.abc import Iterator
from random import Random

from hearts.ai import table as t
from hearts.ai.inputs.keys import policy_keys
from hearts.ai.table import Table, mask_of
from hearts.engine.cards import DECK, PASS_SIZE, Cards
from hearts.engine.view import View

MAX_CARDS_FOR_EXACT = 2  # With this many in hand, every layout and line is calculated.
HIDDEN_HANDS = 3  # A limit on the cards in hand allows for this many hidden hands of its size.


def each_card(mask: int) -> Iterator[int]:
    """Yield the cards in a bit mask, lowest first."""
    while mask:
        yield t.lowest(mask)
        mask &= mask - 1  # Clears the lowest card.


def cards_of(mask: int) -> Cards:
    """Return a bit mask as a set of the engine's cards."""
    return frozenset(DECK[card] for card in each_card(mask))


def table_of(view: View) -> Table:
    """Return the table for a view, with its seat to move and the other hands empty."""
    table, me = [0] * t.TABLE_SIZE, view.seat
    table[t.RULES] = sum(bit for name, bit in t.RULE_BITS.items() if getattr(view.rules, name))
    table[t.LIMIT], table[t.TIE_BREAK] = view.rules.limit, int(view.tie_break)
    variant = view.variant
    table[t.VARIANT] = number = t.VARIANTS_BY_NUMBER.index(variant)
    table[t.GONE] = t.DECK & ~t.DECK_BY_VARIANT[number]
    table[t.TOTAL : t.TOTAL + len(view.totals)] = view.totals
    table[t.SHIFT] = view.direction.steps % variant.players
    for table[t.TURN], card in view.plays:
        t.move(table, int(card))
    table[t.TURN] = me
    table[t.HAND + me] = mask_of(view.hand)
    if view.passing:
        table[t.PLAYS] = PASS_SIZE * (me - variant.players)
    else:
        table[t.PASSED + me] = mask_of(view.passed)
        table[t.PASSED + view.giver(me)] = mask_of(view.received)
    return table


def has_few_cards_left(view: View, cards: int) -> bool:
    """Return whether the seat has at most this many cards, and few enough cards are hidden."""
    return len(view.hand) <= cards and len(view.unseen) <= HIDDEN_HANDS * cards


def is_exact_ending(view: View) -> bool:
    """Return whether so few cards are left that the ending is calculated exactly."""
    return has_few_cards_left(view, MAX_CARDS_FOR_EXACT)


def after(table: Table, card: int) -> Table:
    """Return a copy of the table after the mover plays or picks the card."""
    following = table.copy()
    t.move(following, card)
    return following


def sides_with_points(table: Table) -> list[int]:
    """Return the sides that have taken a penalty card."""
    return [side for side in sides(table) if table[t.TAKEN + side] & t.penalties(table)]


def seats(table: Table) -> range:
    """Return the numbers of the table's seats."""
    return range(t.players(table))


def sides(table: Table) -> range:
    """Return the numbers of the table's sides: one for each player or partnership."""
    return range(t.SIDES_BY_VARIANT[table[t.VARIANT]])


def unit(table: Table) -> float:
    """Return how many points at this table matter as much as one point in Classic."""
    return t.UNIT_BY_VARIANT[table[t.VARIANT]]


def end_of_trick(table: Table, later: int = 0) -> int:
    """Return the count of plays at the end of this trick, or of one that many tricks `later`."""
    return (table[t.PLAYS] // t.players(table) + 1 + later) * t.players(table)


def possible_overtakers(table: Table, top: int) -> list[int]:
    """Return the seats yet to play that, as far as the mover knows, could beat the card `top`."""
    me, suit = table[t.TURN], top // t.SUIT_SIZE
    higher = t.SUIT << suit * t.SUIT_SIZE & -(2 << top) & ~table[t.GONE] & ~table[t.HAND + me]
    steps = range(1, end_of_trick(table) - table[t.PLAYS])
    later = [(me + step) % t.players(table) for step in steps]
    return [seat for seat in later if higher and not table[t.VOIDS + seat] >> suit & 1]


def representative_card(table: Table, card: int) -> int:
    """Return the card that represents a legal card, and its equivalents, in `table.choices`."""
    return t.lowest(t.choices(table) & -(1 << card))


def rng_for_table(table: Table, seed: int = 0) -> Random:
    """Return a random generator seeded by the mover's view, the same in whichever seat."""
    keys: list[int] = []
    policy_keys(table, keys)
    return Random(f"{seed} {keys}")
