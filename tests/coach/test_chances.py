"""The chances that come with a hint, and the warning of a rival's moon."""

from random import Random

import pytest

from hearts.ai.advice import Advice
from hearts.coach.chances import calibrated, chances, moon_warning, percent, sole_scorer
from hearts.coach.results import Cause, Hint, Outlook, because
from hearts.engine.cards import HEARTS
from hearts.engine.deal import parse_deal, shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.engine.variant import STANDARD
from hearts.i18n.translator import Translator
from hearts.ui.narration import outlook_text
from tests.support import cards, positions, round_of

EN = Translator("en")
DEAL = parse_deal("S:543.432.543.5432 AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT9.T987 8762.8765.8762.6")
# West has the queen and four hearts.
SWEEP = "2C AC 7C 6C QS 9S 2S 3S AH 9H 5H 2H"


def played(plays, deal=DEAL):
    return round_of(deal, plays, Rules(lead_hearts_anytime=True))


def outlook(**shares):
    return outlook_text(
        played(SWEEP).view(0), Hint(Advice(cards("3C"), {}), (), Outlook(**shares)), EN
    )


def test_a_moon_is_mentioned_only_if_its_chance_is_real():
    assert outlook(own_moon=0.06, rival_moon=0.06) == ""
    assert outlook(rival_moon=0.31) == "With good play, West shoots the moon 30% of the time."
    assert outlook(own_moon=1.0) == EN("chance.own_moon", percent=100)


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (0.001, 1), (0.02, 2), (0.31, 30), (0.999, 99), (1, 100)]
)
def test_only_what_is_certain_shows_as_certain(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize(
    ("plays", "seat", "warned"),
    [
        ("2C AC 7C 6C QS 9S 2S 3S", 0, False),  # The queen alone is no sign of a moon.
        (SWEEP, 0, True),
        (SWEEP, 1, False),
        (f"{SWEEP} JC 8C 6H", 0, True),
        (f"{SWEEP} QC 8C 6H 3C", 2, True),
    ],
)
def test_the_warning_needs_a_sole_scorer_with_enough_points(plays, seat, warned):
    warning = moon_warning(played(plays).view(seat))
    assert warning == (because("moon", seat=1) if warned else None)


def test_there_is_no_warning_once_the_moon_must_fail_in_this_trick():
    swapped = (DEAL[0], DEAL[1] ^ cards("JC TC"), DEAL[2] ^ cards("JC TC"), DEAL[3])
    assert moon_warning(played(f"{SWEEP} TC JC", swapped).view(0))
    assert not moon_warning(played(f"{SWEEP} TC JC 6H", swapped).view(0))


def test_there_is_no_warning_while_another_seat_is_winning_a_heart():
    rules = Rules(players=5, scoring="black-maria", lead_hearts_anytime=True)
    seen = 0
    for seed in range(30):
        rng = Random(seed)
        for match in positions(Match.start(shuffled_deal(rng, rules.variant), rules), rng):
            view = match.view(0)
            side, trick = sole_scorer(view), view.trick
            if side is not None and trick and trick.cards & HEARTS and trick.top.seat != side:
                seen += 1
                assert moon_warning(view) is None
                assert list(chances(view, Outlook(rival_moon=0.5))) == []
    assert seen > 10


@pytest.mark.parametrize("cause", Cause)
def test_a_correction_keeps_what_is_certain_and_the_order_of_two_chances(cause):
    told = [calibrated(cause, share / 20, STANDARD) for share in range(21)]
    assert (told[0], told[-1]) == (0, 1)
    assert told == sorted(set(told))


def test_the_chance_of_winning_is_drawn_towards_an_even_share():
    partners = Rules(partners=True).variant
    assert calibrated(Cause.MATCH, 0.25, STANDARD) == pytest.approx(0.25)
    assert calibrated(Cause.MATCH, 0.5, partners) == pytest.approx(0.5)
    assert percent(calibrated(Cause.MATCH, 0.88, STANDARD)) == 75


def test_the_points_of_hearts_are_not_corrected():
    assert calibrated(Cause.HEARTS, 0.4, STANDARD) == 0.4
