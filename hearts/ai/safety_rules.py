"""A safety net under the network, which now and then misjudges a rare position badly."""

from hearts.ai import table as t
from hearts.ai.defeat import fatal
from hearts.ai.position import after, each_card, overtakers, scorers, seats, sides, unit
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
    return {card for card in points if points[card] >= least + SACRIFICE_POINTS * unit(table)}


def _points_at_worst(table: Table, card: int) -> int:
    """What the mover's side takes of the cards on the table, its own included."""
    played = after(table, card)
    if not _is_ours(table, played[t.WINNER]):
        return 0
    points = t.points_in(table, table[t.TRICK] | 1 << card)
    return max(0, points) if overtakers(table, played[t.TOP]) else points


def _is_ours(table: Table, seat: int) -> bool:
    return t.side_of(table, seat) == t.side_of(table, table[t.TURN])


def _needless_queens(table: Table) -> set[int]:
    """Once no moon is possible. Near the end of a match it matters who takes her, and when."""
    jack_at_stake = table[t.RULES] & t.JACK_OF_DIAMONDS and table[t.TRICK] & t.JACK
    if not table[t.TRICK] or len(scorers(table)) < 2 or jack_at_stake or urgency(table) >= PRESSING:
        return set()
    return _queen_risked(table) if sides(table) == seats(table) else _queen_on_partner(table)


def _queen_risked(table: Table) -> set[int]:
    """The choices that risk her, when following with another is sure not to, and she is worth
    more than all the other points that are left to fight over."""
    trick, top = table[t.TRICK], table[t.TOP]
    others = (~table[t.GONE] | trick) & t.penalties(table) & ~t.QUEEN
    if t.points_in(table, others) >= t.points_in(table, t.QUEEN):
        return set()
    cards = set(each_card(t.choices(table)))
    ducks = (card for card in cards if card // t.SUIT_SIZE == top // t.SUIT_SIZE and card < top)
    safe = {card for card in ducks if (trick | 1 << card) & t.QUEEN}
    return cards - safe if safe else set()


def _queen_on_partner(table: Table) -> set[int]:
    """The queen, if she would fall in a trick that the partner is sure to take."""
    cards, queen = t.choices(table), t.lowest(t.QUEEN)
    if not cards & t.QUEEN or cards == t.QUEEN or not _is_ours(table, table[t.WINNER]):
        return set()
    return set() if overtakers(table, table[t.TOP]) else {queen}
