"""Opens play with friends, and handles its messages."""

from dataclasses import replace

from hearts.features.friends import actions, cover, hosting, joining, sync
from hearts.features.friends.model import FriendsSession, FriendsState, with_role, with_session
from hearts.links.model import InvitationLink
from hearts.player import grading
from hearts.ui import marking, screens
from hearts.ui.messages import Action, Back, FollowLink, Open
from hearts.ui.state import State, Step

SessionMessage = (
    actions.NetworkEvent
    | actions.MoveMarked
    | actions.HostTable
    | actions.JoinTable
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
    | actions.ShowLobby
)


def update(state: State, message: Open | FollowLink | SessionMessage | actions.HostAction) -> Step:
    """Handle one of this feature's messages."""
    if isinstance(message, Open):
        state, effects = joining.start_session(state)
        is_reload = message.from_address and bool(state.saved.host)
        return Step(joining.resume(state, as_host=True) if is_reload else state, effects)
    if isinstance(message, FollowLink):
        assert isinstance(message.link, InvitationLink)
        return joining.follow_invitation(state, message.link.invitation)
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
            return Step(_with_mark(state, message))
        case actions.HostTable() | actions.JoinTable():
            return joining.ask_for_keys(state)
        case actions.UseOneDevice(confirmed):
            return _use_one_device(state, confirmed)
        case actions.ResumeTable(as_host):
            return Step(state if session.role else joining.resume(state, as_host))
        case actions.ForgetTable(confirmed):
            if not confirmed:
                return _ask(state, "close_table", actions.ForgetTable(confirmed=True))
            return Step(replace(state, saved=state.saved._replace(host={})))
        case actions.SetRelay(address):
            state = with_session(state, replace(session, relay=address))
            return Step(joining.with_problem(state, None))
        case actions.Reconnect():
            return Step(sync.reconnect(state))
        case actions.StepAway():
            return joining.step_away(state)
        case actions.LeaveTable(confirmed):
            if confirmed or session.is_refused:
                return joining.leave(state)
            topic = "close_table" if session.host else "leave_table"
            return _ask(state, topic, actions.LeaveTable(confirmed=True))
        case actions.ToggleReactions():
            shows_reactions = not session.shows_reactions
            return Step(with_session(state, replace(session, shows_reactions=shows_reactions)))
        case actions.React(reaction):
            return Step(_react(state, reaction))
        case actions.Uncover():
            return cover.uncover(state)
        case actions.ShowLobby():
            return Step(joining.show_page(state))


def _ask(state: FriendsState, topic: str, on_yes: Action) -> Step:
    return screens.ask(state, screens.Question(topic, on_yes, on_no=Back()))


def _use_one_device(state: FriendsState, confirmed: bool) -> Step:
    host = state.mode.host
    if not host:
        return joining.start_on_one_device(state)
    if host.room.guests and not confirmed:
        return _ask(state, "one_device", actions.UseOneDevice(confirmed=True))
    return Step(hosting.bring_guests_here(state, host), joining.hang_up(state))


def _react(state: FriendsState, reaction: str) -> FriendsState:
    session = state.mode
    state = with_session(state, replace(session, shows_reactions=False))
    if session.host:
        return with_role(state, session.host.with_reaction(session.viewer, reaction, state.now))
    if session.guest:
        return with_role(state, replace(session.guest, reaction=reaction, sent_at=None))
    return state


def _with_mark(state: FriendsState, marked: actions.MoveMarked) -> FriendsState:
    session = state.mode
    move = grading.unmarked_move(session.shown, session.marks_by_game) if session.shown else None
    if not (move and marking.is_same_move(move, marked.move)):
        return state
    marks_by_game = grading.with_mark_added(session.marks_by_game, move, marked.mark)
    return with_session(state, replace(session, marks_by_game=marks_by_game))
