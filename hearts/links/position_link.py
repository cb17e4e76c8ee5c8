"""The link to a position in Analyse."""

import re
from dataclasses import replace

from hearts.engine.errors import MalformedError
from hearts.engine.variant import STANDARD
from hearts.links.model import PositionLink
from hearts.links.parameters import Parameters
from hearts.links.position import Position, read_code
from hearts.links.rules_text import read_rules, rules_text

ANALYSE = "analyse"
POSITION_PARAMETERS = ("house", "totals", "position", "partial")

# The cards of a partial hand cannot be counted, so a word marks its end.
_END = ".end"
_FIRST_PARTS = r"(?:[a-z\d]+\.){5}"
_WHOLE_CODE = _FIRST_PARTS + r"(?:(?:10|[2-9tjqka])[cdhs]){13}(?!\d[cdhs])"
_PARTIAL_CODE = _FIRST_PARTS + rf"[a-z\d]+(?=\{_END})"
_TOTALS = r"-?\d{1,3}(?:,-?\d{1,3}){3}"


def write_position(link: PositionLink) -> str:
    """Return the link, with the cards last, so that one cut short is refused."""
    position = link.position
    values = {"view": ANALYSE, "house": rules_text(position.rules)}
    if any(position.totals):
        values["totals"] = ",".join(map(str, position.totals))
    if len(position.dealt) == STANDARD.hand_size:
        values["position"] = position.code
    elif position != Position():
        values["partial"] = position.code + _END
    return "?" + "&".join(f"{name}={value}" for name, value in values.items() if value)


def names_position(query: Parameters) -> bool:
    """Return whether a query is a link to Analyse, whole or cut short."""
    if "position" in query or "partial" in query or query.joined("view").startswith(ANALYSE):
        return True
    has_conditions = "house" in query or "totals" in query
    return has_conditions and "deal" not in query and "daily" not in query


def read_position(query: Parameters) -> PositionLink:
    """Return the position that a query names. Only its form is checked."""
    if not any(name in query for name in POSITION_PARAMETERS):
        query.check_not_cut(POSITION_PARAMETERS)
        return PositionLink(Position())
    rules = read_rules(query.joined("house"))
    if rules.variant is not STANDARD:
        raise MalformedError("not_analysed")
    position = replace(_read_cards(query), rules=rules)
    if "totals" not in query:
        return PositionLink(position)
    totals = query.joined("totals")
    if not re.fullmatch(_TOTALS, totals):
        raise MalformedError("field", field="totals")
    return PositionLink(replace(position, totals=tuple(map(int, totals.split(",")))))


def _read_cards(query: Parameters) -> Position:
    if "position" in query:
        code = re.match(_WHOLE_CODE, query.joined("position"))
    else:
        code = re.match(_PARTIAL_CODE, query.joined("partial"))
    if not code:
        raise MalformedError("position")
    position = read_code(code[0])
    if len(position.dealt) > STANDARD.hand_size:
        raise MalformedError("position")
    return position
