"""The price and the mark of a move that has been made."""

from random import Random

import pytest

from hearts.ai.advice import finish
from hearts.ai.levels import choose
from hearts.coach.grades import mark_for
from hearts.coach.hints import hint_for
from hearts.coach.measure import price
from hearts.coach.review import Decision, cost_of, decisions
from hearts.coach.verdicts import Verdict, verdict_on
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from tests.coach.sample import SMALL_EFFORT
from tests.support import cards, random_move, turns

DEAL = parse_deal("S:AK52.Q932.K4.A83 J87.K85.QJ93.J92 Q963.AJ4.A76.T65 T4.T76.T852.KQ74")


def test_a_move_has_one_price_and_one_verdict_with_or_without_its_hint():
    rng, verdicts = Random(1), set()
    for _, view in [turn for turn in turns(4, 2, "beginner") if len(turn[1].legal) > 1][::2]:
        decision = Decision(0, view, random_move(view, rng))
        hint = finish(hint_for(view, SMALL_EFFORT))
        priced = finish(price(view, decision.made, SMALL_EFFORT))
        assert priced.best == hint.advice.choice
        assert priced.estimate == finish(cost_of(decision, hint, SMALL_EFFORT))
        verdict = mark_for(decision, priced).verdict
        assert verdict == verdict_on(priced.estimate.cost, view.variant.unit)
        verdicts.add(verdict)
    assert verdicts == set(Verdict)


@pytest.mark.parametrize("move", ["2S", "2S 5S 3S"])
def test_only_a_legal_move_is_priced(move):
    with pytest.raises(ValueError, match="not a move in this position"):
        finish(price(Match.start(DEAL).view(0), cards(move)))


def test_a_pass_that_the_search_never_considered_is_still_priced():
    match = Match.start(DEAL)
    view = match.view(0)
    low_spades_and_heart = frozenset(c for c in view.hand if str(c) in ("2S", "5S", "2H"))
    match = match.moved(0, low_spades_and_heart)
    for seat in (1, 2, 3):
        match = match.moved(seat, choose("beginner", match.view(seat)))
    (decision,) = decisions(match, 0)
    assert finish(cost_of(decision, finish(hint_for(view)))).cost > 1
