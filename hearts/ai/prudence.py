"""A safety net under the network, which now and then misjudges a rare position badly."""

from hearts.ai import table as t
from hearts.ai.defeat import fatal
from hearts.ai.position import after, each_card, overtakers, scorers
from hearts.ai.table import Table
from hearts.ai.utility import urgency

PRESSING = 0.5
SACRIFICE_POINTS = 5  # More than a trick's hearts: the queen or the jack is at stake.


def reckless(table: Table) -> set[int]:
    """The choices that are never made. At least one is always left."""
    return fatal(table) or _needless_queens(table)


def sacrifices(table: Table) -> set[int]:
    """The choices that do far worse in this trick than another. They need a proof of gain."""
    points = {card: _points_at_worst(table, card) for card in each_card(t.choices(table))}
    least = min(points.values())
    return {card for card in points if points[card] >= least + SACRIFICE_POINTS}


def _points_at_worst(table: Table, card: int) -> int:
    """What the mover takes of the cards on the table, its own included."""
    if after(table, card)[t.TOP] != card:
        return 0
    points = t.card_points(table[t.TRICK] | 1 << card, table[t.RULES])
    return max(0, points) if overtakers(table, card) else points


def _needless_queens(table: Table) -> set[int]:
    """The choices that risk the queen's 13 points, when following with another is sure not to.

    Once no moon is possible, fewer than 13 other points are left to fight over. Near the end of
    a match it matters who takes her, so nothing is ruled out.
    """
    trick, top = table[t.TRICK], table[t.TOP]
    jack_at_stake = table[t.RULES] & t.JACK_OF_DIAMONDS and trick & t.JACK
    if not trick or len(scorers(table)) < 2 or jack_at_stake or urgency(table) >= PRESSING:
        return set()
    cards = set(each_card(t.choices(table)))
    ducks = (card for card in cards if card // t.SUIT_SIZE == top // t.SUIT_SIZE and card < top)
    safe = {card for card in ducks if (trick | 1 << card) & t.QUEEN}
    return cards - safe if safe else set()
