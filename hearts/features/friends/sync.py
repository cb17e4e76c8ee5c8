"""Keeps this device in step with the others: receives, sends and saves."""

from dataclasses import replace
from math import inf

from hearts.features.friends import joining
from hearts.features.friends.actions import Send
from hearts.features.friends.model import (
    Connection,
    FriendsState,
    own_identity,
    with_role,
    with_session,
)
from hearts.features.friends.protocol import saved_tables
from hearts.features.friends.protocol.guest import Guest
from hearts.features.friends.protocol.messages import Refusal
from hearts.features.friends.protocol.network import (
    BrokersReached,
    Connect,
    Fault,
    HangUp,
    Keys,
    News,
    QrCode,
    Received,
)
from hearts.ui.state import Step


def handle_news(state: FriendsState, news: News) -> FriendsState:
    """Update the session with what the connection has reported."""
    session, connection = state.mode, state.mode.connection
    match news:
        case Keys():
            return joining.with_keys(state, news)
        case BrokersReached(count):
            return _with_brokers(state, count)
        case QrCode():
            return _with_connection(state, connection._replace(qr_code=news))
        case Received(sender, text) if session.host:
            return with_role(state, session.host.receive(sender, text, state.now))
        case Received(_, text) if session.guest:
            return _with_guest(state, session.guest.receive(text, state.now))
        case Fault():
            state = with_session(state, replace(session, is_making_keys=False))
            return _with_connection(state, connection._replace(fault=news))
    return state


def _with_guest(state: FriendsState, guest: Guest) -> FriendsState:
    """Store the guest. On sitting down they take the face that the table has given them."""
    session, update = state.mode, guest.update
    if update and session.guest and not session.guest.is_seated:
        state = with_session(state, replace(session, face=update.players[update.seat].face))
    return with_role(state, guest)


def _with_connection(state: FriendsState, connection: Connection) -> FriendsState:
    return with_session(state, replace(state.mode, connection=connection))


def _with_brokers(state: FriendsState, count: int) -> FriendsState:
    """Note how many brokers can be reached. A newly reached one is sent everything again."""
    session, connection = state.mode, state.mode.connection
    role, has_more = session.role, count > connection.brokers
    since = connection.since if bool(count) == bool(connection.brokers) else state.now
    if host := session.host:
        broadcast = None if has_more else host.last_broadcast
        role = replace(host, connected_at=since if count else inf, last_broadcast=broadcast)
    elif session.guest and has_more:
        waiting_since = session.guest.heard_at if connection.brokers else state.now
        role = replace(session.guest, sent_at=None, heard_at=waiting_since)
    connection = connection._replace(brokers=count, since=since)
    return with_session(state, replace(session, role=role, connection=connection))


def reconnect(state: FriendsState) -> FriendsState:
    """Drop the connection, so that the next update connects afresh."""
    connection = Connection(qr_code=state.mode.connection.qr_code)
    return _with_connection(_with_brokers(state, 0), connection)


def post(state: FriendsState) -> Step:
    """Connect or hang up if that is needed, and otherwise send the messages that are due."""
    session, connection, clock = state.mode, state.mode.connection, state.clock
    role = session.role
    if not (role and role.invitation):
        return Step(state)
    if isinstance(role, Guest) and role.is_gone:
        return _hang_up(state, role) if connection.is_requested else Step(state)
    if not connection.is_requested:
        link = state.context.link_to(role.invitation.code)
        is_host = session.host is not None
        order = Connect(role.invitation, session.brokers, role.key, is_host, link)
        connection = Connection(is_requested=True, since=state.now, qr_code=connection.qr_code)
        return Step(_with_connection(state, connection), (Send(order),))
    if isinstance(role, Guest):
        role, posts = role.send_due(own_identity(state), clock.steady, clock.wall)
    else:
        role, posts = role.send_due(clock.steady, clock.wall)
    return Step(with_role(state, role), tuple(map(Send, posts)))


def _hang_up(state: FriendsState, guest: Guest) -> Step:
    # The host of a closed table goes on saying so until it is answered.
    answer = guest.farewell.posts if guest.refusal is Refusal.CLOSED else []
    return Step(_with_connection(state, Connection()), (*map(Send, answer), Send(HangUp())))


def save(state: FriendsState) -> FriendsState:
    """Put this device's side of the table in the saves, so that a reload can resume it."""
    session, saved = state.mode, state.saved
    assert session.role
    data = saved_tables.write_table(session.role, session.progress, session.tab)
    if not session.guest:
        return state if data == saved.host else replace(state, saved=saved._replace(host=data))
    invitation = session.guest.invitation
    if data == saved_tables.seat_entry(saved.guest, invitation):
        return state
    document = saved_tables.with_seat_entry(saved.guest, invitation, data)
    return replace(state, saved=saved._replace(guest=document))
