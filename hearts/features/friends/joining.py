"""Opens, joins and resumes a table of friends."""

import json
from dataclasses import replace
from random import Random

from hearts.engine.errors import HeartsError, MalformedError
from hearts.engine.fields import Json
from hearts.features.friends import leaving
from hearts.features.friends.actions import Send
from hearts.features.friends.model import (
    Connection,
    FriendsSession,
    FriendsState,
    KnownMatch,
    with_session,
)
from hearts.features.friends.page import FriendsPage
from hearts.features.friends.protocol import saved_tables
from hearts.features.friends.protocol.guest import Guest
from hearts.features.friends.protocol.host import Host
from hearts.features.friends.protocol.messages import Refusal
from hearts.features.friends.protocol.network import Keys, MakeKeys
from hearts.features.friends.protocol.room import Room
from hearts.links.invitation import Invitation, read_relay
from hearts.player.game import PLAYER
from hearts.player.storage.reading import unreadable_text
from hearts.ui import moves, new_game, screens
from hearts.ui.state import State, Step

SEED_BITS = 256


def start_session(state: State) -> Step:
    """Open the friends' page with no table yet, hanging up on any table that was open."""
    was_open = isinstance(state.mode, FriendsSession)
    effects = leaving.hang_up(state) if was_open else leaving.repeat_unheard_farewells(state)
    tab = Random(f"tab {state.context.seed}").getrandbits(32)
    face = state.mode.face if was_open else state.settings.face
    state = replace(state, mode=FriendsSession(tab, face, state.choices.relay))
    return Step(show_page(screens.close_all(moves.reset_table(state))), effects)


def show_page(state: FriendsState) -> FriendsState:
    """Open the friends' page."""
    return screens.show(state, FriendsPage())


def with_problem(state: FriendsState, error: HeartsError | None) -> FriendsState:
    """Show an error on the friends' page. None clears it."""
    return screens.with_problem(state, state.words.error(error) if error else "")


def _saved_guest(state: State, invitation: Invitation) -> Guest | None:
    guests = saved_tables.saved_guests(state.saved.guest)
    return next((guest for guest in guests if guest.invitation == invitation), None)


def follow_invitation(state: State, invitation: Invitation) -> Step:
    """Resume the seat that an invitation is for, or else wait for the player to press Join."""
    mode = state.mode
    if isinstance(mode, FriendsSession) and mode.guest and mode.guest.invitation == invitation:
        return Step(state)
    state, effects = start_session(state)
    guest = _saved_guest(state, invitation)
    if guest and guest.refusal is not Refusal.LEFT:
        return Step(_resume_guest(state, guest), effects)
    return Step(with_session(state, replace(state.mode, invitation=invitation)), effects)


def resume_hosting(state: FriendsState) -> FriendsState:
    """Go back to the table that this browser hosts."""
    try:
        host = saved_tables.read_host(state.saved.host, _new_seed(state))
    except HeartsError:
        return _set_aside(state, "host", state.saved.host)
    state = replace(state, form=new_game.form_for(host.room.level, host.room.rules))
    state = with_session(state, replace(state.mode, face=host.room.chairs[PLAYER].face))
    return _resume(state, host, state.saved.host)


def resume_seat(state: FriendsState) -> FriendsState:
    """Go back to the latest table at which this browser is a guest."""
    seated = [guest for guest in saved_tables.saved_guests(state.saved.guest) if guest.is_seated]
    if not seated:
        return _set_aside(state, "guest", state.saved.guest)
    return _resume_guest(state, seated[0])


def _resume_guest(state: FriendsState, guest: Guest) -> FriendsState:
    entry = saved_tables.seat_entry(state.saved.guest, guest.invitation)
    return _resume(state, guest.resumed(state.now), entry)


def _resume(state: FriendsState, role: Host | Guest, data: Json) -> FriendsState:
    progress = saved_tables.read_progress(data)
    session = replace(
        state.mode,
        role=role,
        invitation=None,
        face=progress.face or state.mode.face,
        bookmark=progress.bookmark,
        marks_by_game=progress.marks,
        saved_picks=progress.picks,
        known=KnownMatch.of(progress.result, None) if progress.result else None,
    )
    return with_problem(with_session(state, session), None)


def _set_aside(state: FriendsState, name: str, data: Json) -> FriendsState:
    """Say that a saved table is damaged, and keep it for the export, without its keys."""
    entry = unreadable_text(name, json.dumps(data), has_keys=True)
    state = replace(state, saved=state.saved.with_unreadable([entry]))
    return with_problem(state, MalformedError("kept_damaged"))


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
    room = _new_room(state).with_face(PLAYER, state.mode.face).with_local_player(1)
    return Step(with_session(state, replace(state.mode, role=Host(room))), effects)


def host_or_join(state: FriendsState) -> Step:
    """Ask for a seat with the key that this table knows, or else ask for new keys.

    A mistyped relay is an error: using the public brokers instead would ignore that choice.
    """
    session = state.mode
    if session.host or session.is_making_keys or (session.guest and not session.guest.is_gone):
        return Step(state)
    try:
        read_relay(session.brokers[0])
    except HeartsError as error:
        return Step(with_problem(state, error))
    state = with_problem(state, None)
    session = replace(session, connection=Connection())
    guest = session.guest or (session.invitation and _saved_guest(state, session.invitation))
    if guest:
        session = replace(session, role=guest.asking(state.now), invitation=None)
        return Step(with_session(state, session))
    return Step(with_session(state, replace(session, is_making_keys=True)), (Send(MakeKeys()),))


def with_keys(state: FriendsState, keys: Keys) -> FriendsState:
    """Become a guest at the table of the invitation on show, or else the host of a new one."""
    session = state.mode
    if not session.is_making_keys:
        return state
    role: Host | Guest
    if session.invitation:
        role = Guest(session.invitation, keys.private).asking(state.now)
    else:
        invitation = Invitation(keys.secret, keys.public, session.relay.strip())
        role = Host(_new_room(state), invitation, keys.private)
    return with_session(state, replace(session, role=role, invitation=None, is_making_keys=False))
