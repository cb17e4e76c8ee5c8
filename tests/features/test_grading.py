"""Grades, worked out behind the play, and the progress and history that they add up to."""

import pytest

from hearts.ai.levels import choose
from hearts.coach.grades import accuracy_of
from hearts.features.progress.model import ReviewPastHand
from hearts.features.review.scene import review_of
from hearts.player import history
from hearts.player.move_grades import marks_at
from hearts.player.storage.backup import write_backup
from hearts.ui.messages import FileChosen, LeaderChanged, MakeMove, ReviewHand
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saved_games import last_card_of_a_match, own_turn, round_over, saved_game

pytestmark = pytest.mark.usefixtures("short_search")


def test_a_grade_never_holds_up_the_next_hand_and_arrives_behind_it():
    page = FakePage(saved_game(round_over()), "pace=instant")
    assert page.board.sheet.marks is None
    page.do("next").settle()
    assert page.board.phase == "pass"
    (hand,) = page.think().saved.accuracy.hands
    assert 0 <= hand.accuracy < 80
    assert not hand.helped
    assert page.reopened().saved.accuracy.lines == page.saved.accuracy.lines


def test_the_sheet_the_review_and_the_history_agree(finished):
    page = FakePage(MemoryStorage(finished))
    marks = page.board.sheet.marks
    found = page.click("review").settle().screen.review.mistakes
    assert list(found.values()) == [mark for mark in marks.marks if mark.better]
    (line,) = page.saved.history
    assert history.game_of(line).match == page.game.match
    assert marks_at(history.read_entry(line).marks, len(page.game.match.rounds) - 1) == marks
    assert sum(page.saved.accuracy.hands[-1].losses.values()) == pytest.approx(
        sum(mark.cost or 0 for mark in marks.marks)
    )


def test_masters_own_moves_cost_nothing_and_help_is_marked_on_its_move():
    page = FakePage(saved_game(own_turn(4)), "pace=instant")

    def play_best():
        page.send(MakeMove(choose("master", page.board.view))).settle()

    page.do("hint")
    play_best()
    page.send(MakeMove(frozenset({max(page.board.view.legal)}))).think().do("undo")
    while not page.board.sheet:
        play_best()
    marks = page.think().board.sheet.marks
    assert marks.hinted == {10}
    assert marks.undone == {11}
    assert len(marks.marks) == 14
    assert accuracy_of(marks.marks[10:]) == 100
    assert page.saved.accuracy.hands[0].helped
    assert page.saved.accuracy.recent == []


def test_a_match_left_before_its_last_grade_is_graded_from_the_history():
    page = FakePage(saved_game(last_card_of_a_match()), "pace=instant").move().settle().do("next")
    assert history.read_entry(page.saved.history[0]).accuracy is None
    later = page.reopened().think()
    assert history.read_entry(later.saved.history[0]).accuracy == 100
    assert {"moon", "beat_beginner"} <= later.saved.accuracy.achieved.keys()
    assert list(later.saved.marks) == []


def test_an_achievement_shows_on_the_sheet_that_earned_it_and_never_with_help():
    alone = FakePage(saved_game(last_card_of_a_match())).move().think()
    assert alone.board.sheet.achieved == ("moon", "beat_beginner")
    helped = FakePage(saved_game(last_card_of_a_match())).do("hint").move().think()
    assert helped.board.sheet.achieved == ()


def test_a_match_that_ended_before_there_were_grades_gets_them():
    storage = FakePage(saved_game(last_card_of_a_match())).move().settle().storage
    del storage["hearts.history"]
    assert FakePage(storage).think().board.sheet.marks.accuracy == 100


def test_only_the_tab_in_use_grades():
    page = FakePage(saved_game(round_over()))
    assert page.runner.wait.job.name == "mark"
    page.send(LeaderChanged(False))
    assert page.runner.wait.job is None


def test_any_hand_of_a_past_match_is_reviewed_with_the_tapped_decision_first(finished):
    page = FakePage(MemoryStorage(finished), "pace=instant")
    past = page.game
    (line,) = page.do("next").saved.history
    index, move, worst = history.mistakes_of(history.read_entry(line).marks)[0]
    step = move if past.match.rounds[index].passes[0] else move + 1
    page.do("open", "history").click("open", "past_match")
    assert ReviewPastHand(index, step) in [each.action() for each in page.buttons("review_past")]
    page.send(ReviewPastHand(index, step))
    assert page.screen.playback.mistake == step
    assert page.runner.wait.job.name == "explanation"
    review = review_of(page.wait(0).state)
    assert next(iter(review.explanations)) == step
    assert review.game.match == past.match.up_to(index)
    assert review.step == step
    assert review.mistakes[step] == worst
    page.do("close").send(ReviewHand(0, "nosuchgame"))
    assert page.screen is None


def test_export_and_import_carry_the_grades_and_the_history(finished):
    ours = FakePage(MemoryStorage(finished)).saved
    other = FakePage().send(FileChosen(write_backup(ours).encode())).do("confirm").reopened()
    assert other.saved.history == ours.history
    assert other.saved.accuracy == ours.accuracy
    assert other.board.sheet.marks == FakePage(MemoryStorage(finished)).board.sheet.marks
