"""What only the host's device does: the lobby's choices, and the computer players."""

from dataclasses import replace

from hearts.features.friends import actions, cover, joining
from hearts.features.friends.model import FriendsState, own_identity, with_role, with_session
from hearts.features.friends.names import names_of
from hearts.features.friends.page import reason_not_to_deal
from hearts.features.friends.protocol import admission
from hearts.features.friends.protocol.host import Host
from hearts.features.friends.protocol.room import Room
from hearts.features.friends.protocol.seats import Status
from hearts.features.friends.seats_view import missing_guests
from hearts.links.names import clean_name
from hearts.player.avatars import FACES
from hearts.player.game import PLAYER
from hearts.ui import new_game, pacing, screens
from hearts.ui.effects import CopyText
from hearts.ui.markup import Deferred
from hearts.ui.messages import Action, Back
from hearts.ui.state import Step


def settle(state: FriendsState, host: Host) -> FriendsState:
    """Seat whoever may sit down. In the lobby, take up the host's name, face and choice of game."""
    room = host.room
    if not room.match:
        room = room.with_identity(PLAYER, own_identity(state))
        form = new_game.current_form(state)
        if (rules := new_game.rules_of(form)) and room.fits(rules):
            room = room.with_rules(rules, form.level)
    return with_role(state, admission.settle(host.with_room(room), state.now))


def expect_computer(state: FriendsState, room: Room) -> FriendsState:
    """Start the computer's turn. With no guests, an open screen or a hidden tab pauses it."""
    is_running = room.guests or (state.tab.is_visible and not state.screens)
    view = room.computer_view() if is_running else None
    pause = pacing.MOVE_SECONDS
    if view and view.tricks and not view.trick:  # Each page is still showing the last trick.
        pause += pacing.HOLD_SECONDS + pacing.GATHER_SECONDS
    return pacing.expect_computer(state, room.level, view, pause)


def move_computer(state: FriendsState, host: Host) -> FriendsState:
    """Make the computer's move in the room, if it is due."""
    turn = pacing.due_computer_turn(state)
    if not turn or turn.view != host.room.computer_view():
        return state
    room = host.room.with_computer_move(turn.view.seat, turn.cards)
    return with_role(state, host.with_room(room))


def update(state: FriendsState, host: Host, action: actions.HostAction) -> Step:
    """Do what one of the host's controls asks, unless it no longer applies."""
    match action:
        case actions.ShareInvitation(as_code):
            return _share_invitation(state, host, as_code)
        case actions.NextViewer():
            viewer = cover.next_viewer(state, host.room) if state.phase.over else state.mode.viewer
            return Step(with_session(state, replace(state.mode, viewer=viewer)))
        case actions.DealForFriends(confirmed):
            return _deal(state, host, confirmed)
        case actions.ReturnToLobby(confirmed):
            return _return_to_lobby(state, host, confirmed)
        case actions.RemovePlayer(seat, confirmed):
            return _remove(state, host, seat, confirmed)
        case actions.Admit(key, seat):
            host = admission.admit(host, key, seat, state.now)
        case actions.PutOff(key):
            host = admission.put_off(host, key)
        case _:
            host = host.with_room(_edited(host.room, action))
    return Step(with_role(state, host))


def _edited(room: Room, action: actions.HostAction) -> Room:
    is_lobby = room.match is None
    other_seats, other_local_seats = room.rules.variant.seats[1:], room.local_seats[1:]
    match action:
        case actions.AllowHints(allowed):
            return replace(room, hints=allowed)
        case actions.AddLocalPlayer(seat) if is_lobby and seat in other_seats:
            return room.with_local_player(seat)
        case actions.SwapSeat(seat) if is_lobby and seat in other_seats:
            return room.with_seats_swapped(seat)
        case actions.NextFace(seat) if is_lobby and seat in other_local_seats:
            taken = [chair.face for chair in room.chairs if chair.status is not Status.COMPUTER]
            start = FACES.index(room.chairs[seat].face)
            free = (face for face in FACES[start:] + FACES[:start] if face not in taken)
            return room.with_face(seat, next(free))
        case actions.RenameSeat(name, seat) if is_lobby and seat in other_local_seats:
            return room.with_chair(seat, room.chairs[seat]._replace(name=clean_name(name)))
        case actions.SetStandIn(seat, stands_in) if not is_lobby and seat in room.guests.values():
            return room.with_status(seat, Status.STAND_IN if stands_in else Status.GUEST)
    return room


def _ask(state: FriendsState, topic: str, on_yes: Action, details: Deferred | None = None) -> Step:
    return screens.ask(state, screens.Question(topic, on_yes, Back(), details))


def _deal(state: FriendsState, host: Host, confirmed: bool) -> Step:
    """Deal the lobby's game, or the last game again. It asks first if anyone is missing."""
    room = host.room
    can_deal = room.match.over if room.match else not reason_not_to_deal(state, room)
    if not can_deal:
        return Step(state)
    missing = admission.missing_seats(host, state.now)
    if missing and not confirmed:
        names = names_of(host.players(state.now), state.words)
        details = Deferred(missing_guests, [names[seat] for seat in missing], state.words)
        return _ask(state, "missing", actions.DealForFriends(confirmed=True), details)
    lobby = room.back_in_lobby().with_identity(PLAYER, own_identity(state))
    host = admission.settle(host.with_room(lobby), state.now)
    return Step(with_role(state, admission.deal(host, state.now)))


def _return_to_lobby(state: FriendsState, host: Host, confirmed: bool) -> Step:
    match = host.room.match
    if not match:
        return Step(state)
    if not (match.over or confirmed):
        return _ask(state, "lobby", actions.ReturnToLobby(confirmed=True))
    return Step(joining.show_page(with_role(state, host.with_room(host.room.back_in_lobby()))))


def _remove(state: FriendsState, host: Host, seat: int, confirmed: bool) -> Step:
    room = host.room
    removable = [*room.guests.values(), *(() if room.match else room.local_seats[1:])]
    if seat not in removable:
        return Step(state)
    if room.match and not confirmed:
        return _ask(state, "remove", actions.RemovePlayer(seat, confirmed=True))
    return Step(with_role(state, admission.remove(host, seat)))


def _share_invitation(state: FriendsState, host: Host, as_code: bool) -> Step:
    if not host.invitation:
        return Step(state)
    code, words = host.invitation.code, state.words
    if as_code or state.context.is_private:
        return Step(state, (CopyText(words("friends.code", code=code), words("friends.copied")),))
    text = words("friends.invitation", link=state.context.link_to(code))
    return Step(state, (CopyText(text, words("friends.copied"), offer_sharing=True),))
