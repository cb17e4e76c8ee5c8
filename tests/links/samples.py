"""One link of each kind, and what mail and chat programs do to them."""

from binascii import b2a_qp
from random import Random
from urllib.parse import quote

import pytest

from hearts.engine.cards import parse_cards
from hearts.engine.deal import parse_deal
from hearts.engine.rules import Direction, Rules
from hearts.links.invitation import Invitation
from hearts.links.model import (
    DailyLink,
    DealLink,
    InvitationLink,
    LinkError,
    PositionLink,
    ProgressLink,
    SharedResult,
    ViewLink,
)
from hearts.links.position import Position, read_code
from hearts.links.reader import read_pasted
from tests.support import DEAL

PAGE = "https://example.org/hearts/"
RULES = Rules(limit=50, jack_of_diamonds=True)
CODE = "left.2.2CKC6C9C4D.ACQSKS.5C8D3S.6CAC2D6D9D3H4H9HTHJH6SQSKS"
LINKS = {
    "deal": DealLink(parse_deal(DEAL), Direction.ACROSS, RULES),
    "daily": DailyLink("2026-12-20", SharedResult((3, 0, 13, 1), 87, False, "José & Bo", "3d2a9c")),
    "position": PositionLink(read_code(CODE)),
    "partial": PositionLink(Position(parse_cards("3D QS"), rules=RULES, totals=(10, -3, 7, 0))),
    "invitation": InvitationLink(Invitation("5e" * 16, "04" + "c3" * 64, "wss://example.org/m")),
    "progress": ProgressLink(Random(1).randbytes(150)),
    "view": ViewLink("puzzles", "moon"),
}


def outlook(link):
    return f"https://safelinks.example.com/?url={quote(link, safe='')}&data=05%7C02&reserved=0"


def gmail(link):
    return f"https://www.example.com/url?q={quote(link, safe=':/?')}&source=gmail&ust=17"


def facebook(link):
    return f"https://l.example.com/l.php?u={quote(link, safe='')}&h=AT0"


def quoted_printable(text):
    return b2a_qp(text.encode()).decode()


def quoted_lines(text, width):
    return "\r\n> ".join(text[at : at + width] for at in range(0, len(text), width))


def refusal(text, expected=""):
    with pytest.raises(LinkError) as caught:
        read_pasted(text, expected)
    return caught.value
