"""Reads and writes all that is sent: a guest's message, and the host's update or refusal.

Each message is complete in itself, so the next one makes up for a lost one. Each is numbered, so
an old one is recognised and dropped.
"""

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
from hearts.features.friends.protocol.room import Move
from hearts.links.invitation import VERSION
from hearts.links.names import clean_name
from hearts.player.avatars import FACES
from hearts.player.known_round import followed_by

MAX_GUEST_MESSAGE = 2_000  # Characters.
MAX_STATE_UPDATE = 100_000  # Characters.
MAX_MOVES = 4
MAX_NUMBER = 2**53  # Beyond this, JavaScript's integers are not exact.
REACTIONS = ("hello", "well_played", "ouch", "oops", "thanks", "good_game")


class Post(NamedTuple):
    """A message that is ready to send, with its recipient."""

    to: str  # A public key.
    text: str


class Refusal(StrEnum):
    """Why the host turns a guest away."""

    FULL = auto()
    BEGUN = auto()
    REMOVED = auto()
    CLOSED = auto()
    VERSION = auto()


class PlayerKind(StrEnum):
    """Whether a seat is played at the host's device, by a guest or by the computer."""

    HOST = auto()  # Anyone at the host's device.
    GUEST = auto()
    COMPUTER = auto()


class Player(NamedTuple):
    """The player in one seat, as everyone at the table sees them."""

    kind: str  # A `PlayerKind`.
    name: str
    face: str
    away: bool = False
    stand_in: bool = False  # The computer plays for them.
    reaction: str = ""

    @property
    def is_played_by_person(self) -> bool:
        """Whether a person chooses this seat's cards."""
        return self.kind != PlayerKind.COMPUTER and not self.stand_in


class StateUpdate(NamedTuple):
    """All that one seat may know of the table, as the host sends it."""

    game: int  # Counts the matches dealt at this table.
    seat: int
    rules: Rules
    level: str
    hints: bool
    players: tuple[Player, ...]
    past: Match | None  # The finished rounds, in which nothing is secret any more.
    view: View | None  # Of the round under way.

    @property
    def finished(self) -> int:
        """How many rounds have been finished."""
        return len(self.past.rounds) if self.past else 0

    @property
    def is_dealt(self) -> bool:
        """Whether a match has been dealt."""
        return bool(self.past or self.view)


class GuestMessage(NamedTuple):
    """All that a guest tells the host: who they are, what they know and what they do."""

    name: str
    face: str
    game: int = 0
    finished: int = 0  # How many of that game's finished rounds the guest has.
    moves: tuple[Move, ...] = ()
    reaction: str = ""
    leaving: bool = False


def next_number(last: int, wall: float) -> int:
    """Return the number for the next message, given the last and the seconds since 1970."""
    # The clock keeps the numbers rising even if the last one could not be saved.
    return max(last + 1, int(wall * 1000))


def write_envelope(number: int, body: Json) -> str:
    """Return a message's text: its body, with the protocol's version and its number."""
    return json.dumps({"version": VERSION, "number": number} | body, separators=(",", ":"))


def read_envelope(text: str, max_length: int) -> tuple[int, Json]:
    """Return a message's number and all its fields. Raises `HeartsError` if it is malformed."""
    require(len(text) <= max_length, "size")
    data = parse_json(text)
    number = read_count(data, "number")
    assert isinstance(data, dict)
    return number, data


def read_count(data: object, name: str) -> int:
    """Return a field that must be a whole number from 0 up."""
    count = read_field(data, name, int)
    require(0 <= count < MAX_NUMBER, name)
    return count


def read_choice(data: object, name: str, choices: tuple[str, ...]) -> str:
    """Return a field that must be one of those texts."""
    value = read_field(data, name, str)
    require(value in choices, name)
    return value


def write_moves(moves: tuple[Move, ...]) -> list[Json]:
    """Return moves as JSON."""
    return [
        {"game": move.game, "hand": move.hand, "plays": move.plays, "cards": card_names(move.cards)}
        for move in moves
    ]


