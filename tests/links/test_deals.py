"""Deals as links, as PBN files, and as people write them."""

from random import Random
from urllib.parse import quote

import pytest

from hearts.engine.deal import format_deal, parse_deal, shuffled_deal
from hearts.engine.rules import Direction, Rules
from hearts.links.model import DealLink, LinkError
from hearts.links.reader import read_pasted
from tests.links.samples import LINKS, PAGE, refusal
from tests.support import DEAL, SUN_DEAL

LINK = f"{PAGE}?pass=none&deal=" + DEAL.replace(" ", "+")
HANDS = SOUTH, WEST, NORTH, EAST = DEAL[2:].split()
THREE, FIVE = (format_deal(shuffled_deal(Random(1), Rules(players=n).variant)) for n in (3, 5))


def with_symbols(hand, symbols="♠♥♦♣", void="-"):
    holdings = zip(symbols, hand.split("."), strict=True)
    return " ".join(symbol + (ranks or void) for symbol, ranks in holdings)


@pytest.mark.parametrize(
    "text",
    [
        LINK.lower(),
        LINK.upper(),
        LINK.replace("T", "10"),
        LINK.replace("+", "%20"),
        LINK.replace("+", "%2B").replace("S:", "S%3A"),
        LINK.replace("+", "%2520"),
        LINK.replace("+", ","),
        LINK.replace(EAST, "-"),
        LINK + "#top",
        LINK + ".",
        LINK + "\xa0",
        f"Try this one ({LINK}).",
        "?pass=none&deal=" + quote(f"N:{NORTH} {EAST} {SOUTH} {WEST}"),
        f"?deal={DEAL}&pass=none.",
        f"Ready? Paste pass=none&deal={DEAL}",
        f"*{LINK}*",
        f"`{LINK}`",
        f"_{LINK}_",
        f"Try this! {PAGE}?deal={DEAL}&pass=none good luck",
    ],
)
def test_a_link_survives_what_people_do_to_it(text):
    assert read_pasted(text) == DealLink(parse_deal(DEAL), Direction.NONE)


@pytest.mark.parametrize(
    "text",
    [
        DEAL,
        DEAL + ".",
        DEAL.replace(" ", "\r\n"),
        f"My deal was {DEAL} last night",
        f"[Deal “{DEAL}”]",
        f'[Site "https://example.org"]\n[Deal "{DEAL}"]',
        f'[Deal ""]\n\n[Board "1"]\n[Deal "{DEAL}"]',
        "%Note\n" * 2000 + f'[Deal "{DEAL}"]',
        DEAL.replace(" ", ","),
        "Well... try " + ", ".join(HANDS),
        f"North: {NORTH} {EAST} {SOUTH} {WEST}",
        f"I ♥ this: {DEAL} ♠♥♦♣",
        *(DEAL.replace(hand, "-") for hand in HANDS),
        f"-, {WEST}, {NORTH}, {EAST}",
        f"{SOUTH} {WEST} {NORTH} — good luck",
        ", ".join(map(with_symbols, HANDS)),
        "\n".join(map(with_symbols, HANDS)).replace("T", "10") + " good luck ♥",
        "".join(map(with_symbols, HANDS)).replace(" ", ""),
        " ".join(with_symbols(hand, "♤♡♢♧") for hand in HANDS),
        " ".join(with_symbols(hand, ["♠️ ", "❤️ ", "♦️ ", "♣️ "]) for hand in HANDS),
        "N: " + " / ".join(map(with_symbols, [NORTH, EAST, SOUTH, WEST])),
        ", ".join(map(with_symbols, HANDS[:3])) + ", -",
        "W: -, " + ", ".join(map(with_symbols, [NORTH, EAST, SOUTH])),
        "North {}\nWest {}\nEast {}\nSouth {}".format(
            *map(with_symbols, [NORTH, WEST, EAST, SOUTH])
        ),
    ],
    ids=lambda text: text[-50:],
)
def test_a_bare_deal_is_read_and_passes_left(text):
    assert read_pasted(text) == DealLink(parse_deal(DEAL))


@pytest.mark.parametrize("void", ["-", "—", ""])
def test_a_void_is_a_dash_or_nothing(void):
    text = ", ".join(with_symbols(hand, void=void) for hand in SUN_DEAL[2:].split())
    assert read_pasted(text).deal == parse_deal(SUN_DEAL)


@pytest.mark.parametrize("text", [SUN_DEAL, SUN_DEAL + ".", SUN_DEAL.rstrip("."), SUN_DEAL[2:]])
def test_empty_suits_at_the_end_survive_added_or_lost_full_stops(text):
    assert read_pasted(text).deal == parse_deal(SUN_DEAL)


@pytest.mark.parametrize(("text", "players"), [(THREE, 3), (FIVE, 5), (FIVE[2:], 5)])
def test_a_bare_deal_is_for_as_many_as_it_has_hands(text, players):
    assert read_pasted(text).rules == Rules(players=players)


@pytest.mark.parametrize(("tag", "board"), [('[Board "7"]', "7"), ("", "1")])
def test_a_file_of_several_boards_says_which_was_read(tag, board):
    text = f'{tag}\n[Deal "{DEAL}"]\n\n[Board "8"]\n[Deal "{SUN_DEAL}"]'
    assert read_pasted(text) == DealLink(parse_deal(DEAL), board=board, boards=2)


@pytest.mark.parametrize("gap", [" ", "\r\n", "\n> ", "%20"])
def test_a_link_with_a_gap_anywhere_is_the_same_game_or_is_refused(gap):
    text, refused = f"{PAGE}?{LINKS['deal'].query}", set()
    for at in range(len(text)):
        try:
            assert read_pasted(text[:at] + gap + text[at:]) == LINKS["deal"], at
        except LinkError:
            refused.add(text[at - 1 : at + 1])
    assert refused <= {"de", "ea", "al", "l=", "?d"}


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
        (f"?deal={DEAL}&rules=players:5", "deal_hands"),
        (f"deal={THREE}", "deal_hands"),
        (f"deal={THREE}&pass=across&rules=players:3", "no_such_pass"),
        (f"deal={FIVE[:-1]}&rules=players:5", "deal_size"),
        (f"S:{SOUTH} {WEST} {NORTH}", "deal_hands"),
        (f"S:{SOUTH} {WEST} - -", "deal_suits"),
        (f"S:{SOUTH} {WEST} {NORTH[:-1]} -", "deal_size"),
        ("X" + DEAL[1:], "deal_seat"),
        (" ".join(map(with_symbols, HANDS))[:-1], "deal_size"),
        (PAGE, "no_deal"),
        ("Hello... I ♥ you", "no_deal"),
        ("", "no_deal"),
    ],
    ids=lambda value: value[-14:],
)
def test_what_could_be_another_game_is_refused(text, reason):
    error = refusal(text)
    assert error.reason == reason
    assert error.kind == "deal"
