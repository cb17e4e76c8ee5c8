"""Deal links: written, and read back after whatever chats and mail have done to them."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import TypeVar
from urllib.parse import unquote

from hearts.app.address import (
    BREAK,
    WRAPPING,
    unfinished_name,
)
from hearts.app.address import MAX_LINK_LENGTH as MAX_LINK_LENGTH
from hearts.app.address import parameters as parameters
from hearts.app.address import word as word
from hearts.engine.cards import RANKS, SUITS
from hearts.engine.deal import Deal, format_deal, parse_deal, shuffled_deal
from hearts.engine.errors import MalformedError
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, Direction, Rules
from hearts.engine.variant import SEATINGS, Variant

LINK_PARAMETERS = ("deal", "pass", "rules")
MAX_PIECES = 12  # Of a value that wrapping has broken up.
T = TypeVar("T")

_DEAL_PARAMETER = re.compile(r"(?<![^?&;\s])d\s?e\s?a\s?l\s?=", re.IGNORECASE)
_DEAL_TAG = re.compile(r"\[\s*deal\s+[\"“”]([^\"“”\]]+)", re.IGNORECASE)
_DEAL_START = re.compile(r"\b[NESW]\s?:", re.IGNORECASE)


@dataclass(frozen=True)
class DealLink:
    deal: Deal
    direction: Direction = Direction.LEFT
    rules: Rules = CLASSIC

    @property
    def query(self) -> str:
        """The deal goes first: it may end in a full stop, which messages drop from a link."""
        query = f"deal={format_deal(self.deal).replace(' ', '+')}&pass={self.direction.word}"
        rules = rules_text(self.rules)
        return f"{query}&rules={rules}" if rules else query

    def match(self) -> Match:
        return Match.start(self.deal, self.rules, self.direction)


def read_link(found: dict[str, str]) -> DealLink:
    rules = _mended(word(found, "rules"), read_rules)
    named = word(found, "pass")
    direction = _mended(named, Direction.parse) if named else rules.direction_after(None)
    return DealLink(_read_deal(found["deal"], rules.variant), rules.fitting(direction), rules)


def rules_in(address: str) -> Rules | None:
    """The rules that an address asks for without a deal, if it does."""
    found = parameters(address)
    asked = "" if "deal" in found else word(found, "rules")
    return _mended(asked, read_rules) if asked else None


def link_in(address: str) -> DealLink | None:
    """The deal that an address asks for, if it asks for one."""
    _check_length(address)
    found = parameters(address)
    if "deal" not in found:
        return None
    link, stub = read_link(found), unfinished_name(address)
    if stub and any(name.startswith(stub) for name in LINK_PARAMETERS):
        raise MalformedError("link_cut", text=stub)
    return link


def read_pasted(text: str) -> DealLink:
    """A whole link, its query, a PBN tag, or the deal alone, among any other words."""
    _check_length(text)
    if parameter := _DEAL_PARAMETER.search(text):
        start = text.rfind("?", 0, parameter.start())
        before = text[start : parameter.start()]
        in_query = start >= 0 and re.search(r"[?&;]\s*$", before[-9:])
        if link := link_in(text[start if in_query else parameter.start() :]):
            return link
    if tag := _DEAL_TAG.search(text):
        return _bare_deal(tag[1])
    if "://" in text or not text.strip():
        raise MalformedError("no_deal")
    text = unquote(text)
    seat = _DEAL_START.search(text)
    return _bare_deal(text[seat.start() if seat else 0 :])


def _bare_deal(text: str) -> DealLink:
    """With no rules beside it, its hands say how many play. A fault is named as for four."""
    for rules in (Rules(players=count) for count in SEATINGS if count != CLASSIC.players):
        with suppress(MalformedError):
            return DealLink(_read_deal(text, rules.variant), rules=rules)
    return DealLink(_read_deal(text, CLASSIC.variant))


def deal_of_the_day(date: str, rules: Rules = CLASSIC) -> DealLink:
    """The same for everyone on that date, written as 2026-12-25."""
    deal = shuffled_deal(Random(f"hearts {date}"), rules.variant)
    return DealLink(deal, rules.direction_after(None), rules)


def _check_length(text: str) -> None:
    if len(text) > MAX_LINK_LENGTH:
        raise MalformedError("link_too_long", count=MAX_LINK_LENGTH)


def _mended(value: str, read: Callable[[str], T]) -> T:
    """A space may be a wrapped line or the end of the link, so the longest sense is taken."""
    own = re.split(r"[^\w\s:,+>\xad\u200b-]", value)[0] or value
    texts = list(accumulate(BREAK.split(own)[:MAX_PIECES]))
    readings = {}
    for text in texts:
        with suppress(MalformedError):
            readings[text] = read(text.strip(WRAPPING))
    if not readings:
        return read(texts[0])
    longest = max(readings, key=len)
    if any(text[-1:].isdigit() and longest[len(text) :][:1].isdigit() for text in readings):
        raise MalformedError("link_unclear", text=own)
    return readings[longest]


def _read_deal(text: str, variant: Variant) -> Deal:
    text = text.strip(WRAPPING).rstrip("." + WRAPPING)
    with suppress(MalformedError):
        return parse_deal(_regrouped(text, variant), variant)
    # As written, to name the fault. Full stops at the end are often added or lost.
    return parse_deal(text + "." * (3 - BREAK.split(text)[-1].count(".")), variant)


def _regrouped(text: str, variant: Variant) -> str:
    """Finds where each hand ends by counting its cards, since spaces cannot be trusted."""
    seat, _, rest = BREAK.sub(" ", text.upper()).partition(":")
    hands, hand, count = [], "", 0
    for sign in re.finditer(r"1 ?0|[^ -]", rest):
        letter = "T" if sign[0][-1] == "0" and len(sign[0]) > 1 else sign[0]
        if count == variant.hand_size and hand.count(".") == len(SUITS) - 1:
            hands.append(hand)
            hand, count = "", 0
        if letter not in RANKS + ".":
            break
        hand, count = hand + letter, count + (letter != ".")
        if count == variant.hand_size and len(hands) == variant.players - 1:
            ended = not rest[sign.end() : sign.end() + 1].isalnum()
            hands += [hand + "." * (len(SUITS) - 1 - hand.count("."))] * ended
            break
    return f"{seat}:{' '.join(hands)}"


def rules_text(rules: Rules) -> str:
    changes = rules.changes().items()
    return ",".join(name if value is True else f"{name}:{value}" for name, value in changes)


def read_rules(text: str) -> Rules:
    changes: dict[str, object] = {}
    for item in filter(None, text.split(",")):
        name, colon, value = item.partition(":")
        number = value.isdecimal() and len(value) < 9
        changes[name] = int(value) if number else value if colon else True
    return Rules.from_changes(changes)
