"""Reads and writes all that is sent: a guest's message, and the host's update or refusal.

Each message is complete in itself, so the next one makes up for a lost one. Each is numbered, so
an old one is recognised and dropped.
"""

import json
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.engine.cards import card_names, parse_cards
from hearts.engine.fields import Json, parse_json, read_field, read_list, require
from hearts.engine.match import Match
from hearts.engine.record import read_record, write_record
from hearts.engine.rules import Rules
from hearts.engine.tricks import Play
from hearts.engine.view import View
from hearts.engine.view_json import check_possible, read_view, write_view
from hearts.features.friends.protocol.room import Move
from hearts.features.friends.protocol.seats import Identity, Player, Presence, Status, Tally
from hearts.links.names import clean_name
from hearts.player.avatars import FACES
from hearts.player.known_round import followed_by

# Raise it with any change to the messages. Every version has `version`, `number` and `heard`.
VERSION = 2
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
    """Why the host sends a guest no update."""

    # The guest goes on waiting.
    FULL = auto()
    BEGUN = auto()
    NEXT_HAND = auto()
    CONSENT = auto()
    VERSION = auto()
    # The guest hangs up.
    REMOVED = auto()
    REPLACED = auto()  # Their seat has gone to another device.
    LEFT = auto()
    CLOSED = auto()


FINAL_REFUSALS = (Refusal.REMOVED, Refusal.REPLACED, Refusal.LEFT, Refusal.CLOSED)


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
    computer_moves: tuple[int, ...]  # By hand, a bit for each of this seat's moves that it made.

    @property
    def finished(self) -> int:
        """How many rounds have been finished."""
        return len(self.past.rounds) if self.past else 0

    @property
    def is_dealt(self) -> bool:
        """Whether a match has been dealt."""
        return bool(self.past or self.view)

    @property
    def is_over(self) -> bool:
        """Whether a match has been played to its end."""
        return self.past is not None and self.view is None


class GuestMessage(NamedTuple):
    """All that a guest tells the host: who they are, what they know and what they do."""

    identity: Identity
    request: int = 0  # Counts the times that they have asked for a seat.
    game: int = 0
    finished: int = 0  # How many of that game's finished rounds the guest has.
    moves: tuple[Move, ...] = ()
    reaction: str = ""
    takes_seat_back: bool = False  # From the computer.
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


def read_counts(data: object, name: str, size: int | None = None) -> tuple[int, ...]:
    """Return a field that must be a list of whole numbers from 0 up."""
    counts = tuple(read_list(data, name, int, size))
    require(all(0 <= count < MAX_NUMBER for count in counts), name)
    return counts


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
        "name": message.identity.name,
        "face": message.identity.face,
        "request": message.request,
        "game": message.game,
        "finished": message.finished,
        "moves": write_moves(message.moves),
        "reaction": message.reaction,
        "takes_seat_back": message.takes_seat_back,
        "leaving": message.leaving,
    }


def read_guest_message(data: Json) -> GuestMessage:
    """Return the guest's message in some JSON, checking every field."""
    return GuestMessage(
        Identity(clean_name(read_field(data, "name", str)), read_choice(data, "face", FACES)),
        read_count(data, "request"),
        read_count(data, "game"),
        read_count(data, "finished"),
        read_moves(data),
        read_choice(data, "reaction", ("", *REACTIONS)),
        read_field(data, "takes_seat_back", bool),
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
        "computer_moves": list(update.computer_moves),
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
    computer_moves = read_counts(data, "computer_moves")
    return StateUpdate(game, seat, rules, level, hints, players, past, view, computer_moves)


def _read_view(data: Json, earlier: View | None) -> View | None:
    """Return the view in some JSON, checking only what is new since the earlier one."""
    if not data:
        return None
    if earlier:
        # Replaying a whole view would be most of the work of showing a card.
        plays = read_list(data, "plays", list)
        has_one_more = len(plays) == len(earlier.plays) + 1
        expected = _after_play(earlier, plays[-1]) if has_one_more else earlier
        if expected and write_view(expected) == data:
            return expected
    return read_view(data)


def _after_play(view: View, entry: list[object]) -> View | None:
    """Return a view after one more play, or None if that is not simply the next seat's card."""
    seat = view.next_seat
    if seat is None or len(entry) != 2 or entry[0] != seat:
        return None
    [card] = parse_cards(entry[1:])
    if card not in (view.playable(view.hand) if seat == view.seat else view.possible[seat]):
        return None
    after = replace(view, tricks=view.tricks_after(Play(seat, card)), hand=view.hand - {card})
    check_possible(after)
    return after


def write_tally(tally: Tally) -> list[int]:
    """Return a tally as JSON."""
    return [tally.games, tally.moons, tally.queens]


def read_tally(data: object) -> Tally:
    """Return the tally in a player's JSON."""
    games, moons, queens = read_counts(data, "tally", 3)
    return Tally(games, moons, queens)


def _write_player(player: Player) -> Json:
    return {
        "status": player.status.value,
        "name": player.name,
        "face": player.face,
        "presence": player.presence.value,
        "reaction": player.reaction,
        "tally": write_tally(player.tally),
    }


def _read_player(data: Json) -> Player:
    return Player(
        Status(read_choice(data, "status", tuple(Status))),
        clean_name(read_field(data, "name", str)),
        read_choice(data, "face", FACES),
        Presence(read_choice(data, "presence", tuple(Presence))),
        read_choice(data, "reaction", ("", *REACTIONS)),
        read_tally(data),
    )
