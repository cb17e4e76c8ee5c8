"""The games other than Classic: how saves know them, and what the player calls them."""

from hearts.app.links import rules_text
from hearts.engine.rules import CLASSIC, PRESETS, Rules
from hearts.engine.variant import STANDARD, VARIANTS, Variant
from hearts.i18n.translator import Translator

# As a deal link writes its rules; Classic's is empty.
KEYS = {
    variant: rules_text(Rules(players=players, partners=partners, scoring=scoring))
    for (players, partners, scoring), variant in VARIANTS.items()
}
BY_KEY = {key: variant for variant, key in KEYS.items()}


def preset_of(rules: Rules) -> str:
    """The nearest, since house rules can mix them."""
    if rules.scoring != CLASSIC.scoring:
        return rules.scoring
    return "partners" if rules.partners else "omnibus" if rules.jack_of_diamonds else "classic"


def beyond_preset(rules: Rules) -> set[str]:
    """The house rules. The number of players is a choice of its own."""
    own, preset = vars(rules), vars(PRESETS[preset_of(rules)])
    return {name for name in own if own[name] != preset[name]} - {"players"}


def variant_name(variant: Variant, words: Translator) -> str:
    parts = [words(f"new.{variant.scoring}")] * (variant.scoring != STANDARD.scoring)
    parts += [words("new.partners")] * (variant.side_size > 1)
    parts += [words("new.players", count=variant.players)] * (variant.players != STANDARD.players)
    return " · ".join(parts) or words("new.classic")


def side(seat: int, words: Translator) -> dict[str, int]:
    """The `seat` and `mate` of a sentence about that seat's side. The viewer comes first."""
    team = words.variant.team(seat)
    first = words.viewer if words.viewer in team else team[0]
    return {"seat": first, "mate": next((other for other in team if other != first), first)}


def side_name(seat: int, words: Translator) -> str:
    shared = words.variant.side_size > 1
    return words("side.name", **side(seat, words)) if shared else words.name(seat)
