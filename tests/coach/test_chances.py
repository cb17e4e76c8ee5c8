import runpy
from math import exp
from pathlib import Path
from random import Random

import pytest

from hearts.ai.advice import Advice
from hearts.ai.levels import LEVELS
from hearts.ai.search_settings import Search
from hearts.coach import corrections
from hearts.coach.chances import log_odds, moon_warning, raw_chances
from hearts.coach.hints import Hint
from hearts.coach.outlook import Outlook, Prospects
from hearts.coach.reasons import because
from hearts.engine.deal import parse_deal
from hearts.engine.rules import Rules
from hearts.i18n.translator import Translator
from hearts.ui.narration import hint_text, outlook_text
from tests.support import cards, round_of
from training import calibrate
from training.calibrate import Claim

EN = Translator("en")
DEAL = parse_deal("S:543.432.543.5432 AKQ.AKQ.AKQ.AKQJ JT9.JT9.JT9.T987 8762.8765.8762.6")
# West has the queen and four hearts.
SWEEP = "2C AC 7C 6C QS 9S 2S 3S AH 9H 5H 2H"


def played(plays, deal=DEAL):
    return round_of(deal, plays, Rules(lead_hearts_anytime=True))


def outlook(level="unknown", **playouts):
    hint = Hint(Advice(cards("3C"), {}), (), Outlook(advised=Prospects(**playouts)))
    return outlook_text(played(SWEEP).view(0), hint, level, EN)


def test_a_moon_is_mentioned_only_if_its_chance_is_real():
    assert outlook(own_moon=0.06, rival_moon=0.06) == ""
    assert outlook(rival_moon=0.31) == "Chance that West shoots the moon: 30%."
    assert outlook(own_moon=1.0) == "Your chance of shooting the moon: 95%."


def test_chances_and_odds_are_corrected_for_the_opponents(monkeypatch):
    doubled = (1.0, log_odds(2 / 3))
    monkeypatch.setitem(corrections.CORRECTIONS, "soft", {"win": doubled, "likely_loser": doubled})
    assert outlook("soft", win=0.6) == EN("chance.win", percent=75)
    reasons = (because("likely_loser", percent=60),)
    hint = Hint(Advice(cards("3C"), {}), reasons, Outlook(overtaken=0.6))
    assert "60%" in hint_text(hint, EN)
    assert "75%" in hint_text(hint, EN, "soft")


def test_every_level_has_a_correction_for_every_chance():
    kinds = raw_chances(Outlook(advised=Prospects(win=0.5))).keys()
    fitted = {level: each.keys() for level, each in corrections.CORRECTIONS.items()}
    assert fitted == dict.fromkeys(LEVELS, kinds)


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


def test_calibration_finds_a_planted_bias_and_removes_it():
    rng, claims = Random(1), []
    for number in range(6000):
        share = rng.random()
        happened = rng.random() < 1 / (1 + exp(-0.7 * log_odds(share) - 1))
        claims.append(Claim("win", share, happened, number))
    assert calibrate.fit_correction(claims) == pytest.approx((0.7, 1.0), abs=0.08)
    gap = sum(claim.share - claim.happened for claim in calibrate.as_shown(claims)) / len(claims)
    assert abs(gap) < calibrate.margin(claims) < 0.02


def test_calibration_writes_corrections_that_load(tmp_path, monkeypatch):
    path, fitted = tmp_path / "copy.py", {"casual": {"win": (0.9, -0.25)}}
    path.write_text(Path(corrections.__file__).read_text())
    monkeypatch.setattr(corrections, "__file__", str(path))
    calibrate.write(fitted)
    assert runpy.run_path(str(path))["CORRECTIONS"] == fitted


@pytest.mark.slow
def test_calibration_settles_a_matchs_claims_by_how_it_ends():
    claims = calibrate.claims_in("master", 0, 1, Search(budget=100, extra_tricks=1, to_the_end=4))
    wins = [claim for claim in claims if claim.kind == "win"][-20:]
    assert {claim.happened for claim in wins} == {True, False}
    assert sum(abs(claim.share - claim.happened) for claim in wins) < 5
