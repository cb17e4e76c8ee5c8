"""The chances of a moon and of the match, as they are told to the player."""

from collections.abc import Iterator
from math import exp, log

from hearts.coach.leading import percent
from hearts.coach.outlook import Prospects, sole_scorer
from hearts.coach.reasons import Reason, because
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES
from hearts.engine.view import View

REAL_CHANCE = 0.1
SLIM = 0.04
NEVER_SURE = 0.005  # A few playouts cannot show that anything is certain.
WARNING_HEARTS, WARNING_HEARTS_WITH_QUEEN = 4, 2

Correction = tuple[float, float]  # A slope and a shift, for the log of the odds.
# Playouts seat the network everywhere, and each level departs from it in its own way.
CORRECTIONS: dict[str, dict[str, Correction]] = {}


def log_odds(share: float) -> float:
    share = min(1 - NEVER_SURE, max(NEVER_SURE, share))
    return log(share / (1 - share))


def corrected(kind: str, share: float, level: str) -> float:
    slope, shift = CORRECTIONS.get(level, {}).get(kind, (1.0, 0.0))
    return 1 / (1 + exp(-slope * log_odds(share) - shift))


def chances(view: View, ahead: Prospects, level: str) -> Iterator[Reason]:
    """For a player who follows the hints, against that level."""
    for kind, share in (("own_moon", ahead.own_moon), ("rival_moon", ahead.rival_moon)):
        if share and (chance := corrected(kind, share, level)) >= REAL_CHANCE:
            seat = view.seat if kind == "own_moon" else sole_scorer(view)
            yield because(kind, seat=seat, percent=percent(chance))
    if ahead.win is not None:
        chance = corrected("win", ahead.win, level)
        kind = "win_slim" if chance < SLIM else "win_near" if chance > 1 - SLIM else "win"
        yield because(kind, percent=percent(chance))


def moon_warning(view: View) -> Reason | None:
    """From the cards played alone, so that it needs no thinking."""
    seat = sole_scorer(view)
    if seat is None or view.shooter is not None:
        return None
    enough = WARNING_HEARTS_WITH_QUEEN if QUEEN_OF_SPADES in view.played else WARNING_HEARTS
    return because("moon", seat=seat) if len(view.played & HEARTS) >= enough else None
