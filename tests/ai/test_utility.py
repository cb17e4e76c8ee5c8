from itertools import product

import pytest

from hearts.ai import table as t
from hearts.ai.position import mask_of, table_of
from hearts.ai.utility import total_after, urgency, utility
from hearts.engine.cards import HEARTS, NO_CARDS
from hearts.engine.rules import CLASSIC, Direction, Rules
from hearts.engine.scoring import add_scores
from hearts.engine.view import View
from tests.support import cards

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
        # 0.575 * 6.5 + 18 * 0.1215.
        ((48, 48, 48, 48), CLASSIC, SPLIT, (-5.924, -5.924, 5.924, 5.924)),
        # From here on, 0.15 * 6.5 = 0.975 for the points, and 36 times the change in chance.
        # The match ends: 0.0044, 0.7340, 0.2045, 0.0570 become 0, 0, 1, 0.
        ((90, 50, 60, 70), CLASSIC, SPLIT, (-1.134, -27.400, 29.611, -1.077)),
        # A tie is broken: 0, 0.5, 0.5, 0 become 0, 0, 1, 0.
        ((105, 80, 80, 90), CLASSIC, SPLIT, (-0.975, -18.975, 18.975, 0.975)),
        # 100 is halved: 0.0279, 0.6963, 0.2115, 0.0643 become 0.7945, 0.0721, 0.0986, 0.0347.
        ((87, 60, 70, 80), HALVING, SPLIT, (26.624, -23.447, -3.090, -0.087)),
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
