"""The key under which each variant is saved, and the name under which it is shown."""

from hearts.engine.match import Standing
from hearts.engine.rules import CLASSIC, PRESETS, Rules
from hearts.engine.variant import STANDARD, VARIANTS, Variant
from hearts.i18n.translator import Translator
from hearts.links.rules_text import rules_text

# A game's key is its rules as a deal link writes them. Classic's is empty.
KEYS = {
    variant: rules_text(Rules(players=players, partners=partners, scoring=scoring))
    for (players, partners, scoring), variant in VARIANTS.items()
}
BY_KEY = {key: variant for variant, key in KEYS.items()}


def preset_of(rules: Rules) -> str:
    """Return the name of the preset that is nearest to these rules."""
    if rules.scoring != CLASSIC.scoring:
        return rules.scoring
    if rules.partners:
        return "partners"
    return "omnibus" if rules.jack_of_diamonds else "classic"


def house_rule_names(rules: Rules) -> set[str]:
    """Return the rules that differ from the nearest preset, apart from the number of players."""
    own, preset = vars(rules), vars(PRESETS[preset_of(rules)])
    return {name for name in own if own[name] != preset[name]} - {"players"}


def variant_name(variant: Variant, words: Translator) -> str:
    """Return a game's name, made of the ways in which it differs from Classic."""
    parts = []
    if variant.scoring != STANDARD.scoring:
        parts.append(words(f"new.{variant.scoring}"))
    if variant.side_size > 1:
        parts.append(words("new.partners"))
    if variant.players != STANDARD.players:
        parts.append(words("new.players", count=variant.players))
    return " · ".join(parts) or words("new.classic")


def side_details(seat: int, words: Translator) -> dict[str, int]:
    """Return the `seat` and `mate` for a sentence about a seat's side, with the viewer first."""
    team = words.variant.team(seat)
    first = words.viewer if words.viewer in team else team[0]
    return {"seat": first, "mate": next((other for other in team if other != first), first)}


def side_name(seat: int, words: Translator) -> str:
    """Return the name of a seat's partnership, or its own name if it has no partner."""
    has_partner = words.variant.side_size > 1
    return words("side.name", **side_details(seat, words)) if has_partner else words.name(seat)


def who_won(standing: Standing, words: Translator) -> str:
    """Return the sentence that names the winner of a finished match, or those who share the win."""
    winners = [side for side in words.variant.sides if standing.won(side)]
    points = min(standing.totals)
    if len(winners) == 1:
        return words("say.winner", **side_details(winners[0], words), count=points)
    names = words.listed([side_name(side, words) for side in winners])
    return words("say.shared_win", list=names, count=points)
