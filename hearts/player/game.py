"""A match with the player in it: their level, their picks for the pass, the help they took."""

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
    MATCH = "match"
    REPLAY = "replay"
    GUIDED = "guided"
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
        return self in (Phase.PASS, Phase.PLAY)

    @property
    def over(self) -> bool:
        return self in (Phase.ROUND_OVER, Phase.MATCH_OVER)


class Occasion(StrEnum):
    """An ending worth a fanfare."""

    WON = "won"
    MOON = "moon"


KINDS = tuple(kind.value for kind in Kind)


def new_id(rng: Random | None = None) -> str:
    return f"{(rng or SystemRandom()).getrandbits(48):012x}"


@dataclass(frozen=True)
class Game:
    match: Match
    level: str
    kind: str = Kind.MATCH
    picks: Cards = NO_CARDS  # The player's, so far, for the pass.
    helped: bool = False  # A hint or an undo was used.
    counted: bool = False  # It is in the statistics.
    origin: str = ""  # The deal link that started it, so that reloading resumes; or a daily's date.
    finished_at: int = 0  # The plays made when the rest of the round was played for the player.
    id: str = field(default_factory=new_id)
    other_picks: tuple[tuple[int, Cards], ...] = ()  # Of any other seats that have picked.

    @cached_property
    def view(self) -> View:
        return self.match.view(PLAYER)

    @property
    def scored(self) -> bool:
        """Whether its rounds add up, as a practice hand's do not."""
        return self.kind in (Kind.MATCH, Kind.DAILY)

    @property
    def replayable(self) -> bool:
        return self.kind != Kind.DAILY

    def view_of(self, seat: int) -> View:
        return self.view if seat == PLAYER else self.match.view(seat)

    @property
    def phase(self) -> Phase:
        return self.phase_of(PLAYER)

    def phase_of(self, seat: int) -> Phase:
        current = self.match.round
        if current.over:
            decided = self.match.over and self.kind == Kind.MATCH
            last = self.kind == Kind.DAILY and len(self.match.rounds) == DAILY_HANDS
            return Phase.MATCH_OVER if decided or last else Phase.ROUND_OVER
        if seat not in current.awaited:
            return Phase.WAIT
        return Phase.PASS if current.passing else Phase.PLAY

    def occasion(self, seat: int) -> Occasion | None:
        if self.phase is Phase.MATCH_OVER and self.kind == Kind.MATCH:
            return Occasion.WON if self.match.standing.won(seat) else None
        return None if self.match.round.shooter is None else Occasion.MOON

    def picks_of(self, seat: int) -> Cards:
        return self.picks if seat == PLAYER else dict(self.other_picks).get(seat, NO_CARDS)

    @property
    def under_way(self) -> bool:
        """Whether dropping it would lose a move of the player's."""
        first = self.match.rounds[0]
        moved = first.passes[PLAYER] or first.hands[PLAYER] != first.deal[PLAYER]
        return bool(moved or self.picks) and not self.match.over

    @cached_property
    def can_finish(self) -> bool:
        view = self.view
        return self.phase is Phase.PLAY and len(view.hand) > 1 and scores_are_certain(view)

    def toggled(self, card: Card, seat: int = PLAYER) -> "Game":
        """Picks a card to pass, or puts it back."""
        if self.phase_of(seat) is not Phase.PASS:
            raise IllegalMoveError("not_passing")
        if card not in self.match.round.hands[seat]:
            raise IllegalMoveError("not_held", card=card)
        picks = self.picks_of(seat) ^ {card}
        if len(picks) > PASS_SIZE:
            raise IllegalMoveError("three_picked")
        return self._with_picks(seat, picks)

    def moved(self, seat: int, cards: Cards) -> "Game":
        game = replace(self, match=self.match.moved(seat, cards), finished_at=0)
        return game._with_picks(seat, NO_CARDS) if self.picks_of(seat) else game

    def _with_picks(self, seat: int, picks: Cards) -> "Game":
        if seat == PLAYER:
            return replace(self, picks=picks)
        others = sorted((dict(self.other_picks) | {seat: picks}).items())
        return replace(self, other_picks=tuple(entry for entry in others if entry[1]))

    def finished(self) -> "Game":
        """Plays out a round whose scores are certain."""
        if not self.can_finish:
            raise IllegalMoveError("not_playing")
        current = self.match.round
        while not current.over:
            current = current.play(min(current.legal))
        made = len(self.match.round.plays)
        return replace(self, match=self.match.with_round(current), finished_at=made)

    def undo_point(self, skip_forced: bool) -> int | None:
        """How many plays came before the player's last one in this round, if it can be undone."""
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
        point = self.undo_point(skip_forced)
        if point is None:
            raise IllegalMoveError("nothing_to_undo")
        rewound = self.match.with_round(self.match.round.rewound(point))
        return replace(self, match=rewound, helped=True)

    def replay_of(self, index: int, plays: int | None = None, rng: Random | None = None) -> "Game":
        """A finished round to play again, from the deal or from after that many plays."""
        match = self.match.up_to(index)
        start = match.round.restarted() if plays is None else match.round.rewound(plays)
        kind = Kind.GUIDED if self.kind == Kind.GUIDED else Kind.REPLAY
        return Game(match.with_round(start), self.level, kind, id=new_id(rng))


@dataclass(frozen=True)
class SharedGame(Game):
    """One seat's sight of a match between friends. It is not saved, played out or replayed."""

    faces: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    can_finish = replayable = False


def write_game(game: Game) -> Json:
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
    if game.other_picks:
        data["other_picks"] = {str(seat): card_names(cards) for seat, cards in game.other_picks}
    return data | write_record(game.match)


def read_game(data: object) -> Game:
    game = Game(
        read_record(data),
        read_field(data, "level", str),
        read_field(data, "kind", str),
        helped=read_field(data, "helped", bool),
        counted=read_field(data, "counted", bool),
        origin=read_field(data, "origin", str),
        finished_at=read_field(data, "finished_at", int, 0),
        id=read_field(data, "id", str),
    )
    require(game.level in LEVELS, "level")
    require(0 <= game.finished_at < len(DECK), "finished_at")
    require(game.kind in KINDS, "kind")
    require(game.id.isalnum() and len(game.id) <= MAX_ID_LENGTH, "id")
    picks = read_field(data, "other_picks", dict, {}) | {
        str(PLAYER): read_field(data, "picks", list)
    }
    for seat in game.match.rules.variant.seats:
        for card in parse_cards(picks.get(str(seat), [])):
            game = game.toggled(card, seat)
    return game
