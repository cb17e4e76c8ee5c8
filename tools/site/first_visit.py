"""The snapshots that a first visit starts from: every card, for the start-up script to deal."""

from random import Random

from hearts.ai.levels import LEVELS
from hearts.app.profile import Profile
from hearts.engine.fields import Json
from hearts.player.settings import LANGUAGES, in_order
from hearts.table import early
from hearts.table.scene import Scene
from hearts.table.state import Visit
from hearts.table.update import open_table
from hearts.web.screens.snapshot import snapshot


def _opening(query: str, language: str) -> Scene:
    profile = Profile.open({}, query, Random(0))
    return early.on_return(open_table(profile, Visit(languages=(language,))))


def _first(language: str) -> Json:
    scene = _opening("", language)
    variant, settings = scene.view.variant, scene.settings
    deck = in_order(variant.deck, settings.sort, settings.suits)
    seats = {
        level: snapshot(_opening(f"?level={level}", language))["parts"]["seats"] for level in LEVELS
    }
    whole = scene._replace(hand=tuple(scene.hand[0]._replace(card=card) for card in deck))
    dealing = {"position": early.FIRST_VISIT, "handSize": variant.hand_size, "levels": seats}
    return snapshot(whole) | dealing


def first_snapshots() -> dict[str, Json]:
    return {language: _first(language) for language in LANGUAGES}
