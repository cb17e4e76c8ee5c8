"""Lessons on the table, the Learn page, and the ways into the course."""

import json
import re
import subprocess
import sys

import pytest

from hearts.app.boot_handover import scene_on_return
from hearts.app.update import packs_for_address
from hearts.coach.themes import Theme
from hearts.features.course.lessons import lessons
from hearts.i18n.translator import Translator
from hearts.links.printer import write_link
from hearts.links.reader import read_address
from hearts.player.storage.backup import progress_link
from hearts.ui.downloads import Pack
from hearts.ui.effects import Command
from hearts.ui.messages import DownloadsChanged
from hearts.ui.views.lesson_offers import suggested_lesson
from tests.controls import controls_in
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.features.course.student import follow_hints
from tests.saved_games import own_turn, round_over, saved_game
from tests.saves.helpers import (
    choose_file,
    comparison_on,
    document,
    exported,
    import_into,
    unreadable_in,
)
from tests.support import ROOT


def at_lesson(number, storage=None):
    return FakePage(storage, f"lesson={number}").settle()


def on_table(page):
    return [str(played.card) for played in page.board.trick.cards]


def lessons_marked(page, mark):
    marked = (each.attributes for each in page.controls if mark in each.attributes)
    return [int(each["data-lesson"]) for each in marked]


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_hints_lead_to_the_end_and_the_match_is_untouched(lesson, language):
    page = FakePage(saved_game(own_turn(9)), f"lesson={lesson.number}&lang={language}")
    stored = page.storage["hearts.match"]
    for _ in range(40):
        assert page.board.mode == "lesson"
        assert "{" not in page.markup
        if page.board.phase.over:
            break
        assert page.board.coach.remark
        follow_hints(page, 1)
    assert (page.board.phase, page.board.sheet) == ("round-over", None)
    assert page.saved.course.finished == {lesson.name}
    assert page.storage["hearts.match"] == stored
    page.click("open", "puzzles")
    assert (page.board.mode, page.state.mode.category) == ("puzzle", lesson.puzzles)


@pytest.mark.parametrize("way_back", ["next", "undo"])
def test_a_wrong_card_is_played_and_its_harm_shown_until_it_is_taken_back(way_back):
    page = at_lesson(5).press("3H").wait(600)
    assert on_table(page) == ["6H", "9H", "7H", "8H"]
    assert page.board.seats[0].points == 4
    assert page.board.coach.remark.endswith("too high for the next trick: 4 points.")
    page.do(way_back).settle()
    assert on_table(page) == ["TH", "5H", "JH"]
    assert (page.board.phase, page.board.seats[0].points) == ("play", 0)
    assert [str(held.card) for held in page.board.hand if held.answer is False] == ["3H"]


def test_a_card_that_the_lesson_does_not_follow_is_kept_and_one_against_the_rules_refused():
    page = at_lesson(1).press("3C")
    assert (page.said, on_table(page)) == (
        "That card is allowed, but here we are practising another play.",
        [],
    )
    page.press("4D").settle().click("next").settle().press("6S")
    assert page.said == "You must follow suit: you still have clubs."


def test_a_comment_waits_for_the_player_except_at_instant_pace():
    assert at_lesson(1).press("4D").wait(600).board.phase == "wait"
    page = FakePage(query="lesson=1&pace=instant").press("4D").wait(3)
    assert "four cards are called a trick" in page.board.coach.remark
    assert page.wait(10).board.phase == "play"


@pytest.mark.parametrize("number", [2, 7, 12])
def test_a_reload_resumes_at_every_step(number):
    page = at_lesson(number)
    while not page.board.phase.over:
        again = page.reopened().settle()
        assert again.board.coach.remark == page.board.coach.remark
        assert (again.held(), again.board.phase) == (page.held(), page.board.phase)
        page = follow_hints(again, 1)


def test_a_reload_during_a_harm_takes_the_card_back():
    page = at_lesson(5).press("3H").settle().reopened().settle()
    assert (page.board.phase, on_table(page)) == ("play", ["TH", "5H", "JH"])


@pytest.mark.parametrize(
    "change", [{"exercise": 9}, {"turn": 9}, {"moves": ["QS"]}, {"moves": [""]}, {"moves": []}]
)
def test_a_saved_place_that_the_lesson_does_not_have_starts_it_again(change):
    place = {"lesson": "guarding", "exercise": 0, "turn": 1, "moves": ["8S"]}
    storage = MemoryStorage({"hearts.course": document(finished=[], place=place)})
    assert len(at_lesson(7, MemoryStorage(storage)).held()) == 4
    storage["hearts.course"] = document(finished=[], place=place | change)
    assert len(at_lesson(7, storage).held()) == 5


def test_a_damaged_place_is_set_aside_and_the_finished_lessons_kept():
    stored = document(finished=["trick", 7], place={"lesson": "points", "exercise": -1})
    page = FakePage(MemoryStorage({"hearts.course": stored}))
    assert (page.saved.course.finished, page.notices) == ({"trick"}, ["damaged"])
    assert "points" in unreadable_in(exported(page))


