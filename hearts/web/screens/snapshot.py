"""The table as the start-up script shows it, with all that it needs to let the hand be used."""

from hearts.engine.cards import PASS_SIZE
from hearts.engine.errors import IllegalMoveError
from hearts.engine.fields import Json
from hearts.table.early import BUTTONS
from hearts.table.presses import SHORTCUTS
from hearts.table.scene import Scene
from hearts.web.markup import join
from hearts.web.screens import table
from hearts.web.screens.seats import seat
from hearts.web.screens.tracker import tracker

LOOKS = ("theme", "felt", "deck", "pace")  # Settings that the styles read from the root element.


def snapshot(scene: Scene) -> Json:
    """static/js/snapshot.js paints it."""
    view, words, settings = scene.view, scene.words, scene.settings
    receiver = view.receiver(view.seat)
    parts = {
        "facts": table.heading(*table.heading_of(scene)),
        "seats": join(seat(shown, words) for shown in scene.seats),
        "trick": join(table.played_card(played, None, words) for played in scene.trick),
        "hand": join(table.held_card(held, "", "", 0, words) for held in scene.hand),
        "tray": table.tray(receiver, view.direction, words) if view.passing else "",
        "tracker": tracker(view, words) if settings.tracker else "",
        "notice": table.notice(*table.notice_of(scene)),
        "status": join(table.line(line, words) for line in scene.lines),
    }
    buttons = {wanted: name for name, wanted in BUTTONS.items()}
    keys = {key: buttons[wanted] for key, wanted in SHORTCUTS.items() if wanted in buttons}
    return {name: getattr(settings, name) for name in (*LOOKS, "language")} | {
        "lang": words.language,
        "phase": scene.phase if scene.phase.acting else "",
        "players": len(scene.seats),
        "parts": parts,
        "undo": scene.buttons.undo,
        # By how many cards are still to be picked.
        "passLabels": [table.pass_label(n, receiver, words) for n in range(PASS_SIZE + 1)],
        "trayFull": words.error(IllegalMoveError("three_picked")),
        "twoTaps": not settings.single_tap,
        "keys": keys if settings.shortcuts else {},
    }
