"""Reads and writes what a host or a guest needs to resume. It holds keys, so no backup has it."""

import re
from contextlib import suppress
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.engine.cards import NO_CARDS, Cards, card_names, parse_cards
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.record import read_record, write_record
from hearts.engine.rules import Rules
from hearts.features.friends.protocol import messages
from hearts.features.friends.protocol.guest import Guest
from hearts.features.friends.protocol.host import Contact, Host
from hearts.features.friends.protocol.messages import (
    FINAL_REFUSALS,
    Refusal,
    StateUpdate,
    read_choice,
    read_count,
)
from hearts.features.friends.protocol.room import Room, spare_face
from hearts.features.friends.protocol.seats import Chair, Identity, Status
from hearts.links.invitation import KEY_BYTES, Invitation, read_invitation
from hearts.links.names import clean_name
from hearts.player.avatars import FACES
from hearts.player.damage import Damage
from hearts.player.move_grades import MarksByGame, read_marks_by_game, write_marks_by_game

MAX_SEATS = 8  # The tables at which a browser remembers its key.
_PUBLIC_KEY = re.compile(f"[0-9a-f]{{{2 * KEY_BYTES}}}")
_HERE = "here"  # In place of a key, for a person at the host's device.
# What a table that was saved in version 1 lacks.
_CHAIR_DEFAULTS = {"chosen": {"name": "", "face": ""}, "tally": [0, 0, 0]}
_CONTACT_DEFAULTS = {"name": "", "face": "", "request": 0, "promised": False}
_PROGRESS_DEFAULTS = {"face": "", "picks": [], "marks": {"games": {}}, "result": {}}

Bookmark = tuple[int, int]  # The game and the round that the page was showing.


class Progress(NamedTuple):
    """Where this device's player had got to, which the host does not keep for them."""

    bookmark: Bookmark
    marks: MarksByGame
    face: str = ""  # The one chosen for this table.
    picks: Cards = NO_CARDS
    result: StateUpdate | None = None  # A finished game that a guest is still looking at.


def write_table(role: Host | Guest, progress: Progress, tab: int) -> Json:
    """Return a host's table or a guest's seat as JSON.

    `tab` differs between tabs, so that one can tell when another has taken the table over.
    """
    common = {
        "invitation": role.invitation.code if role.invitation else "",
        "key": role.key,
        "number": role.number,
        "tab": tab,
        "bookmark": list(progress.bookmark),
        "marks": write_marks_by_game(progress.marks),
        "face": progress.face,
        "picks": card_names(progress.picks),
        "result": messages.write_update(progress.result, 0) if progress.result else {},
    }
    own = _write_host(role) if isinstance(role, Host) else _write_guest(role)
    return common | own


def read_progress(data: Json) -> Progress:
    """Return a saved table's progress. If it is damaged, the page starts from the present."""
    data = _PROGRESS_DEFAULTS | data
    try:
        game, hand = read_list(data, "bookmark", int, 2)
        result = read_field(data, "result", dict)
        progress = Progress(
            (game, hand),
            read_marks_by_game(read_field(data, "marks", dict), Damage()),
            read_choice(data, "face", ("", *FACES)),
            parse_cards(read_field(data, "picks", list)),
            messages.read_update(result, None) if result else None,
        )
        require(hand >= 0, "bookmark")
        require(progress.result is None or progress.result.is_over, "result")
    except HeartsError:
        return Progress((0, 0), {})
    return progress


# The host's table


def _write_host(host: Host) -> Json:
    room = host.room
    record = write_record(room.match) if room.match else {"rules": room.rules.changes()}
    known = ((key, contact) for key, contact in host.contacts.items() if contact.is_known)
    return {
        "level": room.level,
        "hints": room.hints,
        "game": room.game,
        "chairs": list(map(_write_chair, room.chairs)),
        "contacts": [_write_contact(key, contact) for key, contact in known],
        "computer_moves": list(map(list, room.computer_moves)),
    } | record


def _write_chair(chair: Chair) -> Json:
    return {
        "status": chair.status.value,
        "who": _HERE if chair.status is Status.LOCAL else chair.key,
        "name": chair.name,
        "face": chair.face,
        "chosen": {"name": chair.chosen.name, "face": chair.chosen.face},
        "tally": messages.write_tally(chair.tally),
    }


def _write_contact(key: str, contact: Contact) -> Json:
    return {
        "who": key,
        "number": contact.number,
        "name": contact.identity.name,
        "face": contact.identity.face,
        "request": contact.request,
        "refusal": contact.refusal.value if contact.refusal else "",
        "removed": contact.needs_consent,
        "promised": contact.is_promised,
    }


def read_host(data: Json, seed: int) -> Host:
    """Return a saved table. A damaged contact is forgotten, and a damaged seat is left free."""
    rules = Rules.from_changes(data.get("rules"))
    chairs = _read_chairs(read_field(data, "chairs", list), rules.variant.players)
    match = read_record(data) if "rounds" in data else None
    if match:  # The next round is always dealt at once, so only a match's last can be over.
        require(match.over == match.round.over, "rounds")
    level, hints = read_choice(data, "level", LEVELS), read_field(data, "hints", bool)
    computer_moves = _read_computer_moves(data, len(match.rounds) if match else 0, len(chairs))
    room = Room(rules, level, chairs, seed, hints, read_count(data, "game"), match, computer_moves)
    contacts = dict.fromkeys(room.guests, Contact(is_known=True))
    contacts |= dict(Damage().items(data, "contacts", _read_contact))
    code, key = read_field(data, "invitation", str), read_field(data, "key", str)
    invitation = read_invitation(code) if code else None
    number = read_count(data, "number")
    return Host(room if match else room.back_in_lobby(), invitation, key, number, contacts)


