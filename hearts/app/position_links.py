"""Links to a position: written, and read back after whatever chats and mail have done to them."""

import re
from dataclasses import replace

from hearts.app.address import BREAK, MAX_LINK_LENGTH, parameters
from hearts.app.links import read_rules, rules_text
from hearts.app.positions import Position, read_code
from hearts.engine.errors import MalformedError
from hearts.engine.variant import STANDARD

MAX_TOTAL = 999
LINK_PARAMETERS = ("view", "house", "totals", "position")

_CARD = r"(?:10|[2-9TJQKA])[CDHS]"
_CODE = re.compile(rf"(?:[a-z\d]+\.){{5}}(?:{_CARD}){{13}}(?!\d[CDHS])", re.IGNORECASE)
_TOTALS = re.compile(r"-?\d{1,3}(?:,-?\d{1,3}){3}")


def position_query(position: Position) -> str:
    """The position goes last, so that a link cut short anywhere is refused."""
    values = (
        "analyse",
        rules_text(position.rules),
        ",".join(map(str, position.totals)) * any(position.totals),
        position.code * (len(position.dealt) == position.rules.variant.hand_size),
    )
    named = zip(LINK_PARAMETERS, values if values[-1] else values[:1], strict=False)
    return "?" + "&".join(f"{name}={value}" for name, value in named if value)


def position_in(text: str) -> Position | None:
    """The position that an address or a pasted message names, if any; its form alone is checked."""
    if len(text) > MAX_LINK_LENGTH:
        raise MalformedError("link_too_long", count=MAX_LINK_LENGTH)
    joined = BREAK.sub("", text)
    start = re.search(rf"(?:{'|'.join(LINK_PARAMETERS)})=", joined, re.IGNORECASE)
    found = {
        k: BREAK.sub("", v) for k, v in parameters(joined[start.start() if start else 0 :]).items()
    }
    if not found.keys() & set(LINK_PARAMETERS[1:]):
        return None
    rules = read_rules(found.get("house", "").lower())
    if rules.variant is not STANDARD:
        raise MalformedError("not_analysed")
    if not (code := _CODE.match(found.get("position", ""))):
        raise MalformedError("position")
    if not _TOTALS.fullmatch(totals := found.get("totals", "0,0,0,0")):
        raise MalformedError("field", field="totals")
    return replace(read_code(code[0]), rules=rules, totals=tuple(map(int, totals.split(","))))
