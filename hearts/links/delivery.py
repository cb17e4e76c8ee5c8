"""Undoing what mail and chat programs do to a link on its way.

Patterns in this package are kept as text, so that each is compiled only when it is first needed.
"""

import re
from binascii import a2b_qp
from urllib.parse import unquote

MAX_LINK_LENGTH = 100_000
# What chats, mail and sentences put around a link.
PUNCTUATION = " \t\r\n\xa0\"'<>()[]“”‘’«»,;!?*_~|`\u200b\u200e\u200f\ufeff"
# What lands inside a link when its line is wrapped or quoted.
GAP = r"[\s+>\xad\u200b]+"
# A parameter of one of these names holds what a link is about.
CONTENT_NAMES = ("deal", "daily", "position", "partial", "house", "totals")

_LINK_NAMES = (*CONTENT_NAMES, "view", "join", "progress")
_MAX_WRAPPERS = 6


def unwrap(text: str) -> str:
    """Return the text with its link as the sender wrote it.

    A wrapped line leaves one newline, since only the reader of a value can tell whether the next
    line goes on with the link or with the message.
    """
    text = _unquoted_lines(_without_quoted_printable(text))
    for _ in range(_MAX_WRAPPERS + 1):
        if "&amp;" in text.lower():
            text = re.sub(r"(?i)&(?:amp;)+", "&", text)
        if "%" not in text:
            return text
        text = re.sub(r"(%[\da-fA-F]?)\n|\n(?=%)", r"\1", text)  # No escape may span two lines.
        inner = _wrapped_link(text) or _escaped_link(text)
        if not inner:
            break
        text = inner
    return _with_hash_restored(text)


def decoded(text: str) -> str:
    """Return the text without percent-encoding, which some messaging apps apply twice."""
    return unquote(unquote(text))


def without_gaps(text: str) -> str:
    """Return the text without the spaces and quote marks that wrapping may have put in it."""
    return re.sub(GAP, "", text)


def any_of(*words: str) -> str:
    """Return a pattern for any of the words, even if a wrapped line has split it."""
    return "(?:" + "|".join(r"\s?".join(word) for word in words) + r")\s?"


def named(*names: str) -> str:
    """Return a pattern for the start of a parameter of any of these names."""
    return rf"(?i)(?<![^\W_]){any_of(*names)}="


def _without_quoted_printable(text: str) -> str:
    """Decode the source of a mail. Only some names show it: `from=3d…` may be a real value."""
    if "=3D" not in text.upper():
        return text
    joined = re.sub(r"=\r?\n[> ]*", "", text)
    if not re.search(named(*_LINK_NAMES, "url", "q", "u") + "3D", joined):
        return text
    return a2b_qp(joined.encode(errors="replace")).decode(errors="replace")


def _unquoted_lines(text: str) -> str:
    lines = (line.lstrip("> \t").rstrip() for line in text.splitlines())
    return "\n".join(filter(None, lines))


def _wrapped_link(text: str) -> str:
    """Return our link from inside a redirector's, without the redirector's parameters, or ""."""
    # An address among our own link's parameters is a referrer, and not the link itself.
    own = re.search(named(*CONTENT_NAMES), text)
    before = text[: own.start()] if own else text
    wrapper = rf"(?i)=\s?({any_of('https', 'http', 'file')}[:%][^&#]*)"
    for found in re.finditer(wrapper, before):
        if _has_link(found[1]):
            # A browser carries a redirector's fragment over to the page that it leads to.
            rest = text[found.end() :].partition(" ")[0]
            _, hash_sign, fragment = rest.partition("#")
            return unquote(found[1]) + hash_sign + fragment
    return ""


def _escaped_link(text: str) -> str:
    """Return the text decoded once if all of its link is percent-encoded, or else ""."""
    if re.search(named(*_LINK_NAMES), text) or not _has_link(text):
        return ""
    inner = unquote(text)
    return "" if inner == text else inner


def _has_link(text: str) -> bool:
    """Return whether the text has a link of ours, however many times it is percent-encoded."""
    escapes = r"(?i)%(?:25)*(3[DF]|2[36])"
    plain = re.sub(escapes, lambda escape: unquote("%" + escape[1]), text.replace("\n", ""))
    return re.search(named(*_LINK_NAMES), plain) is not None


def _with_hash_restored(text: str) -> str:
    """Turn the `%23` that starts a fragment back into `#`, and leave one in a name alone."""
    start = rf"(?i)%(?:25)*23(?=\s?{any_of('join', 'progress', 'by', 'result')}"
    text = re.sub(start + "=)", "#", text)
    escaped = re.search(start + "%3D)", text)
    if escaped and not re.search(named("result"), text):
        return text[: escaped.start()] + unquote(text[escaped.start() :])
    return text
