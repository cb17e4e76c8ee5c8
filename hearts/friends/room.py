"""The table as its host keeps it: who sits where, and the one true match."""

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

HERE = "here"
THE_PASS = -1


class Chair(NamedTuple):
    who: str = ""  # `HERE`, a guest's public key, or nobody.
    name: str = ""
    face: str = ""
    stand_in: bool = False  # The computer plays for them.

    @property
    def guest(self) -> bool:
        return self.who not in ("", HERE)


class Move(NamedTuple):
    """It names its moment, so that it can be sent any number of times and is made once."""

    game: int
    hand: int  # The index of its round.
    plays: int  # How many came before it, or `THE_PASS`.
    cards: Cards

    def is_due(self, game: int, match: Match) -> bool:
        return self[:3] == (game, len(match.rounds) - 1, moment_of(match.round))


def moment_of(current: Round) -> int:
    return THE_PASS if current.passing else len(current.plays)


@dataclass(frozen=True)
class Room:
    rules: Rules
    level: str
    chairs: tuple[Chair, ...]
    seed: int  # Of the shuffles. It is neither sent nor saved.
    hints: bool = False
    game: int = 0  # Counts the matches dealt.
    match: Match | None = None  # None in the lobby.

    @staticmethod
    def open(rules: Rules, level: str, seed: int) -> "Room":
        empty = (Chair(),) * (rules.variant.players - 1)
        return Room(rules, level, (Chair(HERE, face=FACES[0]), *empty), seed)

    @property
    def here(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.who == HERE]

    @property
    def guests(self) -> list[str]:
        return [chair.who for chair in self.chairs if chair.guest]

    @property
    def faces(self) -> list[str]:
        """Computer players wear those that the people have left."""
        taken = [chair.face for chair in self.chairs]
        spare = (face for face in (*FACES[1:], FACES[0]) if face not in taken)
        return [face or next(spare) for face in taken]

    def seat_of(self, who: str) -> int | None:
        return next((seat for seat, chair in enumerate(self.chairs) if chair.who == who), None)

    def with_chair(self, seat: int, chair: Chair) -> "Room":
        """No two people look alike: a face that is taken gives way to the next."""
        others = (*self.chairs[:seat], *self.chairs[seat + 1 :])
        if chair.who:
            start, taken = FACES.index(chair.face), [other.face for other in others]
            free = (face for face in FACES[start:] + FACES[:start] if face not in taken)
            chair = chair._replace(face=next(free))
        if chair == self.chairs[seat]:
            return self
        return replace(self, chairs=(*others[:seat], chair, *others[seat:]))

    def seated_here(self, seat: int) -> "Room":
        """Someone at the host's device takes that seat, if it is free."""
        taken = self.chairs[seat].who
        return self if taken else self.with_chair(seat, Chair(HERE, face=self.faces[seat]))

    def shifted(self, seat: int) -> "Room":
        """That seat changes places with the next. The host's stays."""
        chairs, other = list(self.chairs), seat % (len(self.chairs) - 1) + 1
        chairs[seat], chairs[other] = chairs[other], chairs[seat]
        return replace(self, chairs=tuple(chairs))

    def fits(self, rules: Rules) -> bool:
        return sum(bool(chair.who) for chair in self.chairs) <= rules.variant.players

    def under(self, rules: Rules, level: str) -> "Room":
        """In the lobby, with rules that fit. The last empty chairs are the first to go."""
        if (rules, level) == (self.rules, self.level):
            return self
        chairs = [*self.chairs, *[Chair()] * (rules.variant.players - len(self.chairs))]
        while len(chairs) > rules.variant.players:
            del chairs[max(seat for seat, chair in enumerate(chairs) if not chair.who)]
        return replace(self, rules=rules, level=level, chairs=tuple(chairs))

    def dealt(self) -> "Room":
        room = replace(self, game=self.game + 1)
        return replace(room, match=Match.start(room._deal(0), self.rules))

    def _deal(self, index: int) -> Deal:
        """Each from a generator of its own, so that past deals say nothing of the next."""
        return shuffled_deal(Random(f"{self.seed} {self.game} {index}"), self.rules.variant)

    def computer_view(self) -> View | None:
        """Of a seat that the computer must now move for."""
        for seat in self.match.round.awaited if self.match else ():
            if self.match and (self.chairs[seat].stand_in or not self.chairs[seat].who):
                return self.match.view(seat)
        return None

    def after(self, seat: int, move: Move) -> "Room":
        """Unchanged unless the move is that seat's to make, now, and within the rules."""
        if not (self.match and move.is_due(self.game, self.match)):
            return self
        try:
            return self.moved(seat, move.cards)
        except IllegalMoveError:
            return self

    def moved(self, seat: int, cards: Cards) -> "Room":
        """The next round is dealt at once. Each page goes on to it when its player is ready."""
        assert self.match
        match = self.match.moved(seat, cards)
        if match.round.over and not match.over:
            match = match.next_round(self._deal(len(match.rounds)))
        return replace(self, match=match)
