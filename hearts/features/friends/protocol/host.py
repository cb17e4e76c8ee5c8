"""The host's side of the protocol.

The host seats guests, checks their moves, and sends each only what their seat may know.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json
from hearts.features.friends.protocol import messages
from hearts.features.friends.protocol.messages import (
    GuestMessage,
    Player,
    PlayerKind,
    Post,
    Refusal,
    StateUpdate,
)
from hearts.features.friends.protocol.room import NOBODY, Chair, Room
from hearts.links.invitation import VERSION, Invitation

AWAY_SECONDS = 8.0  # Three heartbeats missed.
REACTION_SECONDS = 3.0
# The rate limit for each sender: ten messages a second, and thirty at once.
SECONDS_PER_MESSAGE = 0.1
MAX_BURST_SECONDS = 3.0
MAX_CONTACTS = 64


class Contact(NamedTuple):
    """What the host remembers of anyone who has sent it a message, seated or not."""

    number: int = 0  # The number of their last message.
    removed: bool = False
    heard_at: float = 0.0
    busy_until: float = 0.0  # For the rate limit: each message puts this later.
    game: int = 0  # The game that they last knew of.
    finished: int = 0  # How many of that game's finished rounds they have.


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
    reactions: dict[int, Reaction] = field(default_factory=dict)  # By seat.
    replies_due: dict[str, Refusal | None] = field(default_factory=dict)  # None for an update.
    last_broadcast: tuple[Room, tuple[Player, ...]] | None = None  # Sent to every guest.

    def players(self, now: float) -> tuple[Player, ...]:
        """Return the player in each seat, as everyone at the table sees them."""
        faces = self.room.faces
        return tuple(self._player(seat, face, now) for seat, face in enumerate(faces))

    def _player(self, seat: int, face: str, now: float) -> Player:
        chair = self.room.chairs[seat]
        if chair.is_guest:
            kind = PlayerKind.GUEST
        else:
            kind = PlayerKind.COMPUTER if chair.is_empty else PlayerKind.HOST
        away = chair.is_guest and now >= self.contacts[chair.who].heard_at + AWAY_SECONDS
        return Player(kind, chair.name, face, away, chair.stand_in, self._reaction_of(seat, now))

    def _reaction_of(self, seat: int, now: float) -> str:
        reaction = self.reactions.get(seat)
        return reaction.name if reaction and now < reaction.ends_at else ""

    def update_for(self, seat: int, now: float) -> StateUpdate:
        """Return all that a seat may know of the table."""
        room, match = self.room, self.room.match
        finished = len(match.finished_rounds) if match else 0
        past = match.up_to(finished - 1) if match and finished else None
        view = match.view(seat) if match and not match.over else None
        return StateUpdate(
            room.game, seat, room.rules, room.level, room.hints, self.players(now), past, view
        )

    def next_change(self, now: float) -> float | None:
        """Return when a guest will next count as away or a reaction will end, if either will."""
        times = [contact.heard_at + AWAY_SECONDS for contact in self.contacts.values()]
        times += [reaction.ends_at for reaction in self.reactions.values()]
        return min((time for time in times if time > now), default=None)

    def with_room(self, room: Room) -> "Host":
        """Return the host with the room replaced."""
        return self if room is self.room else replace(self, room=room)

    def with_reaction(self, seat: int, name: str, now: float) -> "Host":
        """Return the host with a seat's reaction on show, unless its last one still is.

        That way nobody can make the table flicker.
        """
        if not name or self._reaction_of(seat, now):
            return self
        reaction = Reaction(name, now + REACTION_SECONDS)
        return replace(self, reactions=self.reactions | {seat: reaction})

    def without_player(self, seat: int) -> "Host":
        """Return the host with a person removed. The computer takes their seat for good."""
        chair = self.room.chairs[seat]
        host = self.with_room(self.room.with_chair(seat, Chair()))
        if not chair.is_guest:
            return host
        contacts = self.contacts | {chair.who: self.contacts[chair.who]._replace(removed=True)}
        return replace(host, contacts=contacts)._with_reply_due(chair.who, Refusal.REMOVED)

    def closed(self) -> "Host":
        """Return the host, about to tell every guest that the table is closed."""
        return replace(self, replies_due=dict.fromkeys(self.room.guests, Refusal.CLOSED))

    def _with_reply_due(self, who: str, refusal: Refusal | None = None) -> "Host":
        return replace(self, replies_due=self.replies_due | {who: refusal})

    def receive(self, sender: str, text: str, now: float) -> "Host":
        """Return the host after a message from the holder of a public key.

        A message that is old, unreadable or over the rate limit is dropped.
        """
        contact = self.contacts.get(sender, Contact(busy_until=now))
        is_one_too_many = sender not in self.contacts and len(self.contacts) >= MAX_CONTACTS
        if is_one_too_many or contact.busy_until > now + MAX_BURST_SECONDS:
            return self
        try:
            number, data = messages.read_envelope(text, messages.MAX_GUEST_MESSAGE)
            if number <= contact.number:
                return self
            message = messages.read_guest_message(data) if data.get("version") == VERSION else None
        except HeartsError:
            return self
        busy_until = max(now, contact.busy_until) + SECONDS_PER_MESSAGE
        contact = contact._replace(number=number, heard_at=now, busy_until=busy_until)
        if message:
            contact = contact._replace(game=message.game, finished=message.finished)
        host = replace(self, contacts=self.contacts | {sender: contact})
        if not message:
            return host._with_reply_due(sender, Refusal.VERSION)
        return host._apply(sender, message, now)

    def _apply(self, sender: str, message: GuestMessage, now: float) -> "Host":
        """Seat or refuse the sender, and make their moves."""
        room, seat = self.room, self.room.seat_of(sender)
        if message.leaving:
            return self if seat is None else self.with_room(room.with_chair(seat, Chair()))
        if self.contacts[sender].removed:
            return self._with_reply_due(sender, Refusal.REMOVED)
        if seat is None and room.match:
            return self._with_reply_due(sender, Refusal.BEGUN)
        if seat is None:
            seat = room.seat_of(NOBODY)
        if seat is None:
            return self._with_reply_due(sender, Refusal.FULL)
        chair = room.chairs[seat]._replace(who=sender, name=message.name, face=message.face)
        room = room.with_chair(seat, chair)
        if not chair.stand_in:
            for move in message.moves:
                room = room.with_move_if_legal(seat, move)
        host = self.with_room(room).with_reaction(seat, message.reaction, now)
        return host._with_reply_due(sender)

    def send_due(self, now: float, wall: float) -> tuple["Host", list[Post]]:
        """Return the host after sending, and the messages to send.

        Each message received gets a reply, and every guest is sent any change to the table.
        """
        players, replies = self.players(now), self.replies_due
        if not self._has_broadcast(players):
            replies = dict.fromkeys(self.room.guests) | replies
        if not replies:
            return self, []
        number = messages.next_number(self.number, wall)
        posts = [
            Post(who, messages.write_envelope(number, self._reply(who, refusal, now)))
            for who, refusal in replies.items()
        ]
        host = replace(self, number=number, replies_due={}, last_broadcast=(self.room, players))
        return host, posts

    def _has_broadcast(self, players: tuple[Player, ...]) -> bool:
        """Return whether every guest has been sent the present room and those players."""
        if self.last_broadcast is None:
            return False
        sent_room, sent_players = self.last_broadcast
        return sent_room is self.room and sent_players == players

    def _reply(self, who: str, refusal: Refusal | None, now: float) -> Json:
        contact, seat = self.contacts[who], self.room.seat_of(who)
        if refusal or seat is None:
            return {"heard": contact.number, "refusal": refusal or Refusal.REMOVED}
        known = contact.finished if contact.game == self.room.game else 0
        return {"heard": contact.number} | messages.write_update(self.update_for(seat, now), known)
