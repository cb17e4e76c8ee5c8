from dataclasses import replace

import pytest

from hearts.coach.themes import Theme
from hearts.features.puzzles.collection import built_in_puzzles
from hearts.features.puzzles.model import PuzzleAttempt, Task
from hearts.features.puzzles.selection import puzzle_list
from hearts.player.puzzle_record import INTERVALS, PuzzleRecord
from hearts.player.storage.backup import read_backup
from hearts.ui.effects import SaveFile
from hearts.ui.messages import Click, Device, FileChosen, KeyPress, MakeMove, Tick
from tests.fake_page import FakePage
from tests.saved_games import DAY, HOUR, own_turn, position, saved_game
from tests.support import FIXTURES


def solving_page(category="", storage=None, query=""):
    """Return a page with a puzzle of that category on the table."""
    return FakePage(storage, query).do("open", "puzzles", topic=category)


def puzzle(page):
    """Return the puzzle on the table."""
    return page.state.mode.task.puzzle


def record(page):
    """Return the saved record of puzzles."""
    return page.saved.puzzles


def answer(page, right=True):
    """Answer the puzzle rightly or wrongly, and return the page."""
    card = next(c for c in puzzle(page).options if (c in puzzle(page).answers) == right)
    page.send(Click(card))
    return page.do("pass") if puzzle(page).given else page


def set_on(page, wanted):
    """Put a particular puzzle on the table, and return the page."""
    task = Task(wanted.key, wanted.position.view, wanted)
    page.runner.state = replace(page.state, mode=PuzzleAttempt(task, task.as_game(), "", 0))
    return page


def test_the_address_opens_on_an_easy_card_to_play():
    page = FakePage(query="view=puzzles")
    assert page.board.mode == "puzzle"
    assert page.board.phase == "play"
    assert puzzle(page).difficulty == "easy"
    assert page.screen is None
    assert page.notices == []
    assert page.board.coach.remark.startswith("Which card is best?")
    assert page.held("hinted") == page.held("figure") == []


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("right", [True, False])
def test_one_decision_and_then_the_reason(theme, right):
    page = answer(solving_page(theme), right)
    assert puzzle(page).theme == theme
    assert page.board.phase == "round-over"
    assert page.state.mode.is_right is right
    assert page.held("hinted") == [str(h.card) for h in page.board.hand if h.cost == 0]
    assert [held.answer for held in page.board.hand if held.answer is not None] == [right]
    at_once, advice = page.board.coach.advice, page.settle().board.coach.advice
    assert at_once.startswith("Right: ") == right
    assert advice.startswith(at_once + " ")
    assert (puzzle(page).key in record(page).solved) == right


def test_every_equally_good_card_is_accepted():
    page, several = (
        FakePage(),
        [p for p in built_in_puzzles() if len(p.answers) > 1 and not p.given],
    )
    assert several
    for each in several:
        for card in each.options:
            set_on(page, each).send(Click(card))
            assert page.state.mode.is_right == (card in each.answers)


def test_an_illegal_card_is_refused_and_is_no_answer():
    wanted = next(
        p
        for p in built_in_puzzles()
        if p.position.view.trick and len(p.options) < 4 < len(p.position.view.hand)
    )
    page, view = set_on(FakePage(), wanted), wanted.position.view
    page.send(Click(min(view.hand - view.legal)))
    assert page.said.startswith("You must follow suit")
    assert page.board.phase == "play"
    assert record(page) == PuzzleRecord()


def test_a_tap_only_raises_a_card():
    page = solving_page()
    name = str(puzzle(page).answer)
    page.press(name, Device.TOUCH)
    assert page.held("raised") == [name]
    page.press(name, Device.TOUCH, clicks=2)
    assert page.state.mode.is_right


def test_a_double_click_on_next_neither_skips_nor_answers():
    page = answer(solving_page()).press("next")
    second = puzzle(page)
    page.press("next", clicks=2).press(str(second.answer), clicks=2)
    assert puzzle(page) == second
    assert page.board.phase == "play"


def test_a_pass_has_two_cards_given_and_the_third_can_be_changed():
    page = solving_page("passing")
    given, (one, other, *_) = puzzle(page).given, puzzle(page).options
    page.do("pass")
    assert page.said == "Choose three cards first."
    page.send(Click(min(given)))
    assert page.said.endswith("Choose the third.")
    page.send(Click(one)).send(Click(other))
    assert set(page.held("picked")) == set(map(str, given | {other}))


def test_a_hint_shows_the_answer_and_the_puzzle_stays_unsolved():
    page = solving_page().do("hint").settle()
    assert page.held("hinted") == [str(puzzle(page).answer)]
    answer(page)
    assert page.state.mode.is_right
    assert record(page).solved == set()
    assert list(record(page).returns) == [puzzle(page).key]


