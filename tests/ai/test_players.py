from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from hearts.ai import table as t
from hearts.ai.advice import finish
from hearts.ai.beliefs import Beliefs
from hearts.ai.levels import LEVELS, choose
from hearts.ai.playouts import try_moves
from hearts.ai.position import cards_of, table_of
from hearts.ai.samplers import QUASI_RANDOM_STEPS
from hearts.ai.search import advise
from hearts.ai.search_settings import DEFAULT_SEARCH, MASTER_SEARCH, Search
from hearts.ai.searchers import master
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, OMNIBUS, Direction
from hearts.engine.tricks import Play, Trick
from hearts.engine.view import View
from tests.support import board, cards, skewed_deal, turns

FIRST_TRICK = "2C 5C 9C KC"
STRIDE_BY_LEVEL = {
    "beginner": 1,
    "casual": 5,
    "strong": 11,
    "master": 31,
}  # One decision in so many.


def view_of(played, hand, rules=CLASSIC):
    position = board(played, rules)
    return View(rules, Direction.NONE, position.tricks, position.next_seat, cards(hand))


@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_under_any_rules(level):
    views = [view for _, view in turns(7, 12, deal=skewed_deal)]
    for view in views[:: STRIDE_BY_LEVEL[level]]:
        move = choose(level, view)
        assert move <= view.legal
        assert len(move) == (3 if view.passing else 1)


@pytest.mark.parametrize(
    ("played", "hand", "rules", "expected"),
    [
        (f"{FIRST_TRICK} 5S KS", "2S QS 4D", CLASSIC, "QS"),
        (f"{FIRST_TRICK} 5S QS", "6S KS 4D", CLASSIC, "6S"),
        (f"{FIRST_TRICK} TD", "3D 9D AD", CLASSIC, "9D"),
        (f"{FIRST_TRICK} TD", "QS AH 3C", CLASSIC, "QS"),
        (FIRST_TRICK, "3S 8S 9D TC", CLASSIC, "8S"),
        (f"{FIRST_TRICK} 3D 4D 5D", "2D JD", OMNIBUS, "JD"),
        (f"{FIRST_TRICK} AC QS 2H 3H AH 4H 5H 6H QH 7H 8H", "9H KH", CLASSIC, "KH"),
    ],
)
def test_beginner_plays_like_a_sensible_person(played, hand, rules, expected):
    assert choose("beginner", view_of(played, hand, rules)) == cards(expected)


def test_beginner_passes_an_unguarded_queen_and_makes_a_void():
    hand = cards("QS AS 3S 9D 2C 3C 5C 6C 8C 2H 3H 4H 7H")
    assert choose("beginner", View(CLASSIC, Direction.LEFT, (), 0, hand)) == cards("QS AS 9D")


def test_layouts_respect_voids_passes_and_hand_sizes():
    rng = Random(0)
    for _, view in turns(8, 10, deal=skewed_deal):
        if not view.passing:
            layout = next(Beliefs(view, table_of(view)).layouts(rng))
            hands = [cards_of(layout[t.HAND + seat]) for seat in range(4)]
            assert tuple(map(len, hands)) == view.hand_sizes
            assert all(hand <= maybe for hand, maybe in zip(hands, view.possible, strict=True))
            assert frozenset().union(*hands) == view.hand | view.unseen


def test_every_layout_includes_the_true_one_and_their_chances_sum_to_one():
    for match, view in turns(9, 10):
        if len(view.hand) == 2:
            layouts = list(Beliefs(view, table_of(view)).every_layout())
            assert sum(chance for _, chance in layouts) == pytest.approx(1)
            assert match.round.hands in [tuple(map(cards_of, table[:4])) for table, _ in layouts]


def test_layouts_come_as_often_as_their_chances_say():
    views = [view for _, view in turns(13, 4) if len(view.hand) == 2]
    assert len(views) > 8
    for view in views:
        beliefs = Beliefs(view, table_of(view))
        drawn = Counter(map(tuple, islice(beliefs.layouts(Random(0)), 2000)))
        gaps = [drawn[tuple(table)] / 2000 - chance for table, chance in beliefs.every_layout()]
        assert max(map(abs, gaps)) < 0.015


def test_there_is_a_quasi_random_step_for_every_suit_and_hidden_card():
    assert len(set(QUASI_RANDOM_STEPS)) >= 4 + 39


def with_seats_rotated(view, step):
    tricks = tuple(
        Trick(tuple(Play((seat + step) % 4, card) for seat, card in trick.plays))
        for trick in view.tricks
    )
    totals = view.totals[-step:] + view.totals[:-step]
    return replace(view, seat=(view.seat + step) % 4, tricks=tricks, totals=totals)


@pytest.mark.parametrize("level", LEVELS)
def test_no_seat_is_special(level):
    """Turning the table changes no move, so no bot can single out the player's seat."""
    for _, view in list(turns(11, 4, "beginner", CLASSIC))[:: STRIDE_BY_LEVEL[level]]:
        view = replace(view, totals=(70, 55, 81, 40))
        assert choose(level, with_seats_rotated(view, 1)) == choose(level, view)


def test_search_prices_every_legal_card():
    for _, view in list(turns(12, 2, "beginner", CLASSIC))[::7]:
        advice = finish(advise(view, Search(budget=300, extra_tricks=0)))
        assert advice.estimates[advice.choice].cost == 0
        assert all(e.cost >= 0 and e.error >= 0 for e in advice.estimates.values())
        assert view.passing or frozenset().union(*advice.estimates) == view.legal


@pytest.mark.parametrize(("think", "search"), [(advise, DEFAULT_SEARCH), (master, MASTER_SEARCH)])
def test_search_keeps_to_its_budget(think, search, monkeypatch):
    def counted(*arguments):
        results = yield from try_moves(*arguments)
        spent[-1] += sum(trials.work for trials in results)
        return results

    spent = []
    monkeypatch.setattr("hearts.ai.search.try_moves", counted)
    for _, view in list(turns(4, 2, "beginner", CLASSIC))[::3]:
        spent.append(0)
        finish(think(view))
    assert 0.8 * search.budget < max(spent) < 1.05 * search.budget


def test_the_settings_say_how_many_passes_are_compared_and_how_far():
    view = Match.start(shuffled_deal(Random(4))).view(0)
    near, far = (
        finish(advise(view, Search(budget=1, passes=3, tricks_after_pass=tricks))).estimates
        for tricks in (0, 1)
    )
    assert len(near) == 3
    assert near.keys() == far.keys()
    assert near != far
