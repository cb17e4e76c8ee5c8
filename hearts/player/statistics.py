"""Exact totals for every finished match, and a bounded history of the latest."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.variant import STANDARD
from hearts.player.damage import Damage
from hearts.player.game import MAX_ID_LENGTH, PLAYER, Game
from hearts.player.variants import BY_KEY

MAX_RECENT = 50  # For each level.
MAX_COUNT = 2**53


class Result(NamedTuple):
    """How the player did in one finished match."""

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
    """The sums of many results. `places` counts first places, second places and so on."""

    places: tuple[int, ...] = (0, 0, 0, 0)
    hands: int = 0
    points: int = 0
    moons: int = 0
    queens: int = 0
    streak: int = 0
    best_streak: int = 0

    @property
    def matches(self) -> int:
        """How many matches are counted."""
        return sum(self.places)

    def plus(self, result: Result) -> "Totals":
        """Return the totals with one more result."""
        streak = self.streak + 1 if result.place == 1 else 0
        places = list(self.places)
        if result.place > len(places):  # The first time that the player comes fifth.
            places.append(0)
        places[result.place - 1] += 1
        return Totals(
            tuple(places),
            self.hands + result.hands,
            self.points + result.points,
            self.moons + result.moons,
            self.queens + result.queens,
            streak,
            max(streak, self.best_streak),
        )


@dataclass(frozen=True)
class Statistics:
    """The player's results in one variant: totals by level and help, and the latest matches."""

    totals: dict[str, Totals] = field(default_factory=dict)
    recent: tuple[Result, ...] = ()

    def of(self, level: str, helped: bool) -> Totals:
        """Return the totals against one level, with help or without."""
        return self.totals.get(_group(level, helped), Totals())

    def plus(self, result: Result) -> "Statistics":
        """Return the statistics with a result added, unless it is there already."""
        if any(earlier.id == result.id for earlier in self.recent):
            return self
        updated = self.of(result.level, result.helped).plus(result)
        recent = (*self.recent, result)
        dropped = [each.id for each in recent if each.level == result.level][:-MAX_RECENT]
        recent = tuple(each for each in recent if each.id not in dropped)
        return Statistics(self.totals | {_group(result.level, result.helped): updated}, recent)


ByVariant = dict[str, Statistics]  # Of every game but Classic, by its key.


def _group(level: str, helped: bool) -> str:
    return f"{level}/{'helped' if helped else 'unaided'}"


_GROUPS = {_group(level, helped) for level in LEVELS for helped in (False, True)}


def result_of(game: Game) -> Result:
    """Return the player's result in a finished match."""
    rounds = game.match.rounds
    return Result(
        id=game.id,
        level=game.level,
        helped=game.helped or game.has_chosen_deal,
        place=game.match.standing.place(PLAYER),
        hands=len(rounds),
        points=sum(played.scores[PLAYER] for played in rounds),
        moons=sum(played.shot_moon(PLAYER) for played in rounds),
        queens=sum(QUEEN_OF_SPADES in played.taken[PLAYER] for played in rounds),
    )


def write_statistics(statistics: Statistics) -> Json:
    """Return one variant's statistics as JSON."""
    return {
        "totals": {group: _write_totals(totals) for group, totals in statistics.totals.items()},
        "recent": list(map(_write_result, statistics.recent)),
    }


def read_statistics(data: Json, damage: Damage, players: int = STANDARD.players) -> Statistics:
    """Read one variant's statistics, setting aside any damaged entry."""

    def read_group(group: str, entry: object) -> Totals:
        require(group in _GROUPS, "totals")
        return _read_totals(entry, players)

    recent = damage.items(data, "recent", lambda entry: _read_result(entry, players))
    return Statistics(damage.mapping(data, "totals", read_group), tuple(recent))


def write_variants(records: ByVariant) -> Json:
    """Return the statistics of all variants but Classic as JSON."""
    return {"games": {key: write_statistics(each) for key, each in records.items()}}


def read_variants(data: Json, damage: Damage) -> ByVariant:
    """Read the statistics of all variants but Classic."""

    def read_variant(key: str, entry: Json) -> Statistics:
        require(key != "" and key in BY_KEY and isinstance(entry, dict), "games")
        return read_statistics(entry, damage, BY_KEY[key].players)

    return damage.mapping(data, "games", read_variant)


def _read_count(data: object, name: str) -> int:
    count = read_field(data, name, int)
    lowest = -MAX_COUNT if name == "points" else 0  # The jack of diamonds scores below zero.
    require(lowest <= count <= MAX_COUNT, name)
    return count


def _write_totals(totals: Totals) -> Json:
    return {
        "places": list(totals.places),
        "hands": totals.hands,
        "points": totals.points,
        "moons": totals.moons,
        "queens": totals.queens,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
    }


def _read_totals(data: object, players: int) -> Totals:
    places = read_list(data, "places", int)
    require(len(places) in (STANDARD.players, players), "places")
    totals = Totals(
        places=tuple(places),
        hands=_read_count(data, "hands"),
        points=_read_count(data, "points"),
        moons=_read_count(data, "moons"),
        queens=_read_count(data, "queens"),
        streak=_read_count(data, "streak"),
        best_streak=_read_count(data, "best_streak"),
    )
    require(min(places) >= 0 and totals.matches <= totals.hands, "places")
    return totals


def _write_result(result: Result) -> Json:
    return {
        "id": result.id,
        "level": result.level,
        "helped": result.helped,
        "place": result.place,
        "hands": result.hands,
        "points": result.points,
        "moons": result.moons,
        "queens": result.queens,
    }


def _read_result(data: object, players: int) -> Result:
    result = Result(
        id=read_field(data, "id", str),
        level=read_field(data, "level", str),
        helped=read_field(data, "helped", bool),
        place=_read_count(data, "place"),
        hands=_read_count(data, "hands"),
        points=_read_count(data, "points"),
        moons=_read_count(data, "moons"),
        queens=_read_count(data, "queens"),
    )
    valid = result.level in LEVELS and 1 <= result.place <= players and result.hands > 0
    require(valid and len(result.id) <= MAX_ID_LENGTH, "recent")
    return result


def combine_statistics(current: Statistics, found: Statistics) -> Statistics:
    """Keep the larger of each group's totals. Adding them could count a match twice."""
    totals = dict(current.totals)
    for group, other in found.totals.items():
        if other.matches > totals.get(group, Totals()).matches:
            totals[group] = other
    return Statistics(totals, current.recent or found.recent)


def combine_variants(current: ByVariant, found: ByVariant) -> ByVariant:
    """Combine two copies of the statistics, one variant at a time."""
    return current | {
        key: combine_statistics(current.get(key, Statistics()), each) for key, each in found.items()
    }


def merge_statistics(base: Statistics, ours: Statistics, theirs: Statistics) -> Statistics:
    """Add the results that this tab has had since `base` to what another tab has saved."""
    for result in ours.recent:
        if result not in base.recent:
            theirs = theirs.plus(result)
    return theirs


def merge_variants(base: ByVariant, ours: ByVariant, theirs: ByVariant) -> ByVariant:
    """Add this tab's results since `base` to another tab's, one variant at a time."""
    empty = Statistics()
    return theirs | {
        key: merge_statistics(base.get(key, empty), each, theirs.get(key, empty))
        for key, each in ours.items()
    }
