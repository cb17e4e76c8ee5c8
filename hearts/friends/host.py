"""The host's end: it seats guests, checks their moves, and tells each only what they may know."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json
from hearts.friends import messages
from hearts.friends.invitation import VERSION, Invitation
from hearts.friends.messages import GuestMessage, Player, Post, Refusal, Role, StateUpdate
from hearts.friends.room import Chair, Room

AWAY_SECONDS = 8.0  # Three letters missed.
REACTION_SECONDS = 3.0
LETTER_SECONDS, MAX_BURST_SECONDS = 0.1, 3.0  # Ten letters a second, and thirty at once.
MAX_CONTACTS = 64


class Contact(NamedTuple):
    """Anyone who has written, seated or not."""

    number: int = 0  # Of their last letter.
    removed: bool = False
    heard_at: float = 0.0
    busy_until: float = 0.0
    game: int = 0
    finished: int = 0


@dataclass(frozen=True)
class Host:
    room: Room
    invitation: Invitation | None = None  # None on one device.
    key: str = ""  # The private one.
    number: int = 0  # Of the last message sent.
    contacts: dict[str, Contact] = field(default_factory=dict)
    reactions: dict[int, tuple[str, float]] = field(default_factory=dict)  # And when each ends.
    answers: dict[str, Refusal | None] = field(default_factory=dict)  # Those that are owed.
    told: tuple[Room, tuple[Player, ...]] | None = None  # What every guest was last sent.

    def players(self, now: float) -> tuple[Player, ...]:
        def player(seat: int, chair: Chair, face: str) -> Player:
            role = Role.GUEST if chair.guest else Role.HOST if chair.who else Role.COMPUTER
            away = chair.guest and now >= self.contacts[chair.who].heard_at + AWAY_SECONDS
            reaction, ends = self.reactions.get(seat, ("", now))
            return Player(role, chair.name, face, away, chair.stand_in, reaction * (now < ends))

        room = self.room
        return tuple(map(player, room.rules.variant.seats, room.chairs, room.faces))

    def telling(self, seat: int, now: float) -> StateUpdate:
        room, match = self.room, self.room.match
        finished = len(match.finished_rounds) if match else 0
        past = match.up_to(finished - 1) if match and finished else None
        view = match.view(seat) if match and not match.over else None
        return StateUpdate(
            room.game, seat, room.rules, room.level, room.hints, self.players(now), past, view
        )

    def next_change(self, now: float) -> float | None:
        """When someone will be away, or a reaction over."""
        ends = [contact.heard_at + AWAY_SECONDS for contact in self.contacts.values()]
        ends += [end for _, end in self.reactions.values()]
        return min((end for end in ends if end > now), default=None)

    def with_room(self, room: Room) -> "Host":
        return self if room is self.room else replace(self, room=room)

    def reacted(self, seat: int, reaction: str, now: float) -> "Host":
        """One at a time, so that nobody can make the table flicker."""
        if not reaction or now < self.reactions.get(seat, ("", now))[1]:
            return self
        return replace(self, reactions=self.reactions | {seat: (reaction, now + REACTION_SECONDS)})

    def without(self, seat: int) -> "Host":
        """The computer takes the seat for good."""
        chair, host = self.room.chairs[seat], self.with_room(self.room.with_chair(seat, Chair()))
        if not chair.guest:
            return host
        contacts = self.contacts | {chair.who: self.contacts[chair.who]._replace(removed=True)}
        return replace(host, contacts=contacts)._owing(chair.who, Refusal.REMOVED)

    def closed(self) -> "Host":
        return replace(self, answers=dict.fromkeys(self.room.guests, Refusal.CLOSED))

    def _owing(self, who: str, refusal: Refusal | None = None) -> "Host":
        return replace(self, answers=self.answers | {who: refusal})

    def heard(self, who: str, text: str, now: float) -> "Host":
        """`who` is the key that opened the letter. What is old, hasty or unreadable is dropped."""
        contact = self.contacts.get(who, Contact(busy_until=now))
        crowded = who not in self.contacts and len(self.contacts) >= MAX_CONTACTS
        if crowded or contact.busy_until > now + MAX_BURST_SECONDS:
            return self
        try:
            number, data = messages.opened(text, messages.MAX_GUEST_MESSAGE)
            if number <= contact.number:
                return self
            letter = messages.read_letter(data) if data.get("version") == VERSION else None
        except HeartsError:
            return self
        busy_until = max(now, contact.busy_until) + LETTER_SECONDS
        contact = contact._replace(number=number, heard_at=now, busy_until=busy_until)
        if letter:
            contact = contact._replace(game=letter.game, finished=letter.finished)
        host = replace(self, contacts=self.contacts | {who: contact})
        return host._read(who, letter, now) if letter else host._owing(who, Refusal.VERSION)

    def _read(self, who: str, letter: GuestMessage, now: float) -> "Host":
        room, seat = self.room, self.room.seat_of(who)
        if letter.leaving:
            return self if seat is None else self.with_room(room.with_chair(seat, Chair()))
        if self.contacts[who].removed:
            return self._owing(who, Refusal.REMOVED)
        if seat is None and (room.match or (seat := room.seat_of("")) is None):
            return self._owing(who, Refusal.BEGUN if room.match else Refusal.FULL)
        chair = room.chairs[seat]._replace(who=who, name=letter.name, face=letter.face)
        room = room.with_chair(seat, chair)
        for move in () if chair.stand_in else letter.moves:
            room = room.after(seat, move)
        return self.with_room(room).reacted(seat, letter.reaction, now)._owing(who)

    def posts(self, now: float, wall: float) -> tuple["Host", list[Post]]:
        """An answer to each letter, and any news to every guest."""
        state, answers = (self.room, self.players(now)), self.answers
        if not self.told or self.told[0] is not self.room or self.told[1] != state[1]:
            answers = dict.fromkeys(self.room.guests) | answers
        if not answers:
            return self, []
        number = messages.next_number(self.number, wall)
        posts = [
            Post(who, messages.envelope(number, self._answer(who, refusal, now)))
            for who, refusal in answers.items()
        ]
        return replace(self, number=number, answers={}, told=state), posts

    def _answer(self, who: str, refusal: Refusal | None, now: float) -> Json:
        contact, seat = self.contacts[who], self.room.seat_of(who)
        if refusal or seat is None:
            return {"heard": contact.number, "refusal": refusal or Refusal.REMOVED}
        known = contact.finished if contact.game == self.room.game else 0
        return {"heard": contact.number} | messages.write_telling(self.telling(seat, now), known)
