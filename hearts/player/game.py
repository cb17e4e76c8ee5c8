"""The player's game: a match, with its opponents' level and what the player has done in it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from random import Random, SystemRandom

from hearts.ai.levels import LEVELS
from hearts.engine.cards import DECK, NO_CARDS, PASS_SIZE, Card, Cards, card_names, parse_cards
from hearts.engine.errors import IllegalMoveError
from hearts.engine.fields import Json, read_field, require
from hearts.engine.match import Match
from hearts.engine.outcome import scores_are_certain
from hearts.engine.record import read_record, write_record
from hearts.engine.view import View

PLAYER = 0  # The seat whose match it is: the statistics are this seat's.
MAX_ID_LENGTH = 32
DAILY_HANDS = 4


class Kind(StrEnum):
    """What a game is for. A replay is practice."""

    MATCH = "match"
    REPLAY = "replay"
    DAILY = "daily"


class Phase(StrEnum):
    """What a seat can do now."""

    PASS = "pass"
    PLAY = "play"
    WAIT = "wait"
    ROUND_OVER = "round-over"
    MATCH_OVER = "match-over"

    @property
    def acting(self) -> bool:
        """Whether the seat has a move to make."""
        return self in (Phase.PASS, Phase.PLAY)

    @property
    def over(self) -> bool:
        """Whether the hand has ended."""
        return self in (Phase.ROUND_OVER, Phase.MATCH_OVER)


class Celebration(StrEnum):
    """An ending that the table celebrates."""

    WON = "won"
    MOON = "moon"


KINDS = tuple(kind.value for kind in Kind)


def for_own_points(view: View) -> View:
    """Return the view of a player of the daily challenge, in which only their own points count."""
    return replace(view.without_totals(), own_points_only=True)


def new_id(rng: Random | None = None) -> str:
    """Return a random id for a game."""
    return f"{(rng or SystemRandom()).getrandbits(48):012x}"


@dataclass(frozen=True)
class Game:
    """A match against the computer, a daily challenge, or a practice hand."""

    match: Match
    level: str
    kind: str = Kind.MATCH
    picks: Cards = NO_CARDS  # The player's, so far, for the pass.
    helped: bool = False  # A hint or an undo was used.
    counted: bool = False  # It is in the statistics.
    origin: str = ""  # The deal link that started it, so that reloading resumes; or a daily's date.
    finished_at: int = 0  # The plays made when the rest of the round was played for the player.
    id: str = field(default_factory=new_id)
    coached: bool = False  # The coach speaks when a lesson's idea comes up.

    @cached_property
    def view(self) -> View:
        """What the player may know of the current hand."""
        return self.match.view(PLAYER)

    @cached_property
    def coached_view(self) -> View:
        """The player's view as the coach is given it."""
        return self.for_coach(self.view)

    def for_coach(self, view: View) -> View:
        """Return a view of this game that says what the player is playing for."""
        is_daily = self.kind == Kind.DAILY and view.seat == PLAYER
        return for_own_points(view) if is_daily else view

    @property
    def scored(self) -> bool:
        """Whether its hands add up to a total, which is so unless it is practice."""
        return self.kind in (Kind.MATCH, Kind.DAILY)

    @property
    def replayable(self) -> bool:
        """Whether a finished hand may be played again as practice."""
        return self.kind != Kind.DAILY

    @property
    def has_chosen_deal(self) -> bool:
        """Whether it is a match whose first deal came from a link, and so may be rigged."""
        return self.kind == Kind.MATCH and bool(self.origin)

    @property
    def phase(self) -> Phase:
        """What the player can do now."""
        current = self.match.round
        if current.over:
            decided = self.match.over and self.kind == Kind.MATCH
            last = self.kind == Kind.DAILY and len(self.match.rounds) == DAILY_HANDS
            return Phase.MATCH_OVER if decided or last else Phase.ROUND_OVER
        if PLAYER not in current.awaited:
            return Phase.WAIT
        return Phase.PASS if current.passing else Phase.PLAY

    @property
    def celebration(self) -> Celebration | None:
        """What there is to celebrate at the end of the hand, if anything."""
        if self.phase is Phase.MATCH_OVER and self.kind == Kind.MATCH:
            return Celebration.WON if self.match.standing.won(PLAYER) else None
        return None if self.match.round.shooter is None else Celebration.MOON

    @property
    def under_way(self) -> bool:
        """Whether dropping it would lose a move of the player's."""
        first = self.match.rounds[0]
        moved = first.passes[PLAYER] or first.hands[PLAYER] != first.deal[PLAYER]
        return bool(moved or self.picks) and not self.match.over

    @cached_property
    def can_finish(self) -> bool:
        """Whether the hand's scores are certain, so that the rest can be played for the player."""
        view = self.view
        return self.phase is Phase.PLAY and len(view.hand) > 1 and scores_are_certain(view)

    def with_pick_toggled(self, card: Card) -> "Game":
        """Return the game with a card picked for the pass, or put back if it was picked."""
        if self.phase is not Phase.PASS:
            raise IllegalMoveError("not_passing")
        if card not in self.match.round.hands[PLAYER]:
            raise IllegalMoveError("not_held", card=card)
        picks = self.picks ^ {card}
        if len(picks) > PASS_SIZE:
            raise IllegalMoveError("three_picked")
        return replace(self, picks=picks)

    def moved(self, seat: int, cards: Cards) -> "Game":
        """Return the game after that seat passes three cards or plays one."""
        picks = NO_CARDS if seat == PLAYER else self.picks
        return replace(self, match=self.match.moved(seat, cards), finished_at=0, picks=picks)

    def finished(self) -> "Game":
        """Return the game with the rest of the hand played out. Its scores must be certain."""
        if not self.can_finish:
            raise IllegalMoveError("not_playing")
        current = self.match.round
        while not current.over:
            current = current.play(min(current.legal))
        made = len(self.match.round.plays)
        return replace(self, match=self.match.with_round(current), finished_at=made)

    def undo_point(self, skip_forced: bool) -> int | None:
        """Return the number of plays that an undo would leave, or None if there is no undo."""
        current = self.match.round
        if self.phase is Phase.MATCH_OVER:
            return None
        if self.finished_at and current.over:
            return self.finished_at
        own = (index for index, play in enumerate(current.plays) if play.seat == PLAYER)
        for index in sorted(own, reverse=True):
            if not skip_forced or len(current.rewound(index).legal) > 1:
                return index
        return None

    def undone(self, skip_forced: bool) -> "Game":
        """Return the game as it was before the player's last card, marked as helped."""
        point = self.undo_point(skip_forced)
        if point is None:
            raise IllegalMoveError("nothing_to_undo")
        rewound = self.match.with_round(self.match.round.rewound(point))
        return replace(self, match=rewound, helped=True)

    def replay_of(self, index: int, plays: int | None = None, rng: Random | None = None) -> "Game":
        """Return a practice game of a finished hand, from its deal or after that many plays."""
        match = self.match.up_to(index)
        start = match.round.restarted() if plays is None else match.round.rewound(plays)
        return Game(match.with_round(start), self.level, Kind.REPLAY, id=new_id(rng))


