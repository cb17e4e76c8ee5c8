"""The finished matches. Each is a line of text, replayed only when it is opened."""

import re
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.app.links import read_rules, rules_text
from hearts.coach.grades import Mark, moves_made
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, require
from hearts.engine.match import Match, Standing
from hearts.engine.variant import STANDARD, Variant
from hearts.player.damage import Damage
from hearts.player.game import PLAYER, Game
from hearts.player.move_grades import MARKS, hand_marks
from hearts.player.packing import PACKED_ROUND, pack_round, unpack_match

# So many of the latest are read at start-up. The older ones go to the archive.
MAX_RECENT = 200
MAX_RECENT_CHARACTERS = 450_000  # Room for 200 matches of 18 hands.

History = tuple[str, ...]  # The latest first.

_HEAD = re.compile(
    rf"[^\W_]{{1,32}};\d{{1,11}};(?:{'|'.join(LEVELS)});[01];-?\d{{1,6}}(?:,-?\d{{1,6}}){{2,4}};[^;]*;"
)
_BODY = rf"{PACKED_ROUND}(?:\|{PACKED_ROUND})*;(?:{MARKS}(?:\|{MARKS})*)?"


class OlderMatches(NamedTuple):
    """The matches that have left the recent history."""

    waiting: History = ()  # In localStorage until the archive takes them, if there is one.
    archived: int = 0  # How many the archive was last known to hold.


class Entry(NamedTuple):
    id: str
    ended: int  # Seconds since 1970.
    level: str
    helped: bool
    totals: tuple[int, ...]
    rules: str
    rounds: tuple[str, ...]
    marks: tuple[str, ...]  # Empty until every hand has been graded.

    @property
    def variant(self) -> Variant:
        """Classic's if its rules are damaged, as opening it will say."""
        try:
            return read_rules(self.rules).variant
        except HeartsError:
            return STANDARD

    @property
    def place(self) -> int:
        return Standing(self.totals, side_size=self.variant.side_size).place(PLAYER)

    @property
    def accuracy(self) -> int | None:
        each = [hand_marks(text).accuracy for text in self.marks]
        return round(sum(each) / len(each)) if each else None


def with_match(history: History, game: Game, ended: int) -> History:
    if find(history, game.id):
        return history
    match = game.match
    totals, rounds = ",".join(map(str, match.standing.totals)), map(pack_round, match.rounds)
    head = f"{game.id};{ended};{game.level};{game.helped:d};{totals};{rules_text(match.rules)}"
    return (f"{head};{'|'.join(rounds)};", *history)


def with_grades(history: History, game_id: str, marks: tuple[str, ...]) -> History:
    line = find(history, game_id)
    graded = line.rpartition(";")[0] + ";" + "|".join(marks)
    return tuple(graded if each is line else each for each in history)


def split_recent(history: History) -> tuple[History, History]:
    """Return the matches that are read at start-up, and the older ones."""
    sizes = accumulate(map(len, history[:MAX_RECENT]))
    count = sum(size <= MAX_RECENT_CHARACTERS for size in sizes)
    return history[:count], history[count:]


def key_of(line: str) -> str:
    """Return what tells a match from all others: its id and when it ended."""
    return ";".join(line.split(";", 2)[:2])


def joined(*histories: History) -> History:
    """Return the matches of several lists in that order, each once and graded if any copy is."""
    lines: dict[str, str] = {}
    for line in chain(*histories):
        key = key_of(line)
        if len(line) > len(lines.get(key, "")):
            lines[key] = line
    return tuple(lines.values())


def find(history: History, game_id: str) -> str:
    return next((line for line in history if line.startswith(f"{game_id};")), "")


def ungraded(history: History) -> list[str]:
    return [line for line in history if line[-1] == ";"]


@lru_cache(MAX_RECENT)
def entry(line: str) -> Entry:
    """A damaged line still has its heading, and no rounds."""
    game_id, ended, level, helped, totals, rules, body = line.split(";", 6)
    packed = body.split(";") if re.fullmatch(_BODY, body) else ("", "")
    rounds, marks = (tuple(filter(None, each.split("|"))) for each in packed)
    numbers = tuple(map(int, totals.split(",")))
    return Entry(game_id, int(ended), level, helped == "1", numbers, rules, rounds, marks)


@lru_cache(8)
def game_of(line: str) -> Game | None:
    """None if it is not a legal match."""
    saved = entry(line)
    try:
        require(bool(saved.rounds), "rounds")
        match = unpack_match(saved.rounds, read_rules(saved.rules))
    except HeartsError:
        return None
    return Game(match, saved.level, helped=saved.helped, counted=True, id=saved.id)


def mistakes_of(marks: tuple[str, ...]) -> list[tuple[int, int, Mark]]:
    """Each with its round and its move, the costliest first."""
    each = (
        (index, move, mark)
        for index, text in enumerate(marks)
        for move, mark in enumerate(hand_marks(text).marks)
        if mark.better
    )
    return sorted(each, key=lambda found: -(found[2].cost or 0))


def is_in(match: Match, index: int, move: int) -> bool:
    return index < len(match.finished_rounds) and move < moves_made(match.rounds[index], PLAYER)


def write_history(history: History) -> Json:
    return {"matches": list(history)}


def read_history(data: Json, damage: Damage) -> History:
    return tuple(damage.lines(data, "matches", is_match))


def is_match(line: str) -> bool:
    """Return whether a line has a match's heading. Its rounds are checked when it is opened."""
    return bool(_HEAD.match(line))


def combine_histories(current: History, found: History) -> History:
    return tuple(sorted(joined(current, found), key=_ended, reverse=True))


def _ended(line: str) -> int:
    return int(line.split(";", 2)[1])


def write_older(older: OlderMatches) -> Json:
    return {"matches": list(older.waiting), "archived": older.archived}


def read_older(data: Json, damage: Damage) -> OlderMatches:
    archived = damage.field(data, "archived", 0, lambda count: count >= 0)
    return OlderMatches(read_history(data, damage), archived)


def combine_older(current: OlderMatches, found: OlderMatches) -> OlderMatches:
    waiting = combine_histories(current.waiting, found.waiting)
    return OlderMatches(waiting, max(current.archived, found.archived))
