"""Plays a lesson's cards through the engine, to find the position at any place in it."""

from collections.abc import Iterable

from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.engine.match import Match
from hearts.features.course.lessons import Lesson, Turn
from hearts.player.course_record import Place
from hearts.player.game import PLAYER


def after_cards(match: Match, cards: Iterable[Card | None]) -> Match:
    """Return the match once those cards are played, each by the seat whose turn it is."""
    current = match.round
    for card in cards:
        current = current.play(min(current.legal) if card is None else card)
    return match.with_round(current)


def after_move(match: Match, turn: Turn, move: Cards) -> Match:
    """Return the match after one of a turn's moves, and the cards that follow it."""
    branch = turn.branch_for(move)
    return after_cards(match.moved(PLAYER, move), branch.then) if branch else match


def match_at(lesson: Lesson, place: Place) -> Match:
    """Return the position at a place in a lesson."""
    exercise = lesson.exercises[place.exercise]
    match = exercise.start
    for at, turn in enumerate(exercise.turns[: place.turn + 1]):
        match = after_cards(match, turn.before)
        if at < len(place.moves):
            match = after_move(match, turn, place.moves[at])
    return match


def place_after(lesson: Lesson, place: Place) -> Place | None:
    """Return the start of the next turn, or None at the lesson's end."""
    if place.turn + 1 < len(lesson.exercises[place.exercise].turns):
        # A turn in which the coach only speaks has an empty move.
        moves = (*place.moves, NO_CARDS)[: place.turn + 1]
        return place._replace(turn=place.turn + 1, moves=moves)
    is_last = place.exercise + 1 == len(lesson.exercises)
    return None if is_last else Place(lesson.name, place.exercise + 1)


def is_place_in(lesson: Lesson, place: Place) -> bool:
    """Return whether a saved place can be reached in the lesson as it is now written."""
    if place.lesson != lesson.name or place.exercise >= len(lesson.exercises):
        return False
    turns = lesson.exercises[place.exercise].turns
    if place.turn >= len(turns) or len(place.moves) not in (place.turn, place.turn + 1):
        return False
    if not all(map(_is_right, turns, place.moves)):
        return False
    try:
        match_at(lesson, place)
    except IllegalMoveError:
        return False
    return True


def _is_right(turn: Turn, move: Cards) -> bool:
    branch = turn.branch_for(move)
    return branch.harm is None if branch else not (turn.branches or move)


def recommended(turn: Turn, legal: Cards) -> Cards:
    """Return the move that Hint shows, which is the first right one that can be made."""
    return next(move for branch in turn.branches for move in branch.moves if move <= legal)
