"""Exact totals for every finished match, and a bounded history of the latest."""

from dataclasses import dataclass, field, fields
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.app.game import MOST_ID_LENGTH, PLAYER, Game
from hearts.app.variants import BY_KEY
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.variant import STANDARD

MOST_RECENT = 50  # For each level.
MOST_COUNT = 10**12


class Result(NamedTuple):
    id: str
    level: str
    helped: bool
    place: int
    hands: int
    points: int
    moons: int
    queens: int


@dataclass(frozen=True)
class Totals:
    places: tuple[int, ...] = (0, 0, 0, 0)
    hands: int = 0
    points: int = 0
    moons: int = 0
    queens: int = 0
    streak: int = 0
    best_streak: int = 0

    @property
    def matches(self) -> int:
        return sum(self.places)

    def plus(self, result: Result) -> "Totals":
        streak = self.streak + 1 if result.place == 1 else 0
        places = self.places + (0,) * (result.place - len(self.places))  # Room for a fifth.
        return Totals(
            tuple(count + (place == result.place) for place, count in enumerate(places, 1)),
            self.hands + result.hands,
            self.points + result.points,
            self.moons + result.moons,
            self.queens + result.queens,
            streak,
            max(streak, self.best_streak),
        )


@dataclass(frozen=True)
class Statistics:
    totals: dict[str, Totals] = field(default_factory=dict)
    recent: tuple[Result, ...] = ()

    def of(self, level: str, helped: bool) -> Totals:
        return self.totals.get(_group(level, helped), Totals())

    def plus(self, result: Result) -> "Statistics":
        if any(earlier.id == result.id for earlier in self.recent):
            return self
        updated = self.of(result.level, result.helped).plus(result)
        stale = [r.id for r in self.recent if r.level == result.level][: 1 - MOST_RECENT]
        recent = (*(r for r in self.recent if r.id not in stale), result)
        return Statistics(self.totals | {_group(result.level, result.helped): updated}, recent)


ByVariant = dict[str, Statistics]  # Of every game but Classic, by its key.


def _group(level: str, helped: bool) -> str:
    return f"{level}/{'helped' if helped else 'unaided'}"


def result_of(game: Game) -> Result:
    rounds = game.match.rounds
    moons = sum(played.shot_moon(PLAYER) for played in rounds)
    return Result(
        game.id,
        game.level,
        game.helped,
        game.match.standing.place(PLAYER),
        len(rounds),
        sum(played.scores[PLAYER] for played in rounds),
        moons,
        sum(QUEEN_OF_SPADES in played.taken[PLAYER] for played in rounds),
    )


def write_statistics(statistics: Statistics) -> Json:
    return {
        "totals": {
            group: vars(totals) | {"places": list(totals.places)}
            for group, totals in statistics.totals.items()
        },
        "recent": [result._asdict() for result in statistics.recent],
    }


def read_statistics(data: object, players: int = STANDARD.players) -> Statistics:
    groups = read_field(data, "totals", dict)
    known = {_group(level, helped) for level in LEVELS for helped in (False, True)}
    require(groups.keys() <= known, "totals")
    recent = tuple(_read_result(entry, players) for entry in read_list(data, "recent", dict))
    require(len(recent) <= MOST_RECENT * len(LEVELS), "recent")
    return Statistics({name: _read_totals(each, players) for name, each in groups.items()}, recent)


def write_variants(records: ByVariant) -> Json:
    return {"games": {key: write_statistics(each) for key, each in records.items()}}


def read_variants(data: object) -> ByVariant:
    games = read_field(data, "games", dict)
    require(all(key and key in BY_KEY for key in games), "games")
    return {key: read_statistics(each, BY_KEY[key].players) for key, each in games.items()}


def _read_count(data: object, name: str) -> int:
    count = read_field(data, name, int)
    require((-MOST_COUNT if name == "points" else 0) <= count <= MOST_COUNT, name)
    return count


def _read_totals(data: object, players: int) -> Totals:
    places = read_list(data, "places", int)
    require(len(places) in (STANDARD.players, players), "places")
    totals = Totals(tuple(places), *(_read_count(data, f.name) for f in fields(Totals)[1:]))
    require(min(places) >= 0 and totals.matches <= totals.hands, "places")
    return totals


def _read_result(data: object, players: int) -> Result:
    result = Result(
        read_field(data, "id", str),
        read_field(data, "level", str),
        read_field(data, "helped", bool),
        *(_read_count(data, name) for name in Result._fields[3:]),
    )
    valid = result.level in LEVELS and 1 <= result.place <= players and result.hands > 0
    require(valid and len(result.id) <= MOST_ID_LENGTH, "recent")
    return result
