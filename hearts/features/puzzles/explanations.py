"""Asks the coach why a puzzle's answer is better than a wrong card.

It needs the coach's search, so it is imported only when a job runs.
"""

from hearts.ai.advice import Advice, Thinking
from hearts.coach.hints import odds_reason
from hearts.coach.mechanisms import VAGUE
from hearts.coach.results import Hint, Reason, because
from hearts.engine.cards import QUEEN_OF_SPADES, Card
from hearts.features.puzzles.collection import Puzzle
from hearts.ui.thinker import Thinker


def explain_right_card(thinker: Thinker, puzzle: Puzzle, card: Card) -> Thinking[Hint]:
    """Return the hint that explains a right card against the best wrong one."""
    # Only the starred card's explanation was checked, and it is as true of an equivalent card.
    explained = card if puzzle.is_retired else puzzle.answer
    wrong = puzzle.best_wrong_card
    reasons = yield from _compare(thinker, puzzle, explained, wrong)
    by_cost = because("costs_more", other=wrong, count=round(puzzle.cost_by_card[wrong]))
    swapped = tuple(_with_cards_swapped(reason, explained, card) for reason in reasons)
    return Hint(Advice(puzzle.given | {card}, {}), swapped or (by_cost,))


def explain_wrong_card(
    thinker: Thinker, puzzle: Puzzle, card: Card
) -> Thinking[tuple[Reason, ...]]:
    """Return why the answer is better than a wrong card, or nothing if no cause is clear."""
    return _compare(thinker, puzzle, puzzle.answer, card)


def _compare(
    thinker: Thinker, puzzle: Puzzle, right: Card, wrong: Card
) -> Thinking[tuple[Reason, ...]]:
    view, given = puzzle.position.view, puzzle.given
    why = yield from thinker.why(view, given | {right}, given | {wrong})
    if not why.stakes:
        return ()
    is_about_another_card = view.passing and not is_about_passing(why.reasons[0], right)
    if why.reasons[0].kind in VAGUE or is_about_another_card:
        return (odds_reason(why, frozenset({wrong})),)
    return why.reasons


def is_about_passing(reason: Reason, card: Card) -> bool:
    """Return whether a reason says what passing this card does, rather than keeping another."""
    if reason.kind in ("passes_queen", "passes_bare_queen", "passes_guarded_queen"):
        return card == QUEEN_OF_SPADES
    if reason.kind in ("makes_void", "nears_void", "opens_void"):
        return reason.details["suit"] is card.suit
    return reason.details.get("card") == card


def _with_cards_swapped(reason: Reason, one: Card, other: Card) -> Reason:
    swaps = {one: other, other: one}
    details = {
        name: swaps.get(value, value) if isinstance(value, Card) else value
        for name, value in reason.details.items()
    }
    return Reason(reason.kind, details)
