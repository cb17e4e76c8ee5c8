"""Finds the cards that a page holds or shows, to compare with those that its seat may know."""

import json
import re
from dataclasses import fields, is_dataclass

from hearts.engine.cards import Card
from hearts.engine.record import write_record
from hearts.engine.view import View
from hearts.ui.markup import Deferred


def cards_in(value):
    """Return every card in a value, however deeply it is nested."""
    if isinstance(value, Card):
        return {value}
    if isinstance(value, Deferred):
        parts = [value._key]
    elif isinstance(value, View):  # Its rules hold the whole deck.
        parts = [value.hand, value.sent, value.passed, value.received, value.tricks]
    elif is_dataclass(value) and not isinstance(value, type):
        parts = [getattr(value, each.name) for each in fields(value)]
    elif isinstance(value, dict):
        parts = value.items()
    elif isinstance(value, tuple | list | frozenset):
        parts = value
    else:
        parts = []
    return set().union(*map(cards_in, parts))


def cards_named_in(text):
    """Return the cards whose short names, such as QS, are in a message or in markup."""
    return {Card.parse(name) for name in re.findall(r"\b[2-9TJQKA][CDHS]\b", text)}


def cards_known_to(seat, current):
    """Return the cards that a seat has held in a round, and those that anyone has played."""
    return current.deal[seat] | current.hands[seat] | current.played


def assert_no_secret_is_sent(room, post):
    """Check that a post holds only finished rounds, and the cards that its guest may know."""
    match, data, seat = room.match, json.loads(post.text), room.guests.get(post.to)
    if seat is None:
        assert data.keys() == {"version", "number", "heard", "refusal"}
        return
    finished = write_record(match)["rounds"][: len(match.finished_rounds)] if match else []
    assert all(entry in finished for entry in data.pop("rounds"))
    rest = json.dumps(data)
    assert cards_named_in(rest) <= (cards_known_to(seat, match.round) if match else set())
    assert "S:" not in rest  # A whole deal is written with its seats' letters.
