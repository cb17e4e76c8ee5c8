"""The friends' page, which shows the ways to start, an invitation, or the lobby."""

from hearts.features.friends import banners
from hearts.features.friends.lobby_view import LobbyScene, friends_page
from hearts.features.friends.model import FriendsState, own_identity
from hearts.features.friends.protocol.room import Room
from hearts.features.friends.protocol.saved_tables import saved_guests
from hearts.player.game import PLAYER
from hearts.ui import new_game, screens
from hearts.ui.markup import Deferred
from hearts.ui.state import Screen, State


class FriendsPage(Screen):
    """The page from which a table is opened, joined, set up or left."""

    name = "friends"
    fills_page = True

    def draw(self, state: FriendsState) -> Deferred:
        """Return the page's markup."""
        return Deferred(friends_page, self.lobby(state), state.words)

    def lobby(self, state: FriendsState) -> LobbyScene:
        """Return what the page shows."""
        session, host, guest = state.mode, state.mode.host, state.mode.guest
        update = host.update_for(PLAYER, state.now) if host else session.latest_update(state.now)
        feedback = screens.feedback_for(state, self)
        problem = feedback.problem
        if host and host.room.match is None:
            problem = reason_not_to_deal(state, host.room)
        seats = [] if session.role else saved_guests(state.saved.guest)
        own_invitation = host.invitation if host else None
        opened = session.invitation
        is_seated = guest is None or guest.is_seated
        return LobbyScene(
            table=update._replace(past=None, view=None) if update and is_seated else None,
            own=own_identity(state),
            form=new_game.current_form(state),
            is_dealt=update is not None and update.is_dealt,
            has_game_on_show=session.shown is not None,
            awaits_deal=bool(guest and update and not update.view),
            is_hosting=host is not None,
            is_invited=session.table_invitation is not None and host is None,
            is_own_invitation=bool(opened and opened.code == state.saved.host.get("invitation")),
            is_connecting=session.is_making_keys or guest is not None,
            is_returning=guest is not None and guest.is_seated,
            brokers=() if host and not own_invitation else session.brokers,
            relay=session.relay,
            can_resume_hosting=bool(state.saved.host),
            can_resume_seat=any(seat.is_seated for seat in seats),
            link=state.context.link_to(own_invitation.code) if own_invitation else "",
            qr_code=session.connection.qr_code if state.context.page.startswith("http") else None,
            problem=problem,
            news=feedback.news,
            table_news=session.news.text_at(state.now),
            banner=banners.page_banner(state),
            requests=banners.other_requests(state),
        )


def reason_not_to_deal(state: State, room: Room) -> str:
    """Return why the game that the host has chosen cannot be dealt, or "" if it can."""
    form = new_game.current_form(state)
    rules = new_game.rules_of(form)
    if rules and not room.fits(rules):
        return state.words("friends.too_many", count=rules.players)
    return new_game.problem_with(form, state.words)
