from dataclasses import replace

import pytest

from hearts.app.puzzles import shipped
from hearts.coach.themes import Theme
from hearts.player.puzzle_record import INTERVALS, PuzzleRecord
from hearts.player.storage.backup import read_backup
from hearts.table.attempt import Attempt, Task
from hearts.table.courses import DAY
from hearts.table.effects import SaveFile
from hearts.table.intents import Action, Click, Device, Import, Key, Move
from tests.support import FIXTURES
from tests.table.sitting import Sitting, own_turn, position, saved_game


def solving(course="", storage=None, query=""):
    return Sitting(storage, query).do("puzzles", course)


def puzzle(table):
    return table.runner.table.attempt.task.puzzle


def record(table):
    return table.runner.table.profile.saved.puzzles


def answer(table, right=True):
    card = next(c for c in puzzle(table).options if (c in puzzle(table).answers) == right)
    table.send(Click(card))
    return table.do("pass") if puzzle(table).picked else table


def set_on(table, wanted):
    attempt = Attempt(Task(wanted.key, wanted.position.view, wanted), "", 0, wanted.picked)
    table.runner.table = table.runner.table.but(attempt=attempt)
    return table


def test_the_address_opens_on_an_easy_card_to_play():
    scene = Sitting(query="view=puzzles").scene
    assert (scene.kind, scene.phase, scene.quiz.difficulty) == ("puzzle", "play", "easy")
    assert (scene.query, scene.panel, scene.notices) == ("", None, ())
    assert scene.counsel.lesson.startswith("Which card is best?")
    assert not any(held.hinted or held.figure for held in scene.hand)


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("right", [True, False])
def test_one_decision_and_then_the_reason(theme, right):
    table = answer(solving(theme), right)
    assert (puzzle(table).theme, table.scene.phase) == (theme, "round-over")
    assert table.scene.quiz.right is right
    assert table.held("hinted") == [str(h.card) for h in table.scene.hand if h.cost == 0]
    assert [held.answer for held in table.scene.hand if held.answer is not None] == [right]
    at_once, advice = table.scene.counsel.advice, table.settle().scene.counsel.advice
    assert at_once.startswith("Right: ") == right
    assert advice.startswith(at_once + " ")
    assert (puzzle(table).key in record(table).solved) == right


def test_every_equally_good_card_is_accepted():
    table, several = Sitting(), [p for p in shipped() if len(p.answers) > 1 and not p.picked]
    assert several
    for each in several:
        for card in each.options:
            assert set_on(table, each).send(Click(card)).scene.quiz.right == (card in each.answers)


def test_an_illegal_card_is_refused_and_is_no_answer():
    wanted = next(
        p
        for p in shipped()
        if p.position.view.trick and len(p.options) < 4 < len(p.position.view.hand)
    )
    table, view = set_on(Sitting(), wanted), wanted.position.view
    assert table.send(Click(min(view.hand - view.legal))).said.startswith("You must follow suit")
    assert (table.scene.phase, record(table)) == ("play", PuzzleRecord())


def test_a_tap_only_raises_a_card():
    table = solving()
    name = str(puzzle(table).answer)
    assert table.press(name, Device.TOUCH).held("raised") == [name]
    assert table.press(name, Device.TOUCH, clicks=2).scene.quiz.right


def test_a_double_click_on_next_neither_skips_nor_answers():
    table = answer(solving()).press("next")
    second = puzzle(table)
    table.press("next", clicks=2).press(str(second.answer), clicks=2)
    assert (puzzle(table), table.scene.phase) == (second, "play")


def test_a_pass_has_two_cards_given_and_the_third_can_be_changed():
    table = solving("passing")
    given, (one, other, *_) = puzzle(table).picked, puzzle(table).options
    assert table.do("pass").said == "Choose three cards first."
    assert table.send(Click(min(given))).said.endswith("Choose the third.")
    table.send(Click(one)).send(Click(other))
    assert set(table.held("picked")) == set(map(str, given | {other}))


