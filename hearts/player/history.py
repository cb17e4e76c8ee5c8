"""The finished matches. Each is a line of text, replayed only when it is opened."""

import re
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from hearts.ai.levels import LEVELS
from hearts.coach.grades import Mark, moves_made
from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, require
from hearts.engine.match import Match, Standing
from hearts.engine.variant import STANDARD, Variant
from hearts.links.rules_text import read_rules, rules_text
from hearts.player.damage import Damage
from hearts.player.game import PLAYER, Game
from hearts.player.move_grades import MARKS, hand_marks
from hearts.player.packing import PACKED_ROUND, pack_round, unpack_match

# This many of the latest matches are read at start-up. The older ones go to the archive.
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


class PastMatch(NamedTuple):
    """A finished match, split into its fields but not replayed."""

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
        """The game that was played, or Classic if the rules are damaged."""
        try:
            return read_rules(self.rules).variant
        except HeartsError:
            return STANDARD

    @property
    def place(self) -> int:
        """The player's finishing place, from 1."""
        return Standing(self.totals, side_size=self.variant.side_size).place(PLAYER)

    @property
    def accuracy(self) -> int | None:
        """The mean accuracy of the hands, or None until they are graded."""
        by_hand = [hand_marks(text).accuracy for text in self.marks]
        return round(sum(by_hand) / len(by_hand)) if by_hand else None


def with_match(history: History, game: Game, ended: int) -> History:
    """Return the history with a finished match added, unless it is there already."""
    if find(history, game.id):
        return history
    match = game.match
    totals = ",".join(map(str, match.standing.totals))
    rounds = map(pack_round, match.rounds)
    head = f"{game.id};{ended};{game.level};{game.helped:d};{totals};{rules_text(match.rules)}"
    return (f"{head};{'|'.join(rounds)};", *history)


def with_grades(history: History, game_id: str, marks: tuple[str, ...]) -> History:
    """Return the history with the marks of one match filled in."""
    line = find(history, game_id)
    graded = line.rpartition(";")[0] + ";" + "|".join(marks)
    return tuple(graded if each is line else each for each in history)


def split_recent(history: History) -> tuple[History, History]:
    """Return the matches that are read at start-up, and the older ones."""
    sizes = accumulate(map(len, history[:MAX_RECENT]))
    count = sum(size <= MAX_RECENT_CHARACTERS for size in sizes)
    return history[:count], history[count:]


def key_of(line: str) -> str:
    """Return a match's unique key: its id and when it ended."""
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
    """Return the line of the match with that id, or "" if there is none."""
    return next((line for line in history if line.startswith(f"{game_id};")), "")


def ungraded(history: History) -> list[str]:
    """Return the lines of the matches that have no marks yet."""
    return [line for line in history if line.endswith(";")]


@lru_cache(MAX_RECENT)
def read_entry(line: str) -> PastMatch:
    """Split a line into its fields. If its rounds are damaged, only the heading is kept."""
    game_id, ended, level, helped, totals, rules, body = line.split(";", 6)
    packed = body.split(";") if re.fullmatch(_BODY, body) else ("", "")
    rounds, marks = (tuple(filter(None, each.split("|"))) for each in packed)
    numbers = tuple(map(int, totals.split(",")))
    return PastMatch(game_id, int(ended), level, helped == "1", numbers, rules, rounds, marks)


@lru_cache(8)
def game_of(line: str) -> Game | None:
    """Replay a line into a game, or return None if it is not a legal match."""
    saved = read_entry(line)
    try:
        require(bool(saved.rounds), "rounds")
        match = unpack_match(saved.rounds, read_rules(saved.rules))
    except HeartsError:
        return None
    return Game(match, saved.level, helped=saved.helped, counted=True, id=saved.id)


def mistakes_of(marks: tuple[str, ...]) -> list[tuple[int, int, Mark]]:
    """Return a match's mistakes as (hand, move, mark), the costliest first."""
    mistakes = (
        (index, move, mark)
        for index, text in enumerate(marks)
        for move, mark in enumerate(hand_marks(text).marks)
        if mark.better
    )
    return sorted(mistakes, key=lambda mistake: mistake[2].cost or 0, reverse=True)


def has_move(match: Match, index: int, move: int) -> bool:
    """Return whether the player made a move of that number in that finished hand."""
    return index < len(match.finished_rounds) and move < moves_made(match.rounds[index], PLAYER)


def write_history(history: History) -> Json:
    """Return the history as JSON."""
    return {"matches": list(history)}


def read_history(data: Json, damage: Damage) -> History:
    """Read the history, setting aside any line whose heading is damaged."""
    return tuple(damage.lines(data, "matches", is_match))


def is_match(line: str) -> bool:
    """Return whether a line has a match's heading. Its rounds are checked when it is opened."""
    return bool(_HEAD.match(line))


def combine_histories(current: History, found: History) -> History:
    """Return the matches of both histories, the latest first."""
    return tuple(sorted(joined(current, found), key=_ended, reverse=True))


def _ended(line: str) -> int:
    return int(line.split(";", 2)[1])


def write_older(older: OlderMatches) -> Json:
    """Return the older matches as JSON."""
    return {"matches": list(older.waiting), "archived": older.archived}


def read_older(data: Json, damage: Damage) -> OlderMatches:
    """Read the matches that wait for the archive, and the count of those in it."""
    archived = damage.field(data, "archived", 0, lambda count: count >= 0)
    return OlderMatches(read_history(data, damage), archived)


def combine_older(current: OlderMatches, found: OlderMatches) -> OlderMatches:
    """Return the waiting matches of both copies, with the higher count of archived ones."""
    waiting = combine_histories(current.waiting, found.waiting)
    return OlderMatches(waiting, max(current.archived, found.archived))
