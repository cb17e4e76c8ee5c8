"""Every reason against the true deal. HEARTS_HINTS sets the number of positions in a sample."""

import os
import re
from functools import cache
from itertools import islice
from random import Random

import pytest

from hearts.ai.advice import Advice, Estimate, finish
from hearts.ai.levels import choose
from hearts.coach.hints import best_wrong_move, explain_advice, hint_for, hint_from
from hearts.coach.measure import best_move, price_against
from hearts.coach.pass_reasons import pass_reasons
from hearts.coach.results import BestMove, Cause, Goal
from hearts.coach.review import Decision, cost_of
from hearts.coach.situation import LIKELY_CHANCE
from hearts.coach.verdicts import figures, is_mistake
from hearts.coach.why import WANTED, explain_mistake
from hearts.engine.deal import parse_deal, shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC
from hearts.engine.variant import VARIANTS
from hearts.i18n.texts import CATALOGUES
from hearts.i18n.translator import Translator, card_label
from hearts.ui.narration import figure_text, hint_text, reasons_text
from tests.coach.claims import ODDS_CHECKS, PASS_CHECKS, QUEEN, REASON_CHECKS, MoveOnTrueDeal
from tests.coach.mechanism_claims import MECHANISM_CHECKS, mechanism_holds
from tests.coach.sample import SMALL_EFFORT, classic_positions, variant_positions
from tests.support import cards, random_move, turns, varied_start

POSITIONS = int(os.environ.get("HEARTS_HINTS", "100"))
SAMPLES = {"classic": classic_positions, "variants": variant_positions}
FACT_CHECKS = REASON_CHECKS | PASS_CHECKS
BADLY_WORDED = re.compile(r"[{}]|\b(de|a) el \w+[♣♦♥♠]")
each_sample = pytest.mark.parametrize("sample", SAMPLES)


@cache
def hinted(sample):
    """Return some positions, each with its best move and its hint."""
    found = []
    choices = (m for m in SAMPLES[sample]() if len(m.view(m.round.turn).legal) > 1)
    for match in islice(choices, 0, 3 * POSITIONS, 3):
        best = finish(best_move(match.view(match.round.turn), SMALL_EFFORT))
        found.append((match, best, finish(hint_from(best, SMALL_EFFORT))))
    return found


def check_wording(reasons, variant):
    for language in CATALOGUES:
        assert not BADLY_WORDED.search(reasons_text(reasons, Translator(language, variant=variant)))


def describe(reason, good, bad=None):
    """Return a line that says which sentence failed, and where."""
    named = (good.choice, bad.choice if bad else (), good.table, good.hand)
    return f"{reason}: " + " / ".join(" ".join(map(str, sorted(cards))) for cards in named)


@each_sample
def test_a_hints_reasons_are_true_of_the_real_deal(sample):
    false, kinds, likely = [], set(), []
    for match, best, hint in hinted(sample):
        good, wrong = MoveOnTrueDeal(match, hint), best_wrong_move(best.view, hint.advice)
        bad = MoveOnTrueDeal(match, hint, wrong) if wrong else None
        for reason in hint.reasons:
            kinds.add(reason.kind)
            if reason.kind in ODDS_CHECKS:
                likely.append(ODDS_CHECKS[reason.kind](good))
            elif reason.kind in MECHANISM_CHECKS:
                false += [] if mechanism_holds(reason, good, bad) else [describe(reason, good, bad)]
            elif not FACT_CHECKS[reason.kind](good, **reason.details):
                false.append(describe(reason, good))
    assert not false, "\n".join(false)
    assert len(kinds) >= 30
    assert sum(likely) >= LIKELY_CHANCE * len(likely) - len(likely) ** 0.5  # Two standard errors.


@each_sample
def test_a_hints_rule_of_thumb_is_false_of_the_best_wrong_card(sample):
    shared, compared = [], 0
    for match, best, hint in hinted(sample):
        reason, wrong = hint.reasons[0], best_wrong_move(best.view, hint.advice)
        if wrong and reason.kind in REASON_CHECKS.keys() - {"costs_more"}:
            compared += 1
            bad = MoveOnTrueDeal(match, hint, wrong)
            if REASON_CHECKS[reason.kind](bad, **reason.details):
                shared.append(describe(reason, MoveOnTrueDeal(match, hint), bad))
    assert not shared, "\n".join(shared)
    assert compared >= 5


@each_sample
def test_a_hint_names_its_move_in_each_language(sample):
    for _, best, hint in hinted(sample):
        check_wording(hint.reasons, best.view.variant)
        for language in CATALOGUES:
            text = hint_text(hint, Translator(language, variant=best.view.variant))
            assert all(card_label(card) in text for card in hint.advice.choice)


