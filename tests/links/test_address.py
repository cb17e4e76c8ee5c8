"""The page's address: its choices, its problems, and links that are already shared."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from hearts.ai.levels import LEVELS
from hearts.engine.cards import DECK, card_names
from hearts.engine.deal import shuffled_deal
from hearts.engine.rules import CLASSIC, OMNIBUS, PRESETS, Rules
from hearts.links.dates import days_after
from hearts.links.invitation import Invitation
from hearts.links.model import Address, Choices, DailyLink, DealLink, PositionLink, SharedResult
from hearts.links.names import clean_name
from hearts.links.position import Position
from hearts.links.printer import write_address, write_link
from hearts.links.reader import read_address, read_pasted
from tests.links.samples import LINKS

SHARED = json.loads((Path(__file__).parents[1] / "fixtures/e9f7cb7/links.json").read_text())
ALL_RULES = [*PRESETS.values(), Rules(players=3), Rules(players=5, limit=250)]


def random_link(rng):
    rules = rng.choice(ALL_RULES)
    result = SharedResult(
        scores=tuple(rng.choices(range(27), k=4)),
        accuracy=rng.choice([None, 0, 87, 100]),
        helped=rng.random() < 0.5,
        name=clean_name("".join(rng.choices("aD3é %&#?=+*_.<>'", k=rng.randrange(9)))),
        sender=rng.choice(["", rng.randbytes(3).hex()]),
    )
    position = Position(
        dealt=frozenset(rng.sample(DECK, rng.randrange(14))),
        rules=rng.choice([CLASSIC, OMNIBUS]),
    )
    totals = tuple(rng.choices(range(-20, 120), k=4))
    made = [
        DealLink(shuffled_deal(rng, rules.variant), rng.choice(rules.cycle), rules),
        DailyLink(days_after("2026-01-01", rng.randrange(999)), result),
        DailyLink(""),
        PositionLink(position),
        PositionLink(replace(position, totals=totals)),
    ]
    return rng.choice([None, *made, *made, *LINKS.values()])


def test_whatever_is_written_reads_back():
    rng = Random(21)
    for _ in range(1000):
        link = random_link(rng)
        choices = Choices(
            language=rng.choice(["", "es"]),
            pace=rng.choice(["", "instant"]),
            level=rng.choice(["", *LEVELS]),
            rules=None if isinstance(link, DealLink) else rng.choice([None, *ALL_RULES]),
            relay=rng.choice(["", "wss://example.org:8081/Mqtt"]),
        )
        address = Address(choices, link)
        assert read_address(write_address(address)) == address


def test_an_empty_address_is_printed_as_nothing():
    assert write_address(Address()) == ""


def test_a_deals_rules_replace_the_chosen_ones():
    address = Address(Choices(language="es", rules=OMNIBUS), LINKS["deal"])
    assert write_address(address) == f"?lang=es&{LINKS['deal'].query}"


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("", Choices()),
        ("?LANG=ES-mx&pace=Instant.&level=master#top", Choices("es", "instant", "master")),
        ("level=wizard", Choices()),
        ("rules=Scoring%3ASpot%2Climit%3A500.", Choices(rules=PRESETS["spot"])),
    ],
)
def test_choices_are_read(text, choices):
    assert read_address(text) == Address(choices)


@pytest.mark.parametrize(
    ("text", "kind", "reason"),
    [
        ("rules=players:6", "rules", "rule_value"),
        ("rules=partners,players:5", "rules", "partners_need_four"),
        ("rules=spot", "rules", "unknown_rule"),
        ("deal=S:AK2", "deal", "deal_hands"),
        ("daily=2026", "daily", "daily_date"),
        ("position=left", "position", "position"),
        ("#join=ae", "invitation", "invitation_cut"),
        ("#progress=pd", "progress", "progress_damaged"),
    ],
)
def test_a_problem_is_named_and_the_choices_are_still_read(text, kind, reason):
    address = read_address(f"?lang=es&{text}")
    assert address.choices == Choices(language="es")
    assert address.problem.kind == kind
    assert address.problem.reason == reason


@pytest.mark.parametrize(
    ("first", "second"),
    [("invitation", "position"), ("position", "deal"), ("deal", "daily"), ("daily", "view")],
)
def test_of_two_links_one_takes_precedence(first, second):
    text = write_link(LINKS[second]).partition("#")[0] + write_link(LINKS[first]).replace("?", "&")
    assert read_address(text).link == LINKS[first]


@pytest.mark.parametrize("shared", SHARED["deals"])
def test_a_shared_deal_still_opens(shared):
    link = read_pasted(shared["link"])
    assert card_names(link.deal[0]) == shared["hand"]
    assert link.direction.word == shared["pass"]
    assert link.rules.changes() == shared["rules"]
    assert shared["link"].endswith(write_link(link))


@pytest.mark.parametrize("shared", SHARED["positions"])
def test_a_shared_position_still_opens(shared):
    link = read_pasted(shared["link"])
    assert card_names(link.position.view.hand) == shared["hand"]
    assert list(map(str, link.position.plays)) == shared["plays"]
    assert list(link.position.totals) == shared["totals"]
    assert link.position.rules.changes() == shared["rules"]
    assert shared["link"].endswith(write_link(link))


@pytest.mark.parametrize("shared", SHARED["results"])
def test_a_shared_result_still_opens(shared):
    scores = tuple(shared["scores"])
    result = SharedResult(scores, shared["accuracy"], shared["helped"], shared["name"])
    assert read_pasted(shared["link"]) == DailyLink(shared["date"], result)


@pytest.mark.parametrize("shared", SHARED["invitations"])
def test_a_shared_invitation_still_opens(shared):
    link = read_pasted(shared["link"])
    assert link.invitation == Invitation(shared["secret"], shared["host"], shared["relay"], 1)
    assert shared["link"].endswith(write_link(link))
