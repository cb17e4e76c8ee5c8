"""Keeps the marks of the viewer's moves. A move that the computer made for them has none."""

from dataclasses import replace

from hearts.coach.grades import Mark
from hearts.features.friends.actions import MoveMarked
from hearts.features.friends.model import FriendsSession
from hearts.player import grading
from hearts.player.game import SharedGame
from hearts.player.move_grades import MarksByGame, marks_at, with_marks
from hearts.ui import marking


def next_move(session: FriendsSession) -> grading.UnmarkedMove | None:
    """Return the next move to mark in the game on show."""
    return grading.unmarked_move(session.shown, session.marks_by_game) if session.shown else None


def _with_mark(session: FriendsSession, move: grading.UnmarkedMove, mark: Mark) -> FriendsSession:
    marks_by_game = grading.with_mark_added(session.marks_by_game, move, mark)
    return replace(session, marks_by_game=marks_by_game)


def with_result(session: FriendsSession, marked: MoveMarked) -> FriendsSession:
    """Keep a mark that has been worked out, unless the host has since rejected its move."""
    move = next_move(session)
    is_wanted = move and marking.is_same_move(move, marked.move)
    return _with_mark(session, move, marked.mark) if move and is_wanted else session


def skip_computer_moves(session: FriendsSession) -> FriendsSession:
    """Mark the computer's moves as no choice of the viewer's, as each comes up."""
    game = session.shown
    while game and any(game.computer_moves) and (move := next_move(session)):
        if move.number not in game.moves_by_computer(move.hand):
            break
        session = _with_mark(session, move, Mark())
    return session


def after_jump(session: FriendsSession, game: SharedGame) -> MarksByGame:
    """Return the marks to keep when the table jumps to a game."""
    game_prefix, shown = game.id.partition("seat")[0] + "seat", session.shown
    kept = {key: texts for key, texts in session.marks_by_game.items() if game_prefix in key}
    hand = len(game.match.rounds) - 1
    is_same_hand = not shown or (shown.id == game.id and len(shown.match.rounds) - 1 == hand)
    if not (session.guest and is_same_hand and game.id in kept):
        return kept
    # The host may have rejected a move that has been marked, so this hand is marked again.
    return with_marks(kept, game.id, hand, marks_at(kept[game.id], hand)._replace(marks=()))
