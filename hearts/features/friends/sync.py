"""Keeps this device in step with the others: receives, sends and saves."""

from dataclasses import replace

from hearts.features.friends import joining
from hearts.features.friends.actions import Send
from hearts.features.friends.model import Connection, FriendsState, with_role, with_session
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
from hearts.features.friends.protocol.saved_tables import write_table
from hearts.player.game import PLAYER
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
        case Received(sender, text):
            if session.host:
                return with_role(state, session.host.receive(sender, text, state.now))
            if session.guest:
                return with_role(state, session.guest.receive(text, state.now))
            return state
        case Fault():
            state = with_session(state, replace(session, is_making_keys=False))
            return _with_connection(state, connection._replace(fault=news))


def _with_connection(state: FriendsState, connection: Connection) -> FriendsState:
    return with_session(state, replace(state.mode, connection=connection))


def _with_brokers(state: FriendsState, count: int) -> FriendsState:
    """Note how many brokers can be reached. A newly reached one is sent everything again."""
    session, connection = state.mode, state.mode.connection
    role = session.role
    if count > connection.brokers and session.host:
        role = replace(session.host, last_broadcast=None)
    elif count > connection.brokers and session.guest:
        waiting_since = session.guest.heard_at if connection.brokers else state.now
        role = replace(session.guest, sent_at=None, heard_at=waiting_since)
    since = connection.since if bool(count) == bool(connection.brokers) else state.now
    connection = connection._replace(brokers=count, since=since)
    return with_session(state, replace(session, role=role, connection=connection))


def reconnect(state: FriendsState) -> FriendsState:
    """Drop the connection and any refusal, so that the next update connects afresh."""
    session, role = state.mode, state.mode.role
    if session.guest:
        role = replace(session.guest, refusal=None, heard_at=state.now)
    connection = Connection(qr_code=session.connection.qr_code)
    return with_session(state, replace(session, role=role, connection=connection))


def post(state: FriendsState) -> Step:
    """Connect or hang up if that is needed, and otherwise send the messages that are due."""
    session, connection, clock = state.mode, state.mode.connection, state.clock
    role = session.role
    if not (role and role.invitation):
        return Step(state)
    if session.is_refused:
        if not connection.is_requested:
            return Step(state)
        return Step(_with_connection(state, Connection()), (Send(HangUp()),))
    if not connection.is_requested:
        link = state.context.link_to(role.invitation.code)
        is_host = session.host is not None
        order = Connect(role.invitation, session.brokers, role.key, is_host, link)
        connection = Connection(is_requested=True, since=state.now, qr_code=connection.qr_code)
        return Step(_with_connection(state, connection), (Send(order),))
    if session.host:
        role, posts = session.host.send_due(clock.steady, clock.wall)
    else:
        assert session.guest
        name, face = state.settings.names[PLAYER], state.settings.face
        role, posts = session.guest.send_due(name, face, clock.steady, clock.wall)
    return Step(with_role(state, role), tuple(map(Send, posts)))


def save(state: FriendsState) -> FriendsState:
    """Put this device's side of the table in the saves, so that a reload can resume it."""
    session, saved = state.mode, state.saved
    assert session.role
    data = write_table(session.role, session.bookmark, session.tab)
    if data == (saved.host if session.host else saved.guest):
        return state
    saved = saved._replace(host=data) if session.host else saved._replace(guest=data)
    return replace(state, saved=saved)
