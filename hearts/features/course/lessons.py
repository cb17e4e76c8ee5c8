"""Reads the lessons, which are the JSON files in `lessons/`. docs/course.md has their format."""

import json
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, cached_property
from pkgutil import get_data
from typing import Any, NamedTuple

from hearts.engine.cards import Card, Cards, parse_cards
from hearts.engine.fields import Json
from hearts.engine.match import Match, Standing
from hearts.engine.round import Round
from hearts.engine.rules import Direction
from hearts.engine.tricks import Play, Trick
from hearts.engine.variant import STANDARD
from hearts.player.game import PLAYER
from hearts.ui.messages import OpenGuide


class Harm(StrEnum):
    """What comes of a wrong card."""

    TAKES_TRICK = auto()
    LOSES_TRICK = auto()
    TAKES_POINTS = auto()
    LOSES_MOON = auto()
    ALLOWS_MOON = auto()
    LOSES_GAME = auto()
    MISSES_WIN = auto()


class Branch(NamedTuple):
    """Some of the player's possible moves, and the cards that are played after any of them."""

    moves: tuple[Cards, ...]
    then: tuple[Card | None, ...]  # None stands for the lowest card that may be played.
    harm: Harm | None = None  # None if the moves are right.
    says: str = ""  # The last part of the key of the sentence that explains the harm.


class Turn(NamedTuple):
    """One step of a lesson: a sentence or two, and a move to make unless it has no branches."""

    key: str  # Of its sentences.
    before: tuple[Card | None, ...]  # The cards that lead up to it.
    branches: tuple[Branch, ...]  # The right ones come first.
    has_comment: bool  # The table waits after a right move, for the coach to speak.

    def branch_for(self, move: Cards) -> Branch | None:
        """Return the branch that has the move, or None if the lesson does not follow it."""
        return next((branch for branch in self.branches if move in branch.moves), None)


@dataclass(frozen=True, eq=False)
class Exercise:
    """A set position, and the turns that are played from it."""

    key: str  # Of its goal.
    turns: tuple[Turn, ...]
    position: Json

    @cached_property
    def start(self) -> Match:
        """The position, which the engine reaches by playing the deal from its start."""
        position = self.position
        earlier = _in_order(" ".join(position.get("earlier", ())))
        deal = [set(parse_cards(hand)) for hand in position["hands"]]
        leader = position.get("opener", PLAYER)
        for at in range(0, len(earlier), STANDARD.players):
            plays = tuple(
                Play(STANDARD.clockwise(leader, step), card)
                for step, card in enumerate(earlier[at : at + STANDARD.players])
            )
            for seat, card in plays:
                deal[seat].add(card)
            leader = Trick(plays).top.seat
        direction = Direction.parse(position.get("pass", "none"))
        current = Round.start(tuple(map(frozenset, deal)), direction)
        for seat, cards in enumerate(position.get("passes", ()), start=1):
            current = current.pass_cards(seat, parse_cards(cards))
        for card in earlier:
            current = current.play(card)
        totals = tuple(position.get("totals", Standing().totals))
        return Match((current,), (Standing(totals),))


@dataclass(frozen=True, eq=False)
class Lesson:
    """One idea, taught in a few exercises. The last is for the player to solve unaided."""

    name: str  # Names it in the saves and in its sentences' keys.
    number: int  # From 1.
    card: Card  # Stands for it on the path.
    exercises: tuple[Exercise, ...]
    puzzles: str  # The theme of the puzzles that it offers.
    guide: OpenGuide
    mends: tuple[str, ...]  # The themes of the mistakes that lead to it.
    shows_points: bool
    dims_cards: bool  # Those that may not be played.

    @property
    def key(self) -> str:
        """The key of its title."""
        return f"lesson.{self.name}"


class Chapter(NamedTuple):
    """A run of lessons."""

    name: str
    lessons: tuple[Lesson, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    """Return the course's chapters, in order."""
    listed: dict[str, list[str]] = _read_file("chapters")
    order = [name for names in listed.values() for name in names]
    return tuple(
        Chapter(chapter, tuple(_read_lesson(name, order.index(name) + 1) for name in names))
        for chapter, names in listed.items()
    )


@cache
def lessons() -> tuple[Lesson, ...]:
    """Return every lesson, in order."""
    return tuple(lesson for chapter in chapters() for lesson in chapter.lessons)


def lesson_numbered(number: int) -> Lesson | None:
    """Return the lesson with that number, if there is one."""
    return next((lesson for lesson in lessons() if lesson.number == number), None)


def lesson_named(name: str) -> Lesson:
    """Return the lesson with that name."""
    return next(lesson for lesson in lessons() if lesson.name == name)


def _read_file(name: str) -> Any:
    return json.loads(get_data("hearts.features.course", f"lessons/{name}.json") or b"")


def _in_order(names: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, names.split()))


def _line(names: str) -> tuple[Card | None, ...]:
    return tuple(None if name == "?" else Card.parse(name) for name in names.split())


def _read_lesson(name: str, number: int) -> Lesson:
    data, key = _read_file(name), f"lesson.{name}"
    exercises = (
        Exercise(
            f"{key}.goal.{each['name']}",
            tuple(_read_turn(key, turn) for turn in each["turns"]),
            each["position"],
        )
        for each in data["exercises"]
    )
    return Lesson(
        name=name,
        number=number,
        card=Card.parse(data["card"]),
        exercises=tuple(exercises),
        puzzles=data["puzzles"],
        guide=OpenGuide(*data["guide"].split("#")),
        mends=tuple(data.get("mends", ())),
        shows_points=data.get("shows_points", True),
        dims_cards=data.get("dims_cards", True),
    )


def _read_turn(lesson_key: str, data: Json) -> Turn:
    right = (Branch(_moves(each), _line(each.get("then", ""))) for each in data.get("right", ()))
    wrong = (
        Branch(
            _moves(each), _line(each.get("then", "")), Harm(each["harm"]), each.get("says", "harm")
        )
        for each in data.get("wrong", ())
    )
    return Turn(
        key=f"{lesson_key}.{data['name']}",
        before=_line(data.get("before", "")),
        branches=(*right, *wrong),
        has_comment=data.get("comment", False),
    )


def _moves(branch: Json) -> tuple[Cards, ...]:
    if "pass" in branch:
        return (parse_cards(branch["pass"]),)
    return tuple(frozenset({card}) for card in _in_order(branch["play"]))
