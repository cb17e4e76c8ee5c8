"""The one printer of links and of the page's address."""

from urllib.parse import quote

from hearts.links.daily_link import write_daily
from hearts.links.model import (
    Address,
    DailyLink,
    DealLink,
    InvitationLink,
    LessonLink,
    Link,
    PositionLink,
    ProgressLink,
    ViewLink,
)
from hearts.links.position_link import write_position
from hearts.links.progress_link import write_progress
from hearts.links.rules_text import rules_text


def write_link(link: Link) -> str:
    """Return a link as "?query#fragment", of which either part may be absent.

    Progress that is too large for a link gives "".
    """
    match link:
        case DealLink():
            return f"?{link.query}"
        case DailyLink():
            return write_daily(link)
        case PositionLink():
            return write_position(link)
        case InvitationLink():
            return link.invitation.code
        case ProgressLink():
            return write_progress(link)
        case LessonLink():
            return f"?lesson={link.number}"
        case ViewLink():
            return f"?view={link.name}&topic={link.topic}" if link.topic else f"?view={link.name}"


def write_address(address: Address) -> str:
    """Return the query and fragment of an address: its choices, and then its link."""
    link = "" if address.link is None else write_link(address.link)
    query, hash_sign, fragment = link.removeprefix("?").partition("#")
    query = "&".join(filter(None, [*_choice_parameters(address), query]))
    return (f"?{query}" if query else "") + hash_sign + fragment


def _choice_parameters(address: Address) -> list[str]:
    choices = address.choices
    rules = ""
    if choices.rules is not None and not isinstance(address.link, DealLink):
        # Classic differs in nothing, but choosing it still overrides the saved rules.
        rules = rules_text(choices.rules) or f"limit:{choices.rules.limit}"
    values = {
        "lang": choices.language,
        "level": choices.level,
        "pace": choices.pace,
        "rules": rules,
        "relay": choices.relay,
    }
    return [f"{name}={quote(value, safe=':/,')}" for name, value in values.items() if value]
