"""Deal links, and the other parameters of the page's address."""

import re
from dataclasses import dataclass
from random import Random
from urllib.parse import unquote

from hearts.engine.deal import Deal, format_deal, parse_deal, shuffled_deal
from hearts.engine.errors import MalformedError
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, Direction, Rules

LINK_PARAMETERS = ("deal", "pass", "rules")
MOST_LINK_LENGTH = 4000
_WRAPPING = " \t\r\n\"'<>()[]“”‘’«»,;!?\u200b\ufeff"


@dataclass(frozen=True)
class DealLink:
    deal: Deal
    direction: Direction = Direction.LEFT
    rules: Rules = CLASSIC

    @property
    def query(self) -> str:
        """The deal goes first: it may end in a full stop, which messages drop from a link."""
        query = f"deal={format_deal(self.deal).replace(' ', '+')}&pass={self.direction.word}"
        changes = self.rules.changes().items()
        rules = ",".join(name if value is True else f"{name}:{value}" for name, value in changes)
        return f"{query}&rules={rules}" if rules else query

    def match(self) -> Match:
        return Match.start(self.deal, self.rules, self.direction)


def parameters(address: str) -> dict[str, str]:
    """The parameters of an address or a query, with names in lower case; the first of each."""
    found: dict[str, str] = {}
    query = address[:MOST_LINK_LENGTH].partition("#")[0]
    for part in re.split(r"&amp;|[?&]", query):
        name, equals, value = part.partition("=")
        if equals:  # Twice, since some messaging apps encode a link again.
            found.setdefault(name.strip().lower(), unquote(unquote(value)).strip(_WRAPPING))
    return found


def word(found: dict[str, str], name: str) -> str:
    return found.get(name, "").strip("." + _WRAPPING).lower()


def read_link(found: dict[str, str]) -> DealLink:
    rules = _read_rules(word(found, "rules"))
    named = word(found, "pass")
    direction = Direction.parse(named) if named else rules.direction_after(None)
    return DealLink(_read_deal(found["deal"]), direction, rules)


def read_pasted(text: str) -> DealLink:
    """A whole link, its query, a PBN tag, or the deal alone."""
    found = parameters(text.strip(_WRAPPING))
    if "deal" in found:
        return read_link(found)
    if "://" in text or not text.strip():
        raise MalformedError("no_deal")
    tag = re.search(r'deal\s+"([^"]*)"', text[:MOST_LINK_LENGTH], re.IGNORECASE)
    return DealLink(_read_deal(tag[1] if tag else unquote(text[:MOST_LINK_LENGTH])))


def deal_of_the_day(date: str, rules: Rules = CLASSIC) -> DealLink:
    """The same for everyone on that date, written as 2026-12-25."""
    deal = shuffled_deal(Random(f"hearts {date}"))
    return DealLink(deal, rules.direction_after(None), rules)


def _read_deal(text: str) -> Deal:
    text = text.strip(_WRAPPING).rstrip("." + _WRAPPING)
    # Full stops at the end are a sentence's or mark empty suits, and are often added or lost.
    return parse_deal(text + "." * (3 - re.split(r"[\s+]", text)[-1].count(".")))


def _read_rules(text: str) -> Rules:
    changes: dict[str, object] = {}
    for item in filter(None, text.split(",")):
        name, colon, value = item.partition(":")
        number = value.isdecimal() and len(value) < 9
        changes[name] = int(value) if number else value if colon else True
    return Rules.from_changes(changes)
