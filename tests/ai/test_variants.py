"""The players in every variant: the fast rules, their inputs, their beliefs and their sense."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from hearts.ai import table as t
from hearts.ai.beliefs import Beliefs
from hearts.ai.defeat import can_avoid_defeat
from hearts.ai.levels import LEVELS, choose
from hearts.ai.network import NetworkRole, input_count
from hearts.ai.position import cards_of, representative_card, table_of
from hearts.ai.safety_rules import barred_cards
from hearts.ai.table import mask_of
from hearts.ai.utility import final_scores, loses_match, utility
from hearts.engine.deal import shuffled_deal
from hearts.engine.rules import CLASSIC, PRESETS, Direction
from hearts.engine.scoring import card_points
from hearts.engine.variant import VARIANTS
from hearts.engine.view import View
from tests.ai.golden import KEYS_OF, inputs_of
from tests.support import board, card, cards, random_move, varied_start, varied_turns

VARIANT_KEYS = list(VARIANTS)[1:]
PARTNERS = PRESETS["partners"]


def whole_table(match):
    table = table_of(match.view(match.round.turn))
    table[t.HAND : t.HAND + match.rules.players] = map(mask_of, match.round.hands)
    return table


def inputs(role, table):
    return inputs_of(KEYS_OF[role], table)


@pytest.mark.parametrize("key", VARIANT_KEYS)
def test_the_fast_rules_play_as_the_engine_and_the_inputs_need_only_the_view(key):
    rng = Random(str(key))
    for _ in range(8):
        match = varied_start(rng, key, late=0.5)
        table, hopeless, certain = whole_table(match), set(), []
        while not match.round.over:
            view = match.view(match.round.turn)
            assert table[t.TURN] == view.seat
            assert cards_of(t.legal(table)) == view.legal
            assert inputs(NetworkRole.GUESSER, table) == inputs(NetworkRole.GUESSER, table_of(view))
            for role in NetworkRole:
                width, shown = input_count(role, True), inputs(role, table)
                assert len({number % width for number in shown}) == len(shown)
                usual = input_count(role, False)
                assert usual - width <= min(shown) <= max(shown) < usual
            if not view.passing and not can_avoid_defeat(table, view.seat, ties=True):
                hopeless.add(view.seat)
            move = random_move(view, rng)
            match = match.moved(view.seat, move)
            for each in move:
                t.move(table, int(each))
            if t.settled(table):
                certain.append(tuple(final_scores(table)))
        seats = match.rules.variant.seats
        assert set(certain) == {match.round.scores}
        assert sum(utility(table, seat) for seat in seats) == pytest.approx(0, abs=1e-6)
        for seat in seats:
            beaten = match.over and not match.standing.won(seat)
            assert loses_match(table, match.round.scores, seat) == beaten
            assert beaten or seat not in hopeless


@pytest.mark.parametrize("key", VARIANT_KEYS)
def test_cards_of_different_value_are_never_merged(key):
    merged = 0
    for _, view in varied_turns(2, key, 4):
        for each in () if view.passing else view.legal:
            (twin,) = cards_of(1 << representative_card(table_of(view), each))
            assert card_points({each}, view.rules) == card_points({twin}, view.rules)
            assert not any(each < other < twin for other in view.unseen)
            if twin != each:
                merged += 1
    assert merged > 20


@pytest.mark.parametrize("players", [3, 5])
def test_layouts_fit_the_view_and_come_as_often_as_their_weight(players):
    checked = 0
    for _, view in varied_turns(3, (players, False, "classic"), 2, deal=shuffled_deal):
        if view.passing or (len(view.plays) % 7 and len(view.unseen) != 5):
            continue
        beliefs, hands = Beliefs(view, table_of(view)), slice(t.HAND, t.HAND + players)
        count = 600 if len(view.unseen) == 5 else 5
        drawn = Counter(tuple(x[hands]) for x in islice(beliefs.layouts(Random(0)), count))
        for layout in drawn:
            assert tuple(hand.bit_count() for hand in layout) == view.hand_sizes
            assert all(cards_of(x) <= may for x, may in zip(layout, view.possible, strict=True))
        for layout, chance in beliefs.every_layout() if count > 5 else ():
            assert drawn[tuple(layout[hands])] / count == pytest.approx(chance, abs=0.04)
            checked += 1
    assert checked > 5


@pytest.mark.parametrize("key", VARIANT_KEYS)
def test_every_level_moves_legally(key):
    views = [view for _, view in varied_turns(4, key, 1, late=0.5) if len(view.legal) > 1]
    for level in LEVELS:
        for view in (*views[:: 99 if level == "master" else 9], *views[-2:]):
            move = choose(level, view)
            assert move <= view.legal
            assert len(move) == (3 if view.passing else 1)


def last_with_the_queen(rules):
    """Return a view of the last to play, who may discard the queen on the seat across."""
    position = board("2C AC 3C 4C KC 2H 5C 6C 2D 3D 3H AD 6D KD 7D", rules)
    assert (position.trick.top.seat, position.next_seat) == (1, 3)
    hand = cards("QS 2S 3S 4S 5S 6H 7H 8H 9H TH")
    return View(rules, Direction.NONE, position.tricks, 3, hand)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_drops_the_queen_on_its_partner(level):
    assert choose(level, last_with_the_queen(PARTNERS)) != cards("QS")
    assert choose(level, last_with_the_queen(CLASSIC)) == cards("QS")


@pytest.mark.parametrize("level", ["casual", "strong", "master"])
@pytest.mark.parametrize("spade", ["KS", "AS"])
def test_black_marias_other_spades_are_kept_from_a_partner_too(level, spade):
    view = last_with_the_queen(replace(PARTNERS, scoring="black-maria"))
    view = replace(view, hand=view.hand - cards("QS") | cards(spade))
    assert card(spade) in barred_cards(table_of(view))
    assert choose(level, view) != cards(spade)


def test_the_safety_rule_holds_only_where_the_queen_outweighs_the_rest():
    def barred(rules):
        played = "2C AC 3C 4C KC 2H 5C 6C 2D 3D 3H AD AS"
        position, hand = board(played, rules), cards("QS 2S 4D 5D 6D 7D 8D 9D TD JD")
        return barred_cards(table_of(View(rules, Direction.NONE, position.tricks, 1, hand)))

    assert barred(CLASSIC) == {card("2S")}
    assert barred(PRESETS["spot"]) == barred(replace(CLASSIC, partners=True)) == set()
