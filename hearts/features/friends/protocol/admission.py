"""Decides who gets a seat: by themselves where that is safe, and otherwise by the host's choice."""

from typing import NamedTuple

from hearts.features.friends.protocol.host import Contact, Host
from hearts.features.friends.protocol.messages import Refusal
from hearts.features.friends.protocol.room import Room
from hearts.features.friends.protocol.seats import Identity, Presence, Status


class Request(NamedTuple):
    """Someone who is waiting for a seat, and the seats that the host could give them."""

    key: str
    identity: Identity
    absent_seats: tuple[int, ...]  # The likeliest to be their own comes first.
    can_replace_computer: bool
    is_put_off: bool


def settle(host: Host, now: float) -> Host:
    """Seat everyone who needs no decision of the host's, and take up new names and faces."""
    for key, contact in host.askers(now).items():
        host = _seat_if_welcome(host, key, contact)
    room = host.room
    for key, seat in room.guests.items():
        if host.contacts[key].is_here(now):
            room = room.with_identity(seat, host.contacts[key].identity)
    return host.with_room(room)


def _seat_if_welcome(host: Host, key: str, contact: Contact) -> Host:
    room = host.room
    for seat in room.seats(Status.LEFT):
        if room.chairs[seat].key == key:
            return _seated(host, key, room.with_status(seat, Status.GUEST))
    is_welcome = contact.is_promised or not (room.match or host.needs_consent(contact))
    free = room.seats(Status.COMPUTER)
    if is_welcome and free and room.takes_newcomers:
        return _seated(host, key, room.with_newcomer(free[0], key, contact.identity))
    return host


def _seated(host: Host, key: str, room: Room) -> Host:
    contact = host.contacts[key]._replace(is_known=True, needs_consent=False, is_promised=False)
    return host.with_room(room).with_contact(key, contact)


def _unseated(host: Host, seat: int, refusal: Refusal) -> Host:
    """Tell a seat's guest, if it has one, that they have lost it."""
    chair = host.room.chairs[seat]
    if not chair.status.is_held_by_guest:
        return host
    contact = host.contacts[chair.key]._replace(refusal=refusal, needs_consent=True)
    return host.with_contact(chair.key, contact)


def requests(host: Host, now: float) -> list[Request]:
    """Return the requests for a seat that wait for the host's answer."""
    room, askers = host.room, host.askers(now)
    if not askers:
        return []
    absent = room.seats(Status.LEFT)
    absent += [seat for seat in room.guests.values() if host.presence(seat, now).is_absent]
    promised = [key for key, contact in askers.items() if contact.is_promised]
    free = len(room.seats(Status.COMPUTER))

    def request(key: str, contact: Contact) -> Request:
        # Someone who has changed device asks before their old one counts as away. Until every
        # guest is accounted for, the host could give them a computer's seat by mistake.
        is_clear = all(
            seat in absent or host.contacts[guest].heard_at >= contact.asked_at
            for guest, seat in room.guests.items()
        )
        own = [seat for seat in absent if contact.identity.has_name(room.chairs[seat].name)]
        seats = tuple(dict.fromkeys([*own, *absent]))
        has_room = is_clear and free > len(promised)
        return Request(key, contact.identity, seats, has_room, contact.is_put_off)

    return [request(key, contact) for key, contact in askers.items() if key not in promised[:free]]


def admit(host: Host, key: str, seat: int | None, now: float) -> Host:
    """Give someone who is waiting an absent person's seat, or with None a computer's."""
    request = next((each for each in requests(host, now) if each.key == key), None)
    if request and seat is None and request.can_replace_computer:
        return host.with_contact(key, host.contacts[key]._replace(is_known=True, is_promised=True))
    if request and seat is not None and seat in request.absent_seats:
        room = host.room.with_successor(seat, key, request.identity)
        return _seated(_unseated(host, seat, Refusal.REPLACED), key, room)
    return host


def put_off(host: Host, key: str) -> Host:
    """Stop asking the host about someone. They go on waiting."""
    if key not in host.contacts:
        return host
    return host.with_contact(key, host.contacts[key]._replace(is_put_off=True))


def remove(host: Host, seat: int) -> Host:
    """Take a person's seat away. A guest can then come back only if the host agrees."""
    return _unseated(host, seat, Refusal.REMOVED).with_room(host.room.vacated(seat))


def missing_seats(host: Host, now: float) -> list[int]:
    """Return the seats of the guests who are not known to be here."""
    seats = host.room.guests.values()
    return [seat for seat in seats if host.presence(seat, now) is not Presence.HERE]


def deal(host: Host, now: float) -> Host:
    """Deal a game from the lobby. The computer stands in for anyone who is missing.

    A missing guest with the name of one who is here has changed browser, and is not dealt in twice.
    """
    missing = missing_seats(host, now)
    here = [host.contacts[key] for key, seat in host.room.guests.items() if seat not in missing]
    for seat in missing:
        if any(contact.identity.has_name(host.room.chairs[seat].name) for contact in here):
            host = _unseated(host, seat, Refusal.REPLACED).with_room(host.room.vacated(seat))
        else:
            host = host.with_room(host.room.with_status(seat, Status.STAND_IN))
    return host.with_room(host.room.dealt())