@pytest.mark.parametrize(
    "match", [own_turn(9), position(lambda r: len(r.plays) > 5 and r.turn == 2)]
)
def test_nothing_done_in_a_puzzle_touches_the_match(match):
    page = solving_page(storage=saved_game(match))
    before = page.storage["hearts.match"]
    for name in ("hint", "odds", "undo", "finish", "next", "replay", "pass", "confirm", "dismiss"):
        page.do(name).settle().do("close")
    for key in "peutslh":
        page.send(KeyPress(key)).do("close")
    page.send(MakeMove(frozenset({min(match.view(0).hand)})))
    answer(page).do("next").wait(60)
    assert page.board.mode == "puzzle"
    assert page.storage["hearts.match"] == before
    page.do("leave_practice")
    assert page.board.view == match.view(0)
    page.settle()
    assert len(page.board.hand) == len(match.view(0).hand)


@pytest.mark.parametrize("category", ["", "queen", "passing"])
def test_a_reload_returns_to_the_same_puzzle(category):
    page = answer(solving_page(category, saved_game(own_turn(9)))).do("next")
    reloaded = page.reopened()
    assert puzzle(reloaded) == puzzle(page)
    assert reloaded.state.mode.category == category


@pytest.mark.parametrize("way_out", ["home", "back", "leave_practice"])
def test_home_back_and_leave_return_to_the_match_and_the_same_puzzle_waits(way_out):
    page = answer(solving_page(storage=saved_game(own_turn(9)))).do("next")
    waiting = puzzle(page)
    assert page.scene.captures_back
    page.do(way_out)
    assert page.game.match == page.reopened().game.match == own_turn(9)
    assert puzzle(page.reopened("view=puzzles")) == waiting


@pytest.mark.parametrize("by_reload", [True, False])
def test_a_hint_is_not_forgotten_by_a_reload_or_by_choosing_the_category_again(by_reload):
    page = solving_page("queen").do("hint")
    hinted = puzzle(page)
    page = page.reopened() if by_reload else page.do("open", "puzzles", topic="queen")
    assert puzzle(page) == hinted
    answer(page)
    assert page.state.mode.is_right
    assert record(page).solved == set()
    assert list(record(page).returns) == [hinted.key]


def is_due(page, key):
    """Return whether a missed puzzle is due to come back."""
    return record(page).due(key, page.send(Tick()).state.clock.day)


def test_a_puzzle_missed_in_the_afternoon_in_california_returns_on_the_next_local_day():
    five_to_four = 12 * HOUR - 300  # Five minutes to midnight in UTC.
    page = FakePage(query="view=puzzles", now=five_to_four, utc_offset=-8 * HOUR)
    key = puzzle(answer(page, right=False)).key
    page.wait(8 * HOUR)
    assert not is_due(page, key)
    page.wait(600)
    assert is_due(page, key)


def test_a_puzzle_missed_under_a_wrong_year_still_returns():
    page = answer(FakePage(query="view=puzzles", now=3650 * DAY), right=False)
    assert is_due(FakePage(page.storage, now=DAY), puzzle(page).key)


def test_difficulty_follows_the_player_and_themes_take_turns():
    page, met = solving_page(), []
    for right in [True] * 6 + [False] * 3:
        met.append(puzzle(page))
        answer(page, right).do("next")
    assert [p.difficulty[0] for p in met] == list("eeemmmhme")
    assert len({p.theme for p in met[:5]}) == 5
    assert record(page).run == 0
    assert record(page).best_run == 6


def test_a_chosen_difficulty_is_kept_and_the_list_counts_it():
    page = answer(solving_page()).do("puzzle_list")
    assert puzzle_list(page.state).counts[0] == ("", 1, len(built_in_puzzles()))
    hard = sum(p.difficulty == "hard" for p in built_in_puzzles())
    page.click("difficulty", "hard")
    assert puzzle_list(page.state).counts[0] == ("", 0, hard)
    assert puzzle(page.reopened("view=puzzles")).difficulty == "hard"


def test_a_missed_puzzle_comes_back_the_next_day():
    def next_six():
        return [puzzle(answer(page.do("next"))) for _ in range(6)]

    page = answer(solving_page(), right=False)
    missed = puzzle(page)
    assert missed not in next_six()
    page.wait(DAY)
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
    page = FakePage()
    done = replace(PuzzleRecord(), solved=frozenset(p.key for p in built_in_puzzles()))
    page.runner.state = replace(page.state, saved=page.saved._replace(puzzles=done))
    page.do("open", "puzzles", topic="queen")
    assert puzzle(page).theme == "queen"


def test_a_backup_carries_the_record_and_an_older_one_has_none():
    page = answer(answer(solving_page()).do("next"), right=False).do("leave_practice").do("export")
    (file,) = page.sent(SaveFile)
    assert record(FakePage().send(FileChosen(file.text.encode())).do("confirm")) == record(page)
    assert len(record(page).solved) == len(record(page).returns) == 1
    assert (
        read_backup((FIXTURES / "5c845e4/backup.json").read_bytes()).documents["puzzles"]
        == PuzzleRecord()
    )
