from random import Random

import pytest

from hearts.engine.cards import ALL_CARDS, HEARTS
from hearts.engine.deal import parse_deal, shuffled_deal
from hearts.engine.errors import IllegalMoveError
from hearts.engine.match import Match, Standing
from hearts.engine.rules import CLASSIC, Rules
from hearts.engine.scoring import round_scores
from tests.support import SUN_DEAL, cards, played_out

NONE = frozenset()
JACK = cards("JD")
PENALTY_CARDS = HEARTS | cards("QS")


def piles(first, second=NONE, third=NONE):
    return first, second, third, ALL_CARDS - first - second - third


@pytest.mark.parametrize(
    ("changes", "taken", "scores"),
    [
        ({}, piles(cards("QS 2H 3H 4H")), (16, 0, 0, 10)),
        ({}, piles(PENALTY_CARDS - cards("2H")), (25, 0, 0, 1)),
        ({}, piles(PENALTY_CARDS), (0, 26, 26, 26)),
        ({}, piles(ALL_CARDS), (0, 26, 26, 26)),
        ({"jack_of_diamonds": True}, piles(cards("JD 2H")), (-9, 0, 0, 25)),
        ({"jack_of_diamonds": True}, piles(PENALTY_CARDS, JACK), (0, 16, 26, 26)),
        ({"jack_of_diamonds": True}, piles(PENALTY_CARDS | JACK), (-10, 26, 26, 26)),
        ({"no_tricks_bonus": True}, piles(cards("2H"), cards("2C")), (1, 0, -5, 25)),
        ({"no_tricks_bonus": True}, piles(PENALTY_CARDS), (0, 26, 26, 26)),
        ({"moon_subtracts": True}, piles(PENALTY_CARDS), (-26, 0, 0, 0)),
        ({"sun_doubles": True}, piles(PENALTY_CARDS), (0, 26, 26, 26)),
        ({"sun_doubles": True}, piles(ALL_CARDS), (0, 52, 52, 52)),
        (
            {"sun_doubles": True, "moon_subtracts": True, "jack_of_diamonds": True},
            piles(ALL_CARDS),
            (-62, 0, 0, 0),
        ),
    ],
)
def test_round_scores(changes, taken, scores):
    assert round_scores(taken, Rules(**changes)) == scores


@pytest.mark.parametrize(
    ("totals", "winner", "tie_break"),
    [
        ((99, 45, 30, 20), None, False),
        ((100, 45, 30, 20), 3, False),
        ((106, 45, 45, 20), 3, False),
        ((106, 45, 30, 30), None, True),
    ],
)
def test_when_a_match_ends(totals, winner, tie_break):
    standing = Standing().after(totals, CLASSIC)
    assert standing.winner == winner
    assert standing.tie_break == tie_break


def test_a_tie_break_ends_even_when_all_are_back_under_the_limit():
    rules = Rules(moon_subtracts=True, jack_of_diamonds=True)
    standing = Standing().after((106, 45, 30, 30), rules).after((-26, 0, -10, 0), rules)
    assert standing.totals == (80, 45, 20, 30)
    assert standing.winner == 2


def test_landing_on_the_limit_halves_before_the_end_is_tested():
    standing = Standing((70, 10, 20, 30)).after(
        (5, 21, 0, 0), Rules(limit=75, exact_limit_halves=True)
    )
    assert standing.totals == (37, 31, 20, 30)
    assert standing.winner is None


@pytest.mark.parametrize(
    ("passing", "expected"),
    [
        ("left-right-across-none", "left right across none left"),
        ("left-right-across", "left right across left right"),
        ("left", "left left left left left"),
        ("right", "right right right right right"),
        ("never", "none none none none none"),
    ],
)
def test_pass_cycles_and_hearts_unbroken_in_each_new_round(passing, expected):
    rng = Random(0)
    match = Match.start(shuffled_deal(rng), Rules(limit=500, passing=passing))
    for _ in range(4):
        finished = played_out(match, rng)
        match = finished.next_round(shuffled_deal(rng))
        assert finished.round.hearts_broken
        assert not match.round.hearts_broken
    assert [played.direction.word for played in match.rounds] == expected.split()


def test_no_round_follows_an_unfinished_one_or_the_last():
    deal = parse_deal(SUN_DEAL)
    match = Match.start(deal, Rules(limit=25, passing="never"))
    with pytest.raises(IllegalMoveError, match="still being played"):
        match.next_round(deal)
    with pytest.raises(IllegalMoveError, match="match is over"):
        played_out(match, Random(0)).next_round(deal)
