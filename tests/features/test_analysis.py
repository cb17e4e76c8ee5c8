"""Analyse: entering a hand, correcting it and sharing it."""

import pytest

from hearts.ai.advice import finish
from hearts.coach.hints import hint_for
from hearts.coach.verdicts import figures
from hearts.features.analysis.model import SetLimit, SetRule, SetTotal
from hearts.features.analysis.scene import AnalysisPage, analysis_scene
from hearts.ui.effects import CopyText
from hearts.ui.messages import CopyEnded
from hearts.ui.narration import hint_text
from tests.fake_page import FakePage
from tests.saved_games import position, saved_game
from tests.support import cards

pytestmark = pytest.mark.usefixtures("short_search")
DEALT = "6C AC 2D 6D 9D 9H TH JH 3H 4H 6S KS QS"
TO_OWN_TURN = f"{DEALT} left QS KS AC 5C 8D 3S 2 KC 6C 9C 4D"


def entering(choices, page=None):
    """Enter cards by name, a direction by its word, and the opener by its seat."""
    page = page or FakePage(query="view=analyse")
    for choice in choices.split():
        if choice.isdigit():
            page.click("enter_opener", choice)
        elif choice.islower():
            page.click("enter_direction", choice)
        else:
            page.do("enter", choice)
    return page


def shown(page):
    """Return the scene of the open Analyse page."""
    return analysis_scene(page.state.screen(AnalysisPage).analysis, page.scene.words)


def test_each_question_follows_the_last():
    page, asked = entering(""), []
    for choice in TO_OWN_TURN.split():
        asked.append(shown(page).next_entry)
        entering(choice, page)
    assert list(dict.fromkeys(asked)) == [
        "dealt",
        "direction",
        "passed",
        "received",
        "opener",
        "play",
    ]
    assert shown(page).turn == 0
    assert shown(page).offered == cards("2D 6D 8D 9D")


def test_the_hint_and_the_figures_are_the_coachs_own():
    page = entering(TO_OWN_TURN)
    assert shown(page).is_thinking
    scene, hint = shown(page.settle()), finish(hint_for(shown(page).position.view))
    assert scene.starred == hint.advice.choice
    assert scene.costs == figures(hint.advice)
    assert scene.advice == hint_text(hint, page.scene.words)


def test_a_pass_has_a_hint_and_then_a_price():
    page = entering(f"{DEALT} left").settle()
    assert cards("QS KS") <= shown(page).starred
    entering("2D 3H 6S", page).settle()
    assert shown(page).advice.startswith("Your pass cost about")


def test_an_impossible_card_is_refused_with_the_cause_and_nothing_is_lost():
    page = entering(TO_OWN_TURN)
    before = shown(page).position
    entering("9H", page)
    assert page.problem == "You must follow suit: you still have diamonds."
    assert shown(page).position == before
    entering("2D", page)
    assert page.problem == ""


def test_undo_redo_and_start_again_lose_nothing():
    page = entering(TO_OWN_TURN)
    whole = shown(page).position
    page.do("entry_step", "-2")
    assert len(shown(page).position.plays) == len(whole.plays) - 2
    entering("9C", page).do("entry_step", "1")
    assert shown(page).position == whole
    page.do("clear_entries")
    assert shown(page).next_entry == "dealt"
    page.do("entry_step", "-1")
    assert shown(page).position == whole
    entering("5D", page.do("entry_step", "-1"))
    assert not shown(page).can_redo


def test_a_reload_keeps_the_position_and_closing_clears_the_address():
    page = entering(TO_OWN_TURN, FakePage(query="lang=es&view=analyse"))
    assert shown(page.reopened()).position == shown(page).position
    page.do("back")
    assert page.scene.address == "?lang=es"
    page.do("open", "analyse")
    assert shown(page).turn == 0


