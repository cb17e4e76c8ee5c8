"""The table as the host keeps it: who sits where, and the match with every hand in it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from hearts.coach.grades import moves_made
from hearts.engine.cards import NO_CARDS, QUEEN_OF_SPADES, Cards
from hearts.engine.deal import Deal, shuffled_deal
from hearts.engine.errors import IllegalMoveError
from hearts.engine.match import Match
from hearts.engine.round import Round
from hearts.engine.rules import Rules
from hearts.engine.view import View
from hearts.features.friends.protocol.seats import NEXT_STATUSES, Chair, Identity, Status, Tally
from hearts.player.avatars import FACES

THE_PASS = -1  # The play index of a pass.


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


def spare_face(chairs: Iterable[Chair]) -> str:
    """Return a face that none of the chairs has."""
    taken = [chair.face for chair in chairs]
    return next(face for face in (*FACES[1:], FACES[0]) if face not in taken)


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
    # By hand and then by seat, a bit for each of that seat's moves that the computer made.
    computer_moves: tuple[tuple[int, ...], ...] = ()

    @staticmethod
    def open(rules: Rules, level: str, seed: int) -> "Room":
        """Return a new room, with the host in the first seat and the computer in the others."""
        others = map(Chair, FACES[1 : rules.variant.players])
        return Room(rules, level, (Chair(FACES[0], Status.LOCAL), *others), seed)

    # Who sits where

    def seats(self, *statuses: Status) -> list[int]:
        """Return the seats that have one of those statuses."""
        return [seat for seat, chair in enumerate(self.chairs) if chair.status in statuses]

    @property
    def local_seats(self) -> list[int]:
        """The seats of the people at the host's device."""
        return self.seats(Status.LOCAL)

    @property
    def guests(self) -> dict[str, int]:
        """The seat of each guest, by public key."""
        return {self.chairs[seat].key: seat for seat in self.seats(Status.GUEST, Status.STAND_IN)}

    def with_chair(self, seat: int, chair: Chair) -> "Room":
        """Return the room with one chair replaced. Every change of status goes through here."""
        before = self.chairs[seat]
        if chair == before:
            return self
        assert chair.status in (before.status, *NEXT_STATUSES[before.status]), (before, chair)
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))

    def with_status(self, seat: int, status: Status) -> "Room":
        """Return the room with a seat's status changed, and all else about the seat kept."""
        return self.with_chair(seat, self.chairs[seat]._replace(status=status))

    def with_local_player(self, seat: int) -> "Room":
        """Return the room with a person at the host's device in that seat, if it was free."""
        chair = self.chairs[seat]
        if chair.status is not Status.COMPUTER:
            return self
        return self.with_chair(seat, Chair(chair.face, Status.LOCAL))

    def with_newcomer(self, seat: int, key: str, identity: Identity) -> "Room":
        """Return the room with a guest in a computer's seat, under their own name."""
        chair = Chair(self.chairs[seat].face, Status.GUEST, key, identity.name, identity)
        return self.with_chair(seat, chair).with_face(seat, identity.face)._without_pass(seat)

    def with_successor(self, seat: int, key: str, identity: Identity) -> "Room":
        """Return the room with a person's seat given to another key, under the same name."""
        # A name that they have typed then counts as a change, and is taken up in the lobby.
        chosen = Identity("", identity.face)
        chair = self.chairs[seat]._replace(status=Status.GUEST, key=key, chosen=chosen)
        return self.with_chair(seat, chair)

    def vacated(self, seat: int, may_return: bool = False) -> "Room":
        """Return the room without a seat's person. During a game the seat keeps their name."""
        if not self.match:
            return self.with_chair(seat, Chair(spare_face(self.chairs)))
        chair = self.chairs[seat]
        key = chair.key if may_return else ""
        return self.with_chair(seat, chair._replace(status=Status.LEFT, key=key))

    def with_identity(self, seat: int, identity: Identity) -> "Room":
        """Return the room with a person's new name or face. Neither changes during a game."""
        chair = self.chairs[seat]
        if self.match or identity == chair.chosen:
            return self
        name = chair.name if identity.name == chair.chosen.name else identity.name
        room = self.with_chair(seat, chair._replace(name=name, chosen=identity))
        return room if identity.face == chair.chosen.face else room.with_face(seat, identity.face)

    def with_face(self, seat: int, face: str) -> "Room":
        """Return the room with a seat's face changed, unless another player must keep that face."""
        room, chair = self, self.chairs[seat]
        for other_seat, other in enumerate(self.chairs):
            if other.face == face:
                if self.match or other.status is not Status.COMPUTER:
                    return self
                room = self.with_chair(other_seat, other._replace(face=chair.face))
        return room.with_chair(seat, chair._replace(face=face))

    def with_seats_swapped(self, seat: int) -> "Room":
        """Return the room with a seat and the next one swapped, skipping the host's."""
        chairs = list(self.chairs)
        other = seat + 1 if seat + 1 < len(chairs) else 1
        chairs[seat], chairs[other] = chairs[other], chairs[seat]
        return replace(self, chairs=tuple(chairs))

    # The game

    def fits(self, rules: Rules) -> bool:
        """Return whether a game with those rules has a seat for every person."""
        return len(self.chairs) - len(self.seats(Status.COMPUTER)) <= rules.variant.players

    def with_rules(self, rules: Rules, level: str) -> "Room":
        """Return the room set for another game, which must fit, adding or removing free seats."""
        if rules == self.rules and level == self.level:
            return self
        chairs, free = list(self.chairs), self.seats(Status.COMPUTER)
        while len(chairs) < rules.variant.players:
            chairs.append(Chair(spare_face(chairs)))
        while len(chairs) > rules.variant.players:
            del chairs[free.pop()]
        return replace(self, rules=rules, level=level, chairs=tuple(chairs))

    def dealt(self) -> "Room":
        """Return the room with a new match dealt."""
        room = replace(self, game=self.game + 1)
        return replace(room, match=Match.start(room._deal(0), self.rules))

    def back_in_lobby(self) -> "Room":
        """Return the room with no match, in which the computer stands in for nobody."""
        room = replace(self, match=None, computer_moves=())
        for seat in self.seats(Status.STAND_IN):
            room = room.with_status(seat, Status.GUEST)
        for seat in self.seats(Status.LEFT):
            room = room.vacated(seat)
        return room

    def _deal(self, index: int) -> Deal:
        # Each deal has a generator of its own, so that past deals say nothing of the next.
        return shuffled_deal(Random(f"{self.seed} {self.game} {index}"), self.rules.variant)

    @property
    def takes_newcomers(self) -> bool:
        """Whether a computer's seat can be taken: in the lobby, or before anyone plays a card."""
        if not self.match:
            return True
        players = (self.chairs[play.seat] for play in self.match.round.plays)
        has_begun = any(chair.status is not Status.COMPUTER for chair in players)
        return not has_begun

    def computer_view(self) -> View | None:
        """Return the view of a seat that the computer must now move for, if there is one."""
        if not self.match:
            return None
        for seat in self.match.round.awaited:
            if not self.chairs[seat].status.is_played_by_person:
                return self.match.view(seat)
        return None

    def with_move_if_legal(self, seat: int, move: Move) -> "Room":
        """Return the room after a person's move, or unchanged if it is stale or illegal."""
        if not (self.match and move.is_due(self.game, self.match)):
            return self
        try:
            return self._with_move(seat, move.cards)
        except IllegalMoveError:
            return self

    def with_computer_move(self, seat: int, cards: Cards) -> "Room":
        """Return the room after the computer's move, noted so that nobody is graded for it."""
        assert self.match
        number = moves_made(self.match.round, seat)
        return self._with_move_noted(seat, number, by_computer=True)._with_move(seat, cards)

    def _with_move_noted(self, seat: int, number: int, by_computer: bool) -> "Room":
        assert self.match
        missing = len(self.match.rounds) - len(self.computer_moves)
        *earlier, latest = (*self.computer_moves, *[(0,) * len(self.chairs)] * missing)
        bits = latest[seat] | 1 << number if by_computer else latest[seat] & ~(1 << number)
        return replace(self, computer_moves=(*earlier, (*latest[:seat], bits, *latest[seat + 1 :])))

    def _without_pass(self, seat: int) -> "Room":
        """Take back the computer's pass for a seat, if the cards have yet to change hands."""
        if not (self.match and self.match.round.passing):
            return self
        current = self.match.round
        passes = (*current.passes[:seat], NO_CARDS, *current.passes[seat + 1 :])
        room = replace(self, match=self.match.with_round(replace(current, passes=passes)))
        return room._with_move_noted(seat, 0, by_computer=False)

    def _with_move(self, seat: int, cards: Cards) -> "Room":
        """Make a move. If it ends a round, the next is dealt at once, for each to go on to."""
        assert self.match
        match = self.match.moved(seat, cards)
        if not match.round.over:
            return replace(self, match=match)
        chairs = tuple(
            chair._replace(tally=_tally_after(match, at, chair.tally))
            for at, chair in enumerate(self.chairs)
        )
        if not match.over:
            match = match.next_round(self._deal(len(match.rounds)))
        return replace(self, match=match, chairs=chairs)


def _tally_after(match: Match, seat: int, tally: Tally) -> Tally:
    """Return a seat's tally with the round that has just ended counted."""
    played = match.round
    return Tally(
        games=tally.games + (match.over and match.standing.won(seat)),
        moons=tally.moons + (played.shooter in played.variant.team(seat)),
        queens=tally.queens + (QUEEN_OF_SPADES in played.taken[seat]),
    )