def test_the_file_and_the_link_carry_finished_lessons_and_the_place():
    page = follow_hints(follow_hints(at_lesson(1)).click("next"), 3)
    assert json.loads(exported(page))["course"]["finished"] == ["trick"]
    asking = choose_file(FakePage(), exported(page).encode())
    assert ("Lessons finished", "0", "1") in comparison_on(asking).rows
    by_file = import_into(FakePage(), exported(page))
    by_link = FakePage(query=write_link(progress_link(page.saved))).click("confirm")
    for elsewhere in (by_file, by_link):
        assert lessons_marked(elsewhere.do("open", "learn"), "data-done") == [1]
        assert elsewhere.click("lesson", "2").settle().held() == page.held()


def test_the_path_locks_nothing_and_marks_the_lesson_to_take():
    page = FakePage(query="view=learn")
    assert lessons_marked(page, "data-lesson") == list(range(1, 13))
    assert lessons_marked(page, "data-current") == [1]
    page.click("lesson", "9").click("open", "learn")
    assert (page.state.mode.kind, lessons_marked(page, "data-current")) == ("local", [9])
    follow_hints(page.click("lesson", "9")).click("open", "learn")
    assert (lessons_marked(page, "data-done"), lessons_marked(page, "data-current")) == ([9], [1])


def test_the_last_lesson_leads_to_the_coached_game():
    assert follow_hints(at_lesson(12)).click("next").game.coached


@pytest.mark.parametrize("number", ["0", "13", "seven", "", "-1", "9" * 5000, "²"])
def test_an_address_with_no_such_lesson_opens_the_path_and_says_so(number):
    page = FakePage(query=f"lesson={number}")
    assert page.screen.name == "learn"
    assert "That lesson does not exist" in page.markup


def test_a_lesson_has_an_address_that_can_be_pasted():
    page = FakePage().do("paste", "Try https://example.org/?lesson=7.")
    assert (page.board.heading.title, page.scene.address) == ("Guarding the queen", "?lesson=7")


@pytest.mark.usefixtures("short_search")
def test_a_mistake_in_a_review_leads_to_the_lesson_on_its_theme():
    page = FakePage(saved_game(round_over())).click("review").settle().click("why").wait(0)
    theme = page.state.screens[0].review.marks[page.screen.playback.mistake].theme
    page.click("learn_theme")
    assert theme in page.state.mode.lesson.mends
    assert page.screen is None


def test_progress_suggests_the_lesson_on_the_theme_that_costs_most(finished):
    page = FakePage(MemoryStorage(finished), "view=progress")
    hands = page.saved.accuracy.hands
    worst = max(Theme, key=lambda theme: sum(hand.losses[theme] for hand in hands))
    assert worst in page.click("learn_theme").state.mode.lesson.mends
    no_losses, words = dict.fromkeys(Theme, 0.0), Translator("en")
    assert suggested_lesson(no_losses, words) is None
    (offer,) = controls_in(suggested_lesson(no_losses | {Theme.MOONS: 0.2}, words))
    assert offer.action().theme == "moons"


def test_the_course_is_requested_once_and_only_when_it_is_opened():
    page = FakePage(query="level=beginner", missing=frozenset({Pack.COURSE})).move().settle()
    page.do("home").do("close")
    assert Command.FETCH_COURSE not in page.effects
    page.do("first_lesson").do("open", "learn")
    assert (page.screen, page.notices) == (None, ["late"])
    assert page.effects.count(Command.FETCH_COURSE) == 1
    assert page.send(DownloadsChanged(frozenset())).screen.name == "learn"
    assert packs_for_address(read_address("?lesson=3")) == {Pack.EXTRAS, Pack.COURSE}


def test_a_coached_game_goes_on_while_its_tips_are_downloaded():
    storage = FakePage().do("coached_game").storage
    page = FakePage(storage, missing=frozenset({Pack.COURSE}))
    assert page.effects.count(Command.FETCH_COURSE) == 1
    assert (page.board.phase, page.board.coach.remark, page.notices) == ("pass", "", [])
    assert page.send(DownloadsChanged(frozenset())).board.coach.remark
    assert not scene_on_return(page.state).board.coach.remark


def test_nothing_else_imports_the_course():
    script = (
        "import sys\n"
        "from hearts.app import boot_handover, features, runner\n"
        "for name in features.FEATURES.keys() - {'course'}: features.load(name)\n"
        "print(*sys.modules)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert re.findall(r"\S*\.course\b", imported) == []


def test_the_question_stays_when_another_card_is_tried_after_a_hint():
    page = at_lesson(1)
    question = page.board.coach.remark
    page.do("hint").press("3C")
    assert "practising another play" in page.said
    assert page.board.coach.remark == question
