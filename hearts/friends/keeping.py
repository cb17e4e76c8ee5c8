"""What a host or a guest saves in order to resume. It holds keys, and so is in no backup."""

import json
import re

from hearts.ai.levels import LEVELS
from hearts.app.cast import FACES
from hearts.app.settings import clean_name
from hearts.app.slots import FORMAT_VERSION, check_version
from hearts.engine.fields import Json, parse_json, read_field, read_list, require
from hearts.engine.record import read_record, write_record
from hearts.engine.rules import Rules
from hearts.friends.guest import Guest
from hearts.friends.host import Contact, Host
from hearts.friends.invitation import KEY_BYTES, read_invitation
from hearts.friends.messages import Refusal, read_choice, read_count, read_moves, write_moves
from hearts.friends.room import HERE, Chair, Room

Bookmark = tuple[int, int]  # The game and the round that the page was showing.


def write_kept(end: Host | Guest, bookmark: Bookmark, tab: int) -> str:
    """`tab` differs between tabs, so that one can tell when another has taken over."""
    common = {
        "version": FORMAT_VERSION,
        "invitation": end.invitation.code if end.invitation else "",
        "key": end.key,
        "number": end.number,
        "bookmark": bookmark,
        "tab": tab,
    }
    own = _write_host(end) if isinstance(end, Host) else _write_guest(end)
    return json.dumps(common | own, separators=(",", ":"))


def _write_host(host: Host) -> Json:
    room = host.room
    return {
        "level": room.level,
        "hints": room.hints,
        "game": room.game,
        "chairs": [chair._asdict() for chair in room.chairs],
        "contacts": [
            {"who": who, "number": contact.number, "removed": contact.removed}
            for who, contact in host.contacts.items()
        ],
    } | (write_record(room.match) if room.match else {"rules": room.rules.changes()})


def _write_guest(guest: Guest) -> Json:
    refusal, moves = guest.refusal or "", write_moves(guest.moves)
    return {"host_number": guest.host_number, "moves": moves, "refusal": refusal}


def _opened(text: str) -> tuple[Json, Bookmark]:
    data = parse_json(text)
    check_version(data)
    assert isinstance(data, dict)
    game, index = read_list(data, "bookmark", int, 2)
    require(index >= 0, "bookmark")
    return data, (game, index)


def read_host(text: str, seed: int, now: float) -> tuple[Host, Bookmark]:
    """Guests are given their usual time to be heard from."""
    data, bookmark = _opened(text)
    rules, code = Rules.from_changes(data.get("rules")), read_field(data, "invitation", str)
    contacts = {
        read_field(entry, "who", str): Contact(
            read_count(entry, "number"), read_field(entry, "removed", bool), now
        )
        for entry in read_list(data, "contacts", dict)
    }
    require(all(re.fullmatch(f"[0-9a-f]{{{2 * KEY_BYTES}}}", who) for who in contacts), "contacts")
    chairs = tuple(
        Chair(
            read_choice(entry, "who", ("", HERE, *contacts)),
            clean_name(read_field(entry, "name", str)),
            read_choice(entry, "face", FACES if entry.get("who") else ("",)),
            read_field(entry, "stand_in", bool),
        )
        for entry in read_list(data, "chairs", dict, rules.variant.players)
    )
    require(chairs[0].who == HERE, "chairs")
    match = read_record(data) if "rounds" in data else None
    require(not match or match.over == match.round.over, "rounds")
    level, hints = read_choice(data, "level", LEVELS), read_field(data, "hints", bool)
    room = Room(rules, level, chairs, seed, hints, read_count(data, "game"), match)
    invitation, key = read_invitation(code) if code else None, read_field(data, "key", str)
    return Host(room, invitation, key, read_count(data, "number"), contacts), bookmark


def read_guest(text: str, now: float) -> tuple[Guest, Bookmark]:
    data, bookmark = _opened(text)
    refusal = read_choice(data, "refusal", ("", *Refusal))
    guest = Guest(
        read_invitation(read_field(data, "invitation", str)),
        read_field(data, "key", str),
        read_count(data, "number"),
        read_count(data, "host_number"),
        read_moves(data),
        refusal=Refusal(refusal) if refusal in (Refusal.REMOVED, Refusal.CLOSED) else None,
        heard_at=now,
    )
    return guest, bookmark
