"""The saved match, with any practice hand that is being played beside it."""

from dataclasses import dataclass, replace

from hearts.engine.errors import HeartsError
from hearts.engine.fields import Json, read_field, require
from hearts.player.damage import Damage
from hearts.player.game import Game, Kind, read_game, write_game

MAX_STAMP = 2**52  # Well within what JavaScript counts exactly.


@dataclass(frozen=True)
class CurrentGames:
    """The player's match, and the practice hand beside it if there is one."""

    game: Game
    practice: Game | None = None
    stamp: int = 0  # Rises with every change, so that two tabs can tell whose copy is later.


def write_current_games(current: CurrentGames) -> Json:
    """Return the match and the practice hand as JSON."""
    data: Json = {"stamp": current.stamp, "game": write_game(current.game)}
    if current.practice:
        data["practice"] = write_game(current.practice)
    return data


def read_current_games(data: Json, damage: Damage) -> CurrentGames:
    """Read the match and the practice hand, keeping as much as is undamaged."""
    game = _readable_part(read_field(data, "game", dict), damage)
    practice = None
    require(game.kind == Kind.MATCH, "kind")
    if "practice" in data:
        with damage.contained("practice", data["practice"]):
            found = read_game(data["practice"])
            require(not found.scored, "kind")
            practice = found
    stamp = damage.field(data, "stamp", 1)
    return CurrentGames(game, practice, stamp if 0 <= stamp < MAX_STAMP else 1)


def _readable_part(data: Json, damage: Damage) -> Game:
    """Read a game, or else the rounds that come before the damage in it."""
    try:
        return read_game(data)
    except HeartsError:
        rounds = read_field(data, "rounds", list)

    def first_rounds(count: int) -> Game | None:
        try:
            return read_game(data | {"rounds": rounds[:count], "picks": []})
        except HeartsError:
            return None

    # A binary search, since each try replays the rounds.
    best, readable, unreadable = None, 0, len(rounds) + 1
    while unreadable - readable > 1:
        middle = (readable + unreadable) // 2
        if game := first_rounds(middle):
            best, readable = game, middle
        else:
            unreadable = middle
    if best is None:
        return read_game(data)  # This raises the cause.
    damage.keep("game", data)
    return best


def combine_current_games(current: CurrentGames, found: CurrentGames) -> CurrentGames:
    """Return the found match if it is further on, or if the current one has not been begun."""
    if found.game.id == current.game.id:
        better = _moves_so_far(found.game) > _moves_so_far(current.game)
    else:
        untouched = not (current.game.under_way or current.game.match.over or current.practice)
        better = untouched and found.game.under_way
    return replace(found, stamp=max(current.stamp, found.stamp)) if better else current


def _moves_so_far(game: Game) -> tuple[int, int, int]:
    current = game.match.round
    return len(game.match.rounds), sum(map(len, current.passes)), len(current.plays)
