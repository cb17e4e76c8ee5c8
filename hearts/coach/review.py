"""A player's decisions in a finished round, with what the player knew at each."""

from collections.abc import Iterator
from dataclasses import dataclass

from hearts.ai.advice import Estimate, Thinking
from hearts.coach.effort import FULL_EFFORT, Effort
from hearts.coach.results import Hint
from hearts.engine.cards import Cards
from hearts.engine.match import Match
from hearts.engine.view import View


@dataclass(frozen=True)
class Decision:
    """A move that a player made, with the view that the player had at the time."""

    plays: int | None  # How many cards had been played; None for the pass.
    view: View
    made: Cards


def decision_in_trick(match: Match, seat: int, number: int) -> Decision:
    """Return a seat's move in a trick of the last round, counted from 1, or its pass for 0."""
    played = match.round
    if number == 0:
        return Decision(None, match.with_round(played.restarted()).view(seat), played.passes[seat])
    index = [at for at, play in enumerate(played.plays) if play.seat == seat][number - 1]
    view = match.with_round(played.rewound(index)).view(seat)
    return Decision(index, view, frozenset({played.plays[index].card}))


def decisions(match: Match, seat: int) -> Iterator[Decision]:
    """Yield the seat's pass, and each play with more than one legal card, in the last round."""
    played = match.round
    count = sum(play.seat == seat for play in played.plays)
    for number in range(0 if played.passes[seat] else 1, count + 1):
        decision = decision_in_trick(match, seat, number)
        if len(decision.view.legal) > 1:
            yield decision


def cost_of(decision: Decision, hint: Hint, effort: Effort = FULL_EFFORT) -> Thinking[Estimate]:
    """Return the estimate of the move made, searching again only if the hint does not cover it."""
    from hearts.coach.measure import price  # It is downloaded with the weights.

    if decision.made in hint.advice.estimates:
        return hint.advice.estimates[decision.made]
    return (yield from price(decision.view, decision.made, effort)).estimate
