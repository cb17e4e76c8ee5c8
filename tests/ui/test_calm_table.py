"""One message at a time, the welcome, the moment after the pass, and a table without a coach."""

import re

import pytest

from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import Direction, Rules
from hearts.ui.effects import PlaySound
from hearts.ui.messages import Device, KeyPress, PageNews, PageReported, SetSwitch
from tests.fake_page import FakePage
from tests.saved_games import LINK, own_turn, position, round_over, saved_game
from tests.support import DEAL, SUN_DEAL
from tests.ui.test_coach_panel import under_threat


def messages(page):
    """Return the kinds of message that can be seen on the table."""
    talk = page.scene.talk
    said = [each.tone for each in talk.announcements if each.tone != "spoken"]
    others = {"notice": talk.notices, "remark": talk.remark, "advice": talk.shows_advice}
    return said + [kind for kind, is_shown in others.items() if is_shown]


def test_a_new_message_replaces_the_last_and_screen_readers_lose_nothing():
    page = FakePage(saved_game(Match.start(parse_deal(DEAL), direction=Direction.NONE)))
    assert messages(page) == ["news"]
    assert messages(page.send(PageReported(PageNews.SAVES_AT_RISK))) == ["notice"]
    assert page.scene.talk.announcements[-1].text.startswith("No passing this hand.")
    assert messages(page.do("hint").settle()) == ["advice"]
    assert messages(page.press("AS")) == ["refusal"]
    assert messages(page.press("2C")) == ["notice"]


def test_a_moon_warning_gives_way_but_a_modes_remark_never_does():
    page = under_threat()
    assert messages(page) == ["remark"]
    assert messages(page.send(KeyPress("t"))) == ["answer"]
    page = FakePage(query="view=puzzles").send(PageReported(PageNews.SAVES_AT_RISK))
    while page.board.phase != "play":
        page.move().settle().do("next")
    assert page.board.coach.remark
    assert page.scene.talk.remark == page.board.coach.remark
    assert page.board.coach.remark[:12] in page.scene.notice_markup.make()


def test_the_news_of_a_trick_leaves_with_the_trick_and_the_first_card_is_marked():
    page, told = FakePage(query=f"level=beginner&{LINK}"), 0
    while not page.board.phase.over:
        page.move() if page.board.phase.acting else page.wait(0.3)
        shown = [each.text for each in page.scene.talk.announcements if each.tone == "news"]
        assert len(messages(page)) <= 1
        if any("take" in text for text in shown):
            told += 1
            assert page.state.is_holding_trick
        assert [each.led for each in page.board.trick.cards][:2] in ([], [True], [True, False])
    assert told
    assert len([each for each in page.sent(PlaySound) if each.name == "gather"]) == 13


@pytest.mark.parametrize(("pace", "has_moment"), [("normal", True), ("instant", False)])
def test_received_cards_are_seen_before_they_are_dimmed(pace, has_moment):
    page = FakePage(query=f"pace={pace}&{LINK}").settle()
    page.press("AS").press("KS").press("QC").do("pass").wait(1)
    assert len(page.held("received")) == 3
    assert (page.held("dimmed") == []) == has_moment
    assert page.wait(1).held("dimmed")


@pytest.mark.parametrize("touch", ["pick", "raise", "hint", "dismiss"])
def test_the_welcome_goes_at_a_touch_and_never_returns(touch):
    page = FakePage(query=f"pass=none&{LINK}" if touch == "raise" else LINK)
    assert "never see your cards" in page.markup
    assert page.buttons("first_lesson")
    page.press({"pick": "AS", "raise": "2C"}.get(touch, touch), Device.TOUCH)
    assert page.notices == page.reopened().notices == []
    assert page.held("picked") == (["AS"] if touch == "pick" else [])


def test_the_hint_for_a_pass_can_be_put_away_and_still_counts():
    page = FakePage(query=LINK).do("hint").settle()
    assert page.board.coach.can_hide
    page.do("hide_hint")
    assert (messages(page), page.held("hinted"), page.game.helped) == ([], [], True)


def test_the_s_key_does_not_read_points_that_are_hidden():
    page = FakePage(saved_game(own_turn(2)))
    assert "this hand" in page.send(KeyPress("s")).said
    page.send(SetSwitch(False, "running_points")).send(KeyPress("s"))
    assert set(re.findall(r"\d+", page.said)) == {"0"}


@pytest.mark.usefixtures("short_search")
def test_the_sheets_switch_turns_off_grades_warnings_and_asides():
    page = FakePage(saved_game(round_over())).think()
    assert "data-accuracy" in page.markup
    assert "is worth another look" in page.markup
    page = page.click("switch").reopened().send(PageReported(PageNews.OFFLINE_READY_FIRST))
    assert page.notices == []
    assert "ccuracy" not in page.do("open", "scores").markup
    assert "data-accuracy" in page.do("close").click("switch").markup
    assert under_threat().send(SetSwitch(False, "coaching")).board.coach.remark == ""


def test_the_sheet_says_which_hearts_were_taken_when_their_values_differ():
    rules = Rules(scoring="spot", limit=500, passing="never")
    markup = FakePage(saved_game(position(lambda r: r.over, rules, SUN_DEAL))).markup
    assert "2 3 4 5 6 7 8 9 10 J Q K A" in markup
    assert "500 to go" in markup
