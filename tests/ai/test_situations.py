from dataclasses import replace
from random import Random

import pytest

from hearts.ai.defeat import can_avoid_defeat
from hearts.ai.levels import choose
from hearts.ai.position import table_of
from hearts.ai.safety_rules import barred_cards, sacrifices
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match, Standing
from hearts.engine.rules import CLASSIC, OMNIBUS, Direction
from hearts.engine.scoring import moon_shooter
from tests.ai.blunders import KINDS, LEVELS, blunders, loss, positions
from tests.ai.test_players import FIRST_TRICK, view_of
from tests.support import card, cards, random_rules, skewed_deal
from tests.support import positions as every_position

# South can run the hearts and spades, or first lose a trick by leading the 2 of hearts.
MOON_DEAL = "S:AKQ.AKQJT92.AK.A 8765.43.543.5432 JT9.65.9876.9876 432.87.QJT2.KQJT"


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", LEVELS)
def test_no_blunders(level, kind):
    assert len(positions(kind, 22, 1)) >= 3
    assert list(blunders(level, kind, 22)) == []


def test_playouts_show_what_a_needless_queen_costs():
    view = view_of(f"{FIRST_TRICK} 3S 4S 5S", "2S 6S QS 2D 3D 4D 5D 2H 3H 4H 3C 4C")
    assert loss(view, card("QS"), card("2S")) > 5


def shoots(level, totals):
    match = Match.start(parse_deal(MOON_DEAL), direction=Direction.NONE)
    match = replace(match, openings=(Standing(totals),))
    while not match.round.over:
        view = match.view(match.round.turn)
        match = match.moved(view.seat, choose("beginner" if view.seat else level, view))
    return moon_shooter(match.round.taken) == 0


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_a_moon_that_would_lose_the_match_is_given_up(level):
    assert not shoots(level, (50, 76, 22, 60))
    if level != "casual":
        assert shoots(level, (40, 76, 22, 60))


def test_hope_is_never_given_up_while_the_match_can_still_be_saved():
    rng, despairs = Random(3), 0
    for _ in range(60):
        rules = random_rules(rng)
        totals = tuple(rules.limit - rng.randint(-1, 35) for _ in range(4))
        start = Match.start(skewed_deal(rng), rules, Direction.NONE)
        start = replace(start, openings=(Standing(totals, max(totals) >= rules.limit),))
        *during, end = every_position(start, rng)
        for match in during[::3]:
            view = match.view(match.round.turn)
            if not can_avoid_defeat(table_of(view), view.seat, ties=True):
                despairs += 1
                assert end.standing.winner not in (None, view.seat)
    assert despairs > 50


@pytest.mark.parametrize(
    ("played", "hand", "rules", "expected"),
    [
        (f"{FIRST_TRICK} 3S 4S 5S", "2S QS KS", CLASSIC, "QS"),
        (f"{FIRST_TRICK} 3S", "2S QS", CLASSIC, "QS"),
        (f"{FIRST_TRICK} 3S KS", "2S QS", CLASSIC, ""),
        (f"{FIRST_TRICK} 3D 4D 5D", "2D JD", OMNIBUS, "2D"),
        (f"{FIRST_TRICK} 3D", "2D JD", OMNIBUS, ""),
        (f"{FIRST_TRICK} 3D JD", "2D AD", OMNIBUS, "2D"),
    ],
)
def test_a_sacrifice_takes_the_queen_or_leaves_a_sure_jack(played, hand, rules, expected):
    assert sacrifices(table_of(view_of(played, hand, rules))) == cards(expected)


@pytest.mark.parametrize(
    ("totals", "barred"),
    [
        ((90, 20, 70, 60), "QS"),
        ((80, 20, 70, 60), ""),
        ((90, 60, 20, 60), ""),
        ((100, 20, 70, 60), ""),
    ],
)
def test_the_queen_is_kept_from_a_seat_only_when_that_alone_would_lose_the_match(totals, barred):
    view = replace(
        view_of(f"{FIRST_TRICK} 3C 2H AC 4C 3D 2D KD 3H 4D AD 5D", "QS 6C"), totals=totals
    )
    assert barred_cards(table_of(view)) == cards(barred)
