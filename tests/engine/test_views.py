from random import Random

import pytest

from hearts.engine.cards import HEARTS
from hearts.engine.deal import parse_deal
from hearts.engine.errors import MalformedError
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, Rules
from hearts.engine.variant import STANDARD
from hearts.engine.view_json import read_view, write_view
from tests.ai.situations import layouts
from tests.support import DEAL, cards, positions, random_rules, skewed_deal, turns


def test_classic_is_the_standard_variant():
    assert Rules().variant is STANDARD
    assert STANDARD.seats == range(4)
    assert STANDARD.hand_size == 13
    assert STANDARD.penalty_cards == HEARTS | cards("QS")
    assert STANDARD.moon_points == 26


def test_a_view_shows_who_has_passed_and_only_its_own_cards():
    match = Match.start(parse_deal(DEAL)).moved(2, cards("AH KH QH")).moved(0, cards("AS KS 2S"))
    assert match.round.awaited == (1, 3)
    assert match.view(0).has_passed == match.view(3).has_passed == {0, 2}
    assert match.view(0).sent == cards("AS KS 2S")
    assert match.view(3).sent == set()
    assert "AH" not in str(write_view(match.view(3)))


def test_every_seats_view_survives_json_at_any_moment():
    rng = Random(2)
    for direction in CLASSIC.cycle:
        for match in positions(Match.start(skewed_deal(rng), random_rules(rng), direction), rng):
            view = match.view(rng.randrange(4))
            again = read_view(write_view(view))
            assert again == view
            assert again.has_passed == view.has_passed
            assert again.sent == view.sent


@pytest.mark.parametrize("change", [{"has_passed": [0]}, {"has_passed": [7]}, {"sent": ["AS"]}])
def test_an_impossible_pass_is_refused(change):
    with pytest.raises(MalformedError):
        read_view(write_view(Match.start(parse_deal(DEAL)).view(0)) | change)


def test_a_seat_may_hold_just_the_cards_that_some_fitting_deal_gives_it():
    narrowed = 0
    for _, view in turns(1, 40, rules=CLASSIC, deal=skewed_deal):
        if len(view.unseen) <= 9:
            deals = list(layouts(view))
            held = tuple(frozenset().union(*hands) for hands in zip(*deals, strict=True))
            assert view.may_hold == held
            narrowed += view.may_hold != view.possible
    assert narrowed > 20
