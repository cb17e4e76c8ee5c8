"""Links, the new-game form, practice and the review."""

import pytest

from hearts.engine.deal import parse_deal
from hearts.engine.rules import PRESETS, Rules
from hearts.links.reader import read_pasted
from hearts.player.daily import daily_deal
from hearts.player.variants import preset_of
from hearts.ui.effects import CopyText
from hearts.ui.messages import CopyEnded, SetChoice
from hearts.ui.new_game import SetFormChoice, SetFormSwitch
from tests.fake_page import FakePage
from tests.saved_games import (
    LINK,
    just_dealt,
    last_card_of_a_match,
    own_turn,
    round_over,
    saved_game,
    saved_practice,
)
from tests.support import DEAL, SUN_DEAL


def test_a_link_resumes_its_own_hand_and_later_asks():
    page = FakePage(query=f"level=beginner&{LINK}").settle().move().settle()
    assert page.reopened().game == page.game
    assert page.reopened().screen is None
    page.play_until("round-over").do("next")
    assert page.scene.address == "?level=beginner"
    assert page.reopened().screen is None
    asked = page.reopened(LINK)
    assert asked.screen.topic == "match"
    assert asked.scene.address == f"?{LINK}&pass=left"
    asked.do("confirm")
    assert asked.game.match.round.deal == parse_deal(DEAL)


def test_the_link_of_a_finished_match_deals_it_again():
    link = f"level=beginner&{LINK}&rules=limit:25"
    again = FakePage(query=link).play_until("match-over").reopened(link)
    assert again.board.phase == "pass"
    assert again.game.match.round.deal == parse_deal(DEAL)


def test_a_declined_or_bad_link_changes_nothing_and_leaves_the_address():
    storage = saved_game(round_over())
    before = dict(storage)
    assert FakePage(storage, f"{LINK}&pa%20ss=none&lang=es").do("close").scene.address == "?lang=es"
    bad = FakePage(storage, LINK[:-1])
    assert bad.scene.notices[0].cause.reason == "deal_size"
    bad.do("dismiss")
    assert bad.scene.address == ""
    assert storage == before


def test_a_choice_overrules_the_address():
    page = FakePage(query="LANG=es&amp;pace=fast").send(SetChoice("en", "language"))
    assert page.scene.address == "?pace=fast"
    assert page.reopened().said.startswith("Choose three")


@pytest.mark.parametrize(("action", "value"), [("paste", DEAL), ("deal", None)])
def test_no_practice_hand_is_dropped_without_asking(action, value):
    page = FakePage(saved_practice(just_dealt())).do(action, value)
    assert page.screen.topic == "practice"
    page.do("close")
    assert page.game.kind == "replay"
    page.do(action, value).do("confirm")
    assert page.game.kind == "match"


def test_the_deal_of_the_day_goes_by_the_tables_clock():
    assert FakePage().do("daily").game.match.round.deal == daily_deal("2026-12-25", 0)


@pytest.mark.parametrize("limit", ["10", "501", "", "50.5"])
def test_a_bad_limit_is_named_and_brought_into_sight(limit):
    page = FakePage().do("open", "home").send(SetFormChoice(limit, "limit")).do("deal")
    assert "from 25 to 500" in page.problem
    assert page.scene.page.name == "home"
    assert page.screen.name == "house_rules"
    page.send(SetFormChoice("50", "limit")).do("deal")
    assert page.game.match.rules.limit == 50


def test_choices_outlast_a_preset_and_a_change_of_mind():
    page = FakePage(saved_game(own_turn(9))).do("open", "home")
    page.send(SetFormChoice("50", "limit")).send(SetFormSwitch(True, "sun_doubles"))
    page.send(SetFormChoice("omnibus", "preset")).send(SetFormChoice("master", "level"))
    page.do("deal").do("close")
    assert page.game.level == "beginner"
    game = page.do("open", "home").do("deal").do("confirm").game
    assert game.match.rules == Rules(limit=50, sun_doubles=True, jack_of_diamonds=True)
    assert game.level == "master"
    assert preset_of(game.match.rules) == "omnibus"
    cleared = page.reopened().do("reset_rules").do("deal").game.match.rules
    assert cleared == Rules(limit=50, jack_of_diamonds=True)


