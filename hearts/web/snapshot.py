"""The table as the start-up script shows it, with all that it needs to let the hand be used."""

from hearts.app.boot_handover import BUTTONS
from hearts.app.scene import Scene
from hearts.engine.cards import PASS_SIZE
from hearts.engine.errors import IllegalMoveError
from hearts.engine.fields import Json
from hearts.ui.board import view
from hearts.ui.board.seat_view import seat
from hearts.ui.input import SHORTCUTS
from hearts.ui.markup import join
from hearts.ui.views.tracker import tracker

LOOKS = ("theme", "felt", "deck", "pace")  # Settings that the styles read from the root element.


def snapshot(scene: Scene) -> Json:
    """Return the snapshot that static/js/snapshot.js paints."""
    board, words, settings = scene.board, scene.words, scene.settings
    seen, receiver = board.view, board.view.receiver(board.view.seat)
    parts = {
        "facts": view.heading(board, words).make(),
        "seats": join(seat(shown, words) for shown in board.seats),
        "trick": join(view.played_card(played, None, words) for played in board.trick.cards),
        "hand": join(view.held_card(held, "", "", 0, words) for held in board.hand),
        "tray": view.tray(receiver, seen.direction, words) if seen.passing else "",
        "tracker": tracker(seen, words) if board.shows_tracker else "",
        "notice": scene.notice_markup.make(),
        "status": join(view.announcement(each, words) for each in board.announcements),
    }
    buttons = {action: name for name, action in BUTTONS.items()}
    keys = {key: buttons[action] for key, action in SHORTCUTS.items() if action in buttons}
    return {name: getattr(settings, name) for name in (*LOOKS, "language")} | {
        "lang": words.language,
        "phase": board.phase if board.phase.acting else "",
        "players": len(board.seats),
        "parts": parts,
        "undo": board.buttons.undo,
        # By how many cards are still to be picked.
        "passLabels": [view.pass_label(n, receiver, words) for n in range(PASS_SIZE + 1)],
        "trayFull": words.error(IllegalMoveError("three_picked")),
        "twoTaps": not settings.single_tap,
        "keys": keys if settings.shortcuts else {},
    }
