"""The table as the host keeps it: who sits where, and the match with every hand in it."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from hearts.engine.cards import Cards
from hearts.engine.deal import Deal, shuffled_deal
from hearts.engine.errors import IllegalMoveError
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.rules import Rules
from hearts.engine.view import View
from hearts.player.avatars import FACES

NOBODY = ""  # In an empty chair, whose cards the computer plays.
HERE = "here"  # In the chair of a person at the host's device.
THE_PASS = -1  # The play index of a pass.


class Chair(NamedTuple):
    """Who sits in one seat."""

    who: str = NOBODY  # Or `HERE`, or a guest's public key.
    name: str = ""
    face: str = ""
    stand_in: bool = False  # The computer plays for them.

    @property
    def is_empty(self) -> bool:
        """Whether no person has this seat."""
        return self.who == NOBODY

    @property
    def is_guest(self) -> bool:
        """Whether a person on another device has this seat."""
        return self.who not in (NOBODY, HERE)


class Move(NamedTuple):
    """A pass or a play, with its place in the match, so that sending it again does nothing."""

    game: int
    hand: int  # The index of its round.
    plays: int  # How many plays came before it, or `THE_PASS`.
    cards: Cards

    def is_due(self, game: int, match: Match) -> bool:
        """Return whether the match is at the point for which this move was made."""
        is_same_hand = self.game == game and self.hand == len(match.rounds) - 1
        return is_same_hand and self.plays == play_index(match.round)


def play_index(current: Round) -> int:
    """Return how many cards have been played in a round, or `THE_PASS` during its pass."""
    return THE_PASS if current.passing else len(current.plays)


@dataclass(frozen=True)
class Room:
    """The seats, the host's choice of game, and the match once it has been dealt."""

    rules: Rules
    level: str
    chairs: tuple[Chair, ...]
    seed: int  # For the shuffles. It is neither sent nor saved.
    hints: bool = False
    game: int = 0  # Counts the matches dealt.
    match: Match | None = None  # None in the lobby.

    @staticmethod
    def open(rules: Rules, level: str, seed: int) -> "Room":
        """Return a new room, with the host in the first seat and the others empty."""
        empty = (Chair(),) * (rules.variant.players - 1)
        return Room(rules, level, (Chair(HERE, face=FACES[0]), *empty), seed)

    @property
    def local_seats(self) -> list[int]:
        """The seats of the people at the host's device."""
        return [seat for seat, chair in enumerate(self.chairs) if chair.who == HERE]

    @property
    def guests(self) -> list[str]:
        """The public keys of the seated guests."""
        return [chair.who for chair in self.chairs if chair.is_guest]

    @property
    def faces(self) -> list[str]:
        """The face in each seat. Computer players get those that no person has chosen."""
        taken = [chair.face for chair in self.chairs]
        spare = (face for face in (*FACES[1:], FACES[0]) if face not in taken)
        return [face or next(spare) for face in taken]

    def seat_of(self, who: str) -> int | None:
        """Return the first seat with that occupant, if there is one."""
        return next((seat for seat, chair in enumerate(self.chairs) if chair.who == who), None)

    def with_chair(self, seat: int, chair: Chair) -> "Room":
        """Return the room with one chair replaced. A face that is taken changes to a free one."""
        others = (*self.chairs[:seat], *self.chairs[seat + 1 :])
        if not chair.is_empty:
            start, taken = FACES.index(chair.face), [other.face for other in others]
            free = (face for face in FACES[start:] + FACES[:start] if face not in taken)
            chair = chair._replace(face=next(free))
        if chair == self.chairs[seat]:
            return self
        return replace(self, chairs=(*others[:seat], chair, *others[seat:]))

    def with_local_player(self, seat: int) -> "Room":
        """Return the room with a person at the host's device in that seat, if it was empty."""
        if not self.chairs[seat].is_empty:
            return self
        return self.with_chair(seat, Chair(HERE, face=self.faces[seat]))

    def with_seats_swapped(self, seat: int) -> "Room":
        """Return the room with a seat and the next one swapped, skipping the host's."""
        chairs = list(self.chairs)
        other = seat + 1 if seat + 1 < len(chairs) else 1
        chairs[seat], chairs[other] = chairs[other], chairs[seat]
        return replace(self, chairs=tuple(chairs))

    def fits(self, rules: Rules) -> bool:
        """Return whether a game with those rules has a seat for every person."""
        people = [chair for chair in self.chairs if not chair.is_empty]
        return len(people) <= rules.variant.players

    def with_rules(self, rules: Rules, level: str) -> "Room":
        """Return the room set for another game, which must fit, adding or removing empty chairs."""
        if rules == self.rules and level == self.level:
            return self
        chairs = list(self.chairs)
        while len(chairs) < rules.variant.players:
            chairs.append(Chair())
        while len(chairs) > rules.variant.players:
            del chairs[max(seat for seat, chair in enumerate(chairs) if chair.is_empty)]
        return replace(self, rules=rules, level=level, chairs=tuple(chairs))

    def dealt(self) -> "Room":
        """Return the room with a new match dealt."""
        room = replace(self, game=self.game + 1)
        return replace(room, match=Match.start(room._deal(0), self.rules))

    def _deal(self, index: int) -> Deal:
        # Each deal has a generator of its own, so that past deals say nothing of the next.
        return shuffled_deal(Random(f"{self.seed} {self.game} {index}"), self.rules.variant)

    def computer_view(self) -> View | None:
        """Return the view of a seat that the computer must now move for, if there is one."""
        if not self.match:
            return None
        for seat in self.match.round.awaited:
            if self.chairs[seat].is_empty or self.chairs[seat].stand_in:
                return self.match.view(seat)
        return None

    def with_move_if_legal(self, seat: int, move: Move) -> "Room":
        """Return the room after a person's move, or unchanged if it is stale or illegal."""
        if not (self.match and move.is_due(self.game, self.match)):
            return self
        try:
            return self.with_move(seat, move.cards)
        except IllegalMoveError:
            return self

    def with_move(self, seat: int, cards: Cards) -> "Room":
        """Return the room after a seat's pass or play.

        If that ends a round, the next is dealt at once, and each player goes on when ready.
        """
        assert self.match
        match = self.match.moved(seat, cards)
        if match.round.over and not match.over:
            match = match.next_round(self._deal(len(match.rounds)))
        return replace(self, match=match)
