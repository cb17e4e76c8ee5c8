"""A hint: the best move, what each other card costs, and why."""

from collections.abc import Iterator
from dataclasses import replace

from hearts.ai import traces
from hearts.ai.advice import Advice, Thinking
from hearts.ai.position import table_of
from hearts.ai.utility import urgency
from hearts.coach.card_reasons import card_reasons
from hearts.coach.chances import calibrated, percent
from hearts.coach.effort import FULL_EFFORT, Effort
from hearts.coach.measure import best_move, measure_costs
from hearts.coach.mechanisms import VAGUE
from hearts.coach.pass_reasons import pass_reasons
from hearts.coach.playouts import Comparison, Playouts
from hearts.coach.results import BestMove, Cause, Goal, Hint, Outlook, Reason, Why, because
from hearts.coach.risks import NO_CHOICE_REASONS, risks
from hearts.coach.situation import Situation, equivalent_cards
from hearts.coach.verdicts import is_mistake
from hearts.coach.why import why_from
from hearts.engine.cards import QUEEN_OF_SPADES, Cards
from hearts.engine.view import View

PASS_REASONS_GIVEN = 2
KEEP_QUEEN_REASONS = ("guard_queen", "spare_loser")


def hint_for(view: View, effort: Effort = FULL_EFFORT) -> Thinking[Hint]:
    """Search for the best move in this view, and return it with its reasons."""
    if len(view.legal) == 1:
        return forced_move_hint(view)
    return (yield from hint_from((yield from best_move(view, effort)), effort))


def forced_move_hint(view: View) -> Hint:
    """Return the hint for a view with one legal card."""
    if view.trick and view.hand & view.trick.suit.cards and len(view.hand) > 1:
        reason = because("only_of_suit", suit=view.trick.suit)
    elif not view.tricks and view.legal == {view.variant.opening_card}:
        reason = because("opening_two")
    else:
        reason = because("only_card" if len(view.hand) > 1 else "last_card")
    return Hint(Advice(view.legal, {}), (reason,))


def hint_from(best: BestMove, effort: Effort = FULL_EFFORT) -> Thinking[Hint]:
    """Return the hint for a best move that has already been found."""
    view, choice = best.view, best.advice.choice
    moves = [choice] if view.passing else [frozenset({card}) for card in sorted(view.legal)]
    estimates = yield from measure_costs(best, moves, effort)
    return (yield from explain_advice(best._replace(advice=Advice(choice, estimates)), effort))


def explain_advice(best: BestMove, effort: Effort = FULL_EFFORT) -> Thinking[Hint]:
    """Return the hint that explains a move, given the costs as they are shown."""
    view, advice = best.view, best.advice
    wrong = best_wrong_move(view, advice)
    comparison = Comparison(view, advice.choice, wrong, effort.seed)
    yield from comparison.extend_to(effort.hint_playouts)
    outlook = _outlook(best, comparison.good)
    threat = max(outlook.rival_moon, comparison.bad.mean(traces.RIVAL_MOON))
    situation = Situation(view, advice, outlook, comparison.tables[0], threat)
    why = why_from(comparison, best.goal) if wrong else None
    yield
    if why and wrong and _is_about_the_move(why, advice.choice, wrong):
        reasons = why.reasons
    elif view.passing:
        reasons = _pass_reasons(situation, wrong)
    else:
        reasons = _rule_of_thumb(situation, wrong, why)
    if not view.passing and len(reasons) == 1:
        reasons += tuple(risks(situation, reasons[0])) or tuple(
            _alternatives(situation, reasons[0])
        )
    return Hint(advice, reasons, outlook, best.goal)


def _is_about_the_move(why: Why, choice: Cards, wrong: Cards) -> bool:
    """Return whether an explanation says what the advised move does, and not only what it keeps."""
    kind = why.reasons[0].kind
    if not why.stakes or kind in VAGUE:
        return False
    is_same_suit = min(choice - wrong).suit is min(wrong - choice).suit
    return is_same_suit or why.cause not in (Cause.QUEEN, Cause.HEARTS) or "keeps" not in kind


def best_wrong_move(view: View, advice: Advice) -> Cards | None:
    """Return the move that costs least of those that are mistakes, if any is."""
    costs = {move: each.cost for move, each in advice.estimates.items()}
    wrong = [move for move in costs if is_mistake(costs[move], view.variant.unit)]
    return min(wrong, key=lambda move: (costs[move], sorted(move)), default=None)


