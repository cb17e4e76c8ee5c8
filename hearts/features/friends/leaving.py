"""Leaves or closes a table, and sees that the others hear of it."""

from contextlib import suppress
from dataclasses import replace

from hearts.engine.errors import HeartsError
from hearts.features.friends.actions import Send
from hearts.features.friends.model import Connection, FriendsState, with_session
from hearts.features.friends.protocol import saved_tables
from hearts.features.friends.protocol.guest import Guest
from hearts.features.friends.protocol.host import Host
from hearts.features.friends.protocol.network import Connect, Fault, HangUp, SayFarewell
from hearts.features.friends.protocol.seats import Status
from hearts.links.invitation import Invitation, brokers
from hearts.ui.effects import Dispatch, Effects
from hearts.ui.messages import ResumeOwnGame
from hearts.ui.state import SECONDS_IN_A_DAY, State, Step, then


def hang_up(state: FriendsState) -> Effects:
    """Return the effect that closes the connection, if one is open."""
    return (Send(HangUp()),) if state.mode.connection.is_requested else ()


def step_away(state: FriendsState) -> Step:
    """Return to the player's own match. The seat is kept, to come back to."""
    return then(replace(state, form=None), ResumeOwnGame())


def leave(state: FriendsState) -> Step:
    """Give up the seat or close the table, and return to the player's own match."""
    session, saved = state.mode, state.saved
    effects: Effects = ()
    if host := session.host:
        saved, effects = saved._replace(host={}), _say_farewell(state, host)
    elif guest := session.guest:
        entry = {}
        if session.connection.fault is not Fault.KEY:  # A damaged key is of no more use.
            left = guest.left(state.clock.wall)
            entry = saved_tables.write_table(left, saved_tables.Progress((0, 0), {}), session.tab)
            effects = () if guest.is_gone else _say_farewell(state, left)
        document = saved_tables.with_seat_entry(saved.guest, guest.invitation, entry)
        saved = saved._replace(guest=document)
    return Step(replace(state, saved=saved, form=None), (*effects, Dispatch(ResumeOwnGame())))


def close_saved_table(state: FriendsState) -> Step:
    """Close the table that this browser hosts, without going back to it."""
    effects: Effects = ()
    with suppress(HeartsError):
        effects = _say_farewell(state, saved_tables.read_host(state.saved.host, seed=0))
    return Step(replace(state, saved=state.saved._replace(host={})), effects)


def bring_guests_here(state: FriendsState, host: Host) -> Step:
    """Go on with the same game, with its guests now sharing this device."""
    room = host.room
    for seat in room.guests.values():
        room = room.with_chair(seat, room.chairs[seat]._replace(status=Status.LOCAL, key=""))
    if not room.match and len(room.local_seats) == 1:
        room = room.with_local_player(1)
    session = replace(state.mode, role=Host(room), connection=Connection())
    return Step(with_session(state, session), (*_say_farewell(state, host), *hang_up(state)))


def _say_farewell(state: State, role: Host | Guest) -> Effects:
    farewell = (
        role.farewell(state.now, state.clock.wall) if isinstance(role, Host) else role.farewell
    )
    if not (role.invitation and farewell.recipients):
        return ()
    addresses = brokers(role.invitation.relay or state.choices.relay)
    table = Connect(role.invitation, addresses, role.key, hosting=isinstance(role, Host))
    return (Send(SayFarewell(table, farewell)),)


def repeat_unheard_farewells(state: State) -> Effects:
    """Return the effects that tell each host who may not know it that this guest has left."""
    guests, since = (
        saved_tables.saved_guests(state.saved.guest),
        state.clock.wall - SECONDS_IN_A_DAY,
    )
    unheard = (guest for guest in guests if guest.left_at and guest.left_at > since)
    return tuple(effect for guest in unheard for effect in _say_farewell(state, guest))


def note_farewell_heard(state: State, invitation: Invitation) -> State:
    """Record that a table's host knows that this guest has left."""
    entry = saved_tables.seat_entry(state.saved.guest, invitation)
    if not entry.get("left_at"):
        return state
    document = saved_tables.with_seat_entry(state.saved.guest, invitation, entry | {"left_at": 0})
    return replace(state, saved=state.saved._replace(guest=document))
