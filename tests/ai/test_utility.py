from itertools import product
from random import Random

import pytest

from hearts.ai import table as t
from hearts.ai.position import table_of
from hearts.ai.table import mask_of
from hearts.ai.utility import total_after, urgency, utility, utility_of_scores, win_chance
from hearts.engine.cards import DECK, HEARTS, NO_CARDS
from hearts.engine.match import Standing
from hearts.engine.rules import CLASSIC, Direction, Rules
from hearts.engine.scoring import add_scores, round_scores
from hearts.engine.view import View
from tests.support import cards, random_rules

QUEEN, HALVING = cards("QS"), Rules(exact_limit_halves=True)
SPLIT = (QUEEN, HEARTS, NO_CARDS, NO_CARDS)  # 13, 13, 0, 0: 6.5 either side of the average.


def table_with(totals, rules=CLASSIC, piles=(NO_CARDS,) * 4):
    tie_break = max(totals) >= rules.limit
    table = table_of(
        View(rules, Direction.NONE, (), 0, NO_CARDS, totals=totals, tie_break=tie_break)
    )
    table[t.TAKEN : t.TAKEN + 4] = map(mask_of, piles)
    return table


@pytest.mark.parametrize(
    ("totals", "rules", "piles", "expected"),
    [
        ((36, 0, 9, 20), CLASSIC, SPLIT, (-6.5, -6.5, 6.5, 6.5)),
        ((0, 0, 0, 0), CLASSIC, (QUEEN | HEARTS, *[NO_CARDS] * 3), (19.5, -6.5, -6.5, -6.5)),
        # Half urgent. With a spread of 1.75 * 7, a chance of 0.25 falls to 0.1285:
        # 0.54 * 6.5 + 18 * 0.1215.
        ((48, 48, 48, 48), CLASSIC, SPLIT, (-5.696, -5.696, 5.696, 5.696)),
        # 100 is halved: 0.0279, 0.6963, 0.2115, 0.0643 become 0.7945, 0.0721, 0.0986, 0.0347.
        # That change counts 36 times, and the points 0.08 * 6.5.
        ((87, 60, 70, 80), HALVING, SPLIT, (27.079, -22.992, -3.545, -0.542)),
        # The match ends, so the points count 0.02 * 6.5, and each loser pays the winner 2.75.
        # 0.0044, 0.7340, 0.2045, 0.0570 become 0, 0, 1, 0.
        ((90, 50, 60, 70), CLASSIC, SPLIT, (-3.039, -29.305, 37.016, -4.672)),
        # A tie is broken: 0.0050, 0.4598, 0.4598, 0.0755 become 0, 0, 1, 0.
        ((105, 80, 80, 90), CLASSIC, SPLIT, (-3.061, -19.431, 27.829, -5.337)),
    ],
)
def test_utility_has_the_values_worked_from_its_definition(totals, rules, piles, expected):
    table = table_with(totals, rules, piles)
    assert [utility(table, seat) for seat in range(4)] == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize(("highest", "expected"), [(0, 0), (36, 0), (42, 0.25), (60, 1), (99, 1)])
def test_urgency_rises_from_64_points_below_the_limit_to_40(highest, expected):
    assert urgency(table_with((0, 0, highest, 0))) == expected


@pytest.mark.parametrize(("limit", "halves"), list(product((25, 100), (False, True))))
def test_totals_are_added_and_halved_as_the_engine_does(limit, halves):
    rules = Rules(limit=limit, exact_limit_halves=halves)
    for total in range(limit - 53, limit + 53):
        table = table_with((0, total, 0, 0), rules)
        for points in range(-62, 53):
            assert (total_after(table, 1, points),) == add_scores([total], [points], rules)


def random_piles(rng):
    """Return random piles, often lopsided so that moons, suns and 25-point hands come up."""
    weights = [rng.choice((0, 0.001, 0.02, 1)) + 1e-9 for _ in range(4)]
    owners = rng.choices(range(4), weights, k=len(DECK))
    return [frozenset(card for card in DECK if owners[card] == seat) for seat in range(4)]


def test_any_win_beats_playing_on_and_playing_on_beats_any_defeat():
    rng, compared = Random(1), 0
    for _ in range(300):
        rules = random_rules(rng)
        totals = tuple(rules.limit - rng.randint(-3, 70) for _ in range(4))
        table, standing = table_with(totals, rules), Standing(totals, max(totals) >= rules.limit)
        results = set()
        for scores in {round_scores(random_piles(rng), rules) for _ in range(40)}:
            winner = standing.after(scores, rules).winner
            rank = 0 if winner is None else 1 if winner == 0 else -1
            results.add((utility_of_scores(table, list(scores), 0), rank))
            assert not rank or win_chance(table, scores, 0) == (winner == 0)
        ranks = [rank for _, rank in sorted(results)]
        assert ranks == sorted(ranks), (totals, rules)
        if len(set(ranks)) > 1:
            compared += 1
    assert compared > 150
