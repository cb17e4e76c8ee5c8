"""Home, and the settings and progress that it leads to."""

import pytest

from hearts.features.settings.view import OWN_GAME_SCREENS
from hearts.ui.messages import SetSwitch
from tests.fake_page import FakePage
from tests.saved_games import own_turn, round_over, saved_game
from tests.saves.helpers import well_used


def test_a_new_game_is_two_taps_away_and_deal_is_gold_when_there_is_nothing_to_continue():
    page = FakePage()
    first = page.game.id
    page.do("home")
    assert "Continue" not in page.markup
    assert 'class="gold" id="start"' in page.markup
    assert page.do("deal").game.id != first
    assert page.screen is None


def test_a_game_under_way_is_continued():
    page = FakePage(saved_game(own_turn(9))).do("home")
    assert "Continue" in page.markup
    assert 'class="deal" id="start"' in page.markup
    assert len(page.controls) <= 15
    assert page.click("close").screen is None


def test_home_shows_no_grade_when_grades_are_off():
    page = FakePage(well_used(), "lang=en").do("home")
    assert "Accuracy" in page.scene.page.markup.make()
    assert "Accuracy" not in page.send(SetSwitch(False, "coaching")).scene.page.markup.make()


def test_the_settings_start_with_what_people_change_most():
    page = FakePage().do("open", "settings")
    ids = [each.attributes["id"] for each in page.controls if "id" in each.attributes]
    assert ids[:3] == ["set-pace", "set-language", "set-single_tap"]


@pytest.mark.parametrize("screen", OWN_GAME_SCREENS)
def test_the_settings_lead_to_ones_own_game_but_not_from_a_table_of_friends(screen):
    page = FakePage().do("home").click("open", "settings")
    assert page.click("open", screen).screen.name == screen
    assert FakePage(query="view=friends").click("open", "settings").buttons("open", screen) == []


@pytest.mark.parametrize("view", ["progress", "statistics", "history", "achievements"])
def test_each_part_of_progress_has_its_address(view):
    assert FakePage(saved_game(round_over(25)), f"view={view}").screen.name == view
