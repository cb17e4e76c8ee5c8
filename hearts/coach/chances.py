"""The chances of a moon and of winning the match, as they are shown to the player."""

from collections.abc import Iterator
from math import exp, log

from hearts.coach.corrections import CORRECTIONS
from hearts.coach.hints import Hint
from hearts.coach.lead_reasons import percent
from hearts.coach.outlook import Outlook, sole_scorer
from hearts.coach.reasons import Reason, because, rival_moon_looms
from hearts.engine.view import View

MOON_CHANCE_KINDS = ("own_moon", "rival_moon")
MIN_MOON_CHANCE_SHOWN = 0.1
SLIM_CHANCE = 0.04
MIN_CHANCE = 0.005  # A few playouts cannot show that anything is certain.

Correction = tuple[float, float]
UNCORRECTED = (1.0, 0.0)


def log_odds(share: float) -> float:
    """Return the log of the odds of a probability, kept just short of 0 and 1."""
    share = min(1 - MIN_CHANCE, max(MIN_CHANCE, share))
    return log(share / (1 - share))


def correction_for(kind: str, level: str) -> Correction:
    """Return the slope and shift that calibrate one kind of chance against a level."""
    return CORRECTIONS.get(level, {}).get(kind, UNCORRECTED)


def calibrated_chance(kind: str, share: float, correction: Correction) -> float | None:
    """Return the calibrated chance for a share of playouts, or None for too unlikely a moon."""
    slope, shift = correction
    chance = 1 / (1 + exp(-slope * log_odds(share) - shift))
    return (
        None
        if kind in MOON_CHANCE_KINDS and (not share or chance < MIN_MOON_CHANCE_SHOWN)
        else chance
    )


def raw_chances(outlook: Outlook) -> dict[str, float]:
    """Return the uncalibrated share of playouts or layouts for each kind of stated chance."""
    ahead = outlook.advised
    return {
        "own_moon": ahead.own_moon,
        "rival_moon": ahead.rival_moon,
        **({} if ahead.win is None else {"win": ahead.win}),
        "early_high": outlook.all_follow,
        "likely_loser": outlook.overtaken,
    }


def calibrated_reasons(hint: Hint, level: str) -> Iterator[Reason]:
    """Yield the hint's reasons, with their odds calibrated for opponents of this level."""
    for reason in hint.reasons:
        kind = reason.kind
        share = raw_chances(hint.outlook).get(kind)
        chance = calibrated_chance(kind, share, correction_for(kind, level)) if share else None
        yield because(kind, **reason.details | {"percent": percent(chance)}) if chance else reason


def chances(view: View, outlook: Outlook, level: str) -> Iterator[Reason]:
    """Yield the chances of a moon and of a win, for a player who follows hints against a level."""
    for kind, share in raw_chances(outlook).items():
        chance = calibrated_chance(kind, share, correction_for(kind, level))
        if chance and kind in MOON_CHANCE_KINDS:
            seat = view.seat if kind == "own_moon" else sole_scorer(view)
            yield because(kind, seat=seat, percent=percent(chance))
        if chance and kind == "win":
            kind = (
                "win_slim"
                if chance < SLIM_CHANCE
                else "win_near"
                if chance > 1 - SLIM_CHANCE
                else "win"
            )
            yield because(kind, percent=percent(chance))


def moon_warning(view: View) -> Reason | None:
    """Return a warning if the cards played suggest a rival's moon; it needs no search."""
    return because("moon", seat=sole_scorer(view)) if rival_moon_looms(view) else None
