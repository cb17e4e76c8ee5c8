"""A safety net under the network, which now and then misjudges a rare position badly."""

from hearts.ai import table as t
from hearts.ai.position import each_card, scorers
from hearts.ai.table import Table
from hearts.ai.utility import urgency

PRESSING = 0.5


def reckless(table: Table) -> set[int]:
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
