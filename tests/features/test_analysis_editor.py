from dataclasses import replace
from itertools import permutations
from random import Random
from urllib.parse import quote

import pytest

from hearts.engine.cards import DECK
from hearts.engine.deal import shuffled_deal
from hearts.engine.errors import HeartsError
from hearts.engine.round import Round
from hearts.engine.rules import SWITCHES, Direction, Rules
from hearts.features.analysis.editor import (
    NextEntry,
    cards_offered,
    next_entry,
    seat_to_play,
    steps_to,
    with_entry,
)
from hearts.links.model import PositionLink
from hearts.links.position import Position, read_code
from hearts.links.printer import write_link
from hearts.links.reader import read_pasted
from tests.support import card, cards

CODE = "left.2.2CKC6C9C4D.ACQSKS.5C8D3S.6CAC2D6D9D3H4H9HTHJH6SQSKS"
POSITION = replace(
    read_code(CODE), rules=Rules(limit=50, jack_of_diamonds=True), totals=(-4, 0, 31, 9)
)


def position_query(position):
    """Return the query of the link to a position."""
    return write_link(PositionLink(position))


def position_in(text):
    """Return the position of the link in a pasted text."""
    return read_pasted(text).position


LINK = "https://example.org/hearts/" + position_query(POSITION)


def random_round(seed):
    """Return a finished round of random rules and moves."""
    rng = Random(seed)
    rules = Rules(**{name: rng.random() < 0.3 for name in SWITCHES})
    played = Round.start(shuffled_deal(rng), rng.choice(list(Direction)[:4]), rules)
    while played.passing:
        played = played.pass_cards(played.turn, rng.sample(sorted(played.legal), 3))
    while not played.over:
        played = played.play(rng.choice(sorted(played.legal)))
    return played


def accepted(position, choice):
    """Return whether the editor allows a choice as the next entry."""
    try:
        return bool(with_entry(position, choice))
    except HeartsError:
        return False


@pytest.mark.parametrize("seed", range(12))
def test_any_real_round_can_be_entered_and_gives_the_seats_own_view(seed):
    played = random_round(seed)
    steps = steps_to(Position.of(played.view(0)))
    for position in (step for step in steps if next_entry(step) is NextEntry.PLAY):
        then = played.rewound(len(position.plays))
        assert position.view == then.view(0)
        assert seat_to_play(position) == then.turn
        assert then.legal <= cards_offered(position)
    for position in steps[seed::9]:
        assert cards_offered(position) == {c for c in DECK if accepted(position, c)}
        assert position_in(position_query(position)) == position
    assert next_entry(steps[-1]) is NextEntry.NOTHING


@pytest.mark.parametrize("seed", range(12))
def test_exactly_the_cards_that_some_deal_allows_are_offered(seed):
    """Every way of sharing the last hidden cards is replayed through the engine."""
    played = random_round(seed)
    then = next(r for r in map(played.rewound, (46, 47)) if r.turn)
    view, possible = then.view(0), set()
    holders = [seat for seat in view.others for _ in then.hands[seat]]
    for sharing in set(permutations(holders)):
        hands = [{c for s, c in view.plays if s == seat} for seat in range(4)]
        hands[0] |= view.hand
        for seat, hidden in zip(sharing, sorted(view.unseen), strict=True):
            hands[seat].add(hidden)
        replay = Round.start(tuple(map(frozenset, hands)), Direction.NONE, view.rules)
        if view.passed <= hands[view.receiver(0)] and replay.turn == view.plays[0].seat:
            try:
                for _, each in view.plays:
                    replay = replay.play(each)
            except HeartsError:
                continue
            possible |= replay.legal
    assert cards_offered(Position.of(view)) == possible


def test_whoever_was_passed_a_card_of_the_suit_must_follow():
    position = read_code("left.2.2CKC6C.ACQSKS.5C8D3S.6CAC2D6D9D3H4H9HTHJH6SQSKS")
    assert cards_offered(position) == cards("3C 4C 7C 8C 9C TC JC QC AC")


@pytest.mark.parametrize(
    ("passed", "received", "opener"), [("2C3C4C", "2H3H4H", 3), ("3C4C5C", "2H3H4H", 0)]
)
def test_the_opener_is_not_asked_for_when_the_player_knows(passed, received, opener):
    code = f"right.x.x.{passed}.{received}.2C3C4C5C6C7C8C9CTCJCQCKCAC"
    position = steps_to(read_code(code))[-1]
    assert position.opener == opener
    assert position.plays == (card("2C"),)


@pytest.mark.parametrize(
    "text",
    [
        LINK.lower(),
        LINK.upper(),
        f"Look: <{LINK}>. As I said!",
        f"{LINK} as it was",
        f"[mine]({LINK}&utm_source=chat#top)",
        LINK.replace("TH", "10H"),
        LINK.replace("&", "&amp;"),
        LINK.replace(",", quote(quote(","))),
        "\r\n> ".join(LINK[at : at + 23] for at in range(0, len(LINK), 23)),
        "Open Hearts and paste this: " + position_query(POSITION),
    ],
)
def test_a_link_survives_chats_and_mail(text):
    assert position_in(text) == POSITION


def test_a_link_cut_anywhere_is_never_another_position():
    for end in range(LINK.index("house=") + len("house="), len(LINK)):
        with pytest.raises(HeartsError):
            position_in(LINK[:end])


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("9C4D", "9C2D", "yours"),
        ("9C4D", "9CKC", "already_played"),
        ("6C9C4D", "6C7D4D", "cannot_have_played"),
        ("KC6C9C", "KC2D9C", "follow_suit"),
        ("2CKC", "3CKC", "position"),
        ("left.2", "left.0", "not_wanted"),
        ("left", "none", "position"),
        ("left", "up", "direction"),
        (".ACQSKS", ".ADQSKS", "not_held"),
        (".5C8D3S", ".5C8D3S4S", "position"),
        ("3H4H", "3H3H", "repeated_card"),
        ("31,9", "31", "field"),
    ],
)
def test_an_impossible_link_names_the_cause(old, new, reason):
    with pytest.raises(HeartsError) as refusal:
        steps_to(position_in(LINK.replace(old, new)))
    assert refusal.value.reason == reason
