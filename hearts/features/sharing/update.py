"""Opens the dialog for deals and links, and copies a link to the deal on the table."""

from hearts.features.sharing.model import CopyDealLink
from hearts.features.sharing.view import deals_dialog
from hearts.links.model import DailyLink, DealLink, Link
from hearts.player.game import Kind
from hearts.ui import screens, sharing
from hearts.ui.markup import Deferred
from hearts.ui.messages import Open
from hearts.ui.state import Screen, State, Step


class DealsDialog(Screen):
    """Copies a link to this deal, and takes any pasted link."""

    name = "deals"

    def draw(self, state: State) -> Deferred:
        return Deferred(deals_dialog, _link_to_deal(state) is not None, state.feedback, state.words)


def _link_to_deal(state: State) -> Link | None:
    """Return the link to copy, or None if this page does not know the whole deal."""
    game, current = state.game, state.game.match.round
    if game.kind == Kind.DAILY:  # Its hands would spoil the challenge.
        return DailyLink(game.origin)
    return DealLink(current.deal, current.direction, current.rules) if all(current.deal) else None


def update(state: State, message: Open | CopyDealLink) -> Step:
    """Handle one of this feature's messages."""
    match message:
        case Open():
            return Step(screens.show(state, DealsDialog()))
        case CopyDealLink():
            link = _link_to_deal(state)
            return sharing.copy_link(state, link) if link else Step(state)
