"""A guest's side of the protocol.

A guest sends a heartbeat every few seconds, and repeats each move until the host acknowledges it.
"""

from dataclasses import dataclass, replace

from hearts.engine.errors import HeartsError
from hearts.features.friends.protocol import messages
from hearts.features.friends.protocol.messages import GuestMessage, Post, Refusal, StateUpdate
from hearts.features.friends.protocol.room import Move
from hearts.links.invitation import VERSION, Invitation

HEARTBEAT_SECONDS = 2.5
RETRY_SECONDS = 0.8  # Between messages, while the guest waits for a seat or an acknowledgement.
HOST_TIMEOUT_SECONDS = 8.0


@dataclass(frozen=True)
class Guest:
    """What a guest's device knows of the table, and what it has yet to tell the host."""

    invitation: Invitation
    key: str = ""  # The private key, once it has been made.
    number: int = 0  # The number of the last message sent.
    host_number: int = 0  # The number of the last message received.
    moves: tuple[Move, ...] = ()  # Those that the host has not acknowledged.
    moves_sent_in: int | None = None  # The number of the first message that held them all.
    refusal: Refusal | None = None
    update: StateUpdate | None = None  # The latest from the host.
    heard_at: float = 0.0  # When the host last wrote, or when the wait for it began.
    sent_at: float | None = None  # None if a message is due at once.
    reaction: str = ""  # To go with the next message.

    @property
    def times_out_at(self) -> float:
        """When the host will count as away, if nothing more arrives."""
        return self.heard_at + HOST_TIMEOUT_SECONDS

    @property
    def next_message_at(self) -> float | None:
        """When the next heartbeat or retry is due. None if there is none to wait for."""
        if self.refusal or not self.key or self.sent_at is None:
            return None
        is_up_to_date = self.update is not None and not self.moves
        return self.sent_at + (HEARTBEAT_SECONDS if is_up_to_date else RETRY_SECONDS)

    def with_move(self, move: Move) -> "Guest":
        """Return the guest with a move queued, to be sent at once."""
        moves = (*self.moves, move)[: messages.MAX_MOVES]
        return replace(self, moves=moves, moves_sent_in=None, sent_at=None)

    def receive(self, text: str, now: float) -> "Guest":
        """Return the guest after a message from the host. An old or unreadable one is dropped."""
        try:
            number, data = messages.read_envelope(text, messages.MAX_STATE_UPDATE)
            acknowledged = messages.read_count(data, "heard")
        except HeartsError:
            return self
        if number <= self.host_number or self.refusal:
            return self
        guest = replace(self, host_number=number, heard_at=now)
        if data.get("version") != VERSION:
            return replace(guest, refusal=Refusal.VERSION)
        if data.get("refusal") in tuple(Refusal):
            return replace(guest, refusal=Refusal(data["refusal"]), moves=())
        try:
            update = messages.read_update(data, self.update)
        except HeartsError:  # Only the host can have sent it, so the host runs another version.
            return replace(guest, refusal=Refusal.VERSION)
        if not update:
            return guest
        has_all_moves = self.moves_sent_in is not None and acknowledged >= self.moves_sent_in
        return replace(guest, update=update, moves=() if has_all_moves else self.moves)

    def send_due(
        self, name: str, face: str, now: float, wall: float, leaving: bool = False
    ) -> tuple["Guest", list[Post]]:
        """Return the guest after sending, and the message to send if one is due."""
        if self.refusal or not self.key:
            return self, []
        due_at = self.next_message_at
        if not leaving and due_at is not None and now < due_at:
            return self, []
        game, finished = (self.update.game, self.update.finished) if self.update else (0, 0)
        message = GuestMessage(name, face, game, finished, self.moves, self.reaction, leaving)
        number = messages.next_number(self.number, wall)
        text = messages.write_envelope(number, messages.write_guest_message(message))
        moves_sent_in = self.moves_sent_in or number
        guest = replace(self, number=number, moves_sent_in=moves_sent_in, sent_at=now, reaction="")
        return guest, [Post(self.invitation.host, text)]
