import os
import re
from collections import Counter
from itertools import islice
from random import Random

import pytest

from hearts.ai.advice import finish
from hearts.ai.levels import choose
from hearts.ai.search_settings import Search
from hearts.coach.hints import hint_for
from hearts.coach.lessons import GUIDED_DEAL, lesson
from hearts.coach.measure import price
from hearts.coach.review import Decision, cost_of, costliest, decisions, mistakes_in
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.i18n.texts import CATALOGUES
from hearts.i18n.translator import Translator
from hearts.ui.narration import review_text
from tests.coach.claims import MoveOnTrueDeal
from tests.coach.contrast_claims import FACT_CHECKS, TENDENCY_CHECKS
from tests.coach.sample import classic_positions, variant_positions
from tests.support import cards, positions, random_move, turns

POSITIONS = int(os.environ.get("HEARTS_REVIEWS", "400"))


def mistakes_when_playing(pick, seed):
    def hint(view):
        return finish(hint_for(view))

    match = Match.start(shuffled_deal(Random(seed)))
    while not match.round.over:
        view = match.view(match.round.turn)
        move = pick(hint(view).advice) if view.seat == 0 else choose("casual", view)
        match = match.moved(view.seat, move)
    judged = (mistakes_in(d, hint(d.view)) for d in decisions(match, 0))
    return [mistake for thinking in judged for mistake in finish(thinking)]


@pytest.mark.slow
def test_a_player_who_follows_every_hint_is_shown_no_mistakes():
    assert mistakes_when_playing(lambda advice: advice.choice, 1) == []


@pytest.mark.slow
def test_the_worst_cards_are_shown_costliest_first():
    def worst(advice):
        return max(advice.estimates, key=lambda m: advice.estimates[m].cost, default=advice.choice)

    shown = costliest(mistakes_when_playing(worst, 1) + mistakes_when_playing(worst, 2))
    costs = [mistake.estimate.cost for mistake in shown]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert all(mistake.hint.advice.choice != mistake.decision.made for mistake in shown)


@pytest.mark.slow
@pytest.mark.parametrize("sample", [classic_positions, variant_positions])
def test_a_review_tells_the_better_move_from_the_one_made(sample):
    search = Search(budget=400, extra_tricks=1, to_the_end=4)
    rng, kinds = Random(1), Counter()
    choices = (m for m in sample(2) if len(m.view(m.round.turn).legal) > 1)
    for match in islice(choices, POSITIONS):
        view = match.view(match.round.turn)
        decision, hint = Decision(0, view, random_move(view, rng)), finish(hint_for(view, search))
        for mistake in finish(mistakes_in(decision, hint, search)):
            cost, said = mistake.estimate.cost, [each.kind for each in mistake.contrasts]
            better, made = (
                MoveOnTrueDeal(match, hint),
                MoveOnTrueDeal(match, hint, decision.made, cost),
            )
            for each in mistake.contrasts:
                holds = (FACT_CHECKS | TENDENCY_CHECKS)[each.kind](better, made, **each.details)
                assert holds, (each, decision, hint.advice.choice)
            assert cost <= view.variant.moon_points or {"rivals_count", "late", "win"} & {*said}
            kinds[said[0]] += 1
            for language in CATALOGUES:
                text = review_text(mistake, Translator(language, variant=view.variant))
                assert not re.search(r"[{}]|\b(de|a) el \w+[♣♦♥♠]", text)
    print(kinds.most_common())
    assert sum(kinds[kind] for kind in FACT_CHECKS) >= 0.9 * kinds.total()
    assert len(kinds) >= 20


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_contrast_in_the_catalogue_has_a_check(language):
    worded = {key.split(".")[1] for key in CATALOGUES[language] if key.startswith("contrast.")}
    assert worded == FACT_CHECKS.keys() | TENDENCY_CHECKS.keys()


def test_a_move_has_one_price_with_or_without_its_hint():
    search, rng, costs = Search(budget=100, extra_tricks=1, to_the_end=4), Random(1), []
    for _, view in list(turns(4, 2, "beginner"))[::12]:
        move, hint = random_move(view, rng), finish(hint_for(view, search))
        best, estimate = finish(price(view, move, search))
        assert best == hint.advice.choice
        assert estimate == finish(cost_of(Decision(0, view, move), hint, search))
        costs.append(estimate.cost)
    assert min(costs) == 0 < max(costs)


@pytest.mark.parametrize("move", ["2S", "2S 5S 3S"])
def test_only_a_legal_move_is_priced(move):
    with pytest.raises(ValueError, match="not a move in this position"):
        finish(price(Match.start(GUIDED_DEAL).view(0), cards(move)))


def test_a_pass_that_the_search_never_considered_is_still_priced():
    match = Match.start(GUIDED_DEAL)
    view = match.view(0)
    low_spades_and_heart = frozenset(c for c in view.hand if str(c) in ("2S", "5S", "2H"))
    match = match.moved(0, low_spades_and_heart)
    for seat in (1, 2, 3):
        match = match.moved(seat, choose("beginner", match.view(seat)))
    (decision,) = decisions(match, 0)
    (mistake,) = finish(mistakes_in(decision, finish(hint_for(view))))
    assert mistake.estimate.cost > 1


def test_the_guided_hand_meets_passing_following_the_queen_and_breaking_hearts():
    played = positions(Match.start(GUIDED_DEAL), Random(0), "beginner")
    taught = {lesson(m.view(0)).kind for m in played if not m.round.over and m.round.turn == 0}
    assert {"pass", "first_trick", "follow"} <= taught
    assert taught & {"queen", "high_spade", "hold_queen", "queen_on_table"}
    assert taught & {"break_hearts", "lead_unbroken"}
