"""Reads and writes what a host or a guest needs to resume. It holds keys, so no backup has it."""

import re

from hearts.ai.levels import LEVELS
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.record import read_record, write_record
from hearts.engine.rules import Rules
from hearts.features.friends.protocol.guest import Guest
from hearts.features.friends.protocol.host import Contact, Host
from hearts.features.friends.protocol.messages import (
    MAX_MOVES,
    Refusal,
    read_choice,
    read_count,
    read_move,
    write_moves,
)
from hearts.features.friends.protocol.room import HERE, NOBODY, Chair, Room
from hearts.links.invitation import KEY_BYTES, read_invitation
from hearts.links.names import clean_name
from hearts.player.avatars import FACES
from hearts.player.damage import Damage

Bookmark = tuple[int, int]  # The game and the round that the page was showing.
_PUBLIC_KEY = re.compile(f"[0-9a-f]{{{2 * KEY_BYTES}}}")


def write_table(role: Host | Guest, bookmark: Bookmark, tab: int) -> Json:
    """Return a host's table or a guest's seat as JSON.

    `tab` differs between tabs, so that one can tell when another has taken the table over.
    """
    common = {
        "invitation": role.invitation.code if role.invitation else "",
        "key": role.key,
        "number": role.number,
        "bookmark": list(bookmark),
        "tab": tab,
    }
    own = _write_host(role) if isinstance(role, Host) else _write_guest(role)
    return common | own


def _write_host(host: Host) -> Json:
    room = host.room
    record = write_record(room.match) if room.match else {"rules": room.rules.changes()}
    return {
        "level": room.level,
        "hints": room.hints,
        "game": room.game,
        "chairs": [
            {"who": chair.who, "name": chair.name, "face": chair.face, "stand_in": chair.stand_in}
            for chair in room.chairs
        ],
        "contacts": [
            {"who": who, "number": contact.number, "removed": contact.removed}
            for who, contact in host.contacts.items()
        ],
    } | record


def _write_guest(guest: Guest) -> Json:
    refusal, moves = guest.refusal or "", write_moves(guest.moves)
    return {"host_number": guest.host_number, "moves": moves, "refusal": refusal}


def _read_bookmark(data: Json) -> Bookmark:
    game, index = read_list(data, "bookmark", int, 2)
    require(index >= 0, "bookmark")
    return game, index


def read_host(data: Json, seed: int, now: float) -> tuple[Host, Bookmark]:
    """Return a saved table. A damaged contact is forgotten, and a damaged seat is left empty."""
    rules = Rules.from_changes(data.get("rules"))
    contacts = dict(Damage().items(data, "contacts", lambda entry: _read_contact(entry, now)))
    chairs = list(map(_read_chair, read_field(data, "chairs", list)))
    require(len(chairs) == rules.variant.players, "chairs")
    if chairs[0].who != HERE:  # The host's name and face come from the settings.
        chairs[0] = Chair(HERE, face=FACES[0])
    # Guests are given their usual time to be heard from.
    contacts = {chair.who: Contact(heard_at=now) for chair in chairs if chair.is_guest} | contacts
    match = read_record(data) if "rounds" in data else None
    if match:  # The next round is always dealt at once, so only a match's last can be over.
        require(match.over == match.round.over, "rounds")
    level, hints = read_choice(data, "level", LEVELS), read_field(data, "hints", bool)
    room = Room(rules, level, tuple(chairs), seed, hints, read_count(data, "game"), match)
    code, key = read_field(data, "invitation", str), read_field(data, "key", str)
    invitation = read_invitation(code) if code else None
    return Host(room, invitation, key, read_count(data, "number"), contacts), _read_bookmark(data)


def _read_contact(entry: object, now: float) -> tuple[str, Contact]:
    who = read_field(entry, "who", str)
    require(bool(_PUBLIC_KEY.fullmatch(who)), "contacts")
    return who, Contact(read_count(entry, "number"), read_field(entry, "removed", bool), now)


def _read_chair(entry: object) -> Chair:
    try:
        who = read_field(entry, "who", str)
        require(who in (NOBODY, HERE) or bool(_PUBLIC_KEY.fullmatch(who)), "chairs")
        name = clean_name(read_field(entry, "name", str))
        face = read_choice(entry, "face", FACES if who else ("",))
        return Chair(who, name, face, read_field(entry, "stand_in", bool))
    except HeartsError:
        return Chair()


def read_guest(data: Json, now: float) -> tuple[Guest, Bookmark]:
    """Return a saved seat. A damaged move is left out, and can be made again."""
    refusal = read_choice(data, "refusal", ("", *Refusal))
    guest = Guest(
        read_invitation(read_field(data, "invitation", str)),
        read_field(data, "key", str),
        read_count(data, "number"),
        read_count(data, "host_number"),
        tuple(Damage().items(data, "moves", read_move))[:MAX_MOVES],
        refusal=Refusal(refusal) if refusal in (Refusal.REMOVED, Refusal.CLOSED) else None,
        heard_at=now,
    )
    return guest, _read_bookmark(data)
