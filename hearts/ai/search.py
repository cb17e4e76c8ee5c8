"""Monte Carlo search: compares moves on the same sampled layouts of the hidden cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import sqrt
from operator import neg, sub
from random import Random

from hearts.ai import endgame, policy
from hearts.ai import table as t
from hearts.ai.advice import Advice, Estimate, Thinking
from hearts.ai.beliefs import Beliefs
from hearts.ai.layouts import Layouts, PassLayouts, PlayLayouts
from hearts.ai.playouts import Trials, try_moves
from hearts.ai.position import (
    cards_of,
    end_of_trick,
    has_few_cards_left,
    is_exact_ending,
    representative_card,
    rng_for_table,
    table_of,
    unit,
)
from hearts.ai.safety_rules import barred_cards, sacrifices
from hearts.ai.search_settings import DEFAULT_SEARCH, Search
from hearts.ai.table import Table, mask_of
from hearts.engine.cards import Cards
from hearts.engine.view import View

LAYOUTS_PER_BATCH = 12  # Moves that are clearly worse are dropped after each batch.


@dataclass(eq=False)
class Candidate:
    """A move under comparison, with its results on the layouts tried so far."""

    move: int  # A mask of one card, or of three to pass.
    log_chance: float
    utilities: list[float] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    is_sacrifice: bool = False  # A sacrifice must lead by more than luck could explain.

    def add(self, trials: Trials, search: Search) -> None:
        """Add the results on some more layouts."""
        self.utilities += map(neg, trials.scores) if search.own_points_only else trials.utilities
        self.scores += trials.scores

    def lead_over(self, other: "Candidate") -> tuple[float, float]:
        """Return the mean lead in utility over `other`, and its standard error."""
        return paired_difference(self.utilities, other.utilities)

    def mean_lead_over(self, other: "Candidate") -> float:
        """Return the mean lead in utility over `other`, which is quicker without its error."""
        count = min(len(self.utilities), len(other.utilities))
        return sum(map(sub, self.utilities, other.utilities)) / count


def paired_difference(ours: list[float], theirs: list[float]) -> tuple[float, float]:
    """Return the mean of the differences on the same layouts, and its standard error."""
    gaps = list(map(sub, ours, theirs))
    mean = sum(gaps) / len(gaps)
    return mean, sqrt(sum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1) / len(gaps))


def advise(
    view: View, search: Search = DEFAULT_SEARCH, also: Cards | None = None
) -> Thinking[Advice]:
    """Search for the best move, and return it with an estimate for every move compared.

    `also` is a pass to estimate besides the policy's likely ones.
    """
    table = table_of(view)
    rng = rng_for_table(table)
    search = replace(search, own_points_only=view.own_points_only)
    if view.passing:
        return (yield from _advise_pass(table, rng, search, also))
    beliefs = Beliefs(view, table)
    yield
    chances = policy.log_chances(table)
    if is_exact_ending(view):
        best, estimates = yield from solve_ending(beliefs, chances, search.own_points_only)
    else:
        barred = yield from excluded_cards(view, table)
        best, estimates = yield from search_cards(beliefs, chances, rng, search, barred)
    by_card = {
        frozenset({card}): estimates[1 << representative_card(table, card)] for card in view.legal
    }
    return Advice(cards_of(best), by_card)


def look_ahead_stop(table: Table, search: Search) -> int:
    """Return the number of plays at which a look-ahead from this table stops."""
    if table[t.PLAYS] < 0:
        return search.tricks_after_pass * t.players(table)
    held = table[t.HAND + table[t.TURN]].bit_count()
    return end_of_trick(table, held - 1 if held <= search.to_the_end else search.extra_tricks)


def excluded_cards(view: View, table: Table) -> Thinking[set[int]]:
    """Return the choices that the safety rules or the endgame's proofs exclude."""
    if not has_few_cards_left(view, endgame.MAX_CARDS_FOR_PROOFS):
        return barred_cards(table)
    beliefs = Beliefs(view, table)
    barred = (yield from endgame.always_losing_cards(beliefs)) or barred_cards(table)
    return (yield from endgame.dominated_cards(beliefs, rng_for_table(table), barred))


def search_cards(
    beliefs: Beliefs,
    chances: dict[int, float],
    rng: Random,
    search: Search,
    barred: Iterable[int] = (),
) -> Thinking[tuple[int, dict[int, Estimate]]]:
    """Search the cards in `chances`, and return the best, as a mask, with each one's estimate.

    `chances` begins with the likeliest card.
    """
    table = beliefs.table
    stop = look_ahead_stop(table, search)
    search = replace(search, trust=search.trust * unit(table))
    sacrificed = sacrifices(table)
    candidates = [
        Candidate(1 << c, chance, is_sacrifice=c in sacrificed) for c, chance in chances.items()
    ]
    layouts = PlayLayouts(beliefs, rng)
    return (yield from _compare_candidates(candidates, layouts, stop, search, mask_of(barred)))


