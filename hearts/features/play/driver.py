"""Runs the table for the player's own games. `ui/driver.py` lists the functions."""

from dataclasses import replace
from typing import Any

from hearts.engine.errors import IllegalMoveError
from hearts.features.play import blunder_check, daily, scene, starting
from hearts.features.play.model import LocalState, MoveMarked
from hearts.links.model import DailyLink, Link
from hearts.player import grading
from hearts.player.game import PLAYER, Game, Kind, Phase
from hearts.player.storage.documents import Saved
from hearts.ui import announcements, marking, moves, notices, pacing
from hearts.ui import messages as m
from hearts.ui.board.scene import BoardScene
from hearts.ui.effects import Effects, Job, Wait
from hearts.ui.state import Step, Tone, then

# News of another tab's move can arrive before the news that it has taken over.
YIELD_SECONDS = 0.5


def handle(state: LocalState, message: m.TableMessage) -> Step:
    """Do what a move or one of the table's buttons asks."""
    match message:
        case m.PickCard(card):
            return Step(moves.pick(state, card))
        case m.MakeMove(cards):
            return blunder_check.submit(daily.note_move(state), cards)
        case m.ShowHint():
            return Step(moves.show_hint(state))
        case m.ToggleCosts():
            return Step(moves.toggle_costs(state))
        case m.Undo():
            return Step(_undo(state))
        case m.Finish():
            if not scene.can_finish(state):
                return Step(state)
            return moves.show_result(moves.reset_table(state.with_game(state.game.finished())))
        case m.Next():
            return starting.continue_from_result(state)
        case m.Replay():
            return starting.replay(state)
        case m.Leave():
            return starting.leave(state)
        case m.GoHome():
            return then(state, m.Open("home"))
        case m.EscapePressed():
            return Step(state)


def _undo(state: LocalState) -> LocalState:
    if not scene.can_undo(state):
        raise IllegalMoveError("nothing_to_undo")
    game = state.game.undone(skip_forced=state.settings.play_forced)
    marks = grading.with_undo(game, state.mode.marks(state.saved, game.id))
    _, saved = state.mode.with_marks(state.saved, game, marks)
    state = moves.reset_table(replace(state, saved=saved).with_game(game))
    return announcements.announce(state, Tone.NEWS, state.words("say.undone"))


def tick(state: LocalState) -> Step:
    """Check a waiting move, end a pause, or make the computer's move: whichever is due."""
    if step := blunder_check.check_with_hint(state) or pacing.end_pause(state):
        return step
    turn = pacing.due_computer_turn(state)
    return moves.make_move(state, turn.view.seat, turn.cards) if turn else Step(state)


def _is_in_sight(state: LocalState) -> bool:
    """Return whether the table is visible. Play stops otherwise, so that no move is missed."""
    return state.tab.is_visible and not state.screens


def _is_leader(state: LocalState) -> bool:
    """Return whether this tab is the one to move the computer players and to grade."""
    return state.tab.is_leader and state.now >= state.tab.yields_until


def after_update(state: LocalState) -> Step:
    """Record a daily's progress, and start the next pause or the computer's turn."""
    state = daily.record(state)
    game, in_sight, leads = state.game, _is_in_sight(state), _is_leader(state)
    is_showing_trick = state.phase is not Phase.PLAY
    state = pacing.schedule_pause(state, in_sight and (leads or is_showing_trick))
    seats = [seat for seat in game.match.round.awaited if seat != PLAYER]
    view = game.match.view(seats[0]) if seats and in_sight and leads else None
    pause = None if state.is_holding_trick else pacing.MOVE_SECONDS
    return Step(pacing.expect_computer(state, game.level, view, pause))


def waiting_for(state: LocalState) -> Wait:
    """Return the next deadline and job. The hint is worked out while the player thinks."""
    if not _is_in_sight(state):
        return Wait(job=_background_job(state) if state.tab.is_visible else None, urgent=False)
    tab = state.tab
    until = pacing.next_deadline(state, tab.yields_until if tab.yields_until > state.now else None)
    if state.seat.unchecked:
        return Wait(until, blunder_check.job(state))
    hint = moves.hint_job(state)
    if hint and state.seat.hint_wanted:
        return Wait(until, hint)
    if computer := pacing.computer_job(state):
        return Wait(until, computer, urgent=state.phase is Phase.WAIT)
    # A mark is quick, and doing it first leaves none for the end of the hand.
    return Wait(until, _mark_job(state, state.game) or hint or _background_job(state), urgent=False)


def _mark_job(state: LocalState, only: Game | None = None) -> Job[Any] | None:
    """Return the job that marks the player's next unmarked move, if it is in the game `only`."""
    move = grading.next_unmarked_move(state.saved, state.game) if _is_leader(state) else None
    if move is None or (only and move.game.id != only.id):
        return None
    return marking.mark_job(move, lambda mark: MoveMarked(move, mark))


def _background_job(state: LocalState) -> Job[Any] | None:
    """Return work that nobody waits for: grades, and then par."""
    return (_mark_job(state) or daily.par_job(state)) if _is_leader(state) else None


def on_saved_elsewhere(state: LocalState, before: Saved) -> Step:
    """Show the position as another tab has left it, and let that tab finish its turn."""
    if state.game == state.mode.game(before):
        return Step(state)
    if not state.tab.told_of_others:
        state = notices.post(state, notices.OTHER_TAB)
    tab = state.tab._replace(told_of_others=True, yields_until=state.now + YIELD_SECONDS)
    return Step(moves.reset_table(replace(state, tab=tab)))


def board(state: LocalState) -> BoardScene:
    """Return what the table shows."""
    return scene.board(state)


def link(state: LocalState) -> Link | None:
    """Return the link to the daily challenge or the linked deal on the table, if it is one."""
    game = state.game
    return DailyLink(game.origin) if game.kind == Kind.DAILY else starting.deal_link_of(game)


def on_leaving(state: LocalState) -> Effects:
    """Return no effects, since the game is saved and simply waits."""
    return ()