def _outlook(best: BestMove, playouts: Playouts) -> Outlook:
    is_late = best.goal is Goal.MATCH and urgency(table_of(best.view)) == 1
    win, variant = playouts.mean(traces.WIN) if is_late else best.decided_chance, best.view.variant
    return Outlook(
        own_moon=calibrated(Cause.OWN_MOON, playouts.mean(traces.OWN_MOON), variant),
        rival_moon=calibrated(Cause.RIVAL_MOON, playouts.mean(traces.RIVAL_MOON), variant),
        trick=playouts.rate(traces.WINS_NOW),
        queen_now=playouts.rate(traces.QUEEN * traces.WAY_COUNT + traces.NOW),
        win=None if win is None else calibrated(Cause.MATCH, win, variant),
    )


def _pass_reasons(situation: Situation, wrong: Cards | None) -> tuple[Reason, ...]:
    view, for_moon = situation.view, situation.going_for_moon
    shared = list(pass_reasons(view, wrong, for_moon)) if wrong else []
    found = pass_reasons(view, situation.advice.choice, for_moon)
    telling: dict[str, Reason] = {}  # One of each kind, since two would read as one said twice.
    for reason in found:
        if reason not in shared:
            telling.setdefault(reason.kind, reason)
    return tuple(telling.values())[:PASS_REASONS_GIVEN] or (because("left_safest"),)


def _runner_up(situation: Situation) -> Cards | None:
    """Return the best card that is neither the advised one nor equivalent to it, if any."""
    estimates, same = situation.advice.estimates, situation.equivalents | situation.advice.choice
    others = (move for move in estimates if not move <= same)
    return min(others, key=lambda move: (estimates[move].cost, sorted(move)), default=None)


def _rule_of_thumb(
    situation: Situation, wrong: Cards | None, why: Why | None
) -> tuple[Reason, ...]:
    """Return the first rule of thumb that is false of the best wrong card, or else the figures."""
    rival = wrong or _runner_up(situation)
    instead = replace(situation, advice=replace(situation.advice, choice=rival)) if rival else None
    shared = {reason.kind for reason in card_reasons(instead)} if instead else set()
    for reason in card_reasons(situation):
        is_telling = reason.kind not in shared or (not wrong and reason.kind in NO_CHOICE_REASONS)
        if is_telling and not _keeps_an_equal_card(situation, reason):
            return (reason,)
    assert rival  # With no other kind of card, the first reason is that all are alike.
    if why and why.stakes:
        return (odds_reason(why, rival),) if why.reasons[0].kind in VAGUE else why.reasons
    if wrong:
        cost = round(situation.advice.estimates[wrong].cost)
        return (because("costs_more", other=min(wrong), count=cost),)
    return (because("toss_up", other=min(rival)),)


def odds_reason(why: Why, wrong: Cards) -> Reason:
    """Return the sentence that gives the two bars of a cause in words."""
    cause, good, bad = why.stakes[0]
    if cause is Cause.HEARTS:
        return because("odds_hearts", other=min(wrong))
    step = 1 if percent(good) == percent(bad) else 5
    kind = f"odds_{cause.name.lower()}"
    return because(kind, other=min(wrong), good=percent(good, step), bad=percent(bad, step))


def _keeps_an_equal_card(situation: Situation, reason: Reason) -> bool:
    """Return whether the reason says to keep a card that is just as good to play."""
    kept = QUEEN_OF_SPADES if reason.kind in KEEP_QUEEN_REASONS else reason.details.get("other")
    estimate = situation.advice.estimates.get(frozenset({kept} if kept is not None else ()))
    return estimate is not None and not estimate.cost


def _alternatives(situation: Situation, reason: Reason) -> Iterator[Reason]:
    """Yield any other card that is equivalent, or else say when no card would be a mistake."""
    if reason.kind in NO_CHOICE_REASONS or reason.kind == "toss_up":
        return
    if same := equivalent_cards(situation.view, situation.advice.choice):
        yield because("equal", cards=same, count=len(same))
    elif best_wrong_move(situation.view, situation.advice) is None:
        yield because("little_at_stake")
