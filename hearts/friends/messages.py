"""All that is sent: a guest's letter, and the host's telling or refusal. Each stands alone, so a
lost one is made good by the next; and each is numbered, so an old one is known and dropped."""

import json
from enum import StrEnum, auto
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.engine.cards import card_names, parse_cards
from hearts.engine.fields import Json, parse_json, read_field, read_list, require
from hearts.engine.match import Match
from hearts.engine.record import read_record, write_record
from hearts.engine.rules import Rules
from hearts.engine.view import View
from hearts.engine.view_json import read_view, write_view
from hearts.friends.invitation import VERSION
from hearts.friends.room import Move
from hearts.player.avatars import FACES
from hearts.player.known_round import followed_by
from hearts.player.settings import clean_name

MAX_GUEST_MESSAGE, MAX_STATE_UPDATE = 2_000, 100_000  # Characters.
MAX_MOVES = 4
MAX_NUMBER = 2**53
REACTIONS = ("hello", "well_played", "ouch", "oops", "thanks", "good_game")


class Post(NamedTuple):
    to: str  # A public key.
    text: str


class Refusal(StrEnum):
    FULL = auto()
    BEGUN = auto()
    REMOVED = auto()
    CLOSED = auto()
    VERSION = auto()


class Role(StrEnum):
    HOST = auto()  # Anyone at the host's device.
    GUEST = auto()
    COMPUTER = auto()


class Player(NamedTuple):
    role: str
    name: str
    face: str
    away: bool = False
    stand_in: bool = False
    reaction: str = ""

    @property
    def moves(self) -> bool:
        """Whether a person chooses this seat's cards."""
        return self.role != Role.COMPUTER and not self.stand_in


class StateUpdate(NamedTuple):
    """All that one seat knows."""

    game: int
    seat: int
    rules: Rules
    level: str
    hints: bool
    players: tuple[Player, ...]
    past: Match | None  # The finished rounds, in which nothing is secret any more.
    view: View | None  # Of the round under way.

    @property
    def finished(self) -> int:
        return len(self.past.rounds) if self.past else 0

    @property
    def dealt(self) -> bool:
        return bool(self.past or self.view)


class GuestMessage(NamedTuple):
    name: str
    face: str
    game: int = 0
    finished: int = 0  # How many of that game's finished rounds the guest has.
    moves: tuple[Move, ...] = ()
    reaction: str = ""
    leaving: bool = False


def next_number(last: int, wall: float) -> int:
    """The clock keeps it rising even if the last could not be saved."""
    return max(last + 1, int(wall * 1000))


def envelope(number: int, body: Json) -> str:
    return json.dumps({"version": VERSION, "number": number} | body, separators=(",", ":"))


def opened(text: str, most: int) -> tuple[int, Json]:
    """Its number, and the rest."""
    require(len(text) <= most, "size")
    data = parse_json(text)
    number = read_count(data, "number")
    assert isinstance(data, dict)
    return number, data


def read_count(data: object, name: str) -> int:
    count = read_field(data, name, int)
    require(0 <= count < MAX_NUMBER, name)
    return count


def read_choice(data: object, name: str, choices: tuple[str, ...]) -> str:
    value = read_field(data, name, str)
    require(value in choices, name)
    return value


def write_moves(moves: tuple[Move, ...]) -> list[Json]:
    return [
        {"game": move.game, "hand": move.hand, "plays": move.plays, "cards": card_names(move.cards)}
        for move in moves
    ]


def read_move(entry: object) -> Move:
    return Move(
        read_count(entry, "game"),
        read_count(entry, "hand"),
        read_field(entry, "plays", int),
        parse_cards(read_field(entry, "cards", list)),
    )


def read_moves(data: object) -> tuple[Move, ...]:
    entries = read_list(data, "moves", dict)
    require(len(entries) <= MAX_MOVES, "moves")
    return tuple(map(read_move, entries))


def write_letter(letter: GuestMessage) -> Json:
    return {
        "name": letter.name,
        "face": letter.face,
        "game": letter.game,
        "finished": letter.finished,
        "moves": write_moves(letter.moves),
        "reaction": letter.reaction,
        "leaving": letter.leaving,
    }


def read_letter(data: Json) -> GuestMessage:
    return GuestMessage(
        clean_name(read_field(data, "name", str)),
        read_choice(data, "face", FACES),
        read_count(data, "game"),
        read_count(data, "finished"),
        read_moves(data),
        read_choice(data, "reaction", ("", *REACTIONS)),
        read_field(data, "leaving", bool),
    )


def write_telling(telling: StateUpdate, known: int) -> Json:
    """Without the first `known` rounds, which its reader has."""
    known = min(known, telling.finished)
    return {
        "game": telling.game,
        "seat": telling.seat,
        "level": telling.level,
        "hints": telling.hints,
        "rules": telling.rules.changes(),
        "players": list(map(_write_player, telling.players)),
        "known": known,
        "rounds": write_record(telling.past)["rounds"][known:] if telling.past else [],
        "view": write_view(telling.view) if telling.view else {},
    }


def read_telling(data: Json, earlier: StateUpdate | None) -> StateUpdate | None:
    """None if it leaves out rounds that `earlier` lacks too."""
    game, seat = read_count(data, "game"), read_count(data, "seat")
    rules = Rules.from_changes(read_field(data, "rules", dict))
    require(seat in rules.variant.seats, "seat")
    players = tuple(map(_read_player, read_list(data, "players", dict, rules.variant.players)))
    earlier = earlier if earlier and (earlier.game, earlier.rules) == (game, rules) else None
    known = read_count(data, "known")
    if known > (earlier.finished if earlier else 0):
        return None
    past = earlier.past.up_to(known - 1) if earlier and earlier.past and known else None
    for played in read_record(data).rounds if read_list(data, "rounds", dict) else ():
        require(played.over, "rounds")
        past = followed_by(past, played)
    view = _read_view(read_field(data, "view", dict), earlier.view if earlier else None)
    require(not view or ((view.seat, view.rules) == (seat, rules) and not view.over), "view")
    require(not past or past.over == (view is None), "view")
    level, hints = read_choice(data, "level", LEVELS), read_field(data, "hints", bool)
    return StateUpdate(game, seat, rules, level, hints, players, past, view)


def _read_view(data: Json, earlier: View | None) -> View | None:
    """Most tellings repeat the last, and checking a view is most of the work."""
    if not data:
        return None
    return earlier if earlier and write_view(earlier) == data else read_view(data)


def _write_player(player: Player) -> Json:
    return {
        "role": player.role,
        "name": player.name,
        "face": player.face,
        "away": player.away,
        "stand_in": player.stand_in,
        "reaction": player.reaction,
    }


def _read_player(data: Json) -> Player:
    return Player(
        read_choice(data, "role", tuple(Role)),
        clean_name(read_field(data, "name", str)),
        read_choice(data, "face", FACES),
        read_field(data, "away", bool),
        read_field(data, "stand_in", bool),
        read_choice(data, "reaction", ("", *REACTIONS)),
    )
