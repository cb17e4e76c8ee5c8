"""Rules that bar or question plainly bad cards, which the policy picks in rare positions."""

from hearts.ai import table as t
from hearts.ai.defeat import match_losing_cards
from hearts.ai.position import (
    after,
    each_card,
    possible_overtakers,
    seats,
    sides,
    sides_with_points,
    unit,
)
from hearts.ai.table import Table
from hearts.ai.utility import urgency

HIGH_URGENCY = 0.5
SACRIFICE_POINTS = 5  # More than a trick's hearts: the queen or jack is at stake.


def barred_cards(table: Table) -> set[int]:
    """Return the choices that lose the match or take the queen needlessly; never all of them."""
    return match_losing_cards(table) or _needless_queens(table)


def sacrifices(table: Table) -> set[int]:
    """Return the choices that risk far more points in this trick than another does.

    Search picks one only if it is clearly better.
    """
    points = {card: _points_at_worst(table, card) for card in each_card(t.choices(table))}
    least = min(points.values())
    return {card for card in points if points[card] >= least + SACRIFICE_POINTS * unit(table)}


def _points_at_worst(table: Table, card: int) -> int:
    """Return the most points now on the table that the mover's side may take with `card`."""
    played = after(table, card)
    if not _is_on_movers_side(table, played[t.WINNER]):
        return 0
    points = t.points_in(table, table[t.TRICK] | 1 << card)
    return max(0, points) if possible_overtakers(table, played[t.TOP]) else points


def _is_on_movers_side(table: Table, seat: int) -> bool:
    return t.side_of(table, seat) == t.side_of(table, table[t.TURN])


def _needless_queens(table: Table) -> set[int]:
    """Return the choices that risk taking the queen for nothing.

    There are none while a moon is possible, or near the end of a match, when it matters who takes
    the queen and when.
    """
    jack_at_stake = table[t.RULES] & t.JACK_OF_DIAMONDS and table[t.TRICK] & t.JACK
    if (
        not table[t.TRICK]
        or len(sides_with_points(table)) < 2
        or jack_at_stake
        or urgency(table) >= HIGH_URGENCY
    ):
        return set()
    return _queen_risked(table) if sides(table) == seats(table) else _spades_on_partner(table)


def _queen_risked(table: Table) -> set[int]:
    """Return the choices that risk the queen when following with another card surely avoids it.

    There are none unless the queen is worth more than all the other points that are left.
    """
    trick, top = table[t.TRICK], table[t.TOP]
    others = (~table[t.GONE] | trick) & t.penalties(table) & ~t.QUEEN
    if t.points_in(table, others) >= t.points_in(table, t.QUEEN):
        return set()
    cards = set(each_card(t.choices(table)))
    ducks = (card for card in cards if card // t.SUIT_SIZE == top // t.SUIT_SIZE and card < top)
    safe = {card for card in ducks if (trick | 1 << card) & t.QUEEN}
    return cards - safe if safe else set()


def _spades_on_partner(table: Table) -> set[int]:
    """Return the spades that cost points, if the partner is sure to take this trick."""
    cards = t.choices(table)
    costly = cards & t.penalties(table) & t.SPADES
    if cards == costly or not _is_on_movers_side(table, table[t.WINNER]):
        return set()
    return set() if possible_overtakers(table, table[t.TOP]) else set(each_card(costly))
