"""What the table shows of a lesson."""

from hearts.engine.cards import NO_CARDS, PASS_SIZE, Cards
from hearts.features.course import lesson_view, script
from hearts.features.course.model import LessonAttempt, LessonState
from hearts.features.course.words import course_words, texts_in
from hearts.i18n.translator import Translator
from hearts.player.game import PLAYER, Phase
from hearts.ui.board.scene import (
    BoardScene,
    Buttons,
    CoachPanel,
    Heading,
    ModeParts,
    Occupant,
    SeatScene,
    held_cards,
    seat_scenes,
    seats_to_move,
    trick_scene,
)
from hearts.ui.markup import Deferred
from hearts.ui.state import Announcement, Tone


def board(state: LessonState) -> BoardScene:
    """Return the board with the lesson on it."""
    attempt, view, phase, words = state.mode, state.view, state.phase, course_words(state.words)
    is_hinted = state.seat.hint_wanted and phase.acting
    starred = script.recommended(attempt.turn, view.legal) if is_hinted else NO_CARDS
    # A reply takes the hint's place, so the question comes back to stand beside it.
    shows_hint = bool(starred) and not state.seat.reply
    crossed_out = dict.fromkeys(attempt.taken_back, False) if phase.acting else {}
    dimmed = None if attempt.lesson.dims_cards else NO_CARDS
    return BoardScene(
        mode="lesson",
        phase=phase,
        view=view,
        # In Spanish the heading's link to leave reads "Salir", which a lesson teaches as "to lead".
        heading=Heading(words(attempt.lesson.key)),
        seats=_seats(state),
        hand=held_cards(state, starred, {}, crossed_out, dimmed),
        trick=trick_scene(state),
        buttons=Buttons(
            send_pass=len(state.game.picks) == PASS_SIZE if phase is Phase.PASS else None,
            hint=None if attempt.is_finished or attempt.is_paused else phase.acting,
        ),
        announcements=_announcements(state),
        coach=_hint(state, starred) if shows_hint else CoachPanel(remark=remark(state)),
        shows_tracker=False,
        parts=_parts(attempt, words),
    )


def _seats(state: LessonState) -> tuple[SeatScene, ...]:
    """Return the seats. While the coach speaks of a trick, its points are already counted."""
    attempt, match = state.mode, state.game.match
    turns = () if attempt.is_paused or attempt.is_finished else seats_to_move(state)
    occupants = [Occupant()] * match.rules.players
    seats = seat_scenes(state, occupants, turns, attempt.lesson.shows_points)
    if not attempt.lesson.shows_points:
        # The tricks that were played to set the position up mean nothing to the player yet.
        earlier = [trick.top.seat for trick in attempt.exercise.start.round.tricks]
        return tuple(each._replace(tricks=each.tricks - earlier.count(each.seat)) for each in seats)
    if not (attempt.is_paused or attempt.is_finished):
        return seats
    points = match.round.scores if match.round.over else match.round.points
    totals = match.openings[-1].totals  # Without this hand, whose points stand beside them.
    return tuple(each._replace(points=points[each.seat], total=totals[each.seat]) for each in seats)


def _announcements(state: LessonState) -> tuple[Announcement, ...]:
    """Return the play for screen readers alone, so that the coach's is the one message on show."""
    spoken = tuple(each._replace(tone=Tone.SPOKEN) for each in state.seat.announcements)
    return (*spoken, state.seat.reply) if state.seat.reply else spoken


def remark(state: LessonState) -> str:
    """Return what the coach says at this point of the lesson, whose end has a panel instead."""
    attempt, turn = state.mode, state.mode.turn
    if attempt.is_finished:
        return ""
    if branch := turn.branch_for(attempt.mistake):
        key = f"{turn.key}.{branch.says}" if attempt.is_paused else "course.watch"
        return _say(state, key, attempt.mistake)
    if attempt.is_answered and attempt.is_paused:
        return _say(state, f"{turn.key}.done", attempt.place.moves[-1])
    return _say(state, turn.key)


def _hint(state: LessonState, move: Cards) -> CoachPanel:
    """Return the move with its reason. A turn whose own words give the reason keeps them."""
    words, key = state.words, f"{state.mode.turn.key}.hint"
    order = words("hint.pass" if len(move) == PASS_SIZE else "hint.play", cards=move)
    if key not in texts_in(words.language):
        key = "course.only_card" if len(state.view.legal) == 1 else state.mode.turn.key
    return CoachPanel(advice=f"{order} {_say(state, key, move)}")


def _say(state: LessonState, key: str, move: Cards = NO_CARDS) -> str:
    """Return a sentence, with the names, the player's move and the points that came of it."""
    attempt, words = state.mode, course_words(state.words)
    points = 0
    if attempt.mistake:
        before = script.match_at(attempt.lesson, attempt.place)
        points = attempt.target.round.points[PLAYER] - before.round.points[PLAYER]
    west, north, east = map(words.name, state.view.others)
    return words(key, west=west, north=north, east=east, card=move, count=points)


def _parts(attempt: LessonAttempt, words: Translator) -> ModeParts:
    lesson = attempt.lesson
    tools = Deferred(lesson_view.ways_out, lesson, words)
    if attempt.is_finished:
        return ModeParts(banner=Deferred(lesson_view.end_panel, lesson, words), tools=tools)
    if attempt.is_paused:  # The goal makes room for a whole trick.
        onward = Deferred(lesson_view.next_button, bool(attempt.mistake), words)
        return ModeParts(actions=onward, tools=tools)
    return ModeParts(banner=Deferred(lesson_view.goal, lesson, attempt.place, words), tools=tools)
