"""Grades, worked out behind the play, and the progress and history that they add up to."""

import pytest

from hearts.ai.levels import choose
from hearts.coach.grades import accuracy_of, decision_at
from hearts.player import history
from hearts.player.move_grades import marks_at
from hearts.player.storage.backup import write_backup
from hearts.table.effects import MarkFor
from hearts.table.intents import Driving, Import, Move
from hearts.table.review import mistakes, step_of
from tests.fake_storage import MemoryStorage
from tests.table.sitting import Sitting, last_card_of_a_match, own_turn, round_over, saved_game

pytestmark = pytest.mark.usefixtures("short_search")


def saved(sitting):
    return sitting.runner.table.profile.saved


def test_a_grade_never_holds_up_the_next_hand_and_arrives_behind_it():
    sitting = Sitting(saved_game(round_over()), "pace=instant")
    assert sitting.scene.sheet.marks is None
    assert sitting.do("next").settle().scene.phase == "pass"
    (hand,) = saved(sitting.think()).form.hands
    assert (0 <= hand.accuracy < 80, hand.helped) == (True, False)
    assert sitting.reopened().runner.table.profile.saved.form.lines == saved(sitting).form.lines


def test_the_sheet_the_review_and_the_history_agree(finished):
    sitting = Sitting(MemoryStorage(finished))
    marks = sitting.scene.sheet.marks
    found = mistakes(sitting.do("review", "shown").settle().dialog.review)
    assert sorted(m.estimate.cost for m in found.values()) == sorted(
        mark.cost for mark in marks.marks if mark.better
    )
    (line,) = saved(sitting).history
    assert history.game_of(line).match == sitting.game.match
    assert marks_at(history.entry(line).marks, len(sitting.game.match.rounds) - 1) == marks
    assert sum(saved(sitting).form.hands[-1].losses.values()) == pytest.approx(
        sum(mark.cost or 0 for mark in marks.marks)
    )


def test_masters_own_moves_cost_nothing_and_help_is_marked_on_its_move():
    sitting = Sitting(saved_game(own_turn(4)), "pace=instant")

    def play_best():
        sitting.send(Move(choose("master", sitting.scene.view))).settle()

    sitting.do("hint")
    play_best()
    sitting.send(Move(frozenset({max(sitting.scene.view.legal)}))).think().do("undo")
    while not sitting.scene.sheet:
        play_best()
    marks = sitting.think().scene.sheet.marks
    assert (marks.hinted, marks.undone, len(marks.marks)) == ({10}, {11}, 14)
    assert accuracy_of(marks.marks[10:]) == 100
    assert saved(sitting).form.hands[0].helped
    assert saved(sitting).form.recent == []


def test_a_match_left_before_its_last_grade_is_graded_from_the_history():
    sitting = Sitting(saved_game(last_card_of_a_match()), "pace=instant").move().settle().do("next")
    assert history.entry(saved(sitting).history[0]).accuracy is None
    later = sitting.reopened().think()
    assert history.entry(saved(later).history[0]).accuracy == 100
    assert {"moon", "beat_beginner"} <= saved(later).form.achieved.keys()
    assert list(saved(later).marks) == []


def test_an_achievement_shows_on_the_sheet_that_earned_it_and_never_with_help():
    alone = Sitting(saved_game(last_card_of_a_match())).move().think()
    assert alone.scene.sheet.achieved == ("moon", "beat_beginner")
    helped = Sitting(saved_game(last_card_of_a_match())).do("hint").move().think()
    assert helped.scene.sheet.achieved == ()


def test_a_match_that_ended_before_there_were_grades_gets_them():
    storage = Sitting(saved_game(last_card_of_a_match())).move().settle().storage
    del storage["hearts.history"]
    assert Sitting(storage).think().scene.sheet.marks.accuracy == 100


def test_only_the_tab_in_use_grades():
    sitting = Sitting(saved_game(round_over()))
    assert isinstance(sitting.runner.awaited.question, MarkFor)
    assert sitting.send(Driving(False)).runner.awaited.question is None


def test_any_hand_of_a_past_match_is_reviewed_at_its_costliest_decision(finished):
    sitting = Sitting(MemoryStorage(finished), "pace=instant")
    past = sitting.game
    (line,) = saved(sitting.do("next")).history
    index, move, worst = history.mistakes_of(history.entry(line).marks)[0]
    step = step_of(decision_at(past.match.up_to(index), 0, move))
    review = sitting.do("review", f"{past.id}.{index}:{step}").settle().dialog.review
    assert (review.game.match, review.step) == (past.match.up_to(index), step)
    assert mistakes(review)[step].hint.advice.choice == worst.better
    assert sitting.do("close").do("review", "nosuchgame.0").dialog is None


def test_export_and_import_carry_the_grades_and_the_history(finished):
    ours = saved(Sitting(MemoryStorage(finished)))
    other = Sitting().send(Import(write_backup(ours).encode())).do("confirm").reopened()
    assert (saved(other).history, saved(other).form) == (ours.history, ours.form)
    assert other.scene.sheet.marks == Sitting(MemoryStorage(finished)).scene.sheet.marks