@pytest.mark.parametrize(
    ("address", "shared"),
    [
        ("https://example.org/hearts/", True),
        ("http://192.168.1.4:8000/", True),
        ("file:///home/ana/hearts.html", False),
        ("http://127.0.0.1:8613/", False),
        ("http://localhost/", False),
    ],
)
def test_what_is_copied_is_of_use_to_a_friend(address, shared):
    page = FakePage(page=address).do("open", "deals").do("copy_link")
    (text,) = (effect.text for effect in page.sent(CopyText))
    assert read_pasted(text).deal == page.game.match.round.deal
    assert (address in text) == shared
    assert ("paste" in text) == (not shared)
    page.send(CopyEnded(text, "", copied=False))
    assert page.screen.text == text


def test_a_guided_hand_that_an_earlier_version_saved_opens_as_practice():
    storage = saved_practice(own_turn(9))
    assert '"replay"' in storage["hearts.match"]
    storage["hearts.match"] = storage["hearts.match"].replace('"replay"', '"guided"')
    page = FakePage(storage)
    assert (page.board.mode, page.board.heading.title) == ("practice", "Practice")
    assert page.notices == []
    page.play_until("round-over").do("next")
    assert page.game.match == own_turn(9)


def test_review_and_replay_leave_the_match_alone():
    page = FakePage(saved_game(round_over())).click("review").settle()
    assert page.screen.review.unjudged == []
    page.do("review_at", "-15")
    assert page.screen.review.step == 0
    page.do("review_at", "10").do("play_on")
    assert len(page.held()) == 4
    page.play_until("round-over")
    original = page.scene.words("sheet.original", count=round_over().round.scores[0])
    assert original in page.board.sheet.story.sentences
    page.do("next")
    assert page.game.match == round_over()


def test_the_reviews_previous_and_next_are_disabled_at_its_ends():
    page = FakePage(saved_game(round_over())).click("review")
    assert page.buttons("review_at", "-1") == []
    page.do("review_at", "13")
    assert page.buttons("review_at", "14") == []
    page.click("review_at", "12")
    assert page.screen.review.step == 12


@pytest.mark.parametrize("preset", PRESETS)
def test_a_limit_of_ones_own_outlasts_any_preset(preset):
    page = FakePage().do("home").send(SetFormChoice("77", "limit"))
    page.send(SetFormChoice(preset, "preset")).do("deal")
    assert page.game.match.rules.limit == 77


def test_home_shows_the_result_of_a_finished_match():
    page = FakePage(saved_game(last_card_of_a_match())).move().settle().do("home")
    assert page.scene.words("home.result") in page.scene.page.markup.make()
    assert "You win the game" in page.scene.page.markup.make()
    assert " by " not in page.scene.page.markup.make()


def test_a_chosen_deal_earns_no_achievement(short_search):
    query = f"pace=instant&level=beginner&pass=none&rules=limit:25&deal={SUN_DEAL}"
    page = FakePage(query=query).play_until("match-over").think()
    assert page.game.match.standing.place(0) == 1
    assert page.board.sheet.marks.accuracy == 100
    assert page.reopened("").think().saved.accuracy.achieved == {}


def test_a_file_of_several_boards_says_which_is_played():
    boards = f'[Board "7"]\n[Deal "{DEAL}"]\n\n[Board "8"]\n[Deal "{SUN_DEAL}"]\n'
    page = FakePage().do("open", "deals").do("paste", boards)
    assert page.game.match.round.deal == parse_deal(DEAL)
    assert page.notices == ["first_board"]
    assert page.scene.words("notice.first_board", subject="7") in page.markup


def test_the_browsers_back_returns_from_a_replay_to_the_matchs_sheet():
    page = FakePage(saved_game(round_over())).click("replay")
    assert page.scene.captures_back
    page.do("back")
    assert (page.game.match, page.scene.captures_back) == (round_over(), False)


def test_the_browsers_back_returns_from_the_daily_to_the_match_and_keeps_both():
    page = FakePage(saved_game(own_turn(9))).do("home").click("daily").move().settle()
    daily = page.game.match
    assert page.scene.captures_back
    page.do("back")
    assert (page.game.match, page.scene.address) == (own_turn(9), "")
    assert page.do("daily").game.match == daily
