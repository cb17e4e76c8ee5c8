"""Sorting decisions by the part of the game that they belong to."""

from enum import StrEnum, auto

from hearts.coach.chances import moon_warning
from hearts.engine.cards import HIGH_SPADES, QUEEN_OF_SPADES, Cards
from hearts.engine.view import View

ENDING_CARDS = 4


class Theme(StrEnum):
    """A part of the game in which points are lost, such as passing or the queen."""

    PASSING = auto()
    LEADING = auto()
    QUEEN = auto()
    MOONS = auto()
    ENDINGS = auto()
    FOLLOWING = auto()


def theme_of(view: View, better: Cards, made: Cards) -> Theme:
    """Return the theme of a decision between the `better` move and the move `made`."""
    if view.passing:
        return Theme.PASSING
    if moon_warning(view):
        return Theme.MOONS
    costly = view.variant.penalty_spades
    on_table = bool(view.trick and costly & view.trick.cards)
    at_large = QUEEN_OF_SPADES not in view.played
    if on_table or costly & (better | made) or (at_large and (better | made) & HIGH_SPADES):
        return Theme.QUEEN
    if len(view.hand) <= ENDING_CARDS:
        return Theme.ENDINGS
    return Theme.FOLLOWING if view.trick else Theme.LEADING
