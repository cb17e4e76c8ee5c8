"""The one reader of the page's address, and of anything pasted."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from hearts.ai.levels import LEVELS
from hearts.engine.errors import MalformedError
from hearts.links.daily_link import DAILY_PARAMETERS, read_daily
from hearts.links.deal_link import DEAL_PARAMETERS, read_bare_deal, read_deal_link, read_pbn
from hearts.links.delivery import CONTENT_NAMES, MAX_LINK_LENGTH, any_of, named, unwrap
from hearts.links.invitation import read_invitation
from hearts.links.model import (
    Address,
    Choices,
    InvitationLink,
    LessonLink,
    Link,
    LinkError,
    ViewLink,
)
from hearts.links.parameters import PARAMETER, Parameters
from hearts.links.position_link import POSITION_PARAMETERS, names_position, read_position
from hearts.links.progress_link import MAX_PROGRESS_LENGTH, has_progress, read_progress
from hearts.links.rules_text import read_rules

__all__ = ["LINK_PARAMETERS", "PARAMETER", "read_address", "read_pasted"]

LINK_PARAMETERS = (
    *DEAL_PARAMETERS,
    *DAILY_PARAMETERS,
    *POSITION_PARAMETERS,
    "view",
    "topic",
    "lesson",
)

# An invitation whole, or cut short, or without its equals sign; but not a hashtag.
_INVITATION = rf"(?i)#\s?{any_of('join')}(?:=|$|[a-z2-7]{{40}})|#j(?:oi?)?$"


def read_address(query_and_fragment: str) -> Address:
    """Return what the page's address says. Whatever is wrong with it becomes its problem."""
    if not query_and_fragment:
        return Address()
    text = unwrap(query_and_fragment[:MAX_LINK_LENGTH])
    query = Parameters(text.partition("#")[0])
    choices = _read_choices(query)
    link, problem = None, None
    try:
        if query.lower("rules") and "deal" not in query:
            with _errors_of("rules"):
                choices = choices._replace(rules=query.read("rules", read_rules))
    except LinkError as error:
        problem = error
    try:
        link = _read_code(query_and_fragment, text, "deal") or _read_query(text)
    except LinkError as error:
        problem = error
    return Address(choices, link, problem)


def read_pasted(text: str, expected: str = "") -> Link:
    """Return the link, PBN file or bare deal in a pasted message, or raise LinkError.

    Where an "invitation" is expected, its bare code is accepted too.
    """
    message = unwrap(text[:MAX_LINK_LENGTH])
    link = _read_code(text, message, expected or "deal")
    link = link or _read_query(_query_in(message, *CONTENT_NAMES))
    if link:
        return link
    with _errors_of("deal"):
        link = read_pbn(message) or read_bare_deal(message)
    link = link or _read_query(_query_in(message, "view", "lesson"))
    if link:
        return link
    if expected == "invitation":
        with _errors_of("invitation"):
            return InvitationLink(read_invitation(message))
    raise LinkError("deal", "no_deal")


@contextmanager
def _errors_of(kind: str) -> Iterator[None]:
    """Turn any fault in the input into a LinkError of this kind."""
    try:
        yield
    except MalformedError as error:
        raise LinkError(kind, error.reason, **error.details) from None


def _read_choices(query: Parameters) -> Choices:
    level = query.word("level")
    return Choices(
        language=re.split("[-_]", query.word("lang"))[0],
        pace=query.word("pace"),
        level=level if level in LEVELS else "",
        relay=query.text("relay"),
    )


def _read_code(whole: str, start: str, expected: str) -> Link | None:
    """Return the progress or the invitation in a fragment, and refuse a text that is too long.

    Only the start has been unwrapped, since nothing but progress may be longer than that.
    """
    if has_progress(start):
        if len(whole) > MAX_PROGRESS_LENGTH:
            raise LinkError("progress", "link_too_long", count=MAX_PROGRESS_LENGTH)
        with _errors_of("progress"):
            return read_progress(unwrap(whole))
    has_invitation = "#" in start and re.search(_INVITATION, start)
    if len(whole) > MAX_LINK_LENGTH:
        kind = "invitation" if has_invitation else expected
        raise LinkError(kind, "link_too_long", count=MAX_LINK_LENGTH)
    if has_invitation:
        with _errors_of("invitation"):
            return InvitationLink(read_invitation(start))
    return None


def _read_query(text: str) -> Link | None:
    """Return the link that a query names, or None."""
    before, _, fragment = text.partition("#")
    query = Parameters(before)
    if names_position(query):
        with _errors_of("position"):
            return read_position(query)
    if "deal" in query:
        with _errors_of("deal"):
            return read_deal_link(query)
    if "daily" in query:
        with _errors_of("daily"):
            return read_daily(query, Parameters(fragment))
    if "lesson" in query:
        number = re.match(r"[0-9]{1,3}\b", query.lower("lesson"))
        return LessonLink(int(number[0]) if number else 0)
    if view := query.word("view"):
        return ViewLink(view, query.word("topic"))
    return None


def _query_in(message: str, *names: str) -> str:
    """Return the message from the start of the query that has one of these names, or ""."""
    found = re.search(rf"(?i)[?&]\s?{any_of(*names)}=", message)
    if not found:
        first = re.search(named(*names), message)
        return message[first.start() :] if first else ""
    start = message.rfind("?", 0, found.end()) + 1
    if start > 0 and not message[start].isspace():
        return message[start:]
    # The query has no question mark of its own, so it starts at the first name that is ours.
    first = re.compile(named(*LINK_PARAMETERS)).search(message, start)
    return message[(first or found).start() :]
