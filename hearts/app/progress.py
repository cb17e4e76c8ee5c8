"""The saved match, with any practice hand that is being played beside it."""

from dataclasses import dataclass

from hearts.app.game import Game, Kind, read_game, write_game
from hearts.engine.fields import Json, read_field, require

MOST_STAMP = 2**53


@dataclass(frozen=True)
class Progress:
    game: Game
    practice: Game | None = None
    stamp: int = 0  # The time of the last move in milliseconds, never going back.


def write_progress(progress: Progress) -> Json:
    data = {"stamp": progress.stamp, "game": write_game(progress.game)}
    return data | ({"practice": write_game(progress.practice)} if progress.practice else {})


def read_progress(data: object) -> Progress:
    game = read_game(read_field(data, "game", dict))
    entry = read_field(data, "practice", dict, {})
    practice = read_game(entry) if entry else None
    require(game.kind == Kind.MATCH and not (practice and practice.scored), "kind")
    stamp = read_field(data, "stamp", int)
    require(0 <= stamp < MOST_STAMP, "stamp")
    return Progress(game, practice, stamp)