def read_move(entry: object) -> Move:
    """Return the move in one entry that `write_moves` wrote."""
    return Move(
        read_count(entry, "game"),
        read_count(entry, "hand"),
        read_field(entry, "plays", int),
        parse_cards(read_field(entry, "cards", list)),
    )


def read_moves(data: object) -> tuple[Move, ...]:
    """Return the moves in a guest's message."""
    entries = read_list(data, "moves", dict)
    require(len(entries) <= MAX_MOVES, "moves")
    return tuple(map(read_move, entries))


def write_guest_message(message: GuestMessage) -> Json:
    """Return a guest's message as JSON."""
    return {
        "name": message.name,
        "face": message.face,
        "game": message.game,
        "finished": message.finished,
        "moves": write_moves(message.moves),
        "reaction": message.reaction,
        "leaving": message.leaving,
    }


def read_guest_message(data: Json) -> GuestMessage:
    """Return the guest's message in some JSON, checking every field."""
    return GuestMessage(
        clean_name(read_field(data, "name", str)),
        read_choice(data, "face", FACES),
        read_count(data, "game"),
        read_count(data, "finished"),
        read_moves(data),
        read_choice(data, "reaction", ("", *REACTIONS)),
        read_field(data, "leaving", bool),
    )


def write_update(update: StateUpdate, known: int) -> Json:
    """Return an update as JSON, without the first `known` rounds, which the guest already has."""
    known = min(known, update.finished)
    return {
        "game": update.game,
        "seat": update.seat,
        "level": update.level,
        "hints": update.hints,
        "rules": update.rules.changes(),
        "players": list(map(_write_player, update.players)),
        "known": known,
        "rounds": write_record(update.past)["rounds"][known:] if update.past else [],
        "view": write_view(update.view) if update.view else {},
    }


def read_update(data: Json, earlier: StateUpdate | None) -> StateUpdate | None:
    """Return the update in some JSON, taking the rounds that it leaves out from `earlier`.

    Return None if `earlier` lacks them too.
    """
    game, seat = read_count(data, "game"), read_count(data, "seat")
    rules = Rules.from_changes(read_field(data, "rules", dict))
    require(seat in rules.variant.seats, "seat")
    players = tuple(map(_read_player, read_list(data, "players", dict, rules.variant.players)))
    if earlier and (earlier.game != game or earlier.rules != rules):
        earlier = None
    known = read_count(data, "known")
    if known > (earlier.finished if earlier else 0):
        return None
    past = earlier.past.up_to(known - 1) if earlier and earlier.past and known else None
    new_rounds = read_record(data).rounds if read_list(data, "rounds", dict) else ()
    for played in new_rounds:
        require(played.over, "rounds")
        past = followed_by(past, played)
    view = _read_view(read_field(data, "view", dict), earlier.view if earlier else None)
    if view:
        require(view.seat == seat and view.rules == rules and not view.over, "view")
    if past:  # A round is under way exactly when the match is not over.
        require(past.over == (view is None), "view")
    level, hints = read_choice(data, "level", LEVELS), read_field(data, "hints", bool)
    return StateUpdate(game, seat, rules, level, hints, players, past, view)


def _read_view(data: Json, earlier: View | None) -> View | None:
    if not data:
        return None
    # Most updates repeat the last view, and checking a view is most of the work.
    return earlier if earlier and write_view(earlier) == data else read_view(data)


def _write_player(player: Player) -> Json:
    return {
        "role": player.kind,
        "name": player.name,
        "face": player.face,
        "away": player.away,
        "stand_in": player.stand_in,
        "reaction": player.reaction,
    }


def _read_player(data: Json) -> Player:
    return Player(
        read_choice(data, "role", tuple(PlayerKind)),
        clean_name(read_field(data, "name", str)),
        read_choice(data, "face", FACES),
        read_field(data, "away", bool),
        read_field(data, "stand_in", bool),
        read_choice(data, "reaction", ("", *REACTIONS)),
    )
