"""The chances of a moon and of winning the match, and the warning of a rival's moon."""

from collections.abc import Iterator
from typing import NamedTuple

from hearts.coach.results import Cause, Outlook, Reason, because
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES
from hearts.engine.variant import Variant
from hearts.engine.view import View

MIN_MOON_CHANCE_SHOWN = 0.1
# The hearts that must be gone for a moon warning, without the queen and with it.
WARNING_HEARTS, WARNING_HEARTS_WITH_QUEEN = 4, 2
TOLERANCE = 1e-9


class Correction(NamedTuple):
    """How the odds of something in the playouts differ from those in real play."""

    power: float  # Under 1 where the playouts are too sure.
    factor: float = 1.0


# Real players stop the player's moon more often than the playouts do, and a rival who has every
# point tends to hold better cards than the layouts give it. `training.check_chances` measures this.
CORRECTIONS = {
    Cause.QUEEN: Correction(0.86),
    Cause.MATCH: Correction(0.75),
    Cause.OWN_MOON: Correction(0.86, 0.85),
    Cause.RIVAL_MOON: Correction(0.92, 1.45),
}


def calibrated(cause: Cause, share: float, variant: Variant) -> float:
    """Return the chance to tell for a share of playouts. None and all of them stay so."""
    if cause not in CORRECTIONS or not TOLERANCE < share < 1 - TOLERANCE:
        return share
    power, factor = CORRECTIONS[cause]
    even_odds = 1 / (len(variant.sides) - 1)  # Doubt draws a chance towards one side's even share.
    odds: float = factor * even_odds * (share / (1 - share) / even_odds) ** power
    return odds / (1 + odds)


def percent(chance: float, step: int = 5) -> int:
    """Return a chance as a rounded percentage, which is 0 or 100 only if every playout agreed."""
    if chance < TOLERANCE or chance > 1 - TOLERANCE:
        return round(100 * chance)
    rounded = step * round(100 * chance / step)
    return rounded if 0 < rounded < 100 else min(99, max(1, round(100 * chance)))


def chances(view: View, outlook: Outlook) -> Iterator[Reason]:
    """Yield the chances of a moon and of winning that are worth telling."""
    if outlook.own_moon >= MIN_MOON_CHANCE_SHOWN:
        yield because("own_moon", percent=percent(outlook.own_moon))
    seat = moon_suspect(view)
    if seat is not None and outlook.rival_moon >= MIN_MOON_CHANCE_SHOWN:
        yield because("rival_moon", seat=seat, percent=percent(outlook.rival_moon))
    # The search counts a shared win as a part of one, which understates the chance in one hand.
    if outlook.win is not None and not view.rules.is_one_hand:
        yield because("win", percent=percent(outlook.win))


def sole_scorer(view: View) -> int | None:
    """Return the rival side that has taken every point so far, or None."""
    takers = [side for side in view.variant.sides if view.taken[side] & view.variant.penalty_cards]
    return takers[0] if len(takers) == 1 and takers[0] in view.rivals else None


def may_take_trick(view: View, side: int) -> bool:
    """Return whether the side is winning the trick, or has yet to play to it."""
    winning = [view.trick.top.seat] if view.trick else []
    return any(seat in view.variant.team(side) for seat in (*winning, *view.yet_to_play))


def moon_suspect(view: View) -> int | None:
    """Return the rival side with every point, unless another is winning a trick that has some."""
    side, trick = sole_scorer(view), view.trick
    if side is None or not trick or not trick.cards & view.variant.penalty_cards:
        return side
    return side if trick.top.seat in view.variant.team(side) else None


def rival_moon_looms(view: View) -> bool:
    """Return whether a rival has all the points, has many, and looks like keeping them all."""
    if moon_suspect(view) is None or view.shooter is not None:
        return False
    enough = WARNING_HEARTS_WITH_QUEEN if QUEEN_OF_SPADES in view.played else WARNING_HEARTS
    return len(view.played & HEARTS) >= enough


def moon_warning(view: View) -> Reason | None:
    """Return a warning if the cards played suggest a rival's moon; it needs no search."""
    return because("moon", seat=sole_scorer(view)) if rival_moon_looms(view) else None
