"""The four levels of computer player."""

from enum import StrEnum

from hearts.ai.advice import Thinking, finish
from hearts.engine.cards import Cards
from hearts.engine.view import View


class Level(StrEnum):
    """A level of computer player, from the weakest to the strongest."""

    BEGINNER = "beginner"
    CASUAL = "casual"
    STRONG = "strong"
    MASTER = "master"


LEVELS = tuple(level.value for level in Level)
DEFAULT_LEVEL = Level.CASUAL


def think(level: str, view: View, seed: int = 0) -> Thinking[Cards]:
    """Work out a level's move, with pauses: three cards to pass, or one to play.

    Only `casual` uses the seed.
    """
    from hearts.ai import beginner, casual, searchers  # They are downloaded with the weights.

    if len(view.legal) == 1:
        return view.legal
    match Level(level):
        case Level.BEGINNER:
            return beginner.choose(view)
        case Level.CASUAL:
            return (yield from casual.casual_move(view, seed))
        case Level.STRONG:
            return (yield from searchers.strong(view))
        case Level.MASTER:
            return (yield from searchers.master(view))


def choose(level: str, view: View, seed: int = 0) -> Cards:
    """Return a level's move for this view: a set of three cards to pass, or of one to play."""
    return finish(think(level, view, seed))
