"""The host's side of the protocol.

The host checks its guests' moves, and sends each only what their seat may know. `admission.py`
decides who gets a seat.
"""

from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json
from hearts.features.friends.protocol import messages
from hearts.features.friends.protocol.farewell import Farewell
from hearts.features.friends.protocol.messages import GuestMessage, Post, Refusal, StateUpdate
from hearts.features.friends.protocol.room import Room
from hearts.features.friends.protocol.seats import Identity, Player, Presence, Status
from hearts.links.invitation import Invitation

AWAY_SECONDS = 8.0  # Three heartbeats missed.
REACTION_SECONDS = 3.0
# The rate limit for each sender: ten messages a second, and thirty at once.
SECONDS_PER_MESSAGE = 0.1
MAX_BURST_SECONDS = 3.0
MAX_CONTACTS = 64


class Contact(NamedTuple):
    """What the host remembers of anyone who has sent it a message, seated or not."""

    number: int = 0  # The number of their last message.
    identity: Identity = Identity()
    request: int = 0  # Counts the times that they have asked for a seat.
    refusal: Refusal | None = None  # How that request ended, if it has.
    is_known: bool = False  # They have been given a seat, now or earlier.
    needs_consent: bool = False  # They lost their seat, so only the host can give them another.
    is_promised: bool = False  # The host has given them a computer's seat, from the next hand.
    # The rest is not saved.
    is_put_off: bool = False  # The host has answered their request with "Not now".
    has_other_version: bool = False
    heard_at: float = -inf
    asked_at: float = -inf
    busy_until: float = -inf  # For the rate limit: each message puts this later.
    game: int = 0  # The game that they last knew of.
    finished: int = 0  # How many of that game's finished rounds they have.

    def is_here(self, now: float) -> bool:
        """Return whether they have been heard from lately."""
        return now < self.heard_at + AWAY_SECONDS


class Reaction(NamedTuple):
    """A reaction that is shown beside a seat for a few seconds."""

    name: str
    ends_at: float


