"""The snapshots that a first visit starts from: every card, for the start-up script to deal."""

from hearts.app import boot_handover
from hearts.app.scene import Scene
from hearts.app.update import first_state
from hearts.engine.fields import Json
from hearts.links.model import Address
from hearts.player.settings import LANGUAGES, in_order
from hearts.ui.board.view import held_card
from hearts.ui.markup import join
from hearts.ui.state import Clock, PageContext
from hearts.web.snapshot import snapshot


def _opening_scene(language: str) -> Scene:
    address, context = Address(), PageContext(languages=(language,))
    return boot_handover.scene_on_return(first_state({}, address, context, Clock()).state)


def _first_snapshot(language: str) -> Json:
    scene = _opening_scene(language)
    board, settings = scene.board, scene.settings
    deck = in_order(board.view.variant.deck, settings.sort, settings.suits)
    whole_deck = tuple(board.hand[0]._replace(card=card) for card in deck)
    # The script places the cards once it has dealt them.
    cards = join(held_card(held, "", "", 0, scene.words) for held in whole_deck)
    first = snapshot(scene)
    return first | {
        "parts": first["parts"] | {"hand": cards},
        "position": boot_handover.FIRST_VISIT,
        "handSize": board.view.variant.hand_size,
    }


def first_snapshots() -> dict[str, Json]:
    """Return the snapshot of a first visit in each language."""
    return {language: _first_snapshot(language) for language in LANGUAGES}
