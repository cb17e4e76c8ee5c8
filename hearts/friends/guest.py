"""A guest's end: it writes every few seconds, and repeats each move until the host has had it."""

from dataclasses import dataclass, replace

from hearts.engine.errors import HeartsError
from hearts.friends import messages
from hearts.friends.invitation import VERSION, Invitation
from hearts.friends.messages import GuestMessage, Post, Refusal, StateUpdate
from hearts.friends.room import Move

LETTER_SECONDS, REPEAT_SECONDS = 2.5, 0.8
MAX_SILENCE = 8.0


@dataclass(frozen=True)
class Guest:
    invitation: Invitation
    key: str = ""  # The private one, once it has been made.
    number: int = 0  # Of the last letter.
    host_number: int = 0
    moves: tuple[Move, ...] = ()  # Those that the host may not have had,
    moves_in: int | None = None  # and the first letter that held them all.
    refusal: Refusal | None = None
    telling: StateUpdate | None = None
    heard_at: float = 0.0  # Or when the waiting began.
    wrote_at: float | None = None  # None if a letter is due at once.
    reaction: str = ""

    @property
    def silent_at(self) -> float:
        return self.heard_at + MAX_SILENCE

    @property
    def next_letter(self) -> float | None:
        if self.refusal or not self.key or self.wrote_at is None:
            return None
        return self.wrote_at + (
            LETTER_SECONDS if self.telling and not self.moves else REPEAT_SECONDS
        )

    def moved(self, move: Move) -> "Guest":
        moves = (*self.moves, move)[: messages.MAX_MOVES]
        return replace(self, moves=moves, moves_in=None, wrote_at=None)

    def heard(self, text: str, now: float) -> "Guest":
        try:
            number, data = messages.opened(text, messages.MAX_STATE_UPDATE)
            had = messages.read_count(data, "heard")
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
            telling = messages.read_telling(data, self.telling)
        except HeartsError:  # Only the host can write here, so its game must be another.
            return replace(guest, refusal=Refusal.VERSION)
        if not telling:
            return guest
        settled = self.moves_in is not None and had >= self.moves_in
        return replace(guest, telling=telling, moves=() if settled else self.moves)

    def posts(
        self, name: str, face: str, now: float, wall: float, leaving: bool = False
    ) -> tuple["Guest", list[Post]]:
        due = leaving or self.wrote_at is None or now >= (self.next_letter or now)
        if self.refusal or not (self.key and due):
            return self, []
        known = (self.telling.game, self.telling.finished) if self.telling else (0, 0)
        letter = GuestMessage(name, face, *known, self.moves, self.reaction, leaving)
        number = messages.next_number(self.number, wall)
        post = Post(self.invitation.host, messages.envelope(number, messages.write_letter(letter)))
        moves_in = self.moves_in or number
        return replace(self, number=number, moves_in=moves_in, wrote_at=now, reaction=""), [post]
