"""Monte Carlo search: compares moves on the same sampled layouts of the hidden cards."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random

from hearts.ai import endgame, policy
from hearts.ai import table as t
from hearts.ai.advice import Advice, Estimate, Thinking
from hearts.ai.beliefs import Beliefs, sample_unseen_passes
from hearts.ai.policy import Outcome
from hearts.ai.position import (
    after,
    cards_of,
    each_card,
    end_of_trick,
    representative_card,
    rng_for_table,
    table_of,
    unit,
)
from hearts.ai.safety_rules import barred_cards, sacrifices
from hearts.ai.table import Table, mask_of
from hearts.engine.cards import PASS_SIZE, Cards
from hearts.engine.view import View

LAYOUTS_PER_BATCH = 12  # Moves that are clearly worse are dropped after each batch.
PASSES_COMPARED = 10


@dataclass(frozen=True)
class Search:
    """The settings of a search.

    The budget counts work and not time, so that every device finds the same move.
    """

    budget: int = 3000  # Network evaluations. No batch starts that is likely to exceed it.
    extra_tricks: int = 2  # Tricks played out beyond the current one, before the critic judges.
    to_the_end: int = 5  # With this many cards in hand or fewer, the whole round is played out.
    trust: float = 0.02  # Classic's points that one unit of the policy's log probability is worth.
    trust_in_passes: float = 0.15  # The same for a pass, whose look-ahead is far noisier.
    certainty: float = 2.0  # Standard errors behind at which a move is dropped.
    play_until: Callable[[Table, int], int] = policy.play_until
    look_ahead: Callable[[Table, int, int], Outcome] = policy.look_ahead


DEFAULT_SEARCH = Search()


@dataclass(eq=False)
class Candidate:
    """A move under comparison, with its results on the layouts tried so far."""

    move: int  # A mask of one card, or of three to pass.
    log_chance: float
    utilities: list[float] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    is_sacrifice: bool = False  # A sacrifice must lead by more than luck could explain.

    def lead_over(self, other: "Candidate") -> tuple[float, float]:
        """Return the mean lead in utility over `other`, and its standard error."""
        return _paired_difference(self.utilities, other.utilities)


def _paired_difference(ours: list[float], theirs: list[float]) -> tuple[float, float]:
    gaps = [a - b for a, b in zip(ours, theirs, strict=False)]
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
    if view.passing:
        return (yield from _advise_pass(table, rng, search, also))
    beliefs = Beliefs(view, table)
    yield
    chances = policy.log_chances(table)
    if endgame.is_exact_ending(view):
        best, estimates = yield from solve_ending(beliefs, chances)
    else:
        barred = yield from excluded_cards(view, table)
        best, estimates = yield from search_cards(beliefs, chances, rng, search, barred)
    by_card = {
        frozenset({card}): estimates[1 << representative_card(table, card)] for card in view.legal
    }
    return Advice(cards_of(best), by_card)


def excluded_cards(view: View, table: Table) -> Thinking[set[int]]:
    """Return the choices that the safety rules or the endgame's proofs exclude."""
    if not endgame.has_few_cards_left(view, endgame.MAX_CARDS_FOR_PROOFS):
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
    seat = table[t.TURN]
    held = table[t.HAND + seat].bit_count()
    stop = end_of_trick(table, held - 1 if held <= search.to_the_end else search.extra_tricks)
    search = replace(search, trust=search.trust * unit(table))

    def trial(layout: Table, move: int) -> Outcome:
        return search.look_ahead(after(layout, t.lowest(move)), seat, stop)

    sacrificed = sacrifices(table)
    candidates = [
        Candidate(1 << c, chance, is_sacrifice=c in sacrificed) for c, chance in chances.items()
    ]
    layouts = _play_layouts(beliefs, rng)
    return (yield from _compare_candidates(candidates, layouts, trial, search, mask_of(barred)))


def solve_ending(
    beliefs: Beliefs, chances: dict[int, float]
) -> Thinking[tuple[int, dict[int, Estimate]]]:
    """Calculate the ending exactly, and return the best card, as a mask, with each one's estimate.

    Among equal cards, the policy's favourite is chosen.
    """
    outcomes = yield from endgame.expected_outcomes(beliefs)
    lost, barred = (yield from endgame.always_losing_cards(beliefs)), barred_cards(beliefs.table)
    best = max(chances, key=lambda c: (c not in lost, round(outcomes[c][0], 9), c not in barred))
    return 1 << best, {
        1 << card: Estimate(score, max(0.0, outcomes[best][0] - worth), 0.0)
        for card, (worth, score) in outcomes.items()
    }


