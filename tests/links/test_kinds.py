"""What is particular to dailies, positions, invitations and progress."""

import zlib
from base64 import b32encode
from random import Random
from urllib.parse import quote

import pytest

from hearts.links import invitation
from hearts.links.model import DailyLink, PositionLink, ProgressLink, SharedResult
from hearts.links.position import Position
from hearts.links.printer import write_link
from hearts.links.reader import read_address, read_pasted
from tests.links.samples import CODE, LINKS, PAGE, gmail, outlook, refusal

RESULT = SharedResult((3, 0, 13, 1), 87, False, "Ana")
NAMES = [
    "Ana!",
    "*Bo*",
    "_x_",
    "(me)",
    "J.R.",
    "a&b",
    "50%",
    "a+b",
    "%41",
    "#join=",
    "3D",
    "deal=3D",
]
JOIN = write_link(LINKS["invitation"])


def test_a_result_is_printed_in_the_fragment():
    link = DailyLink("2026-12-20", RESULT._replace(sender="3f2a9c"))
    assert write_link(link) == "?daily=2026-12-20#by=Ana&result=3-0-13-1-87u&from=3f2a9c"


@pytest.mark.parametrize("wrapper", [str, outlook, gmail, lambda link: link.replace("#", "%23")])
@pytest.mark.parametrize("name", [*NAMES, "😀" * 40])
def test_a_name_is_not_changed(name, wrapper):
    link = DailyLink("2026-12-20", RESULT._replace(name=name))
    assert read_pasted(wrapper(PAGE + write_link(link))) == link


@pytest.mark.parametrize(
    "text",
    [
        f"See {PAGE}?daily=2026-12-20&by=Ana&result=3-0-13-1-87u.",
        f"<{PAGE}?daily=2026-12-20&amp;by=Ana&amp;result=3-0-13-1-87u>",
        f"{PAGE}?DAILY=2026-12-\r\n> 20&by=Ana&res\nult=3-0-13-\n1-87U&fbclid=1",
        "“?daily=2026–12–20&by=Ana&result=3–0–13–1–87u” 1 more thing",
        "?daily=2026-12-20" + quote("#by=Ana&result=3-0-13-1-87u"),
    ],
)
def test_a_daily_is_read_as_people_paste_it(text):
    assert read_pasted(text) == DailyLink("2026-12-20", RESULT)


@pytest.mark.parametrize(
    "result", ["", "3-0-13-1-8", "3-0-13-99-87u", "3-0-13-1-101u", "٣-0-0-0-u", "[" * 500]
)
def test_a_doctored_result_is_dropped(result):
    assert read_address(f"?daily=hoy&result={result}&by=x").link == DailyLink("")


def test_a_doctored_name_stays_one_short_line():
    link = read_pasted("daily=today&result=0-0-0-0-100u&by=a;b%0A%E2%80%AE<i>" + "x" * 999)
    assert link.result.name == ("a;b <i>" + "x" * 40)[:40]


@pytest.mark.parametrize("date", ["", "2026-12-2", "2026-02-30", "soon"])
def test_a_bad_date_is_refused(date):
    assert refusal(f"?daily={date}").reason == "daily_date"


def test_analyse_alone_is_an_empty_position():
    assert write_link(PositionLink(Position())) == "?view=analyse"
    assert read_pasted("?view=analyse") == PositionLink(Position())


@pytest.mark.parametrize("kind", ["position", "partial"])
def test_a_position_cut_short_is_refused(kind):
    text = write_link(LINKS[kind])
    kinds = {refusal(text[:size]).kind for size in range(len("?view=analyse&p"), len(text))}
    assert kinds == {"position"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("view=analyse&house=players:3&position=x", "not_analysed"),
        (f"totals=1,2&position={CODE}", "field"),
        (f"partial={CODE}2S.end", "position"),
    ],
)
def test_a_bad_position_says_why(text, reason):
    assert refusal(text).reason == reason


@pytest.mark.parametrize(
    "text", [JOIN.removeprefix("#join="), JOIN[1:], JOIN.upper(), f"[{JOIN[:70]}…]({JOIN})"]
)
def test_an_expected_invitation_may_be_a_bare_code(text):
    assert read_pasted(text, "invitation") == LINKS["invitation"]


def test_another_link_is_read_where_an_invitation_is_expected():
    assert read_pasted(write_link(LINKS["daily"]), "invitation") == LINKS["daily"]


def test_an_invitation_cut_short_says_so():
    assert {refusal(JOIN[:size]).reason for size in range(5, len(JOIN))} == {"invitation_cut"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (JOIN[:50] + ("b" if JOIN[50] == "a" else "a") + JOIN[51:], "invitation_damaged"),
        ("hello", "no_invitation"),
        ("a" * 200_000, "link_too_long"),
        (LINKS["invitation"].invitation._replace(relay="ws://example.org").code, "relay"),
    ],
    ids=lambda value: value[-14:],
)
def test_a_bad_invitation_says_why(text, reason):
    error = refusal(text, "invitation")
    assert error.reason == reason
    assert error.kind == "invitation"


def test_an_invitation_of_another_version_says_so():
    later = LINKS["invitation"].invitation._replace(version=invitation.VERSION + 1)
    assert refusal(later.code).reason == "invitation_version"


def test_progress_cut_short_says_so():
    text = write_link(LINKS["progress"])
    reasons = {refusal(text[:size]).reason for size in range(len("#progress"), len(text) - 1)}
    assert reasons == {"progress_damaged"}


def test_progress_may_be_longer_than_other_links():
    link = ProgressLink(Random(1).randbytes(200_000))
    assert read_pasted(outlook(PAGE + write_link(link))) == link


def test_progress_too_large_for_a_link_is_not_printed():
    assert write_link(ProgressLink(Random(1).randbytes(400_000))) == ""


def test_the_inflated_size_of_progress_is_bounded():
    letters = b32encode(zlib.compress(bytes(9_000_000))).decode()
    assert refusal(f"#progress={letters}").reason == "file_too_large"


def test_the_length_of_progress_is_bounded():
    assert refusal("#progress=" + "a" * 10**6).details == {"count": 10**6}
