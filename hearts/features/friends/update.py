"""Opens play with friends, and handles its messages."""

from dataclasses import replace

from hearts.features.friends import actions, cover, hosting, joining, leaving, marks, playback, sync
from hearts.features.friends.model import FriendsSession, FriendsState, with_role, with_session
from hearts.features.friends.protocol.network import FarewellHeard
from hearts.links.model import InvitationLink
from hearts.player.avatars import FACES
from hearts.ui import screens
from hearts.ui.messages import Action, Back, FollowLink, Open
from hearts.ui.state import State, Step

SessionMessage = (
    actions.NetworkEvent
    | actions.MoveMarked
    | actions.HostTable
    | actions.JoinTable
    | actions.ChooseFace
    | actions.UseOneDevice
    | actions.ResumeTable
    | actions.ForgetTable
    | actions.SetRelay
    | actions.Reconnect
    | actions.StepAway
    | actions.LeaveTable
    | actions.ToggleReactions
    | actions.React
    | actions.Uncover
    | actions.GoToNextGame
    | actions.TakeSeatBack
)


def update(state: State, message: Open | FollowLink | SessionMessage | actions.HostAction) -> Step:
    """Handle one of this feature's messages."""
    if isinstance(message, Open):
        state, effects = joining.start_session(state)
        is_reload = message.from_address and bool(state.saved.host)
        return Step(joining.resume_hosting(state) if is_reload else state, effects)
    if isinstance(message, FollowLink):
        assert isinstance(message.link, InvitationLink)
        return joining.follow_invitation(state, message.link.invitation)
    if isinstance(message, actions.NetworkEvent) and isinstance(message.news, FarewellHeard):
        return Step(leaving.note_farewell_heard(state, message.news.invitation))
    if not isinstance(session := state.mode, FriendsSession):  # News can come after hanging up.
        return Step(state)
    if isinstance(message, actions.HostAction):
        return hosting.update(state, session.host, message) if session.host else Step(state)
    return _update_session(state, message)


def _update_session(state: FriendsState, message: SessionMessage) -> Step:
    session = state.mode
    match message:
        case actions.NetworkEvent(news):
            return Step(sync.handle_news(state, news))
        case actions.MoveMarked():
            return Step(with_session(state, marks.with_result(session, message)))
        case actions.HostTable() | actions.JoinTable():
            return joining.host_or_join(state)
        case actions.ChooseFace(face) if face in FACES:
            return Step(with_session(state, replace(session, face=face)))
        case actions.UseOneDevice(confirmed):
            return _use_one_device(state, confirmed)
        case actions.ResumeTable(as_host) if not session.role:
            return Step(joining.resume_hosting(state) if as_host else joining.resume_seat(state))
        case actions.ForgetTable(confirmed) if not session.role:
            if not confirmed:
                return _ask(state, "close_table", actions.ForgetTable(confirmed=True))
            return leaving.close_saved_table(state)
        case actions.SetRelay(address):
            state = with_session(state, replace(session, relay=address))
            return Step(joining.with_problem(state, None))
        case actions.Reconnect():
            return Step(sync.reconnect(state))
        case actions.StepAway():
            return leaving.step_away(state)
        case actions.LeaveTable(confirmed):
            if confirmed or (session.guest and not session.guest.is_seated):
                return leaving.leave(state)
            topic = "close_table" if session.host else "leave_table"
            return _ask(state, topic, actions.LeaveTable(confirmed=True))
        case actions.ToggleReactions():
            shows_reactions = not session.shows_reactions
            return Step(with_session(state, replace(session, shows_reactions=shows_reactions)))
        case actions.React(reaction):
            return Step(_react(state, reaction))
        case actions.Uncover():
            return cover.uncover(state)
        case actions.GoToNextGame():
            return Step(playback.go_to_next_game(state))
        case actions.TakeSeatBack() if session.guest:
            guest = replace(session.guest, takes_seat_back=True, sent_at=None)
            return Step(with_role(state, guest))
    return Step(state)


def _ask(state: FriendsState, topic: str, on_yes: Action) -> Step:
    return screens.ask(state, screens.Question(topic, on_yes, on_no=Back()))


def _use_one_device(state: FriendsState, confirmed: bool) -> Step:
    host = state.mode.host
    if not host:
        return Step(state) if state.mode.guest else joining.start_on_one_device(state)
    if host.room.guests and not confirmed:
        return _ask(state, "one_device", actions.UseOneDevice(confirmed=True))
    return leaving.bring_guests_here(state, host)


def _react(state: FriendsState, reaction: str) -> FriendsState:
    session = state.mode
    state = with_session(state, replace(session, shows_reactions=False))
    if session.host:
        return with_role(state, session.host.with_reaction(session.viewer, reaction, state.now))
    if session.guest:
        return with_role(state, replace(session.guest, reaction=reaction, sent_at=None))
    return state
