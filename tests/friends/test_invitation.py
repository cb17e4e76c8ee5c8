from textwrap import fill
from urllib.parse import quote

import pytest

from hearts.engine.errors import MalformedError
from hearts.friends import invitation
from hearts.friends.invitation import Invitation, read_invitation

SENT = Invitation("5e" * 16, "04" + "c3" * 64, "wss://example.org:8081/mqtt")
CODE = SENT.code
LINK = f"https://example.org/join/hearts/?lang=es{CODE}"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        CODE.removeprefix("#join="),
        f"Come and join us: <{LINK}>.",
        f"{LINK} see you at eight",
        LINK.upper(),
        fill(LINK, 60, initial_indent="> ", subsequent_indent="> ").replace("\n", "\r\n"),
        f"https://example.com/redirect?to={quote(LINK, safe='')}&from=mail",
        f"\ufeff“{CODE}”\u200b",
        f"[{LINK[:70]}…]({LINK})",
    ],
)
def test_a_link_works_as_people_really_paste_it(text):
    assert read_invitation(text) == SENT


def reason(text):
    with pytest.raises(MalformedError) as caught:
        read_invitation(text)
    return caught.value.reason


def test_one_that_does_not_says_why(monkeypatch):
    assert {reason(CODE[:size]) for size in range(5, len(CODE))} == {"invitation_cut"}
    assert reason(CODE[:50] + "ab"[CODE[50] == "a"] + CODE[51:]) == "invitation_damaged"
    assert (reason("hello"), reason("a" * 200_000)) == ("no_invitation", "link_too_long")
    assert reason(SENT._replace(relay="ws://example.org").code) == "relay"
    monkeypatch.setattr(invitation, "VERSION", 2)
    assert reason(CODE) == "invitation_version"
