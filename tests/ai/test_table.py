"""The search's table, against the engine."""

from dataclasses import replace
from random import Random

import pytest

from hearts.ai import table as t
from hearts.ai.inputs.blocks import CRITIC_INPUTS, GUESSER_INPUTS, POLICY_INPUTS
from hearts.ai.inputs.keys import critic_keys, guesser_keys, policy_keys
from hearts.ai.position import cards_of, representative_card, table_of
from hearts.ai.table import mask_of
from hearts.ai.utility import final_scores, utility
from hearts.engine.match import Match, Standing
from hearts.engine.rules import Direction
from hearts.engine.scoring import card_points
from tests.ai.golden import inputs_of
from tests.support import random_move, random_rules, skewed_deal, turns


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_simulator_plays_and_encodes_as_the_engine_and_its_views_do(seed):
    rng = Random(seed)
    for number in range(50):
        match = Match.start(skewed_deal(rng), random_rules(rng), Direction(number % 4))
        totals = tuple(rng.randrange(match.rules.limit) for _ in range(4))
        match = replace(match, openings=(Standing(totals),))
        table = table_of(match.view(match.round.turn))
        table[t.HAND : t.HAND + 4] = map(mask_of, match.round.hands)
        while not match.round.over:
            view = match.view(match.round.turn)
            assert table[t.TURN] == view.seat
            assert cards_of(t.legal(table)) == view.legal
            # The table holds every hand and the view only one, yet the inputs are the same.
            for keys_of, source, width in (
                (policy_keys, table_of(view), POLICY_INPUTS),
                (guesser_keys, table_of(view), GUESSER_INPUTS),
                (critic_keys, table, CRITIC_INPUTS),
            ):
                expected = inputs_of(keys_of, source)
                assert inputs_of(keys_of, table) == expected
                assert len(set(expected)) == len(expected)
                assert 0 <= min(expected) <= max(expected) < width
            move = random_move(view, rng)
            match = match.moved(view.seat, move)
            for card in move:
                t.move(table, int(card))
        assert tuple(final_scores(table)) == match.round.scores
        assert sum(utility(table, seat) for seat in range(4)) == pytest.approx(0, abs=1e-6)


def test_cards_are_merged_only_when_nothing_tells_them_apart():
    merged = 0
    for _, view in turns(5, 30):
        for card in () if view.passing else view.legal:
            (twin,) = cards_of(1 << representative_card(table_of(view), card))
            live = view.unseen | ({view.trick.top.card} if view.trick else set())
            assert twin.suit == card.suit
            assert not any(card < other < twin for other in live)
            assert card_points({card}, view.rules) == card_points({twin}, view.rules)
            if twin != card:
                merged += 1
    assert merged > 300
