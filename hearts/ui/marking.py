"""The job that marks one of the player's moves, which every mode with grades shares."""

from collections.abc import Callable, Hashable

from hearts.ai.advice import Thinking
from hearts.coach.grades import Mark, decision_at, is_real_choice, mark_for
from hearts.coach.review import Decision
from hearts.player.game import PLAYER
from hearts.player.grading import UnmarkedMove
from hearts.ui.effects import Job
from hearts.ui.messages import Message
from hearts.ui.thinker import Thinker


def _decision(move: UnmarkedMove) -> Decision:
    return decision_at(move.game.match.up_to(move.hand), PLAYER, move.number)


def _identity(move: UnmarkedMove) -> Hashable:
    return move.game.id, move.hand, move.number, _decision(move)


def is_same_move(one: UnmarkedMove, other: UnmarkedMove) -> bool:
    """Return whether both are the same choice, though the game may have gone on between them."""
    return _identity(one) == _identity(other)


def mark_job(move: UnmarkedMove, message_for: Callable[[Mark], Message]) -> Job[Mark]:
    """Return the job that prices a move, from the hint that was worked out as it was chosen."""
    decision = _decision(move)

    def mark(thinker: Thinker) -> Thinking[Mark]:
        if not is_real_choice(decision.view):
            return Mark()
        return (yield from mark_for(decision, (yield from thinker.hint(decision.view))))

    subject = move.game.id, move.hand, move.number, decision
    return Job("mark", subject, mark, message_for, decision.view.variant)
