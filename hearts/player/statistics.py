"""Exact totals for every finished match, and a bounded history of the latest."""

from dataclasses import dataclass, field
from itertools import product, zip_longest
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.round import Round
from hearts.engine.variant import STANDARD
from hearts.player.damage import Damage
from hearts.player.game import MAX_ID_LENGTH, PLAYER, Game
from hearts.player.lengths import Length, length_of
from hearts.player.variants import BY_KEY

MAX_RECENT = 50  # For each level and length.
MAX_COUNT = 2**53


class QueenCounts(NamedTuple):
    """How often each seat was dealt the queen of spades, and how often each took her."""

    dealt: tuple[int, ...] = ()
    taken: tuple[int, ...] = ()

    def plus(self, other: "QueenCounts") -> "QueenCounts":
        """Return the sum of two counts, seat by seat."""
        dealt = zip_longest(self.dealt, other.dealt, fillvalue=0)
        taken = zip_longest(self.taken, other.taken, fillvalue=0)
        return QueenCounts(tuple(map(sum, dealt)), tuple(map(sum, taken)))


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
    length: Length = Length.FULL
    queen_by_seat: QueenCounts = QueenCounts()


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
    queen_by_seat: QueenCounts = QueenCounts()  # noqa: RUF009
    of_unknown_length: int = 0  # Matches that were counted before the lengths were kept apart.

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
            self.queen_by_seat.plus(result.queen_by_seat),
            self.of_unknown_length,
        )


@dataclass(frozen=True)
class Statistics:
    """The player's results in one variant: totals by group, and the latest matches."""

    totals: dict[str, Totals] = field(default_factory=dict)
    recent: tuple[Result, ...] = ()

    def of(self, level: str, helped: bool, length: Length = Length.FULL) -> Totals:
        """Return the totals of games of one length against one level, with help or without."""
        return self.totals.get(_group(level, helped, length), Totals())

    def latest(self, level: str, length: Length) -> list[Result]:
        """Return the latest results in games of one length against one level, the oldest first."""
        return [each for each in self.recent if (each.level, each.length) == (level, length)]

    @property
    def queen_by_seat(self) -> QueenCounts:
        """Who was dealt the queen and who took her, at every level and length."""
        counts = QueenCounts()
        for totals in self.totals.values():
            counts = counts.plus(totals.queen_by_seat)
        return counts

    def plus(self, result: Result) -> "Statistics":
        """Return the statistics with a result added, unless it is there already."""
        if any(earlier.id == result.id for earlier in self.recent):
            return self
        group = _group(result.level, result.helped, result.length)
        updated = self.totals.get(group, Totals()).plus(result)
        dropped = [*self.latest(result.level, result.length), result][:-MAX_RECENT]
        recent = (*(each for each in self.recent if each not in dropped), result)
        return Statistics(self.totals | {group: updated}, recent)


ByVariant = dict[str, Statistics]  # Of every game but Classic, by its key.


def _group(level: str, helped: bool, length: Length) -> str:
    group = f"{level}/{'helped' if helped else 'unaided'}"
    return group if length is Length.FULL else f"{group}/{length}"


_GROUPS = {_group(*each) for each in product(LEVELS, (False, True), Length)}


def result_of(game: Game) -> Result:
    """Return the player's result in a finished match."""
    rounds, rules = game.match.rounds, game.match.rules
    shuffled = rounds[1:] if game.has_chosen_deal else rounds
    return Result(
        id=game.id,
        level=game.level,
        helped=game.helped or game.has_chosen_deal,
        place=game.match.standing.place(PLAYER),
        hands=len(rounds),
        points=sum(played.scores[PLAYER] for played in rounds),
        moons=sum(played.shot_moon(PLAYER) for played in rounds),
        queens=sum(QUEEN_OF_SPADES in played.taken[PLAYER] for played in rounds),
        length=length_of(rules),
        queen_by_seat=_count_queens(shuffled, rules.players),
    )


def _count_queens(rounds: tuple[Round, ...], players: int) -> QueenCounts:
    dealt, taken = [0] * players, [0] * players
    for played in rounds:
        holder = next(seat for seat, hand in enumerate(played.deal) if QUEEN_OF_SPADES in hand)
        trick = next(trick for trick in played.tricks if QUEEN_OF_SPADES in trick.cards)
        dealt[holder] += 1
        taken[trick.top.seat] += 1
    return QueenCounts(tuple(dealt), tuple(taken))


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


def _write_queen_counts(counts: QueenCounts) -> Json:
    return {"queens_dealt": list(counts.dealt), "queens_taken": list(counts.taken)}


def _read_queen_counts(data: object, players: int) -> QueenCounts:
    dealt, taken = (read_field(data, name, list, []) for name in ("queens_dealt", "queens_taken"))
    are_counts = all(type(count) is int and 0 <= count <= MAX_COUNT for count in dealt + taken)
    require(are_counts and len(dealt) == len(taken) and len(dealt) in (0, players), "queens_dealt")
    return QueenCounts(tuple(dealt), tuple(taken))


def _write_totals(totals: Totals) -> Json:
    return {
        "places": list(totals.places),
        "hands": totals.hands,
        "points": totals.points,
        "moons": totals.moons,
        "queens": totals.queens,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
        "of_unknown_length": totals.of_unknown_length,
        **_write_queen_counts(totals.queen_by_seat),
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
        queen_by_seat=_read_queen_counts(data, players),
        of_unknown_length=read_field(data, "of_unknown_length", int, sum(places)),
    )
    require(min(places) >= 0 and totals.matches <= totals.hands, "places")
    require(0 <= totals.of_unknown_length <= totals.matches, "of_unknown_length")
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
        "length": result.length.value,
        **_write_queen_counts(result.queen_by_seat),
    }


def _read_result(data: object, players: int) -> Result:
    length = read_field(data, "length", str, Length.FULL.value)
    require(length in tuple(Length), "length")
    result = Result(
        id=read_field(data, "id", str),
        level=read_field(data, "level", str),
        helped=read_field(data, "helped", bool),
        place=_read_count(data, "place"),
        hands=_read_count(data, "hands"),
        points=_read_count(data, "points"),
        moons=_read_count(data, "moons"),
        queens=_read_count(data, "queens"),
        length=Length(length),
        queen_by_seat=_read_queen_counts(data, players),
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