def test_a_hint_shows_the_answer_and_the_puzzle_stays_unsolved():
    table = solving().do("hint").settle()
    assert table.held("hinted") == [str(puzzle(table).answer)]
    assert answer(table).scene.quiz.right
    assert (record(table).solved, list(record(table).returns)) == (set(), [puzzle(table).key])


@pytest.mark.parametrize(
    "match", [own_turn(9), position(lambda r: len(r.plays) > 5 and r.turn == 2)]
)
def test_nothing_done_in_a_puzzle_touches_the_match(match):
    table = solving(storage=saved_game(match))
    before = table.storage["hearts.match"]
    for action in set(Action) - {Action.LEAVE_PRACTICE, Action.LANGUAGE}:
        table.do(action).settle().do("close")
    for key in "peutslh":
        table.send(Key(key)).do("close")
    table.send(Move(frozenset({min(match.view(0).hand)})))
    answer(table).do("next").wait(60)
    assert (table.scene.kind, table.storage["hearts.match"]) == ("puzzle", before)
    assert table.do("leave_practice").scene.view == match.view(0)
    assert len(table.settle().scene.hand) == len(match.view(0).hand)


def test_home_and_a_reload_return_to_the_match_and_the_same_puzzle_waits():
    table = answer(solving(storage=saved_game(own_turn(9)))).do("next")
    waiting = puzzle(table)
    assert table.do("open", "home").scene.kind == table.reopened().scene.kind == "match"
    assert table.scene.panel.puzzles_solved == 1
    assert puzzle(table.reopened("view=puzzles")) == waiting


def test_difficulty_follows_the_player_and_themes_take_turns():
    table, met = solving(), []
    for right in [True] * 6 + [False] * 3:
        met.append(puzzle(table))
        answer(table, right).do("next")
    assert [p.difficulty[0] for p in met] == list("eeemmmhme")
    assert len({p.theme for p in met[:5]}) == 5
    assert (record(table).run, record(table).best_run) == (0, 6)


def test_a_chosen_difficulty_is_kept_and_the_list_counts_it():
    table = answer(solving()).do("open", "puzzles")
    assert table.scene.quiz.library.shelves[0] == ("", 1, len(shipped()))
    hard = sum(p.difficulty == "hard" for p in shipped())
    assert table.do("difficulty", "hard").scene.quiz.library.shelves[0] == ("", 0, hard)
    assert puzzle(table.reopened("view=puzzles")).difficulty == "hard"


def test_a_missed_puzzle_comes_back_the_next_day():
    def next_six():
        return [puzzle(answer(table.do("next"))) for _ in range(6)]

    table = answer(solving(), right=False)
    missed = puzzle(table)
    assert missed not in next_six()
    table.wait(DAY)
    assert next_six().count(missed) == 1


def test_the_intervals_grow_and_a_miss_starts_them_again():
    kept, day, waits = PuzzleRecord(), 0, []
    for right in [False, True, True, False, True, True, True, True]:
        kept = kept.after_mistake("key", right, day)
        waits.append(next(wait for wait in range(99) if kept.due("key", day + wait)))
        day += waits[-1]
    assert waits == [1, 3, 7, *INTERVALS]
    assert not kept.after_mistake("key", True, day).due("key", day + 999)


def test_there_is_still_a_puzzle_when_all_are_solved():
    table = Sitting()
    done = replace(PuzzleRecord(), solved=frozenset(p.key for p in shipped()))
    table.runner.table = table.runner.table.but(
        profile=table.runner.table.profile.with_documents(puzzles=done)
    )
    assert puzzle(table.do("puzzles", "queen")).theme == "queen"


def test_a_backup_carries_the_record_and_an_older_one_has_none():
    table = answer(answer(solving()).do("next"), right=False).do("leave_practice").do("export")
    (file,) = [effect for effect in table.effects if isinstance(effect, SaveFile)]
    assert record(Sitting().send(Import(file.text.encode())).do("confirm")) == record(table)
    assert len(record(table).solved) == len(record(table).returns) == 1
    assert (
        read_backup((FIXTURES / "5c845e4/backup.json").read_bytes()).documents["puzzles"]
        == PuzzleRecord()
    )
