"""Adds the course's tips to a coached game, which is otherwise a match like any other."""

from hearts.ui import downloads
from hearts.ui.board.scene import BoardScene
from hearts.ui.downloads import Pack
from hearts.ui.state import State, Step


def fetch_tips(state: State) -> Step:
    """Request the course if the game on the table is coached. Play does not wait for it."""
    needs_tips = state.game.coached and Pack.COURSE in state.downloads.missing
    return downloads.request_course(state) if needs_tips else Step(state)


def with_tip(state: State, board: BoardScene) -> BoardScene:
    """Return the board with the coach's tip, if the game is coached and the course has arrived."""
    if not state.game.coached or Pack.COURSE in state.downloads.missing:
        return board
    from hearts.features.course import tips

    return tips.with_tip(state, board)
