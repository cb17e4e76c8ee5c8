"""Takes the player through a lesson: their moves, a wrong card taken back, and the end."""

from dataclasses import replace

from hearts.ai.levels import Level
from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.features.course import script
from hearts.features.course.lessons import Lesson
from hearts.features.course.model import LessonAttempt, LessonState
from hearts.features.course.words import course_words
from hearts.player.course_record import CourseRecord, Place
from hearts.player.game import PLAYER, Game, Kind
from hearts.ui import announcements, moves, notices, screens
from hearts.ui.effects import Command
from hearts.ui.state import Pacing, Stage, State, Step


def begin(state: State, lesson: Lesson) -> Step:
    """Put a lesson on the table, at the place where it was left if it was the last one open."""
    left_at = state.saved.course.place
    place = left_at if script.is_place_in(lesson, left_at) else Place(lesson.name)
    return _set_table(screens.close_all(notices.end_welcome(state)), lesson, place)


def _set_table(state: State, lesson: Lesson, place: Place) -> Step:
    """Show a place afresh. At an exercise's start, the first cards are seen being played."""
    target = script.match_at(lesson, place)
    shown = target if place.moves else lesson.exercises[place.exercise].start
    position = Game(shown, Level.BEGINNER, Kind.REPLAY, id="lesson")
    attempt = LessonAttempt(lesson, place, position, target)
    state = moves.reset_table(_with_attempt(state, attempt))
    if attempt.is_answered and shown.round.tricks and not shown.round.trick:
        state = replace(state, pacing=Pacing(Stage.HOLDING))
    return Step(state, (Command.FOCUS_TABLE,))


def _with_attempt(state: State, attempt: LessonAttempt) -> LessonState:
    """Put the attempt on the table, and save its place."""
    record = state.saved.course._replace(place=attempt.place)
    return replace(state, mode=attempt, saved=state.saved._replace(course=record))


def answer(state: LessonState, move: Cards) -> Step:
    """Make the player's move, right or wrong, if it is one that the lesson follows."""
    attempt = state.mode
    if not state.phase.acting:
        raise IllegalMoveError("not_playing")
    state.game.moved(PLAYER, move)  # This raises if the move is not allowed.
    branch = attempt.turn.branch_for(move)
    if branch is None:
        words = course_words(state.words)
        state = replace(state, seat=state.seat._replace(raised=None))
        key = "course.other_pass" if state.view.passing else "course.other_card"
        return Step(announcements.reply(state, words(key)))
    attempt = replace(attempt, target=script.after_move(attempt.target, attempt.turn, move))
    if branch.harm:
        attempt = replace(attempt, mistake=move)
    else:
        attempt = replace(attempt, place=attempt.place._replace(moves=(*attempt.place.moves, move)))
    return _show_move(_with_attempt(state, attempt), PLAYER, move)


def show_next_card(state: LessonState) -> Step:
    """Play the next of the cards that the lesson plays by itself."""
    seat, card = state.mode.target.round.plays[len(state.view.played)]
    return _show_move(state, seat, frozenset({card}))


def _show_move(state: LessonState, seat: int, move: Cards) -> Step:
    state, effects = moves.make_move(state, seat, move)
    needs_player = state.mode.is_paused or state.phase.acting
    return Step(state, (*effects, Command.FOCUS_TABLE) if needs_player else effects)


def take_back(state: LessonState) -> Step:
    """Return to the position before the wrong card."""
    attempt = state.mode
    match = script.match_at(attempt.lesson, attempt.place)
    attempt = replace(
        attempt,
        position=replace(attempt.position, match=match),
        target=match,
        mistake=NO_CARDS,
        taken_back=attempt.taken_back | attempt.mistake,
    )
    return Step(moves.reset_table(replace(state, mode=attempt)), (Command.FOCUS_TABLE,))


def go_on(state: LessonState) -> Step:
    """Go on to the next turn, the next exercise or the lesson's end."""
    attempt = state.mode
    place = script.place_after(attempt.lesson, attempt.place)
    if place is None:
        return _finish(state)
    if place.exercise != attempt.place.exercise:
        return _set_table(state, attempt.lesson, place)
    target = script.match_at(attempt.lesson, place)
    state = _with_attempt(state, LessonAttempt(attempt.lesson, place, attempt.position, target))
    # The player has had time to look at a finished trick, which stays only for more talk.
    is_gathered = state.is_holding_trick and not state.mode.is_paused
    stage = Stage.GATHERING if is_gathered else state.pacing.stage
    state = replace(state, pacing=state.pacing._replace(stage=stage, pause_ends=None))
    return Step(state, (Command.FOCUS_TABLE,))


def _finish(state: LessonState) -> Step:
    record = CourseRecord(state.saved.course.finished | {state.mode.lesson.name})
    attempt = replace(state.mode, is_finished=True)
    state = replace(state, mode=attempt, saved=state.saved._replace(course=record))
    sound = announcements.sounds(state, "right")
    return Step(moves.reset_table(state), (*sound, Command.FOCUS_TABLE))
