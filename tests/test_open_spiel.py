"""The engine against OpenSpiel's Hearts. HEARTS_HANDS=100000 makes it the long run."""

import os
from collections import Counter
from itertools import product
from random import Random

import pyspiel
import pytest

from hearts.engine.match import Match
from hearts.engine.rules import Direction, Rules
from hearts.engine.scoring import moon_shooter
from tests.support import random_move, skewed_deal

pytestmark = pytest.mark.slow
HANDS = int(os.environ.get("HEARTS_HANDS", "2000"))
# Our rule, OpenSpiel's parameter, and whether one is the other's negation.
SHARED_RULES = [
    ("any_club_opens", "can_lead_any_club", False),
    ("first_trick_points", "no_pts_on_first_trick", True),
    ("lead_hearts_anytime", "must_break_hearts", True),
    ("queen_breaks_hearts", "qs_breaks_hearts", False),
    ("heart_instead_of_queen", "can_lead_hearts_instead_of_qs", False),
    ("jack_of_diamonds", "jd_bonus", False),
    ("no_tricks_bonus", "avoid_all_tricks_bonus", False),
]


def action(card):
    return 4 * card.rank + card.suit


def compare_hand(rules, rng, seen):
    parameters = {theirs: getattr(rules, ours) != negated for ours, theirs, negated in SHARED_RULES}
    passing = rules.passing != "never"
    state = pyspiel.load_game("hearts", parameters | {"pass_cards": passing}).new_initial_state()
    deal, direction = skewed_deal(rng), Direction(rng.randrange(4) if passing else 0)
    state.apply_action(int(direction))
    for dealt in zip(*map(sorted, deal), strict=True):
        for card in dealt:
            state.apply_action(action(card))
    match = Match.start(deal, rules, direction)
    while not match.round.over:
        view = match.view(match.round.turn)
        assert state.current_player() == view.seat
        assert state.legal_actions() == sorted(map(action, view.legal)), view
        if len(view.hand) == 13 and view.hand <= rules.variant.penalty_cards:
            seen["all points"] += 1
        move = random_move(view, rng)
        for card in move:
            state.apply_action(action(card))
        match = match.moved(view.seat, move)
    assert [26 - value for value in state.returns()] == list(match.round.scores), match.round
    if moon_shooter(match.round.taken) is not None:
        seen["moons"] += 1


def test_classic_agrees():
    rng, seen = Random(1), Counter()
    for _ in range(HANDS):
        compare_hand(Rules(), rng, seen)
    assert seen["moons"] > HANDS / 50
    assert seen["all points"] > HANDS / 100


def test_every_combination_of_shared_rules_agrees():
    rng, seen = Random(2), Counter()
    for passing, *switches in product(("left", "never"), *[(False, True)] * len(SHARED_RULES)):
        changes = {rule[0]: on for rule, on in zip(SHARED_RULES, switches, strict=True)}
        for _ in range(HANDS // 200):
            compare_hand(Rules(passing=passing, **changes), rng, seen)
    assert seen["moons"] > HANDS / 50
