"""How long a game is: one hand, half its usual limit, the usual limit, or any other."""

from dataclasses import replace
from enum import StrEnum, auto

from hearts.engine.rules import PRESETS, Rules
from hearts.i18n.translator import Translator
from hearts.player.variants import preset_of


class Length(StrEnum):
    """A game's length. In Classic, half is to 50 and full is to 100. Saves hold these names."""

    HAND = auto()
    HALF = auto()
    FULL = auto()
    OTHER = auto()


USUAL_LENGTHS = (Length.HAND, Length.HALF, Length.FULL)


def with_length(rules: Rules, length: Length) -> Rules:
    """Return the rules for a game of one of the usual lengths."""
    usual = PRESETS[preset_of(rules)].limit
    limit = usual // 2 if length is Length.HALF else usual
    return replace(rules, limit=limit, hands=1 if length is Length.HAND else 0)


def length_of(rules: Rules) -> Length:
    """Return the length of a game under these rules."""
    if rules.is_one_hand:
        return Length.HAND
    matching = (each for each in USUAL_LENGTHS if with_length(rules, each) == rules)
    return next(matching, Length.OTHER)


def at_full_length(rules: Rules) -> Rules:
    """Return the rules as they are for a full game. A limit of the player's own is kept."""
    return rules if length_of(rules) is Length.OTHER else with_length(rules, Length.FULL)


def length_name(rules: Rules, words: Translator) -> str:
    """Return the name of a game's length, such as "One hand" or "To 50"."""
    return words("length.hand") if rules.is_one_hand else words("length.to", limit=rules.limit)
