"""A match with the player in it: their level, their picks for the pass, the help they took."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from random import SystemRandom

from hearts.ai.levels import LEVELS
from hearts.engine.cards import DECK, NO_CARDS, PASS_SIZE, Card, Cards, card_names, parse_cards
from hearts.engine.errors import IllegalMoveError
from hearts.engine.fields import Json, read_field, require
from hearts.engine.match import Match
from hearts.engine.outcome import scores_are_certain
from hearts.engine.record import read_record, write_record
from hearts.engine.view import View

PLAYER = 0
KINDS = ("match", "replay", "guided")
MOST_ID_LENGTH = 32


def _new_id() -> str:
    return f"{SystemRandom().getrandbits(48):012x}"


@dataclass(frozen=True)
class Game:
    match: Match
    level: str
    kind: str = "match"
    picks: Cards = NO_CARDS
    helped: bool = False  # A hint or an undo was used.
    counted: bool = False  # It is in the statistics.
    origin: str = ""  # The deal link that started it, so that reloading the link resumes.
    finished_at: int = 0  # The plays made when the rest of the round was played for the player.
    id: str = field(default_factory=_new_id)

    @cached_property
    def view(self) -> View:
        return self.match.view(PLAYER)

    @property
    def phase(self) -> str:
        current = self.match.round
        if current.over:
            return "match-over" if self.match.over and self.kind == "match" else "round-over"
        if current.turn != PLAYER:
            return "wait"
        return "pass" if current.passing else "play"

    @property
    def under_way(self) -> bool:
        """Whether dropping it would lose a move of the player's."""
        first = self.match.rounds[0]
        moved = first.passes[PLAYER] or first.hands[PLAYER] != first.deal[PLAYER]
        return bool(moved or self.picks) and not self.match.over

    @property
    def can_finish(self) -> bool:
        view = self.view
        return self.phase == "play" and len(view.hand) > 1 and scores_are_certain(view)

    def toggled(self, card: Card) -> "Game":
        """Picks a card to pass, or puts it back."""
        if self.phase != "pass":
            raise IllegalMoveError("not_passing")
        if card not in self.view.hand:
            raise IllegalMoveError("not_held", card=card)
        if len(self.picks ^ {card}) > PASS_SIZE:
            raise IllegalMoveError("three_picked")
        return replace(self, picks=self.picks ^ {card})

    def moved(self, seat: int, cards: Cards) -> "Game":
        return replace(self, match=self.match.moved(seat, cards), picks=NO_CARDS, finished_at=0)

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
        if self.phase == "match-over":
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

    def replay_of(self, index: int, plays: int | None = None) -> "Game":
        """A finished round to play again, from the deal or from after that many plays."""
        match = self.match.up_to(index)
        start = match.round.restarted() if plays is None else match.round.rewound(plays)
        return Game(match.with_round(start), self.level, "replay")


def write_game(game: Game) -> Json:
    plain = {name: getattr(game, name) for name in ("id", "kind", "level", "origin", "finished_at")}
    flags = {"helped": game.helped, "counted": game.counted, "picks": card_names(game.picks)}
    return plain | flags | write_record(game.match)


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
    require(game.id.isalnum() and len(game.id) <= MOST_ID_LENGTH, "id")
    for card in parse_cards(read_field(data, "picks", list)):
        game = game.toggled(card)
    return game