def solve_ending(
    beliefs: Beliefs, chances: dict[int, float], own_points_only: bool = False
) -> Thinking[tuple[int, dict[int, Estimate]]]:
    """Calculate the ending exactly, and return the best card, as a mask, with each one's estimate.

    Among equal cards, the policy's favourite is chosen.
    """
    outcomes = yield from endgame.expected_outcomes(beliefs)
    if own_points_only:
        outcomes = {card: (-score, score) for card, (_, score) in outcomes.items()}
    lost, barred = (yield from endgame.always_losing_cards(beliefs)), barred_cards(beliefs.table)
    best = max(chances, key=lambda c: (c not in lost, round(outcomes[c][0], 9), c not in barred))
    return 1 << best, {
        1 << card: Estimate(score, max(0.0, outcomes[best][0] - worth), 0.0)
        for card, (worth, score) in outcomes.items()
    }


def _advise_pass(table: Table, rng: Random, search: Search, also: Cards | None) -> Thinking[Advice]:
    chances = policy.likely_passes(table, search.passes)
    candidates = [Candidate(move, chance) for move, chance in chances.items()]
    yield
    # The extra pass is weighed but never chosen, so that asking about it changes no advice.
    extra = Candidate(mask_of(also), 0.0) if also and mask_of(also) not in chances else None
    layouts = PassLayouts(table, rng)
    search = replace(search, trust=search.trust_in_passes * unit(table))
    stop = look_ahead_stop(table, search)
    best, estimates = yield from _compare_candidates(candidates, layouts, stop, search, extra=extra)
    return Advice(cards_of(best), {cards_of(move): value for move, value in estimates.items()})


def _compare_candidates(
    candidates: list[Candidate],
    layouts: Layouts,
    stop: int,
    search: Search,
    barred: int = 0,
    extra: Candidate | None = None,
) -> Thinking[tuple[int, dict[int, Estimate]]]:
    """Try the candidates on batches of layouts, dropping clear losers, and return the best.

    Each look-ahead goes on until `stop` plays have been made. The favourite, which is the first
    candidate that is not a sacrifice, wins unless the evidence outweighs the policy's preference.
    `extra` is estimated but never chosen.
    """
    eligible = [candidate for candidate in candidates if not candidate.move & barred] or candidates
    favourite, running, work = min(eligible, key=lambda c: c.is_sacrifice), candidates, 0
    extras = [extra] if extra else []

    def merit(candidate: Candidate) -> float:
        if candidate.is_sacrifice:
            lead, error = candidate.lead_over(favourite)
            lead -= search.certainty * error
        else:
            lead = candidate.mean_lead_over(favourite)
        return lead + search.trust * candidate.log_chance

    while True:
        work_before, ran, tried = work, len(running), running + extras
        batch = yield from layouts.draw(LAYOUTS_PER_BATCH)
        results = yield from try_moves(batch.tables, [each.move for each in tried], stop)
        work += batch.work
        for candidate, trials in zip(tried, results, strict=True):
            candidate.add(trials, search)
            if candidate is not extra:
                work += trials.work
        best = max(eligible, key=merit)
        # A few layouts can miss a rare disaster, so the first batches drop only the unlikely.
        early = len(best.utilities) < 4 * LAYOUTS_PER_BATCH
        eligible = [c for c in eligible if c is best or _may_still_win(c, best, search, early)]
        running = eligible if favourite in eligible else [favourite, *eligible]
        next_batch = (work - work_before) * len(running) // ran
        if work + next_batch > search.budget or (len(eligible) == 1 and not early):
            break
    points = sum(best.scores) / len(best.scores)
    estimates = {}
    for candidate in candidates + extras:
        cost, error = best.lead_over(candidate)
        extra_points, _ = paired_difference(candidate.scores, best.scores)
        estimates[candidate.move] = Estimate(points + extra_points, max(0.0, cost), error)
    return best.move, estimates


def _may_still_win(candidate: Candidate, best: Candidate, search: Search, early: bool) -> bool:
    """Return whether the candidate might still turn out better than the best so far."""
    preference = candidate.log_chance - best.log_chance
    if early and preference > -4:
        return True
    lead, error = candidate.lead_over(best)
    return lead + search.trust * preference + search.certainty * error > 0
