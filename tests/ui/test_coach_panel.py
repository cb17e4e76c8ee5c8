import re
from dataclasses import replace

import pytest

from hearts.ai.advice import finish
from hearts.engine.match import Standing
from hearts.i18n.translator import Translator
from hearts.ui.messages import Click, SetChoice
from hearts.ui.narration import reasons_text
from hearts.ui.thinker import Thinker
from tests.fake_page import FakePage
from tests.saved_games import just_dealt, own_turn, saved_game, saved_practice
from tests.support import card, cards

EN = Translator("en")
THREAT = "pass=left&deal=S:K7.J873.KJ98.AJ3+A654.62.AQ642.72+J2.QT95.3.KQ9864+QT983.AK4.T75.T5"
LOST_MOON = "pass=left&deal=S:QT96.AKT4.A6.Q84+74.965.J9.AK9763+AJ32.J73.QT53.J2+K85.Q82.K8742.T5"
THREAT_PLAYS = (
    "JD+KD+KS 2C+7C+AS 9H+TH+QH 7D+TD+KH 2C 5C AC AD 7S 6S JS TS 3D 5D TD KD 5S 2S 9S 9D TC JC KS"
    " 9C 3C 6H KC QS 5H 4H"
)
LOST_MOON_PLAYS = (
    "4C+8C+KH 9D+JD+9H 2C+JC+QD TC+QH+KS 2C QC AC AS 7S JS 8S 6S 3S 5S TS 4S 9S KH 2S 8H AD 6H JD"
    " KD QH 5H JH 2H AH 9C 9H JC 6D 8C TD 8D 5D 4D"
)


def click(page, names):
    """Click the named cards at the player's turns, sending them if they are a pass."""
    for name in names.split():
        page.settle().send(Click(card(name)))
    return (page.do("pass") if page.board.view.passing else page).settle()


def replayed(deal, plays, level="casual"):
    """Return a page after those passes and plays, whatever the opponents would now choose."""
    match = FakePage(query=deal).game.match
    for move in plays.split():
        match = match.moved(match.round.turn, cards(move.replace("+", " ")))
    return FakePage(saved_game(match, level)).settle()


def under_threat(level="casual"):
    """Return a page where Bruno has the queen and a heart, and two more hearts are on the table."""
    return replayed(THREAT, THREAT_PLAYS, level)


def test_the_starred_card_shows_nothing_lost_and_the_figures_are_explained():
    page = FakePage(saved_game(own_turn(12))).do("hint").settle()
    shown = {held.card: held for held in page.board.hand if held.figure}
    assert shown.keys() == page.board.view.legal
    assert [(held.figure, held.cost) for held in shown.values() if held.hinted] == [("0", 0)]
    assert all(float(held.figure) == held.cost >= 0 for held in shown.values())
    assert page.board.coach.legend == EN("table.legend")
    assert "win" not in page.board.coach.outlook
    advice = page.board.coach.advice
    assert (page.do("odds").held("figure"), page.board.coach.advice) == ([], advice)
    assert len(page.do("odds").held("figure")) == len(shown)


def test_late_in_a_match_the_chance_of_winning_is_given_and_counted():
    def coach(totals):
        match = replace(own_turn(12), openings=(Standing(totals),))
        page = FakePage(saved_game(own_turn(12), "strong"))
        page.runner.state = page.state.with_game(replace(page.game, match=match))
        page.storage.blocked = True  # Totals that no earlier hands explain could not be saved.
        return page.do("odds").settle().board.coach

    assert re.search(r"winning the game is (9\d|100)%", coach((5, 95, 90, 85)).outlook)
    assert re.search(r"winning the game is \d%", coach((95, 5, 90, 85)).outlook)
    assert coach((70, 70, 70, 70)).legend == EN("table.legend_match")


def test_a_moon_threat_is_named_by_the_hint():
    coach = under_threat("strong").do("hint").settle().board.coach
    assert "moon" in coach.advice


@pytest.mark.parametrize(
    ("level", "setting", "warned"),
    [
        ("beginner", "auto", True),
        ("casual", "auto", True),
        ("strong", "auto", False),
        ("master", "on", True),
        ("casual", "off", False),
    ],
)
def test_the_moon_warning_comes_unasked_if_it_is_on(level, setting, warned):
    page = under_threat(level).send(SetChoice(setting, "moon_warning")).reopened()
    warning = page.scene.words("warning.moon", seat=2)
    assert page.board.coach.remark == (warning if warned else "")
    assert not page.game.helped


def test_the_warning_goes_once_a_second_seat_has_a_point():
    page = click(under_threat(), "KH")
    assert page.board.view.points[0]
    assert not page.board.coach.remark


def test_giving_up_ones_own_moon_is_charged_as_the_card_showed_and_is_named():
    page = replayed(LOST_MOON, LOST_MOON_PLAYS).do("odds").settle()
    shown = {str(held.card): held.cost for held in page.board.hand}
    view, best = page.board.view, page.state.hint.advice.choice
    assert "moon" in page.board.coach.advice
    assert "risk" not in page.board.coach.advice
    thinker = Thinker()
    assert finish(thinker.price(view, cards("TH"))).estimate.cost == shown["TH"] > 13
    why = finish(thinker.why(view, best, cards("TH")))
    assert why.cause == "own-moon"
    assert "moon" in reasons_text(why.reasons, EN)


def test_only_a_player_with_a_game_is_offered_the_way_back_to_it():
    assert FakePage().board.heading.leave == ""
    assert FakePage(saved_practice(just_dealt())).board.heading.leave == "Start a game"
    assert FakePage(saved_practice(own_turn(12))).board.heading.leave == "Back to my game"
