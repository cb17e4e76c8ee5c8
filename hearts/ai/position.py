"""Between the engine's view and the search's table."""

from collections.abc import Iterator
from random import Random

from hearts.ai import table as t
from hearts.ai.inputs.keys import policy_keys
from hearts.ai.table import Table, mask_of
from hearts.engine.cards import DECK, PASS_SIZE, Cards
from hearts.engine.view import View


def each_card(mask: int) -> Iterator[int]:
    while mask:
        yield t.lowest(mask)
        mask &= mask - 1


def cards_of(mask: int) -> Cards:
    return frozenset(DECK[card] for card in each_card(mask))


def table_of(view: View) -> Table:
    """The table with this seat to move, and the other hands empty."""
    table, me = [0] * t.TABLE_SIZE, view.seat
    table[t.RULES] = sum(bit for name, bit in t.RULE_BITS.items() if getattr(view.rules, name))
    table[t.LIMIT], table[t.TIE_BREAK] = view.rules.limit, int(view.tie_break)
    variant = view.variant
    table[t.VARIANT] = number = t.NUMBERED.index(variant)
    table[t.GONE] = t.DECK & ~t.DECK_IN[number]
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


def after(table: Table, card: int) -> Table:
    following = table[:]
    t.move(following, card)
    return following


def scorers(table: Table) -> list[int]:
    """The sides that have taken a penalty card."""
    return [side for side in sides(table) if table[t.TAKEN + side] & t.penalties(table)]


def seats(table: Table) -> range:
    return range(t.players(table))


def sides(table: Table) -> range:
    return range(t.SIDES_IN[table[t.VARIANT]])


def unit(table: Table) -> float:
    return t.UNIT_IN[table[t.VARIANT]]


def end_of_trick(table: Table, later: int = 0) -> int:
    """The plays made when this trick is over, and that many more."""
    return (table[t.PLAYS] // t.players(table) + 1 + later) * t.players(table)


def overtakers(table: Table, top: int) -> list[int]:
    """The seats after the mover that, for all it knows, could beat that card in this trick."""
    me, suit = table[t.TURN], top // t.SUIT_SIZE
    higher = t.SUIT << suit * t.SUIT_SIZE & -(2 << top) & ~table[t.GONE] & ~table[t.HAND + me]
    steps = range(1, end_of_trick(table) - table[t.PLAYS])
    later = [(me + step) % t.players(table) for step in steps]
    return [seat for seat in later if higher and not table[t.VOIDS + seat] >> suit & 1]


def stand_in(table: Table, card: int) -> int:
    """The member of `choices` that is equivalent to a legal card."""
    return t.lowest(t.choices(table) & -(1 << card))


def seeded_by(table: Table, seed: int = 0) -> Random:
    """Randomness from the view alone, so that a position gets one answer in whichever seat."""
    keys: list[int] = []
    policy_keys(table, keys)
    return Random(f"{seed} {keys}")
