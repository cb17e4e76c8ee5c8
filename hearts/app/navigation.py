"""Turns an address or a pasted text into messages, and the state back into an address."""

from hearts.app.modes import driver_of
from hearts.links.model import Address, Link, LinkError, ViewLink
from hearts.links.printer import write_address
from hearts.links.reader import read_pasted
from hearts.ui import notices
from hearts.ui.messages import FollowLink, Message, Open, Paste
from hearts.ui.state import State, Step, then

# By the kind of link that could not be read.
PROBLEM_KEYS = {
    "deal": "notice.bad_link",
    "daily": "notice.bad_link",
    "rules": "notice.bad_rules",
    "position": "analyse.bad_link",
    "invitation": "notice.bad_invitation",
    "progress": "notice.bad_progress",
}
# The screens on which a bad link in the address can be put right.
PROBLEM_SCREENS = {"position": "analyse", "invitation": "friends"}


def message_for_address(address: Address) -> Message | None:
    """Return the message that opens what an address names, if it names anything."""
    if address.link:
        return _message_for(address.link)
    screen = PROBLEM_SCREENS.get(address.problem.kind) if address.problem else None
    return Open(screen) if screen else None


def _message_for(link: Link) -> Message:
    if isinstance(link, ViewLink):
        return Open(link.name, link.topic, from_address=True)
    return FollowLink(link)


def paste(state: State, pasted: Paste) -> Step:
    """Follow the link in a pasted text, or say what is wrong with it."""
    try:
        return then(state, _message_for(read_pasted(pasted.text, pasted.expected)))
    except LinkError as error:
        return Step(refuse(state, error))


def refuse(state: State, error: LinkError) -> State:
    """Say why a link cannot be opened."""
    return notices.refuse(state, PROBLEM_KEYS[error.kind], error)


def address_of(state: State) -> str:
    """Return the query and fragment at which a reload comes back to where the player is."""
    of_screens = (screen.link() for screen in reversed(state.screens))
    link = next(filter(None, of_screens), None) or driver_of(state.mode).link(state)
    return write_address(Address(state.choices, link))
