"""Runs the table while a lesson is on it. `ui/driver.py` lists the functions."""

from dataclasses import replace

from hearts.features.course import scene, studying
from hearts.features.course.lessons import lesson_numbered
from hearts.features.course.model import LessonState, StartCoachedGame
from hearts.links.model import LessonLink, Link
from hearts.player.storage.documents import Saved
from hearts.ui import messages as m
from hearts.ui import moves, pacing
from hearts.ui.board.scene import BoardScene
from hearts.ui.effects import Command, Effects, Wait
from hearts.ui.state import Pacing, Stage, Step, then

SECONDS_TO_READ_A_LETTER = 0.05


def handle(state: LessonState, message: m.TableMessage) -> Step:
    """Do what a move or one of the table's buttons asks."""
    match message:
        case m.PickCard(card):
            return Step(moves.pick(state, card))
        case m.MakeMove(cards):
            return studying.answer(state, cards)
        case m.ShowHint():
            seat = state.seat._replace(hint_wanted=state.phase.acting, reply=None)
            return Step(replace(state, seat=seat))
        case m.Undo():
            return studying.take_back(state) if state.mode.mistake else Step(state)
        case m.Next():
            return _next(state)
        case m.Leave():
            return then(state, m.ResumeOwnGame())
        case m.GoHome():
            return then(state, m.ResumeOwnGame(), m.Open("home"))
        case m.ToggleCosts() | m.Finish() | m.Replay() | m.EscapePressed():
            return Step(state)


def _next(state: LessonState) -> Step:
    attempt = state.mode
    if attempt.is_finished:
        following = lesson_numbered(attempt.lesson.number + 1)
        return studying.begin(state, following) if following else then(state, StartCoachedGame())
    if not attempt.is_paused:
        return Step(state)
    return studying.take_back(state) if attempt.mistake else studying.go_on(state)


def tick(state: LessonState) -> Step:
    """End the pause that is due, by gathering a trick, playing a card or going on."""
    ends, attempt = state.pacing.pause_ends, state.mode
    if ends is None or ends > state.now:
        return Step(state)
    if attempt.is_paused:
        return _next(state)
    if state.pacing.stage is Stage.HOLDING:
        return Step(replace(state, pacing=Pacing(Stage.GATHERING, state.pacing.highlight)))
    if state.pacing.stage is not Stage.CLEAR:
        state = replace(state, pacing=Pacing())
        return Step(state, (Command.FOCUS_TABLE,) if state.phase.acting else ())
    return studying.show_next_card(state) if attempt.has_cards_to_show else studying.go_on(state)


def after_update(state: LessonState) -> Step:
    """Start the next pause. While the table is out of sight there is none."""
    seconds = _pause_length(state) if state.tab.is_visible and not state.screens else None
    if (seconds is None) == (state.pacing.pause_ends is None):
        return Step(state)
    ends = None if seconds is None else state.now + seconds
    return Step(replace(state, pacing=state.pacing._replace(pause_ends=ends)))


def _pause_length(state: LessonState) -> float | None:
    attempt, tempo = state.mode, pacing.tempo(state)
    if attempt.is_finished:
        return None
    if attempt.is_paused:
        # At instant pace the table never stops for a press, so it goes on once this can be read.
        return None if tempo else SECONDS_TO_READ_A_LETTER * len(scene.remark(state))
    if state.pacing.stage is Stage.HOLDING:
        return tempo * pacing.HOLD_SECONDS
    if state.pacing.stage is not Stage.CLEAR:
        return tempo * pacing.GATHER_SECONDS
    if attempt.has_cards_to_show:
        return tempo * pacing.MOVE_SECONDS
    return 0.0 if attempt.is_answered else None


def waiting_for(state: LessonState) -> Wait:
    """Return the end of the pause. A lesson needs no search, since all of it is written down."""
    return Wait(state.pacing.pause_ends)


def on_saved_elsewhere(state: LessonState, before: Saved) -> Step:
    """Do nothing, since no other tab can change this lesson."""
    return Step(state)


def board(state: LessonState) -> BoardScene:
    """Return what the table shows."""
    return scene.board(state)


def link(state: LessonState) -> Link:
    """Return the link to the lesson, whose place is in the saves."""
    return LessonLink(state.mode.lesson.number)


def on_leaving(state: LessonState) -> Effects:
    """Return no effects, since the place is saved at every move."""
    return ()