def _read_computer_moves(data: Json, hands: int, players: int) -> tuple[tuple[int, ...], ...]:
    with suppress(HeartsError):
        rows = read_list(data, "computer_moves", list)[:hands]
        return tuple(messages.read_counts({"row": row}, "row", players) for row in rows)
    return ()


def _read_identity(entry: object) -> Identity:
    name = clean_name(read_field(entry, "name", str))
    return Identity(name, read_choice(entry, "face", ("", *FACES)))


def _read_final_refusal(entry: object) -> Refusal | None:
    refusal = read_choice(entry, "refusal", ("", *Refusal))
    return Refusal(refusal) if refusal in FINAL_REFUSALS else None


def _read_contact(entry: object) -> tuple[str, Contact]:
    key, was_removed = read_field(entry, "who", str), read_field(entry, "removed", bool)
    require(bool(_PUBLIC_KEY.fullmatch(key)), "contacts")
    assert isinstance(entry, dict)
    data = _CONTACT_DEFAULTS | {"refusal": "removed" if was_removed else ""} | entry
    return key, Contact(
        number=read_count(data, "number"),
        identity=_read_identity(data),
        request=read_count(data, "request"),
        refusal=_read_final_refusal(data),
        is_known=True,
        needs_consent=was_removed,
        is_promised=read_field(data, "promised", bool),
    )


def _read_chairs(entries: list[object], players: int) -> tuple[Chair, ...]:
    require(len(entries) == players, "chairs")
    chairs = list(map(_read_chair, entries))
    if chairs[0].status is not Status.LOCAL:
        chairs[0] = Chair("", Status.LOCAL)
    for seat, chair in enumerate(chairs):
        if chair.key and chair.key in [earlier.key for earlier in chairs[:seat]]:
            chair = Chair("")
        if not chair.face or chair.face in [earlier.face for earlier in chairs[:seat]]:
            chair = chair._replace(face=spare_face(chairs))
        chairs[seat] = chair
    return tuple(chairs)


def _read_chair(entry: object) -> Chair:
    try:
        who = read_field(entry, "who", str)
        assert isinstance(entry, dict)
        data = _CHAIR_DEFAULTS | {"status": _status_in_version_1(who, entry).value} | entry
        status = Status(read_choice(data, "status", tuple(Status)))
        key = who if _PUBLIC_KEY.fullmatch(who) else ""
        require(bool(key) or not status.is_held_by_guest, "chairs")
        name, face = _read_identity(data)
        chosen = _read_identity(data["chosen"])
        return Chair(face, status, key, name, chosen, messages.read_tally(data))
    except HeartsError:
        return Chair("")


def _status_in_version_1(who: str, entry: Json) -> Status:
    if who in ("", _HERE):
        return Status.LOCAL if who else Status.COMPUTER
    return Status.STAND_IN if entry.get("stand_in") else Status.GUEST


# A guest's seats


def _write_guest(guest: Guest) -> Json:
    return {
        "request": guest.request,
        "seated": guest.is_seated,
        "refusal": guest.refusal.value if guest.refusal and guest.is_gone else "",
        "moves": messages.write_moves(guest.moves),
        "left_at": guest.left_at,
    }


def read_guest(entry: Json) -> Guest:
    """Return a saved seat. A damaged move is left out, and can be made again."""
    data = {"request": 0, "seated": not entry.get("refusal"), "left_at": 0} | entry
    return Guest(
        invitation=read_invitation(read_field(data, "invitation", str)),
        key=read_field(data, "key", str),
        number=read_count(data, "number"),
        request=read_count(data, "request"),
        is_seated=read_field(data, "seated", bool),
        refusal=_read_final_refusal(data),
        moves=tuple(Damage().items(data, "moves", messages.read_move))[: messages.MAX_MOVES],
        left_at=read_count(data, "left_at"),
    )


def seat_entries(document: Json) -> list[Json]:
    """Return the JSON of each seat in a guest's document, the latest first."""
    latest = {name: value for name, value in document.items() if name != "earlier"}
    earlier = document.get("earlier")
    entries = [latest, *(earlier if isinstance(earlier, list) else ())]
    return [entry for entry in entries if entry and isinstance(entry, dict)]


def seat_entry(document: Json, invitation: Invitation) -> Json:
    """Return the JSON of the seat at an invitation's table, which is empty if there is none."""
    code = invitation.code
    return next((each for each in seat_entries(document) if each.get("invitation") == code), {})


def with_seat_entry(document: Json, invitation: Invitation, entry: Json) -> Json:
    """Return a guest's document with one table's seat replaced. An empty entry removes it."""
    code = invitation.code
    others = [each for each in seat_entries(document) if each.get("invitation") != code]
    if len(others) >= MAX_SEATS:  # A seat outlasts any number of invitations that led nowhere.
        others.sort(key=lambda each: each.get("seated") is False)
    entries = ([entry, *others] if entry else others)[:MAX_SEATS]
    return entries[0] | {"earlier": entries[1:]} if entries else {}


def saved_guests(document: Json) -> list[Guest]:
    """Return the seats that can be read in a guest's document, the latest first."""
    guests = []
    for entry in seat_entries(document):
        with suppress(HeartsError):
            guests.append(read_guest(entry))
    return guests