@dataclass(frozen=True)
class Host:
    """The room, and the host's exchange with each guest. A guest is known by their public key."""

    room: Room
    invitation: Invitation | None = None  # None if everyone plays on this device.
    key: str = ""  # The private key.
    number: int = 0  # The number of the last message sent.
    contacts: dict[str, Contact] = field(default_factory=dict)
    connected_at: float = inf  # Since when a broker has been in reach.
    reactions: dict[int, Reaction] = field(default_factory=dict)  # By seat.
    replies_due: tuple[str, ...] = ()
    last_broadcast: tuple[Room, tuple[Player, ...]] | None = None  # Sent to every guest.

    # Who is at the table

    def presence(self, seat: int, now: float) -> Presence:
        """Return whether a seat's person can be reached. Only a guest can be out of reach."""
        chair = self.room.chairs[seat]
        if not chair.status.is_held_by_guest:
            return Presence.HERE
        contact = self.contacts[chair.key]
        if contact.has_other_version:
            return Presence.OTHER_VERSION
        if contact.is_here(now):
            return Presence.HERE
        # Silence says nothing of a guest while the host could not have heard them.
        return Presence.AWAY if now >= self.connected_at + AWAY_SECONDS else Presence.UNKNOWN

    def players(self, now: float) -> tuple[Player, ...]:
        """Return the player in each seat, as everyone at the table sees them."""
        return tuple(
            Player(
                chair.status,
                chair.name,
                chair.face,
                self.presence(seat, now),
                self._reaction_of(seat, now),
                chair.tally,
            )
            for seat, chair in enumerate(self.room.chairs)
        )

    def askers(self, now: float) -> dict[str, Contact]:
        """Return the people who are waiting for a seat, in the order in which they came."""
        guests = self.room.guests
        return {
            key: contact
            for key, contact in self.contacts.items()
            if key not in guests and not contact.refusal and contact.is_here(now)
        }

    def needs_consent(self, contact: Contact) -> bool:
        """Return whether someone lost a seat here, going by their key or else by their name."""
        if contact.is_known:
            return contact.needs_consent
        unseated = (each.identity for each in self.contacts.values() if each.needs_consent)
        return any(each.has_name(contact.identity.name) for each in unseated)

    def _reaction_of(self, seat: int, now: float) -> str:
        reaction = self.reactions.get(seat)
        return reaction.name if reaction and now < reaction.ends_at else ""

    def update_for(self, seat: int, now: float) -> StateUpdate:
        """Return all that a seat may know of the table."""
        room, match = self.room, self.room.match
        finished = len(match.finished_rounds) if match else 0
        return StateUpdate(
            game=room.game,
            seat=seat,
            rules=room.rules,
            level=room.level,
            hints=room.hints,
            players=self.players(now),
            past=match.up_to(finished - 1) if match and finished else None,
            view=match.view(seat) if match and not match.over else None,
            computer_moves=tuple(by_seat[seat] for by_seat in room.computer_moves),
        )

    def next_change(self, now: float) -> float | None:
        """Return when someone will next count as away or a reaction will end, if either will."""
        silences = (self.connected_at, *(contact.heard_at for contact in self.contacts.values()))
        times = [since + AWAY_SECONDS for since in silences]
        times += [reaction.ends_at for reaction in self.reactions.values()]
        return min((time for time in times if now < time < inf), default=None)

    # Changes

    def with_room(self, room: Room) -> "Host":
        """Return the host with the room replaced."""
        return self if room is self.room else replace(self, room=room)

    def with_contact(self, key: str, contact: Contact) -> "Host":
        """Return the host with a contact replaced, and a message to them due."""
        contacts = self.contacts | {key: contact}
        return replace(self, contacts=contacts, replies_due=(*self.replies_due, key))

    def with_reaction(self, seat: int, name: str, now: float) -> "Host":
        """Return the host with a seat's reaction on show, unless its last one still is.

        That way nobody can make the table flicker.
        """
        if not name or self._reaction_of(seat, now):
            return self
        reaction = Reaction(name, now + REACTION_SECONDS)
        return replace(self, reactions=self.reactions | {seat: reaction})

    # Receiving

    def receive(self, sender: str, text: str, now: float) -> "Host":
        """Return the host after a message from the holder of a public key.

        A message that is old, unreadable or over the rate limit is dropped.
        """
        contact = self.contacts.get(sender, Contact())
        if contact.busy_until > now + MAX_BURST_SECONDS:
            return self
        try:
            number, data = messages.read_envelope(text, messages.MAX_GUEST_MESSAGE)
            is_this_version = data.get("version") == messages.VERSION
            message = messages.read_guest_message(data) if is_this_version else None
        except HeartsError:
            return self
        # A farewell is repeated under one number until it is answered.
        is_farewell_again = message and message.leaving and number == contact.number
        if number <= contact.number and not is_farewell_again:
            return self
        busy_until = max(now, contact.busy_until) + SECONDS_PER_MESSAGE
        contact = contact._replace(
            number=number, busy_until=busy_until, has_other_version=message is None
        )
        host = self if sender in self.contacts else self._with_room_for_a_contact()
        if not message:
            return host.with_contact(sender, contact)
        if message.leaving:
            return host._let_go(sender, contact)
        return host._hear(sender, contact, message, now)

    def _with_room_for_a_contact(self) -> "Host":
        """Forget someone if the list is full, choosing first among those who never had a seat."""
        if len(self.contacts) < MAX_CONTACTS:
            return self
        seated = {chair.key for chair in self.room.chairs}
        *_, forgotten = min(
            (contact.is_known, contact.needs_consent, contact.heard_at, key)
            for key, contact in self.contacts.items()
            if key not in seated
        )
        contacts = {key: contact for key, contact in self.contacts.items() if key != forgotten}
        replies_due = tuple(key for key in self.replies_due if key != forgotten)
        return replace(self, contacts=contacts, replies_due=replies_due)

    def _let_go(self, sender: str, contact: Contact) -> "Host":
        seat = self.room.guests.get(sender)
        room = self.room if seat is None else self.room.vacated(seat, may_return=True)
        contact = contact._replace(refusal=Refusal.LEFT, is_promised=False)
        return self.with_room(room).with_contact(sender, contact)

    def _hear(self, sender: str, contact: Contact, message: GuestMessage, now: float) -> "Host":
        """Note that the sender is here, and make their moves if they have a seat."""
        is_back, is_new_request = not contact.is_here(now), message.request != contact.request
        if is_new_request:
            contact = contact._replace(request=message.request, refusal=None, is_put_off=False)
        contact = contact._replace(
            identity=message.identity,
            heard_at=now,
            asked_at=now if is_back or is_new_request else contact.asked_at,
            game=message.game,
            finished=message.finished,
        )
        host, room = self.with_contact(sender, contact), self.room
        seat = room.guests.get(sender)
        if seat is None:
            return host
        if is_back or message.takes_seat_back:
            room = room.with_status(seat, Status.GUEST)
        if room.chairs[seat].status is Status.GUEST:
            for move in message.moves:
                room = room.with_move_if_legal(seat, move)
        return host.with_room(room).with_reaction(seat, message.reaction, now)

    # Sending

    def send_due(self, now: float, wall: float) -> tuple["Host", list[Post]]:
        """Return the host after sending, and the messages to send.

        Each message received gets a reply, and every guest is sent any change to the table.
        """
        players, recipients = self.players(now), self.replies_due
        if not self._has_broadcast(players):
            # Whoever made the change has it on show already, so the others go first.
            recipients = (*(key for key in self.room.guests if key not in recipients), *recipients)
        if not recipients:
            return self, []
        number = messages.next_number(self.number, wall)
        posts = [
            Post(key, messages.write_envelope(number, self._reply(key, now)))
            for key in dict.fromkeys(recipients)
        ]
        host = replace(self, number=number, replies_due=(), last_broadcast=(self.room, players))
        return host, posts

    def _has_broadcast(self, players: tuple[Player, ...]) -> bool:
        """Return whether every guest has been sent the present room and those players."""
        if self.last_broadcast is None:
            return False
        sent_room, sent_players = self.last_broadcast
        return sent_room is self.room and sent_players == players

    def _reply(self, key: str, now: float) -> Json:
        contact, seat = self.contacts[key], self.room.guests.get(key)
        if seat is None or contact.has_other_version:
            return {"heard": contact.number, "refusal": self._refusal(contact)}
        known = contact.finished if contact.game == self.room.game else 0
        return {"heard": contact.number} | messages.write_update(self.update_for(seat, now), known)

    def _refusal(self, contact: Contact) -> Refusal:
        if contact.has_other_version:
            return Refusal.VERSION
        if contact.refusal:
            return contact.refusal
        if contact.is_promised and self.room.match and self.room.seats(Status.COMPUTER):
            return Refusal.NEXT_HAND
        if self.needs_consent(contact):
            return Refusal.CONSENT
        return Refusal.BEGUN if self.room.match else Refusal.FULL

    def farewell(self, now: float, wall: float) -> Farewell:
        """Return the message that tells the guests and anyone waiting that the table is closed."""
        number = messages.next_number(self.number, wall)
        text = messages.write_envelope(number, {"heard": 0, "refusal": Refusal.CLOSED})
        return Farewell(text, (*self.room.guests, *self.askers(now)))
