"""The snapshots that a first visit starts from: every card, for the start-up script to deal."""

from hearts.ai.levels import LEVELS
from hearts.app import boot_handover
from hearts.app.scene import Scene
from hearts.app.update import first_state
from hearts.engine.fields import Json
from hearts.links.model import Address, Choices
from hearts.player.settings import LANGUAGES, in_order
from hearts.ui.state import Clock, PageContext
from hearts.web.snapshot import snapshot


def _opening_scene(language: str, level: str = "") -> Scene:
    address, context = Address(Choices(level=level)), PageContext(languages=(language,))
    return boot_handover.scene_on_return(first_state({}, address, context, Clock()).state)


def _first_snapshot(language: str) -> Json:
    scene = _opening_scene(language)
    board, settings = scene.board, scene.settings
    deck = in_order(board.view.variant.deck, settings.sort, settings.suits)
    seats = {level: snapshot(_opening_scene(language, level))["parts"]["seats"] for level in LEVELS}
    whole_deck = tuple(board.hand[0]._replace(card=card) for card in deck)
    return snapshot(scene._replace(board=board._replace(hand=whole_deck))) | {
        "position": boot_handover.FIRST_VISIT,
        "handSize": board.view.variant.hand_size,
        "levels": seats,
    }


def first_snapshots() -> dict[str, Json]:
    """Return the snapshot of a first visit in each language."""
    return {language: _first_snapshot(language) for language in LANGUAGES}
