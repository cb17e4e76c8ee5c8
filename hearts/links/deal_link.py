"""A deal as a link, in a PBN file, or bare."""

import re
from contextlib import suppress
from urllib.parse import unquote

from hearts.engine.errors import MalformedError
from hearts.engine.rules import CLASSIC, Direction, Rules
from hearts.engine.variant import SEATINGS
from hearts.links.deal_text import find_deal, read_deal
from hearts.links.model import DealLink
from hearts.links.parameters import Parameters
from hearts.links.rules_text import read_rules

DEAL_PARAMETERS = ("deal", "pass", "rules")

_DEAL_TAG = r"(?i)\[\s*deal\s+[\"“”]([^\"“”\]]+)"
_BOARD_TAG = r"(?i)\[\s*board\s+[\"“”]([\w .-]{1,20})[\"“”]"


def read_deal_link(query: Parameters) -> DealLink:
    """Return the deal that a query names, with its pass and its rules."""
    rules = query.read("rules", read_rules)
    if query.lower("pass"):
        direction = query.read("pass", Direction.parse)
    else:
        direction = rules.direction_after(None)
    link = DealLink(
        read_deal(query.text("deal"), rules.variant), rules.resolve_direction(direction), rules
    )
    query.check_not_cut(DEAL_PARAMETERS)
    return link


def read_pbn(text: str) -> DealLink | None:
    """Return the first deal of a PBN file, or None if the text has no Deal tag."""
    deals = list(re.finditer(_DEAL_TAG, text))
    if not deals:
        return None
    link = _with_players_counted(deals[0][1])
    if len(deals) == 1:
        return link
    # The Board tag comes before the Deal tag in the standard's order.
    boards = re.findall(_BOARD_TAG, text[: deals[0].start()])
    return link._replace(board=boards[-1] if boards else "1", boards=len(deals))


def read_bare_deal(text: str) -> DealLink | None:
    """Return the deal written among other words, or None if there is none."""
    if "://" in text:  # The hands of a damaged link would be played without its pass and rules.
        return None
    deal = find_deal(unquote(text))
    return _with_players_counted(deal) if deal else None


def _with_players_counted(text: str) -> DealLink:
    """Read a deal whose hands say how many play. A fault is named as for four."""
    for players in SEATINGS:
        if players != CLASSIC.players:
            rules = Rules(players=players)
            with suppress(MalformedError):
                return DealLink(read_deal(text, rules.variant), rules=rules)
    return DealLink(read_deal(text, CLASSIC.variant))
