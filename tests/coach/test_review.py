from random import Random

import pytest

from hearts.ai.advice import finish
from hearts.ai.levels import choose
from hearts.coach.hints import hint_for
from hearts.coach.lessons import GUIDED_DEAL, lesson
from hearts.coach.review import costliest, decisions, mistakes_in
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from tests.support import positions
from training.compiled_search import compiled


def reviewed(pick, seed):
    def hint(view):
        return finish(hint_for(view, compiled()))

    match = Match.start(shuffled_deal(Random(seed)))
    while not match.round.over:
        view = match.view(match.round.turn)
        move = pick(hint(view).advice) if view.seat == 0 else choose("casual", view)
        match = match.moved(view.seat, move)
    judged = (mistakes_in(d, hint(d.view)) for d in decisions(match, 0))
    return [mistake for thinking in judged for mistake in finish(thinking)]


@pytest.mark.slow
def test_a_player_who_follows_every_hint_is_shown_no_mistakes():
    assert reviewed(lambda advice: advice.choice, 1) == []


@pytest.mark.slow
def test_the_worst_cards_are_shown_costliest_first():
    def worst(advice):
        return max(advice.estimates, key=lambda m: advice.estimates[m].cost, default=advice.choice)

    shown = costliest(reviewed(worst, 1) + reviewed(worst, 2))
    costs = [mistake.estimate.cost for mistake in shown]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert all(mistake.hint.advice.choice != mistake.decision.made for mistake in shown)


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
