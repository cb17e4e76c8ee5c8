"""The lessons that the player has finished, and their place in the one that they left."""

from typing import NamedTuple

from hearts.engine.cards import Cards, card_names, parse_cards
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.player.damage import Damage

MAX_NAME_LENGTH = 32


class Place(NamedTuple):
    """A point in a lesson. The course checks that it exists before resuming there."""

    lesson: str = ""
    exercise: int = 0
    turn: int = 0
    moves: tuple[Cards, ...] = ()  # The player's in that exercise, one for each turn.


class CourseRecord(NamedTuple):
    """How far the player has come in the course. Lessons go by name, so that more can be added."""

    finished: frozenset[str] = frozenset()
    place: Place = Place()


def write_course_record(record: CourseRecord) -> Json:
    """Return the course record as JSON."""
    data: Json = {"finished": sorted(record.finished)}
    if record.place.lesson:
        moves = [" ".join(card_names(move)) for move in record.place.moves]
        data["place"] = record.place._asdict() | {"moves": moves}
    return data


def read_course_record(data: Json, damage: Damage) -> CourseRecord:
    """Read the course record, setting aside any damaged entry."""
    finished, place = damage.lines(data, "finished", _is_name), Place()
    if "place" in data:
        with damage.contained("place", data["place"]):
            place = _read_place(data["place"])
    return CourseRecord(frozenset(finished), place)


def _is_name(text: str) -> bool:
    return text.isidentifier() and len(text) <= MAX_NAME_LENGTH


def _read_place(data: object) -> Place:
    place = Place(
        read_field(data, "lesson", str),
        read_field(data, "exercise", int),
        read_field(data, "turn", int),
        tuple(map(parse_cards, read_list(data, "moves", str))),
    )
    require(_is_name(place.lesson) and place.exercise >= 0 and place.turn >= 0, "place")
    return place


def combine_course_records(current: CourseRecord, found: CourseRecord) -> CourseRecord:
    """Return the current record, with the lessons that only the found one has."""
    place = current.place if current.place.lesson else found.place
    return CourseRecord(current.finished | found.finished, place)
