"""A guest's side of the protocol.

A guest sends a heartbeat every few seconds, and repeats each move until the host acknowledges it.
"""

from dataclasses import dataclass, replace

from hearts.engine.errors import HeartsError
from hearts.features.friends.protocol import messages
from hearts.features.friends.protocol.farewell import Farewell
from hearts.features.friends.protocol.messages import (
    FINAL_REFUSALS,
    GuestMessage,
    Post,
    Refusal,
    StateUpdate,
)
from hearts.features.friends.protocol.room import Move
from hearts.features.friends.protocol.seats import Identity, Presence, Status
from hearts.links.invitation import Invitation
from hearts.player.avatars import FACES

HEARTBEAT_SECONDS = 2.5
RETRY_SECONDS = 0.8  # Between messages, while the guest waits for an answer.
HOST_TIMEOUT_SECONDS = 8.0
LONG_SILENCE_SECONDS = 45.0


@dataclass(frozen=True)
class Guest:
    """What a guest's device knows of the table, and what it has yet to tell the host."""

    invitation: Invitation
    key: str  # The private key. It is kept for as long as the invitation, seated or not.
    number: int = 0  # The number of the last message sent.
    request: int = 0  # Counts the times that they have asked for a seat.
    is_seated: bool = False
    refusal: Refusal | None = None
    moves: tuple[Move, ...] = ()  # Those that the host has not acknowledged.
    left_at: int = 0  # In seconds since 1970, until the host has heard that they left.
    # The rest is not saved.
    update: StateUpdate | None = None  # The latest from the host.
    # The host's messages are ordered by which of the guest's it had heard, and only then by their
    # own number. So a wrong number misleads the guest only until the next heartbeat.
    latest: tuple[int, int] = (0, 0)
    moves_sent_in: int | None = None  # The number of the first message that held them all.
    heard_at: float = 0.0  # When the host last wrote, or when the wait for it began.
    sent_at: float | None = None  # None if a message is due at once.
    reaction: str = ""  # To go with the next message.
    takes_seat_back: bool = False  # From the computer.

    @property
    def is_gone(self) -> bool:
        """Whether they have neither a seat nor a request for one, and so need no connection."""
        return self.refusal in FINAL_REFUSALS

    @property
    def times_out_at(self) -> float:
        """When the host will count as away, if nothing more arrives."""
        return self.heard_at + HOST_TIMEOUT_SECONDS

    @property
    def despairs_at(self) -> float:
        """When the host will have been silent for so long that it may never answer."""
        return self.heard_at + LONG_SILENCE_SECONDS

    @property
    def next_message_at(self) -> float | None:
        """When the next heartbeat or retry is due. None if there is none to wait for."""
        if self.is_gone or self.sent_at is None:
            return None
        is_answered = self.refusal or (self.update and not self.moves and not self.takes_seat_back)
        is_urgent = not is_answered and self.sent_at < self.times_out_at
        return self.sent_at + (RETRY_SECONDS if is_urgent else HEARTBEAT_SECONDS)

    def resumed(self, now: float) -> "Guest":
        """Return the guest about to connect, who will believe only answers to new messages."""
        return replace(self, latest=(self.number + 1, 0), heard_at=now, sent_at=None)

    def asking(self, now: float) -> "Guest":
        """Return the guest with a new request for a seat."""
        return replace(self.resumed(now), request=self.request + 1, refusal=None, left_at=0)

    def with_move(self, move: Move) -> "Guest":
        """Return the guest with a move queued, to be sent at once."""
        moves = (*self.moves, move)[: messages.MAX_MOVES]
        return replace(self, moves=moves, moves_sent_in=None, sent_at=None)

    def receive(self, text: str, now: float) -> "Guest":
        """Return the guest after a message from the host. An old or unreadable one is dropped."""
        try:
            return self if self.is_gone else self._after(text, now)
        except HeartsError:
            return self

    def _after(self, text: str, now: float) -> "Guest":
        number, data = messages.read_envelope(text, messages.MAX_STATE_UPDATE)
        heard = messages.read_count(data, "heard")
        if data.get("refusal") == Refusal.CLOSED:  # A table never reopens, so this is never old.
            return replace(self, refusal=Refusal.CLOSED, is_seated=False, moves=())
        if (heard, number) <= self.latest or heard > self.number:
            return self
        guest = replace(self, latest=(heard, number), heard_at=now)
        if messages.read_count(data, "version") != messages.VERSION:
            return replace(guest, refusal=Refusal.VERSION)
        if "refusal" in data:
            refusal = Refusal(messages.read_choice(data, "refusal", tuple(Refusal)))
            if refusal is Refusal.VERSION:
                return replace(guest, refusal=refusal)
            return replace(guest, refusal=refusal, is_seated=False, update=None, moves=())
        update = messages.read_update(data, self.update)
        return guest._with_update(update, heard) if update else guest

    def _with_update(self, update: StateUpdate, heard: int) -> "Guest":
        own = update.players[update.seat]
        has_all_moves = self.moves_sent_in is not None and heard >= self.moves_sent_in
        return replace(
            self,
            update=update,
            is_seated=True,
            refusal=None,
            moves=() if has_all_moves else self.moves,
            takes_seat_back=self.takes_seat_back and own.status is Status.STAND_IN,
            # A host that is unsure of the guest is answered at once.
            sent_at=self.sent_at if own.presence is Presence.HERE else None,
        )

    def send_due(self, identity: Identity, now: float, wall: float) -> tuple["Guest", list[Post]]:
        """Return the guest after sending, and the message to send if one is due."""
        due_at = self.next_message_at
        if self.is_gone or (due_at is not None and now < due_at):
            return self, []
        game, finished = (self.update.game, self.update.finished) if self.update else (0, 0)
        message = GuestMessage(
            identity, self.request, game, finished, self.moves, self.reaction, self.takes_seat_back
        )
        number = messages.next_number(self.number, wall)
        text = messages.write_envelope(number, messages.write_guest_message(message))
        moves_sent_in = self.moves_sent_in or number
        guest = replace(self, number=number, moves_sent_in=moves_sent_in, sent_at=now, reaction="")
        return guest, [Post(self.invitation.host, text)]

    def left(self, wall: float) -> "Guest":
        """Return the guest once they have given up their seat, or their request for one."""
        return replace(
            self,
            number=messages.next_number(self.number, wall),
            is_seated=False,
            refusal=Refusal.CLOSED if self.refusal is Refusal.CLOSED else Refusal.LEFT,
            moves=(),
            left_at=int(wall) if self.is_seated else 0,
        )

    @property
    def farewell(self) -> Farewell:
        """The message that tells the host that this guest has left."""
        message = GuestMessage(Identity("", FACES[0]), self.request, leaving=True)
        text = messages.write_envelope(self.number, messages.write_guest_message(message))
        return Farewell(text, (self.invitation.host,))
