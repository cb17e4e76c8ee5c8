"""Copies links for other people, and says whether that worked."""

from dataclasses import replace

from hearts.links.model import Link
from hearts.links.printer import write_link
from hearts.ui import announcements, screens
from hearts.ui.effects import CopyText
from hearts.ui.messages import CopyEnded
from hearts.ui.state import Feedback, State, Step


def text_to_send(state: State, link: Link, code_key: str = "deals.code") -> str:
    """Return the text that shares a link. A page that others cannot open gives a code to paste."""
    code = write_link(link)
    if state.context.is_private:
        return state.words(code_key, code=code)
    return state.context.page + code


def copy_link(state: State, link: Link) -> Step:
    """Put a link on the clipboard."""
    confirmation = state.words("deals.copied_code" if state.context.is_private else "deals.copied")
    return Step(state, (CopyText(text_to_send(state, link), confirmation),))


def copy_ended(state: State, ended: CopyEnded) -> State:
    """Confirm the copy where the player is looking, or show the text for them to copy."""
    if not ended.copied:
        return screens.show(state, screens.CopyByHand(ended.text))
    if state.screens:
        return replace(state, feedback=Feedback(news=ended.confirmation))
    return announcements.reply(state, ended.confirmation)