def _advise_pass(table: Table, rng: Random, search: Search, also: Cards | None) -> Thinking[Advice]:
    seat = table[t.TURN]

    def trial(layout: Table, move: int) -> Outcome:
        return search.look_ahead(after_own_pass(layout, move), seat, 0)

    chances = policy.likely_passes(table, PASSES_COMPARED)
    candidates = [Candidate(move, chance) for move, chance in chances.items()]
    yield
    # The extra pass is weighed but never chosen, so that asking about it changes no advice.
    extra = Candidate(mask_of(also), 0.0) if also and mask_of(also) not in chances else None
    layouts = pass_layouts(table, rng, search)
    search = replace(search, trust=search.trust_in_passes * unit(table))
    best, estimates = yield from _compare_candidates(
        candidates, layouts, trial, search, extra=extra
    )
    return Advice(cards_of(best), {cards_of(move): value for move, value in estimates.items()})


def _play_layouts(beliefs: Beliefs, rng: Random) -> Iterator[tuple[Table, int]]:
    for layout in beliefs.layouts(rng):
        sample_unseen_passes(layout, rng)
        yield layout, 1


def pass_layouts(table: Table, rng: Random, search: Search) -> Iterator[tuple[Table, int]]:
    """Yield random deals in which the other seats have chosen their passes, and the work spent."""
    me, seats = table[t.TURN], t.players(table)
    hidden = list(each_card(t.DECK_BY_VARIANT[table[t.VARIANT]] & ~table[t.HAND + me]))
    while True:
        layout, work = table[:], 1
        hidden.sort(key=lambda _: rng.random())
        for index in range(seats - 1):
            seat = (me + 1 + index) % seats
            hand = mask_of(hidden[index :: seats - 1])
            picking = table[:]
            picking[t.HAND + seat] = hand
            picking[t.TURN], picking[t.PLAYS] = seat, PASS_SIZE * (seat - seats)
            work += search.play_until(picking, picking[t.PLAYS] + PASS_SIZE)
            layout[t.PASSED + seat] = picking[t.PASSED + seat]
            layout[t.HAND + seat] = hand & ~picking[t.PASSED + seat]
        yield layout, work


def after_own_pass(layout: Table, cards: int) -> Table:
    """Return one of `pass_layouts` after the mover passes `cards` and all cards change hands."""
    table, seat = layout[:], layout[t.TURN]
    table[t.HAND + seat] &= ~cards
    table[t.PASSED + seat] = cards
    t.exchange(table)
    return table


def _compare_candidates(
    candidates: list[Candidate],
    layouts: Iterator[tuple[Table, int]],
    trial: Callable[[Table, int], Outcome],
    search: Search,
    barred: int = 0,
    extra: Candidate | None = None,
) -> Thinking[tuple[int, dict[int, Estimate]]]:
    """Try the candidates on batches of layouts, dropping clear losers, and return the best.

    The favourite, which is the first candidate that is not a sacrifice, wins unless the evidence
    outweighs the policy's preference. `extra` is estimated but never chosen.
    """
    eligible = [candidate for candidate in candidates if not candidate.move & barred] or candidates
    favourite, running, work = min(eligible, key=lambda c: c.is_sacrifice), candidates, 0
    extras = [extra] if extra else []

    def merit(candidate: Candidate) -> float:
        lead, error = candidate.lead_over(favourite)
        doubt = search.certainty * error if candidate.is_sacrifice else 0.0
        return lead - doubt + search.trust * candidate.log_chance

    while True:
        work_before, ran = work, len(running)
        for _ in range(LAYOUTS_PER_BATCH):
            layout, spent = next(layouts)
            work += spent
            for candidate in running + extras:
                worth, score, spent = trial(layout, candidate.move)
                candidate.utilities.append(worth)
                candidate.scores.append(score)
                if candidate is not extra:
                    work += spent
                yield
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
        extra_points, _ = _paired_difference(candidate.scores, best.scores)
        estimates[candidate.move] = Estimate(points + extra_points, max(0.0, cost), error)
    return best.move, estimates


def _may_still_win(candidate: Candidate, best: Candidate, search: Search, early: bool) -> bool:
    """Return whether the candidate might still turn out better than the best so far."""
    lead, error = candidate.lead_over(best)
    preference = candidate.log_chance - best.log_chance
    if early and preference > -4:
        return True
    return lead + search.trust * preference + search.certainty * error > 0
