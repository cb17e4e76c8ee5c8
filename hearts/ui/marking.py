"""The job that marks one of the player's moves, which every mode with grades shares."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from hearts.ai.advice import Thinking
from hearts.coach.grades import Mark, decision_at, is_real_choice, mark_for
from hearts.coach.review import Decision
from hearts.player.game import PLAYER
from hearts.player.grading import UnmarkedMove
from hearts.ui.effects import Job
from hearts.ui.messages import Message
from hearts.ui.thinker import Thinker


def _decision(move: UnmarkedMove) -> Decision:
    decision = decision_at(move.game.match.up_to(move.hand), PLAYER, move.number)
    return replace(decision, view=move.game.for_coach(decision.view))


def _identity(move: UnmarkedMove) -> Hashable:
    return move.game.id, move.hand, move.number, _decision(move)


def is_same_move(one: UnmarkedMove, other: UnmarkedMove) -> bool:
    """Return whether both are the same choice, though the game may have gone on between them."""
    return _identity(one) == _identity(other)


def work_out_mark(decision: Decision, thinker: Thinker) -> Thinking[Mark]:
    """Return the mark for a decision, from the search that was made for its hint."""
    if not is_real_choice(decision.view):
        return Mark()
    return mark_for(decision, (yield from thinker.price(decision.view, decision.made)))


def mark_job(move: UnmarkedMove, message_for: Callable[[Mark], Message]) -> Job[Mark]:
    """Return the job that marks a move."""
    decision = _decision(move)
    subject, start = (
        (move.game.id, move.hand, move.number, decision),
        partial(work_out_mark, decision),
    )
    return Job("mark", subject, start, message_for, decision.view.variant)