@pytest.mark.parametrize("address", ["https://example.org/", "file:///hearts.html"])
def test_a_shared_position_opens_or_is_pasted_with_its_score_and_rules(address):
    page = entering(TO_OWN_TURN, FakePage(query="view=analyse&pace=fast", page=address))
    page.click("conditions").send(SetTotal("88", 2)).send(SetRule(True, "jack_of_diamonds"))
    (copy,) = page.do("back").click("share_position").sent(CopyText)
    page.send(CopyEnded(copy.text, "", copied=False))
    assert page.screen.text == copy.text
    opened = FakePage(query=copy.text.partition("?")[2])
    pasted = FakePage().do("open", "deals").do("paste", copy.text)
    assert shown(opened).position == shown(pasted).position == shown(page).position
    assert shown(opened).position.view.totals == (0, 0, 88, 0)
    assert copy.text.startswith(address) == address.startswith("https")
    assert "pace" not in copy.text


def test_a_link_cut_short_says_so_wherever_it_is_opened():
    query = entering(TO_OWN_TURN).scene.address[1:-2]
    opened, pasted = FakePage(query=query), FakePage().do("open", "deals").do("paste", query)
    assert "incomplete" in opened.problem
    assert pasted.screen.name == "deals"
    assert pasted.problem == opened.problem


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (SetTotal("1000", 1), "A total"),
        (SetTotal("1.5", 1), "A total"),
        (SetLimit(""), "The points limit"),
        (SetRule(False, "first_trick_points"), "The moves that you entered"),
    ],
)
def test_a_bad_total_or_a_rule_that_the_plays_break_is_refused(change, said):
    page = entering(f"{DEALT} none 1").click("conditions")
    before = shown(
        entering("2H", page.send(SetRule(True, "first_trick_points"))).send(SetTotal("", 0))
    )
    assert len(before.position.plays) == 2
    page.send(change)
    assert page.problem.startswith(said)
    assert shown(page).position == before.position


def test_the_match_waits_untouched():
    storage = saved_game(position(lambda r: len(r.plays) > 5 and r.turn == 2))
    before = dict(storage)
    entering(TO_OWN_TURN, FakePage(storage).do("open", "analyse")).wait(60)
    assert storage == before


def test_a_dealt_card_is_corrected_later_and_the_plays_are_kept():
    page = entering(TO_OWN_TURN)
    before = shown(page).position
    entering("3H 5H", page.click("correct_hand"))
    after = shown(page).position
    assert after.dealt == before.dealt - cards("3H") | cards("5H")
    assert after.plays == before.plays
    assert page.state.feedback.news == ""
    page.click("entry_step", "-1")
    assert shown(page).position == before


def test_a_correction_that_makes_a_play_impossible_keeps_those_before_it_and_says_so():
    page = entering("3H 4D", entering(TO_OWN_TURN).click("correct_hand"))
    assert [str(card) for card in shown(page).position.plays] == ["2C", "KC", "6C", "9C"]
    assert page.state.feedback.news == page.scene.words("analyse.cut_short")


def test_undone_entries_outlast_a_change_of_total():
    page = entering(TO_OWN_TURN)
    plays = shown(page).position.plays
    page.do("entry_step", "-3").click("conditions").send(SetTotal("40", 1)).do("back")
    position = shown(page.do("entry_step", "3")).position
    assert position.plays == plays
    assert position.totals == (0, 40, 0, 0)


@pytest.mark.parametrize("count", [0, 1, 12, 13, 14, 16, 19, 20])
def test_a_reload_keeps_any_number_of_entries_and_the_totals(count):
    page = entering(" ".join(TO_OWN_TURN.split()[:count]))
    page.click("conditions").send(SetTotal("57", 3))
    assert shown(page.reopened()).position == shown(page).position
    assert shown(page).position.totals == (0, 0, 0, 57)


def test_a_total_past_the_limit_is_questioned_and_shown():
    page = entering(DEALT).click("conditions").send(SetTotal("142", 1))
    assert page.scene.words("analyse.past_limit", total=142, limit=100) in page.markup
    page.do("back")
    assert "0, 142, 0, 0" in page.markup
