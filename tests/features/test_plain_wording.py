"""The plain game has no letter grades and no decimals, and says what its figures are."""

import re

import pytest

from hearts.coach.themes import Theme
from hearts.features.progress.progress_view import progress_tab
from hearts.i18n.texts import CATALOGUES
from hearts.i18n.translator import Translator
from hearts.player.recent_accuracy import RecentAccuracy
from tests.fake_page import FakePage
from tests.saved_games import last_card_of_a_match, round_over, saved_game

EN = Translator("en")


def text_of(markup):
    return re.sub(r"<[^>]*>", " ", markup)


def progress_after(losses):
    """Return the first tab after five like hands, given the saved losses of each."""
    return progress_tab(RecentAccuracy(tuple(f"a.{n};18;0;{losses}" for n in range(5))), EN)


def test_progress_lists_only_the_themes_that_cost_something_in_whole_points():
    markup = progress_after("0;86;0;0;0;0")
    assert sum(EN(f"theme.{theme}") in markup for theme in Theme) == 1
    assert not re.search(r"\d\.\d|\b[B-E]\b", text_of(markup))
    assert "You play at Beginner level" in markup
    assert "cost you no points in your last 5 hands" in progress_after("0;0;0;0;0;0")


def test_a_finished_game_is_shown_with_no_letter_and_no_decimal(short_search):
    page = FakePage(saved_game(last_card_of_a_match())).move().think()
    page.do("open", "statistics")
    listed = page.scene.dialog.markup.make()
    assert re.search(r"accuracy \d+ out of 100", listed)
    assert "Points a hand" in listed
    opened = page.click("open", "past_match").scene.dialog.markup.make()
    assert not re.search(r"\d\.\d|\d +[A-E]\b", text_of(listed + opened))


def test_the_standings_say_how_far_there_is_to_go_only_until_the_game_is_over():
    assert "to go" in FakePage(saved_game(round_over())).markup
    assert "to go" not in FakePage(saved_game(last_card_of_a_match())).move().settle().markup


@pytest.mark.parametrize("language", CATALOGUES)
def test_the_labels_name_their_unit_their_switch_and_what_they_list(language):
    words = Translator(language)
    assert re.match("Points|Puntos", words("table.legend_match"))
    assert words("setting.coaching").startswith(words("sheet.coaching"))
    assert re.search("hands|manos", words("sheet.all"))
