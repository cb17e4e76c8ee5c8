"""The table as the start-up script shows it, with all that it needs to let the hand be used."""

from hearts.app.boot_handover import BUTTONS
from hearts.app.scene import Scene
from hearts.engine.cards import PASS_SIZE
from hearts.engine.errors import IllegalMoveError
from hearts.engine.fields import Json
from hearts.ui.board import view
from hearts.ui.board.seat_view import seat, with_voids
from hearts.ui.input import SHORTCUTS
from hearts.ui.markup import join

# The settings that the styles read from the root element.
LOOKS = ("theme", "felt", "deck", "pace", "large")


def snapshot(scene: Scene) -> Json:
    """Return the snapshot that static/js/snapshot.js paints."""
    board, words, settings = scene.board, scene.words, scene.settings
    seen, receiver = board.view, board.view.receiver(board.view.seat)
    places, own_place = view.places_in_fan(board.hand), view.own_place(board, words)
    held = (view.held_card(each, places.get(each.card, ""), "", 0, words) for each in board.hand)
    parts = {
        "facts": view.heading(board, words).make(),
        "seats": join(seat(shown, voids, words) for shown, voids in with_voids(board)),
        "trick": join(view.played_card(played, None, words) for played in board.trick.cards),
        "hand": join(held),
        "tray": view.tray(receiver, seen.direction, words) if seen.passing else "",
        "place": own_place.make() if own_place else "",
        "notice": scene.notice_markup.make(),
        "status": join(view.announcement(each, words) for each in scene.talk.announcements),
    }
    buttons = {action: name for name, action in BUTTONS.items()}
    keys = {key: buttons[action] for key, action in SHORTCUTS.items() if action in buttons}
    return {name: getattr(settings, name) for name in (*LOOKS, "language")} | {
        "lang": words.language,
        "phase": board.phase if board.phase.acting else "",
        "marks": view.table_marks(board, scene.talk),
        "parts": parts,
        "undo": board.buttons.undo,
        # By how many cards are still to be picked.
        "passLabels": [view.pass_label(n, receiver, words) for n in range(PASS_SIZE + 1)],
        "trayFull": words.error(IllegalMoveError("three_picked")),
        "twoTaps": not settings.single_tap,
        "keys": keys if settings.shortcuts else {},
    }
