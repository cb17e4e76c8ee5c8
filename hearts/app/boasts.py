"""A link to a day's challenge, which may carry its sender's result. Nothing in it is trusted."""

import re
from urllib.parse import quote

from hearts.app.address import BREAK, word
from hearts.engine.errors import MalformedError
from hearts.player.calendar import DATE, Day, FriendResult, days_after, is_date
from hearts.player.settings import clean_name

BOAST_PARAMETERS = ("by", "result", "from")
SENDER_LENGTH = 6
MAX_SCORE = 26
# Four scores, the accuracy if it is known, and "h" or "u": with help, or unaided.
_RESULT = re.compile(r"(\d\d?)-(\d\d?)-(\d\d?)-(\d\d?)-(100|\d\d?)?([hu])", re.ASCII)


def boast_query(day: Day, name: str) -> str:
    """The result ends in a letter, so that a link cut short is never read as another result."""
    accuracy = "" if day.accuracy is None else day.accuracy
    result = "-".join(map(str, (*day.scores, accuracy))) + ("h" if day.helped else "u")
    by = f"&by={quote(name, safe='')}" if name else ""
    return f"daily={day.date}{by}&result={result}&from={own_result(day, name).sender}"


def own_result(day: Day, name: str) -> FriendResult:
    """Return the player's result as their link tells it to a friend."""
    return FriendResult(day.scores, day.accuracy, day.helped, name, day.attempt[-SENDER_LENGTH:])


def read_date(found: dict[str, str], today: str) -> str:
    """Tomorrow is allowed, since half the world is already there when the day turns in UTC."""
    text = _mended(found, "daily")
    if re.match("today|hoy", text):
        return today
    date = re.match(DATE, text)
    if not (date and is_date(date[0])):
        raise MalformedError("daily_date", text=text[:20])
    if date[0] > days_after(today, 1):
        raise MalformedError("daily_future", text=date[0])
    return date[0]


def _mended(found: dict[str, str], name: str) -> str:
    """Without the breaks of a wrapped line, or a word processor's dashes."""
    return re.sub("[\u2010-\u2015]", "-", BREAK.sub("", word(found, name)))


def read_boast(found: dict[str, str]) -> FriendResult | None:
    told = _RESULT.match(_mended(found, "result"))
    if not told or max(scores := tuple(map(int, told.groups()[:4]))) > MAX_SCORE:
        return None
    accuracy = int(told[5]) if told[5] else None
    sender = re.match(rf"[0-9a-f]{{{SENDER_LENGTH}}}", _mended(found, "from"))
    name = clean_name(found.get("by", "")[:200])
    return FriendResult(scores, accuracy, told[6] == "h", name, sender[0] if sender else "")
