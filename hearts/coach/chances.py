"""The chances of a moon and of the match, as they are told to the player."""

from collections.abc import Iterator
from math import exp, log

from hearts.coach.corrections import CORRECTIONS
from hearts.coach.hints import Hint
from hearts.coach.leading import percent
from hearts.coach.outlook import Outlook, sole_scorer
from hearts.coach.reasons import Reason, because, moon_in_reach
from hearts.engine.view import View

MOONS = ("own_moon", "rival_moon")
REAL_CHANCE = 0.1
SLIM = 0.04
NEVER_SURE = 0.005  # A few playouts cannot show that anything is certain.

Correction = tuple[float, float]
UNCORRECTED = (1.0, 0.0)


def log_odds(share: float) -> float:
    share = min(1 - NEVER_SURE, max(NEVER_SURE, share))
    return log(share / (1 - share))


def correction_for(kind: str, level: str) -> Correction:
    return CORRECTIONS.get(level, {}).get(kind, UNCORRECTED)


def told(kind: str, share: float, correction: Correction) -> float | None:
    """The chance behind a share of the playouts; None for a moon that is not worth a word."""
    slope, shift = correction
    chance = 1 / (1 + exp(-slope * log_odds(share) - shift))
    return None if kind in MOONS and (not share or chance < REAL_CHANCE) else chance


def shares(outlook: Outlook) -> dict[str, float]:
    """What the playouts and layouts gave, for each kind of claim that states a chance."""
    ahead = outlook.advised
    return {
        "own_moon": ahead.own_moon,
        "rival_moon": ahead.rival_moon,
        **({} if ahead.win is None else {"win": ahead.win}),
        "early_high": outlook.all_follow,
        "likely_loser": outlook.overtaken,
    }


def reasons_against(hint: Hint, level: str) -> Iterator[Reason]:
    """The hint's reasons, with any odds that they state corrected for that level."""
    for reason in hint.reasons:
        kind = reason.kind
        share = shares(hint.outlook).get(kind)
        chance = share and told(kind, share, correction_for(kind, level))
        yield because(kind, **reason.details | {"percent": percent(chance)}) if chance else reason


def chances(view: View, outlook: Outlook, level: str) -> Iterator[Reason]:
    """For a player who follows the hints, against that level."""
    for kind, share in shares(outlook).items():
        chance = told(kind, share, correction_for(kind, level))
        if chance and kind in MOONS:
            seat = view.seat if kind == "own_moon" else sole_scorer(view)
            yield because(kind, seat=seat, percent=percent(chance))
        if chance and kind == "win":
            kind = "win_slim" if chance < SLIM else "win_near" if chance > 1 - SLIM else "win"
            yield because(kind, percent=percent(chance))


def moon_warning(view: View) -> Reason | None:
    """From the cards played alone, so that it needs no thinking."""
    return because("moon", seat=sole_scorer(view)) if moon_in_reach(view) else None
