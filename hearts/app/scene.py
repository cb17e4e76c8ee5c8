"""All that the page shows, made from the state."""

from typing import NamedTuple

from hearts.app import coaching
from hearts.app.modes import driver_of
from hearts.app.navigation import address_of
from hearts.i18n.translator import Translator
from hearts.player.settings import Settings
from hearts.ui import announcements, notices
from hearts.ui.board import view
from hearts.ui.board.scene import BoardScene
from hearts.ui.board.talk import Talk, talk
from hearts.ui.markup import Deferred
from hearts.ui.state import Notice, Screen, State


class ScreenScene(NamedTuple):
    """An open screen."""

    name: str
    markup: Deferred
    section: str  # The part to scroll to as it opens.


class Scene(NamedTuple):
    """All that the page shows."""

    board: BoardScene
    notices: tuple[Notice, ...]  # Those that are due, though another message may go first.
    talk: Talk
    notice_markup: Deferred
    page: ScreenScene | None  # A screen that covers the table.
    dialog: ScreenScene | None  # One over that page, or over the table.
    dock: ScreenScene | None  # One beside the table.
    settings: Settings
    words: Translator
    address: str
    captures_back: bool  # The browser's Back closes something, instead of leaving the page.
    is_audible: bool


def scene_of(state: State) -> Scene:
    """Return the scene for a state."""
    board, shown, words = driver_of(state.mode).board(state), notices.visible(state), state.words
    board = coaching.with_tip(state, board)
    top, said = state.top_screen, talk(state, board, shown)
    # A page covers whatever was open before it.
    page = next((screen for screen in reversed(state.screens) if screen.fills_page), None)
    return Scene(
        board=board,
        notices=shown,
        talk=said,
        notice_markup=Deferred(view.notice, said.notices, said.remark, words),
        page=_screen_scene(page, state) if page else None,
        dialog=_screen_scene(top, state) if top and top is not page else None,
        dock=_screen_scene(state.docked, state) if state.docked else None,
        settings=state.settings,
        words=words,
        address=address_of(state),
        captures_back=top is not None or state.is_left_by_back,
        is_audible=announcements.is_audible(state),
    )


def _screen_scene(screen: Screen, state: State) -> ScreenScene:
    return ScreenScene(screen.name, screen.draw(state), screen.section)
