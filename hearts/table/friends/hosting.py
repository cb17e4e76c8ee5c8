"""What only the host's device does: the lobby's choices, and the computer players."""

from dataclasses import replace

from hearts.engine.cards import Cards
from hearts.friends.host import Host
from hearts.friends.room import HERE, Chair, Room
from hearts.player.avatars import FACES
from hearts.player.game import PLAYER
from hearts.player.settings import clean_name
from hearts.table import new_game, pacing
from hearts.table.effects import MoveFor
from hearts.table.friends.party import Line, changed, party_of
from hearts.table.state import Table


def with_room(table: Table, host: Host, room: Room) -> Table:
    return table if room is host.room else changed(table, end=host.with_room(room))


def run(table: Table, host: Host) -> Table:
    """The room follows the host's name, face and choice of game, and the computer moves."""
    own = Chair(HERE, table.settings.names[PLAYER], table.settings.face)
    room, draft = host.room.with_chair(PLAYER, own), new_game.draft_of(table)
    if not room.match and (rules := new_game.rules_of(draft)) and room.fits(rules):
        room = room.under(rules, draft.level)
    table, party = _timed(with_room(table, host, room), room), party_of(table)
    due = move_due(table, room)
    if party.decided and due is not None and due <= table.now:
        question, cards = party.decided
        room = room.moved(question.view.seat, cards)
        table = _timed(changed(table, end=host.with_room(room), decided=None), room)
    return table


def _timed(table: Table, room: Room) -> Table:
    same = party_of(table).moved[0] is room.match
    return table if same else changed(table, moved=(room.match, table.now))


def move_wanted(table: Table, room: Room) -> MoveFor | None:
    """With no guests, play waits behind a dialog as it does alone."""
    view = room.computer_view() if room.guests or (table.visible and not table.dialogs) else None
    return MoveFor(room.level, view) if view else None


def decided(table: Table, question: MoveFor, cards: Cards) -> Table:
    return changed(table, decided=(question, cards))


def move_due(table: Table, room: Room) -> float | None:
    """When the computer's card is played, if it has been chosen."""
    party = party_of(table)
    if not party.decided or party.decided[0] != move_wanted(table, room):
        return None
    view = party.decided[0].view
    gathering = pacing.HOLD + pacing.GATHER if view.tricks and not view.trick else 0
    return party.moved[1] + pacing.tempo(table) * (pacing.MOVE + gathering) * (not view.passing)


def obstacle(table: Table, room: Room) -> str:
    """Why the game that the host has chosen cannot be dealt."""
    draft, words = new_game.draft_of(table), table.words(PLAYER)
    rules = new_game.rules_of(draft)
    if rules and not room.fits(rules):
        return words("friends.too_many", count=rules.players)
    return new_game.problem_with(draft, words)


def renamed(room: Room, seat: int, name: str) -> Room:
    return room.with_chair(seat, room.chairs[seat]._replace(name=clean_name(name)))


def next_face(room: Room, seat: int) -> Room:
    chair = room.chairs[seat]
    following = FACES[(FACES.index(chair.face) + 1) % len(FACES)]
    return room.with_chair(seat, chair._replace(face=following))


def stood_in_for(room: Room, seat: int, stand_in: bool) -> Room:
    chair = room.chairs[seat]
    return room.with_chair(seat, chair._replace(stand_in=stand_in)) if chair.guest else room


def all_here(table: Table, host: Host) -> Table:
    """The same game goes on, and its guests now share this device."""
    chairs = [c._replace(who=HERE, stand_in=False) if c.guest else c for c in host.room.chairs]
    room = replace(host.room, chairs=tuple(chairs))
    room = room if room.match or len(room.here) > 1 else room.seated_here(1)
    return changed(table, end=Host(room), line=Line())
