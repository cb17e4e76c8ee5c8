"""What the coach says in the coached first game: a lesson's idea, when it comes up.

A tip is a fact and never an order, so that no hint can contradict it. It uses only the player's
view, and each is given at most once in a hand.
"""

from collections.abc import Iterator
from functools import lru_cache

from hearts.coach.chances import moon_warning
from hearts.engine.cards import HEARTS, HIGH_SPADES, LOW_SPADES, PASS_SIZE, QUEEN_OF_SPADES, Suit
from hearts.engine.match import Match
from hearts.engine.scoring import MOON_POINTS, QUEEN_POINTS
from hearts.engine.tricks import Trick
from hearts.engine.view import View
from hearts.features.course.lessons import lesson_named
from hearts.features.course.words import course_words
from hearts.player.game import PLAYER
from hearts.ui.board.scene import BoardScene
from hearts.ui.state import State

ENOUGH_GUARDS = 3
ENDING_CARDS = 5
MOON_HEARTS = 4  # With the queen and so many hearts, a moon is worth a thought.
LESSON_OF_TIP = {
    "few_guards": "guarding",
    "short_suit": "emptying",
    "high_spade": "passing",
    "may_catch_queen": "hand",
    "rival_moon": "stopping",
    "own_moon": "shooting",
    "near_limit": "score",
    "drop_queen": "guarding",
    "guard": "guarding",
    "discard": "emptying",
    "duck": "ducking",
    "free_trick": "ducking",
    "exit": "exits",
}


def with_tip(state: State, board: BoardScene) -> BoardScene:
    """Return the board with the coach's tip, if there is one and no hint is on show."""
    tip = tip_for(state.game.match) if board.phase.acting and not board.coach.advice else None
    if tip is None:
        return board
    words = course_words(state.words)
    title = words(lesson_named(LESSON_OF_TIP[tip]).key)
    return board._replace(coach=board.coach._replace(remark=f"{title}: {words(f'tip.{tip}')}"))


def tip_for(match: Match) -> str | None:
    """Return the tip for the player's present turn, unless an earlier turn of the hand had it."""
    current = match.round
    earlier = (at for at, play in enumerate(current.plays) if play.seat == PLAYER)
    given = {_idea_at(match.with_round(current.rewound(at)).view(PLAYER)) for at in earlier}
    idea = _idea_at(match.view(PLAYER))
    return None if idea in given else idea


@lru_cache(32)
def _idea_at(view: View) -> str | None:
    return next(ideas_in(view), None) if len(view.legal) > 1 else None


def ideas_in(view: View) -> Iterator[str]:
    """Yield the ideas that apply to the player's choice, the most pressing first."""
    if view.passing:
        yield from _ideas_for_pass(view)
        return
    if not view.finished_tricks:
        return
    if moon_warning(view):
        yield "rival_moon"
    has_all_points = not any(view.points[seat] for seat in view.others)
    if has_all_points and QUEEN_POINTS + MOON_HEARTS <= view.points[PLAYER] < MOON_POINTS:
        yield "own_moon"
    elif view.trick:
        yield from _ideas_for_following(view, view.trick)
    elif len(view.hand) <= ENDING_CARDS and _has_exit(view):
        yield "exit"


def _ideas_for_pass(view: View) -> Iterator[str]:
    if QUEEN_OF_SPADES in view.hand and len(view.hand & LOW_SPADES) < ENOUGH_GUARDS:
        yield "few_guards"
    if any(0 < len(view.hand & suit.cards) <= PASS_SIZE for suit in (Suit.CLUBS, Suit.DIAMONDS)):
        yield "short_suit"
    if view.hand & HIGH_SPADES:
        yield "high_spade"


def _ideas_for_following(view: View, trick: Trick) -> Iterator[str]:
    top, holds_queen = trick.top, QUEEN_OF_SPADES in view.legal
    if not view.hand & trick.suit.cards:
        total = view.totals[top.seat] + view.points[top.seat]
        if holds_queen and total + QUEEN_POINTS >= view.rules.limit:
            yield "near_limit"
        if holds_queen or view.legal & HEARTS:
            yield "discard"
    elif holds_queen and top.card in HIGH_SPADES:
        yield "drop_queen"
    elif holds_queen and view.legal & LOW_SPADES:
        yield "guard"
    elif _may_catch_queen(view, trick):
        yield "may_catch_queen"
    elif trick.cards & view.variant.penalty_cards:
        if any(top.card.beats(card) for card in view.legal):
            yield "duck"
    elif not (view.yet_to_play or holds_queen) and max(view.legal).beats(top.card):
        yield "free_trick"


def _may_catch_queen(view: View, trick: Trick) -> bool:
    """Return whether one legal spade could take a queen that is played later, and another not."""
    may_follow = QUEEN_OF_SPADES in view.cards_behind
    catchers = [card for card in view.legal & HIGH_SPADES if card.beats(trick.top.card)]
    return may_follow and bool(catchers) and bool(view.legal & LOW_SPADES)


def _has_exit(view: View) -> bool:
    """Return whether points remain, and some lead is lower than all the others have of its suit."""
    rivals = ((card, view.unseen & card.suit.cards) for card in view.legal)
    has_points_left = bool(view.variant.penalty_cards - view.played)
    return has_points_left and any(out and card < min(out) for card, out in rivals)
