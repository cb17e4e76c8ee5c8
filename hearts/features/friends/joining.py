"""Opens, joins, resumes and leaves a table of friends."""

import json
from dataclasses import replace
from random import Random

from hearts.engine.errors import HeartsError, MalformedError
from hearts.features.friends.actions import Send
from hearts.features.friends.model import Connection, FriendsSession, FriendsState, with_session
from hearts.features.friends.page import FriendsPage, saved_guest
from hearts.features.friends.protocol.guest import Guest
from hearts.features.friends.protocol.host import Host
from hearts.features.friends.protocol.network import HangUp, Keys, MakeKeys
from hearts.features.friends.protocol.room import Room
from hearts.features.friends.protocol.saved_tables import read_guest, read_host
from hearts.links.invitation import Invitation, read_relay
from hearts.player.game import PLAYER
from hearts.player.storage.reading import unreadable_text
from hearts.ui import moves, new_game, screens
from hearts.ui.effects import Dispatch, Effects
from hearts.ui.messages import ResumeOwnGame
from hearts.ui.state import State, Step, then

SEED_BITS = 256


def start_session(state: State) -> Step:
    """Open the friends' page with no table yet, hanging up on any table that was open."""
    effects = hang_up(state) if isinstance(state.mode, FriendsSession) else ()
    tab = Random(f"tab {state.context.seed}").getrandbits(32)
    state = replace(state, mode=FriendsSession(tab, state.choices.relay))
    return Step(show_page(screens.close_all(moves.reset_table(state))), effects)


def show_page(state: FriendsState) -> FriendsState:
    """Open the friends' page."""
    return screens.show(state, FriendsPage())


def with_problem(state: FriendsState, error: HeartsError | None) -> FriendsState:
    """Show an error on the friends' page. None clears it."""
    return screens.with_problem(state, state.words.error(error) if error else "")


def follow_invitation(state: State, invitation: Invitation) -> Step:
    """Resume the seat that an invitation is for, or else wait for the player to press Join."""
    mode = state.mode
    if isinstance(mode, FriendsSession) and mode.guest and mode.guest.invitation == invitation:
        return Step(state)
    state, effects = start_session(state)
    guest = saved_guest(state)
    if guest and guest.invitation == invitation:
        return Step(resume(state, as_host=False), effects)
    return Step(with_session(state, replace(state.mode, invitation=invitation)), effects)


def resume(state: FriendsState, as_host: bool) -> FriendsState:
    """Go back to a saved table. A damaged one is set aside for the export, without its keys."""
    data = state.saved.host if as_host else state.saved.guest
    role: Host | Guest
    try:
        if as_host:
            role, bookmark = read_host(data, _new_seed(state), state.now)
            state = replace(state, form=new_game.form_for(role.room.level, role.room.rules))
        else:
            role, bookmark = read_guest(data, state.now)
    except HeartsError:
        entry = unreadable_text("host" if as_host else "guest", json.dumps(data), has_keys=True)
        state = replace(state, saved=state.saved.with_unreadable([entry]))
        return with_problem(state, MalformedError("kept_damaged"))
    session = replace(state.mode, role=role, bookmark=bookmark, invitation=None)
    return with_problem(with_session(state, session), None)


def _new_seed(state: FriendsState) -> int:
    return state.shuffler().getrandbits(SEED_BITS)


def _new_room(state: FriendsState) -> Room:
    form = new_game.current_form(state)
    return Room.open(new_game.rules_of(form) or state.settings.rules, form.level, _new_seed(state))


def start_on_one_device(state: FriendsState) -> Step:
    """Open a table for two people at this device. A saved table is offered, not overwritten."""
    state, effects = start_session(state)
    if state.saved.host:
        return Step(state, effects)
    host = Host(_new_room(state).with_local_player(1))
    return Step(with_session(state, replace(state.mode, role=host)), effects)


def ask_for_keys(state: FriendsState) -> Step:
    """Ask for the keys that hosting or joining needs.

    A mistyped relay is an error: using the public brokers instead would ignore that choice.
    """
    session = state.mode
    if session.role or session.is_making_keys:
        return Step(state)
    try:
        read_relay(session.brokers[0])
    except HeartsError as error:
        return Step(with_problem(state, error))
    session = replace(session, is_making_keys=True, connection=Connection())
    return Step(with_problem(with_session(state, session), None), (Send(MakeKeys()),))


def with_keys(state: FriendsState, keys: Keys) -> FriendsState:
    """Become a guest at the table of the invitation on show, or else the host of a new one."""
    session = state.mode
    if not session.is_making_keys:
        return state
    role: Host | Guest
    if session.invitation:
        role = Guest(session.invitation, keys.private, heard_at=state.now)
    else:
        invitation = Invitation(keys.secret, keys.public, session.relay.strip())
        role = Host(_new_room(state), invitation, keys.private)
    return with_session(state, replace(session, role=role, invitation=None, is_making_keys=False))


def hang_up(state: FriendsState) -> Effects:
    """Return the effect that closes the connection, if one is open."""
    return (Send(HangUp()),) if state.mode.connection.is_requested else ()


def step_away(state: FriendsState) -> Step:
    """Return to the player's own match. The seat is kept, to come back to."""
    return then(replace(state, form=None), ResumeOwnGame())


def leave(state: FriendsState) -> Step:
    """Leave the table for good, telling the others first."""
    session, settings, clock = state.mode, state.settings, state.clock
    if session.guest:
        name, face = settings.names[PLAYER], settings.face
        _, posts = session.guest.send_due(name, face, clock.steady, clock.wall, leaving=True)
        saved = state.saved._replace(guest={})
    elif session.host:
        _, posts = session.host.closed().send_due(clock.steady, clock.wall)
        saved = state.saved._replace(host={})
    else:
        return step_away(state)
    state = replace(state, saved=saved, form=None)
    return Step(state, (*map(Send, posts), Dispatch(ResumeOwnGame())))
