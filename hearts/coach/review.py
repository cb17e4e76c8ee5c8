"""The decisions of a finished round that cost most, judged by what the player knew then."""

from collections.abc import Iterator
from dataclasses import dataclass

from hearts.ai.advice import Estimate, Thinking
from hearts.ai.search_settings import DEFAULT_SEARCH, Search
from hearts.coach.contrasts import contrasts
from hearts.coach.hints import Hint
from hearts.coach.measure import price, with_rounded_cost
from hearts.coach.outlook import PLAYOUTS, fresh_layouts, prospects
from hearts.coach.reasons import Reason, Situation
from hearts.engine.cards import Cards
from hearts.engine.match import Match
from hearts.engine.view import View

MIN_MISTAKE_COST = 0.5  # The critic's own error, which more layouts do not shrink.
NOISE_STANDARD_ERRORS = 2.5  # Standard errors.
MAX_MISTAKES = 3


@dataclass(frozen=True)
class Decision:
    """A move that a player made, with the view that the player had at the time."""

    plays: int | None  # How many cards had been played; None for the pass.
    view: View
    made: Cards


@dataclass(frozen=True)
class Mistake:
    """A decision that clearly cost points, with the better move and the reasons."""

    decision: Decision
    hint: Hint
    estimate: Estimate
    contrasts: tuple[Reason, ...] = ()  # Why the hint's move is better than the one made.


def decisions(match: Match, seat: int) -> Iterator[Decision]:
    """Yield the seat's pass, and each play with more than one legal card, in the last round."""
    played = match.round
    if played.passes[seat]:
        yield Decision(None, match.with_round(played.restarted()).view(seat), played.passes[seat])
    for index, play in enumerate(played.plays):
        if play.seat == seat:
            view = match.with_round(played.rewound(index)).view(seat)
            if len(view.legal) > 1:
                yield Decision(index, view, frozenset({play.card}))


def cost_of(decision: Decision, hint: Hint, search: Search = DEFAULT_SEARCH) -> Thinking[Estimate]:
    """Return the estimate of the move made, searching again only if the hint does not cover it."""
    if decision.made in hint.advice.estimates:
        return with_rounded_cost(hint.advice.estimates[decision.made])
    return (yield from price(decision.view, decision.made, search)).estimate


def is_mistake(estimate: Estimate, unit: float = 1.0) -> bool:
    """Return whether a move's cost is beyond the estimate's noise, given the variant's `unit`."""
    return estimate.cost > max(MIN_MISTAKE_COST * unit, NOISE_STANDARD_ERRORS * estimate.error)


def mistakes_in(
    decision: Decision, hint: Hint, search: Search = DEFAULT_SEARCH
) -> Thinking[list[Mistake]]:
    """Return a list of the decision's one mistake, or an empty list if the move was sound."""
    view, estimate = decision.view, (yield from cost_of(decision, hint, search))
    if not is_mistake(estimate, view.variant.unit):
        return []
    layouts = yield from fresh_layouts(view, PLAYOUTS)
    good = yield from prospects(view, hint.advice.choice, layouts, to_the_end=True)
    bad = yield from prospects(view, decision.made, layouts, to_the_end=True)
    situation = Situation(view, hint.advice, hint.outlook)
    return [
        Mistake(decision, hint, estimate, contrasts(situation, decision.made, estimate, good, bad))
    ]


def costliest(mistakes: list[Mistake]) -> list[Mistake]:
    """Return the few mistakes that cost most, worst first."""
    return sorted(mistakes, key=lambda mistake: -mistake.estimate.cost)[:MAX_MISTAKES]