@dataclass(frozen=True)
class SharedGame(Game):
    """A match between friends, as one seat knows it. It is not saved, played out or replayed."""

    faces: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    computer_moves: tuple[int, ...] = ()  # By hand, a bit for each move made for the player.
    can_finish = replayable = False

    def moves_by_computer(self, hand: int) -> list[int]:
        """Return the numbers of the player's moves in a hand that the computer made for them."""
        bits = self.computer_moves[hand] if hand < len(self.computer_moves) else 0
        return [number for number in range(bits.bit_length()) if bits >> number & 1]


def write_game(game: Game) -> Json:
    """Return a game as JSON."""
    data: Json = {
        "id": game.id,
        "kind": game.kind,
        "level": game.level,
        "origin": game.origin,
        "finished_at": game.finished_at,
        "helped": game.helped,
        "counted": game.counted,
        "picks": card_names(game.picks),
    }
    if game.coached:
        data["coached"] = True
    return data | write_record(game.match)


def read_game(data: object) -> Game:
    """Read a game by replaying its moves. Raises `HeartsError` if it is damaged."""
    kind = read_field(data, "kind", str)
    game = Game(
        read_record(data),
        read_field(data, "level", str),
        Kind.REPLAY if kind == "guided" else kind,  # Earlier versions had a guided hand.
        helped=read_field(data, "helped", bool),
        counted=read_field(data, "counted", bool),
        origin=read_field(data, "origin", str),
        finished_at=read_field(data, "finished_at", int, 0),
        id=read_field(data, "id", str),
        coached=read_field(data, "coached", bool, False),
    )
    require(game.level in LEVELS, "level")
    require(0 <= game.finished_at < len(DECK), "finished_at")
    require(game.kind in KINDS, "kind")
    require(game.id.isalnum() and len(game.id) <= MAX_ID_LENGTH, "id")
    for card in parse_cards(read_field(data, "picks", list)):
        game = game.with_pick_toggled(card)
    return game
