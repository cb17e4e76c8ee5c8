from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.app.links import DealLink, deal_of_the_day, read_pasted
from hearts.engine.cards import ALL_CARDS
from hearts.engine.deal import format_deal, parse_deal
from hearts.engine.errors import MalformedError
from hearts.engine.rules import Direction, Rules
from hearts.i18n.translator import Translator
from tests.support import DEAL, SUN_DEAL

LINK = "https://example.org/hearts/?pass=none&deal=" + DEAL.replace(" ", "+")
HANDS = DEAL[2:].split()


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        LINK.lower(),
        LINK.upper(),
        LINK.replace("T", "10"),
        LINK.replace("+", "%20"),
        LINK.replace("+", "%2B").replace("S:", "S%3A"),
        LINK.replace("+", "%2520"),
        LINK.replace("&", "&amp;"),
        LINK + "&utm_source=chat&fbclid=a_b",
        LINK + "?utm_source=chat",
        LINK + "#top",
        LINK + ".",
        f"  <{LINK}>\n",
        f"Try this one ({LINK}).",
        "?pass=none&deal=" + quote("N:" + " ".join(HANDS[2:] + HANDS[:2])),
        f"?deal={DEAL}&pass=none.",
        f"*{LINK}*",
        f"`{LINK}`",
        f"_{LINK}_",
        f"[{LINK}]({LINK})",
        f"Hand #3? Here: {LINK} and good luck",
        f"Try this! https://example.org/?deal={DEAL}&pass=none good luck",
        LINK + "\xa0",
    ],
)
def test_a_link_survives_what_people_do_to_it(text):
    assert read_pasted(text) == DealLink(parse_deal(DEAL), Direction.NONE)


@pytest.mark.parametrize("text", [DEAL, f'[Deal "{DEAL}"]', DEAL.replace(" ", "\r\n"), DEAL + "."])
def test_a_bare_deal_passes_left(text):
    assert read_pasted(text) == DealLink(parse_deal(DEAL), Direction.LEFT)


@pytest.mark.parametrize("gap", [" ", "\r\n", "\n> ", "%20"])
def test_a_link_wrapped_anywhere_is_the_same_game_or_is_refused(gap):
    link = DealLink(parse_deal(DEAL), Direction.ACROSS, Rules(limit=50, jack_of_diamonds=True))
    text, refused = f"https://example.org/?{link.query}", []
    for at in range(len(text)):
        try:
            assert read_pasted(text[:at] + gap + text[at:]) == link, at
        except MalformedError:
            refused.append(text[at - 1 : at + 1])
    assert set(refused) <= {"de", "ea", "al", "l=", "?d"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"?deal={DEAL}&pa", "link_cut"),
        (f"?deal={DEAL}&pass=", "link_cut"),
        (f"?deal={DEAL}&pass=left&rul.", "link_cut"),
        (f"?deal={DEAL}&pass=acr", "direction"),
        (f"?deal={DEAL}&rules=limit:30 2 hands", "link_unclear"),
        (f"?deal={DEAL[:-1]}", "deal_size"),
        (f"?deal={DEAL}A", "repeated_card"),
        ("x" * 100_001, "link_too_long"),
        ("https://example.org/", "no_deal"),
    ],
    ids=lambda value: value[-14:],
)
def test_a_link_that_could_be_another_game_is_refused(text, reason):
    with pytest.raises(MalformedError) as refusal:
        read_pasted(text)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    "text",
    [
        f"[Deal “{DEAL}”]",
        f'[Site "https://example.org"]\n[Deal "{DEAL}"]',
        f'[Deal ""]\n\n[Board "1"]\n[Deal "{DEAL}"]',
        "%Note\n" * 2000 + f'[Deal "{DEAL}"]',
        f"My deal was {DEAL} last night",
    ],
    ids=range(5),
)
def test_a_deal_is_found_among_other_text(text):
    assert read_pasted(text).deal == parse_deal(DEAL)


@pytest.mark.parametrize("text", [SUN_DEAL, SUN_DEAL + ".", SUN_DEAL.rstrip(".")])
def test_empty_suits_at_the_end_survive_added_or_lost_full_stops(text):
    assert read_pasted(text).deal == parse_deal(SUN_DEAL)


def test_a_copied_link_carries_the_rules():
    rules = Rules(limit=50, passing="left-right-across", jack_of_diamonds=True)
    link = DealLink(parse_deal(DEAL), Direction.ACROSS, rules)
    assert read_pasted(f"file:///games/hearts.html?{link.query}") == link


def test_the_deal_of_the_day_never_changes():
    assert (
        format_deal(deal_of_the_day("2026-12-25").deal)
        == "S:K6.A962.AT832.T2 AQ93.54.KJ5.A643 85.KQJT7.74.QJ98 JT742.83.Q96.K75"
    )
    assert deal_of_the_day("2026-12-26") != deal_of_the_day("2026-12-25")


@given(
    st.integers(0, len(LINK)), st.integers(0, 12), st.text(max_size=4) | st.sampled_from("%&=.+:²")
)
@settings(max_examples=500)
def test_a_damaged_link_is_a_deal_or_a_clear_error(at, cut, inserted):
    try:
        link = read_pasted(LINK[:at] + inserted + LINK[at + cut :])
    except MalformedError as error:
        cause = Translator("en").error(error)
    else:
        assert frozenset().union(*link.deal) == ALL_CARDS
        return
    assert cause.endswith(".")
