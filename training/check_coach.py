"""Measures whether the coach's costs and causes stand under longer, independent searches."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from hearts.ai.advice import finish
from hearts.ai.playouts import try_moves
from hearts.ai.position import representative_card, table_of
from hearts.ai.search import look_ahead_stop, paired_difference
from hearts.cli.compiled_search import use_compiled_search
from hearts.coach.chances import calibrated
from hearts.coach.effort import FULL_EFFORT
from hearts.coach.measure import best_move, measure_costs, price_against
from hearts.coach.mechanisms import VAGUE
from hearts.coach.playouts import Comparison, fresh_layouts
from hearts.coach.results import BestMove, Cause, Why
from hearts.coach.review import Decision
from hearts.coach.verdicts import MIN_BLUNDER_COST, is_mistake
from hearts.coach.why import RESULT_OF_CAUSE, explain_mistake
from hearts.engine.cards import Cards, Suit, card_names
from hearts.i18n.translator import Translator
from hearts.ui.narration import why_text
from training.sample_decisions import GAMES, sample_decisions

INDEPENDENT_SEED = 7
# Ten times the 200 or so layouts that a costly card is measured on.
LONG_SEARCH_LAYOUTS = 2400
CHECKING_PLAYOUTS = 1000


def long_search_costs(best: BestMove, cards: list[Cards]) -> list[float]:
    """Return those cards' costs by a long search on independent layouts."""
    table = table_of(best.view)
    masks = [1 << representative_card(table, min(move)) for move in (best.advice.choice, *cards)]
    batch = finish(fresh_layouts(best.view, INDEPENDENT_SEED).draw(LONG_SEARCH_LAYOUTS))
    distinct, stop = sorted(set(masks)), look_ahead_stop(table, FULL_EFFORT.search)
    utilities: dict[int, list[float]] = {mask: [] for mask in distinct}
    size = len(batch.tables) // 50  # A kernel's arguments are copied for each of its batches.
    for start in range(0, len(batch.tables), size):
        results = finish(try_moves(batch.tables[start : start + size], distinct, stop))
        for mask, trials in zip(distinct, results, strict=True):
            utilities[mask] += trials.utilities
    return [paired_difference(utilities[masks[0]], utilities[mask])[0] for mask in masks[1:]]


def check_costs(decisions: Iterator[Decision], count: int) -> None:
    """Print the share of the cards shown as blunders that keep half of their cost."""
    shown = kept = 0
    for decision in islice((each for each in decisions if not each.view.passing), count):
        view, best = decision.view, finish(best_move(decision.view))
        estimates = finish(measure_costs(best, [frozenset({card}) for card in view.legal]))
        least = MIN_BLUNDER_COST * view.variant.unit
        costly = [move for move, estimate in estimates.items() if estimate.cost >= least]
        if costly:
            pairs = zip(costly, long_search_costs(best, costly), strict=True)
            kept += sum(cost >= estimates[move].cost / 2 for move, cost in pairs)
            shown += len(costly)
    print(f"{kept} of {shown} costly cards keep half of their cost, in {count} decisions")


def _mistakes(decisions: Iterator[Decision]) -> Iterator[tuple[Decision, BestMove, float]]:
    for decision in decisions:
        best = finish(best_move(decision.view))
        cost = finish(price_against(best, decision.made)).estimate.cost
        if is_mistake(cost, decision.view.variant.unit):
            yield decision, best, cost


def _cause_holds(decision: Decision, best: BestMove, why: Why) -> bool:
    """Return whether independent playouts show at least half of the difference that is stated."""
    comparison = Comparison(best.view, best.advice.choice, decision.made, INDEPENDENT_SEED)
    finish(comparison.extend_to(CHECKING_PLAYOUTS))
    cause, good, bad = why.stakes[0]
    result = RESULT_OF_CAUSE[cause]
    found = [
        calibrated(cause, each.mean(result), best.view.variant)
        for each in (comparison.good, comparison.bad)
    ]
    return (found[0] - found[1]) / (good - bad) >= 1 / 2


def _describe(decision: Decision, best: BestMove, cost: float, why: Why) -> str:
    view, words = decision.view, Translator("en", variant=decision.view.variant)
    table = " ".join(f"{seat}:{card}" for seat, card in view.trick.plays) if view.trick else "lead"
    lacking = [
        f"{seat}:{suit.letter}"
        for seat in view.others
        for suit in Suit
        if view.shown_void(seat, suit)
    ]
    bars = [f"{each.cause} {each.bad:.2f} against {each.good:.2f}" for each in why.stakes]
    return (
        f"{view.rules.changes() or 'Classic'}, totals {view.totals}, points {view.points}\n"
        f"  hand {' '.join(card_names(view.hand))}; table {'pass' if view.passing else table}; "
        f"out {' '.join(card_names(view.unseen))}; voids {' '.join(lacking)}\n"
        f"  made {' '.join(card_names(decision.made))}, cost {cost}; {', '.join(bars)}\n"
        f"  {why_text(best.advice.choice, why, words)}"
    )


def check_causes(decisions: Iterator[Decision], count: int, is_verbose: bool) -> None:
    """Print how many mistakes get a cause, and how many of those causes hold."""
    causes, held, specific = Counter[Cause](), 0, 0
    for decision, best, cost in islice(_mistakes(decisions), count):
        why = finish(explain_mistake(best, best.advice.choice, decision.made))
        causes[why.cause] += 1
        if why.stakes:
            held += _cause_holds(decision, best, why)
            specific += why.reasons[0].kind not in VAGUE
        if is_verbose:
            print(_describe(decision, best, cost, why))
    stated = count - causes[Cause.NONE]
    print(
        f"{stated} of {count} mistakes get a cause, {held} hold, and {specific} say how it happens"
    )
    print({cause.value: number for cause, number in causes.most_common()})


def main() -> None:
    """Run the check that the command line names."""
    parser = argparse.ArgumentParser(prog="python -m training.check_coach", description=__doc__)
    parser.add_argument("check", choices=("costs", "causes"))
    parser.add_argument("count", type=int, help="of decisions, or of mistakes")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=["Classic"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="print each explanation")
    asked = parser.parse_args()
    use_compiled_search()
    decisions = sample_decisions(asked.games, asked.seed)
    if asked.check == "costs":
        check_costs(decisions, asked.count)
    else:
        check_causes(decisions, asked.count, asked.verbose)


if __name__ == "__main__":
    main()