@each_sample
def test_each_card_shows_what_a_review_charges_and_none_to_be_kept_is_free(sample):
    for _, best, hint in hinted(sample):
        if best.view.passing:
            continue
        shown, reason = figures(hint.advice), hint.reasons[0]
        assert shown.keys() == best.view.legal
        assert shown[min(hint.advice.choice)] == 0
        for card, figure in shown.items():
            assert finish(cost_of(Decision(0, best.view, frozenset({card})), hint)).cost == figure
            assert float(figure_text(figure, Translator("en"))) == figure >= 0
        if reason.kind in ("guard_queen", "spare_loser"):
            assert shown[QUEEN] > 0


@each_sample
def test_a_mistakes_explanation_is_true_of_the_real_deal(sample):
    rng, false, causes, facts = Random(1), [], [], set()
    for match, best, hint in hinted(sample):
        view, costs = best.view, hint.advice.estimates
        made = random_move(view, rng) if view.passing else max(costs, key=lambda m: costs[m].cost)
        estimate = costs.get(made) or finish(price_against(best, made, SMALL_EFFORT)).estimate
        if not is_mistake(estimate.cost, view.variant.unit):
            continue
        why = finish(explain_mistake(best, hint.advice.choice, made, SMALL_EFFORT))
        good, bad = MoveOnTrueDeal(match, hint), MoveOnTrueDeal(match, hint, made)
        false += [describe(r, good, bad) for r in why.reasons if not mechanism_holds(r, good, bad)]
        if fact := why.fact:
            facts.add(fact.kind)
            check_wording([fact], view.variant)
            if view.passing:
                assert PASS_CHECKS[fact.kind](good, **fact.details), describe(fact, good, bad)
            else:
                assert mechanism_holds(fact, good, bad), describe(fact, good, bad)
        for stake in why.stakes:
            assert (stake.good > stake.bad) == (stake.cause in WANTED)
        check_wording(why.reasons, view.variant)
        causes.append(why.cause)
    assert not false, "\n".join(false)
    assert {Cause.QUEEN, Cause.HEARTS} <= set(causes)
    assert len(facts) >= 5
    assert causes.count(Cause.NONE) <= len(causes) / 2


def test_what_is_said_of_any_pass_is_true_of_the_cards_that_it_leaves():
    rng, kinds = Random(1), set()
    for key in list(VARIANTS) * 60:
        match = varied_start(rng, key, shuffled_deal)
        view = match.view(match.round.turn)
        if view.passing:
            move = MoveOnTrueDeal(match, None, random_move(view, rng))
            reasons = list(pass_reasons(view, move.choice, for_moon=rng.random() < 0.1))
            for reason in reasons:
                assert PASS_CHECKS[reason.kind](move, **reason.details), describe(reason, move)
                kinds.add(reason.kind)
            check_wording(reasons, view.variant)
    assert kinds == PASS_CHECKS.keys() - {"left_safest"}


def test_the_reason_for_a_forced_card_is_true():
    kinds = set()
    for match, view in turns(1, 12):
        if len(view.legal) == 1:
            hint = finish(hint_for(view))
            (reason,) = hint.reasons
            assert REASON_CHECKS[reason.kind](MoveOnTrueDeal(match, hint), **reason.details)
            kinds.add(reason.kind)
    assert kinds >= {"only_of_suit", "opening_two", "last_card"}


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_reason_in_the_catalogue_has_a_check(language):
    worded = {key.split(".")[1] for key in CATALOGUES[language] if key.startswith("why.")}
    labels_of_the_page = {"working", "back", "real_cards", "line", "title", "bars"}
    assert worded - labels_of_the_page == {*FACT_CHECKS, *ODDS_CHECKS, *MECHANISM_CHECKS}


def test_the_hint_is_the_move_that_master_makes():
    for _, view in list(turns(3, 1, "beginner", CLASSIC))[::8]:
        assert finish(hint_for(view)).advice.choice == choose("master", view)


def test_a_pass_is_never_given_two_reasons_of_one_kind():
    deal = "S:5432.A32.432.AK2 AKQJ.KQJ.AKQ.QJT T98.T987.JT9.987 76.654.8765.6543"
    view, choice = Match.start(parse_deal(deal)).view(0), cards("AH AC KC")
    assert [each.kind for each in pass_reasons(view, choice, False)][:2] == ["left_only_low"] * 2
    best = BestMove(view, Goal.POINTS, Advice(choice, {choice: Estimate(0, 0, 0)}), None)
    kinds = [reason.kind for reason in finish(explain_advice(best, SMALL_EFFORT)).reasons]
    assert kinds == ["left_only_low", "left_fewer_high"]
