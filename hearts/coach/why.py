"""Finds what a mistake put at stake, by playing it and the better move out on the same layouts."""

from typing import NamedTuple

from hearts.ai import traces
from hearts.ai.advice import Thinking
from hearts.ai.search import paired_difference
from hearts.coach.chances import calibrated
from hearts.coach.counts import supporting_count
from hearts.coach.effort import FULL_EFFORT, Effort
from hearts.coach.evidence import LONG_SHOT_CHANCE, Evidence
from hearts.coach.mechanisms import mechanism
from hearts.coach.playouts import Comparison
from hearts.coach.results import BestMove, Cause, Goal, Stake, Why, because
from hearts.coach.verdicts import MIN_SHOWN_COST
from hearts.engine.cards import QUEEN_OF_SPADES, Cards
from hearts.engine.scoring import JACK_POINTS

RESULT_OF_CAUSE = {
    Cause.QUEEN: traces.QUEEN,
    Cause.HEARTS: traces.POINTS,
    Cause.OWN_MOON: traces.OWN_MOON,
    Cause.RIVAL_MOON: traces.RIVAL_MOON,
    Cause.JACK: traces.JACK,
    Cause.MATCH: traces.WIN,
}
WANTED = (Cause.OWN_MOON, Cause.JACK, Cause.MATCH)  # The player wants more of these.
# A difference is clear at this many standard errors, and needs no more playouts at that many.
CLEAR_ERRORS, SETTLED_ERRORS = 3.0, 7.0
# The least difference worth showing: in a chance, and in Classic's points of hearts.
MIN_CHANCE_GAP, MIN_POINTS_GAP = 0.025, 0.25
MIN_SHARE_OF_COST = 0.3  # A cause accounts for at least this much of the difference in points.
MIN_COST_IN_POINTS = 0.7  # Under this many, a cost near the limit is about the match itself.


class Difference(NamedTuple):
    """By how much the worse move is worse in one respect."""

    harm: float
    error: float

    def reaches(self, errors: float) -> bool:
        """Return whether the harm is more than that many standard errors."""
        return self.harm > errors * self.error + 1e-9


def explain_mistake(
    best: BestMove, better: Cards, made: Cards, effort: Effort = FULL_EFFORT
) -> Thinking[Why]:
    """Return why the move `better` is better than the move `made`, in the position of `best`."""
    comparison, count = Comparison(best.view, better, made, effort.seed), effort.hint_playouts
    while True:
        yield from comparison.extend_to(count)
        why = why_from(comparison, best.goal)
        is_settled = why.stakes and difference(comparison, why.cause).reaches(SETTLED_ERRORS)
        if is_settled or count >= effort.why_playouts:
            return why
        count = min(2 * count, effort.why_playouts)


def difference(comparison: Comparison, cause: Cause) -> Difference:
    """Return how much worse the worse move does in what that cause is about."""
    good, bad = (each.results[RESULT_OF_CAUSE[cause]] for each in (comparison.good, comparison.bad))
    return Difference(*paired_difference(*((good, bad) if cause in WANTED else (bad, good))))


def why_from(comparison: Comparison, goal: Goal) -> Why:
    """Return the explanation that the playouts so far bear out."""
    good, bad, unit = comparison.good, comparison.bad, comparison.view.variant.unit
    parts = _points_by_cause(comparison, goal)
    points = sum(parts.values())
    causes = sorted(parts, key=lambda cause: -parts[cause])
    clear = [cause for cause in causes if _is_clear(comparison, cause)]
    has_another_cause = len(clear) > 1 and parts[clear[1]] >= MIN_SHARE_OF_COST * points
    is_long_shot = good.mean(traces.OWN_MOON) < LONG_SHOT_CHANCE
    if has_another_cause and clear[0] is Cause.OWN_MOON and is_long_shot:
        clear[:2] = clear[1], clear[0]  # The plainer cause teaches more.
    explains = bool(clear) and parts[clear[0]] >= MIN_SHARE_OF_COST * points
    explains = explains and points > MIN_SHOWN_COST * unit
    if goal is Goal.MATCH and _is_clear(comparison, Cause.MATCH):
        is_about_points = explains and points >= MIN_COST_IN_POINTS * unit
        clear = [*clear, Cause.MATCH] if is_about_points else [Cause.MATCH]
    elif not explains:
        is_close = points < MIN_COST_IN_POINTS * unit
        return Why((), (because("played_out_close" if is_close else "no_single_cause"),))
    stakes = tuple(
        Stake(cause, good.mean(RESULT_OF_CAUSE[cause]), bad.mean(RESULT_OF_CAUSE[cause]))
        for cause in clear
    )
    variant = comparison.view.variant
    told = (
        Stake(cause, calibrated(cause, after_good, variant), calibrated(cause, after_bad, variant))
        for cause, after_good, after_bad in stakes
    )
    evidence = Evidence(comparison, stakes[0])
    reasons = mechanism(evidence)
    return Why(tuple(told), reasons, supporting_count(evidence, reasons[0]))


def _is_clear(comparison: Comparison, cause: Cause) -> bool:
    found, unit = difference(comparison, cause), comparison.view.variant.unit
    least = MIN_POINTS_GAP * unit if cause is Cause.HEARTS else MIN_CHANCE_GAP
    return found.harm >= least and found.reaches(CLEAR_ERRORS)


def _points_by_cause(comparison: Comparison, goal: Goal) -> dict[Cause, float]:
    """Share out the points that the worse move loses. A moon claims all of its layout's."""
    good, bad = comparison.good.results, comparison.bad.results
    queen_points = comparison.view.variant.values[QUEEN_OF_SPADES]
    prices = {Cause.QUEEN: queen_points, Cause.HEARTS: 1, Cause.JACK: JACK_POINTS}
    parts = dict.fromkeys((Cause.OWN_MOON, Cause.RIVAL_MOON), 0.0)
    plain = []
    for at in range(comparison.good.count):
        if good[traces.OWN_MOON][at] or bad[traces.OWN_MOON][at]:
            moon = Cause.OWN_MOON
        elif good[traces.RIVAL_MOON][at] or bad[traces.RIVAL_MOON][at]:
            moon = Cause.RIVAL_MOON
        else:
            plain.append(at)
            continue
        if goal is Goal.OWN_POINTS:
            parts[moon] += bad[traces.SCORE][at] - good[traces.SCORE][at]
        else:
            parts[moon] += good[traces.GAIN][at] - bad[traces.GAIN][at]
    for cause, points in prices.items():
        ours, theirs = good[RESULT_OF_CAUSE[cause]], bad[RESULT_OF_CAUSE[cause]]
        parts[cause] = points * sum([theirs[at] - ours[at] for at in plain])
    return {cause: total / comparison.good.count for cause, total in parts.items()}
