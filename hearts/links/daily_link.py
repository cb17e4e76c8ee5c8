"""The link to a day's challenge. The result that it may carry is never trusted."""

import re
from urllib.parse import quote, unquote

from hearts.engine.errors import MalformedError
from hearts.links.dates import DATE, is_date
from hearts.links.model import SENDER_LENGTH, DailyLink, SharedResult
from hearts.links.names import clean_name
from hearts.links.parameters import Parameters

DAILY_PARAMETERS = ("daily", "by", "result", "from")

_MAX_SCORE = 26
_MAX_QUOTED_DATE = 20
# Four scores, the accuracy if it is known, and "h" or "u": with help, or unaided.
# It ends in a letter, so that a link cut short is never read as another result.
_RESULT = r"(?a)(\d\d?)-(\d\d?)-(\d\d?)-(\d\d?)-(?P<accuracy>100|\d\d?)?(?P<help>[hu])"


def write_daily(link: DailyLink) -> str:
    """Return the link, with any result in the fragment, which no host sees or logs."""
    query = f"?daily={link.date or 'today'}"
    result = link.result
    if result is None:
        return query
    scores = "-".join(map(str, result.scores))
    accuracy = "" if result.accuracy is None else result.accuracy
    values = {
        "by": quote(result.name, safe=""),
        "result": f"{scores}-{accuracy}{'h' if result.helped else 'u'}",
        "from": result.sender,
    }
    return query + "#" + "&".join(f"{name}={value}" for name, value in values.items() if value)


def read_daily(query: Parameters, fragment: Parameters) -> DailyLink:
    """Return the challenge that a link names. Older links have their result in the query."""
    return DailyLink(_read_date(query), _read_result(fragment) or _read_result(query))


def _read_date(query: Parameters) -> str:
    text = query.joined("daily")
    if text.startswith(("today", "hoy")):
        return ""
    date = re.match(DATE, text)
    if not (date and is_date(date[0])):
        raise MalformedError("daily_date", text=text[:_MAX_QUOTED_DATE])
    return date[0]


def _read_result(parameters: Parameters) -> SharedResult | None:
    found = re.match(_RESULT, parameters.joined("result"))
    if not found:
        return None
    scores = tuple(map(int, found.group(1, 2, 3, 4)))
    if max(scores) > _MAX_SCORE:
        return None
    sender = re.match(rf"[0-9a-f]{{{SENDER_LENGTH}}}", parameters.joined("from"))
    return SharedResult(
        scores=scores,
        accuracy=int(found["accuracy"]) if found["accuracy"] else None,
        helped=found["help"] == "h",
        name=_read_name(parameters.raw("by")),
        sender=sender[0] if sender else "",
    )


def _read_name(raw: str) -> str:
    once = unquote(raw.replace("\n", ""))
    twice = unquote(once)
    # A name may have a per cent sign of its own, so a second decoding must fit exactly.
    was_encoded_twice = quote(twice, safe="", errors="replace") == once
    return clean_name(twice if was_encoded_twice else once)
