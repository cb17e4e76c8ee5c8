"""What only the host's device does: the lobby's choices, and the computer players."""

from dataclasses import replace

from hearts.features.friends import actions, cover
from hearts.features.friends.model import Connection, FriendsState, with_role, with_session
from hearts.features.friends.page import reason_not_to_deal
from hearts.features.friends.protocol.host import Host
from hearts.features.friends.protocol.room import HERE, Chair, Room
from hearts.links.names import clean_name
from hearts.player.avatars import FACES
from hearts.player.game import PLAYER
from hearts.ui import new_game, pacing, screens
from hearts.ui.effects import CopyText
from hearts.ui.messages import Back
from hearts.ui.state import Step


def with_room(state: FriendsState, host: Host, room: Room) -> FriendsState:
    """Return the state with the host's room replaced."""
    return with_role(state, host.with_room(room))


def apply_settings(state: FriendsState, host: Host) -> FriendsState:
    """Copy the host's name and face into the room, and in the lobby their choice of game too."""
    own = Chair(HERE, state.settings.names[PLAYER], state.settings.face)
    room = host.room.with_chair(PLAYER, own)
    form = new_game.current_form(state)
    rules = None if room.match else new_game.rules_of(form)
    if rules and room.fits(rules):
        room = room.with_rules(rules, form.level)
    return with_room(state, host, room)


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
    return with_room(state, host, host.room.with_move(turn.view.seat, turn.cards))


def bring_guests_here(state: FriendsState, host: Host) -> FriendsState:
    """Go on with the same game, with its guests now sharing this device."""
    chairs = (
        chair._replace(who=HERE, stand_in=False) if chair.is_guest else chair
        for chair in host.room.chairs
    )
    room = replace(host.room, chairs=tuple(chairs))
    if not room.match and len(room.local_seats) == 1:
        room = room.with_local_player(1)
    return with_session(state, replace(state.mode, role=Host(room), connection=Connection()))


def update(state: FriendsState, host: Host, action: actions.HostAction) -> Step:
    """Do what one of the host's controls asks, unless it no longer applies."""
    room = host.room
    is_lobby = room.match is None
    other_seats, other_local_seats = room.rules.variant.seats[1:], room.local_seats[1:]
    match action:
        case actions.ShareInvitation(as_code):
            return _share_invitation(state, host, as_code)
        case actions.NextViewer():
            viewer = cover.next_viewer(state, room) if state.phase.over else state.mode.viewer
            return Step(with_session(state, replace(state.mode, viewer=viewer)))
        case actions.RemovePlayer(seat, confirmed) if seat in other_seats:
            if not (is_lobby or confirmed):
                question = screens.Question("remove", replace(action, confirmed=True), Back())
                return screens.ask(state, question)
            return Step(with_role(state, host.without_player(seat)))
        case actions.DealForFriends() if is_lobby and not reason_not_to_deal(state, room):
            room = room.dealt()
        case actions.AllowHints(allowed):
            room = replace(room, hints=allowed)
        case actions.AddLocalPlayer(seat) if is_lobby and seat in other_seats:
            room = room.with_local_player(seat)
        case actions.SwapSeat(seat) if is_lobby and seat in other_seats:
            room = room.with_seats_swapped(seat)
        case actions.NextFace(seat) if seat in other_local_seats:
            chair = room.chairs[seat]
            face = FACES[(FACES.index(chair.face) + 1) % len(FACES)]
            room = room.with_chair(seat, chair._replace(face=face))
        case actions.RenameSeat(name, seat) if seat in other_local_seats:
            room = room.with_chair(seat, room.chairs[seat]._replace(name=clean_name(name)))
        case actions.SetStandIn(seat, stands_in) if seat in other_seats:
            chair = room.chairs[seat]
            if chair.is_guest:
                room = room.with_chair(seat, chair._replace(stand_in=stands_in))
    return Step(with_room(state, host, room))


def _share_invitation(state: FriendsState, host: Host, as_code: bool) -> Step:
    if not host.invitation:
        return Step(state)
    code, copied = host.invitation.code, state.words("friends.copied")
    if as_code or state.context.is_private:
        return Step(state, (CopyText(state.words("friends.code", code=code), copied),))
    return Step(state, (CopyText(state.context.link_to(code), copied, offer_sharing=True),))
