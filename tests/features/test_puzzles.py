import json
from dataclasses import replace

import pytest

from hearts.ai.advice import finish
from hearts.coach.themes import Theme
from hearts.features.puzzles import collection
from hearts.features.puzzles.collection import PuzzleTheme, built_in_puzzles
from hearts.features.puzzles.model import PuzzleAttempt, Task
from hearts.features.puzzles.selection import puzzle_list
from hearts.player.puzzle_record import INTERVALS, PuzzleRecord
from hearts.player.storage.backup import read_backup
from hearts.ui.effects import SaveFile
from hearts.ui.messages import Click, Device, FileChosen, KeyPress, MakeMove, Tick
from hearts.ui.narration import reasons_text
from hearts.ui.thinker import Thinker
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


def with_record(page, **fields):
    """Give the player a record of puzzles, and return the page."""
    saved = page.saved._replace(puzzles=PuzzleRecord(**fields))
    page.runner.state = replace(page.state, saved=saved)
    return page


def on_offer():
    """Return the puzzles that are not retired."""
    return [each for each in built_in_puzzles() if not each.is_retired]


def explained(page, right, wrong):
    """Return the coach's first sentence on why one card of the puzzle is better than another."""
    view, given = puzzle(page).position.view, puzzle(page).given
    why = finish(Thinker().why(view, given | {right}, given | {wrong}))
    return reasons_text(why.reasons[:1], page.scene.words)


def test_the_address_opens_on_an_easy_card_to_play():
    page = FakePage(query="view=puzzles")
    assert page.board.mode == "puzzle"
    assert page.board.phase == "play"
    assert puzzle(page).difficulty == "easy"
    assert page.screen is None
    assert page.notices == []
    assert page.board.coach.remark.startswith("Which card is best?")
    assert page.held("hinted") == page.held("figure") == []


@pytest.mark.parametrize("theme", PuzzleTheme)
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
    assert advice.startswith(at_once.partition(". ")[0])
    assert len(advice) > len(at_once)
    assert (puzzle(page).key in record(page).solved) == right


def test_every_equally_good_card_is_accepted():
    page, several = (
        FakePage(),
        [p for p in built_in_puzzles() if len(p.answers) > 1 and not p.given][::20],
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
    assert page.said.endswith("Pick the third one.")
    page.send(Click(one)).send(Click(other))
    assert set(page.held("picked")) == set(map(str, given | {other}))


def test_a_hint_shows_the_answer_and_the_puzzle_stays_unsolved():
    page = solving_page().do("hint").settle()
    assert page.held("hinted") == [str(puzzle(page).answer)]
    answer(page)
    assert page.board.coach.advice.startswith("With the hint: ")
    assert not page.board.coach.is_praise
    assert record(page).solved == set()
    assert record(page).rating < PuzzleRecord().rating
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


def test_the_puzzles_follow_the_rating_and_themes_take_turns():
    page, met, ratings = solving_page(), [], []
    for right in [True] * 12 + [False] * 3:
        met.append(puzzle(page))
        ratings.append(record(page).rating)
        answer(page, right).do("next")
    assert ratings[:13] == sorted(set(ratings[:13]))
    assert ratings[12] > ratings[13] > ratings[14]
    assert all(abs(p.rating - rating) <= 120 for p, rating in zip(met, ratings, strict=True))
    assert (met[0].difficulty, met[12].difficulty) == ("easy", "hard")
    assert len({p.theme for p in met[:6]}) >= 5
    assert (record(page).run, record(page).best_run) == (0, 12)


@pytest.mark.parametrize(
    ("met", "rated", "right", "after"),
    [(0, 1000, True, 1080), (0, 1000, False, 920), (50, 1400, True, 1029), (50, 1400, False, 997)],
)
def test_the_rating_moves_by_elos_formula_and_less_with_experience(met, rated, right, after):
    before = PuzzleRecord(solved=frozenset(map(str, range(met))))
    assert before.after_puzzle("key", rated, right, 0).rating == after


def test_only_a_first_answer_to_a_rated_puzzle_moves_the_rating():
    missed = PuzzleRecord().after_puzzle("key", 1000, False, 0)
    assert missed.after_puzzle("key", 1000, True, 1).rating == missed.rating
    assert missed.after_puzzle("retired", None, True, 1).rating == missed.rating
    assert missed.after_mistake("own", True, 1).rating == missed.rating


def test_the_list_shows_the_players_rating_and_the_puzzles():
    page = with_record(FakePage(), rating=1634).do("open", "puzzles").do("puzzle_list")
    assert "Your puzzle rating: 1634" in page.markup
    assert f"This puzzle is rated {puzzle(page).rating}." in page.markup


@pytest.mark.parametrize(("form", "difficulty"), [(0, "easy"), (3, "medium"), (8, "hard")])
def test_the_form_of_version_1_seeds_the_rating(form, difficulty):
    storage = saved_game(own_turn(9))
    fields = {"solved": [], "returns": {}, "run": 0, "best_run": 0, "form": form, "chosen": ""}
    storage["hearts.puzzles"] = json.dumps({"version": 1} | fields)
    page = solving_page(storage=storage)
    assert (record(page).rating, page.notices) == (1000 + 100 * form, [])
    assert puzzle(page).difficulty == difficulty
    rating = record(answer(page)).rating
    assert record(page.reopened()).rating == rating > 1000 + 100 * form


@pytest.mark.parametrize("rating", [-1, 10**9, "1500", 1500.5])
def test_an_impossible_rating_is_replaced_from_the_spare_copy(rating):
    storage = answer(solving_page()).storage
    data = json.loads(storage["hearts.puzzles"])
    storage["hearts.puzzles"] = json.dumps(data | {"rating": rating})
    kept = record(FakePage(storage))
    assert (kept.rating, sorted(kept.solved)) == (data["rating"], data["solved"])


def test_choosing_a_puzzle_reads_only_its_own_position(monkeypatch):
    codes, read_code = [], collection.read_code
    monkeypatch.setattr(collection, "read_code", lambda code: codes.append(code) or read_code(code))
    built_in_puzzles.cache_clear()
    page = solving_page().do("puzzle_list")
    assert codes == [puzzle(page).code]


def test_a_retired_puzzle_is_never_new_but_counts_as_solved_and_returns_when_due():
    solved, missed, *_ = (p for p in built_in_puzzles() if p.is_retired and not p.given)
    keys = frozenset(p.key for p in [solved, *on_offer()])
    returns = PuzzleRecord().after_puzzle(missed.key, None, False, 0).returns
    page = with_record(FakePage(), solved=keys, returns=returns).do("open", "puzzles")
    assert puzzle_list(page.state).counts[0] == ("", len(keys), len(keys))
    met = [puzzle(page), *(puzzle(answer(page).do("next")) for _ in range(5))]
    assert [p for p in met if p.is_retired] == [met[2]] == [missed]


def test_progress_can_open_the_puzzles_of_each_of_the_coachs_themes():
    assert [puzzle(solving_page(theme)).theme for theme in Theme] == list(Theme)


def test_a_shelf_with_none_of_the_chosen_difficulty_says_so():
    page = solving_page().do("puzzle_list").click("difficulty", "easy")
    assert "0 of 0" not in page.markup
    assert "None at this difficulty" in page.markup
    topics = {each.attributes.get("data-topic") for each in page.buttons("open")}
    assert "queen" in topics
    assert "score" not in topics


@pytest.mark.parametrize("theme", PuzzleTheme)
def test_a_right_answer_is_explained_against_the_best_wrong_card(theme):
    page = solving_page(theme)
    page.send(Click(puzzle(page).answer)).do("pass").settle()
    reason = explained(page, puzzle(page).answer, puzzle(page).best_wrong_card)
    assert reason in page.board.coach.advice
    assert theme not in ("moons", "shooting") or "moon" in reason


def test_a_wrong_answer_is_explained_against_the_card_chosen():
    page = set_on(FakePage(), by_key("bdab8582"))
    worst = max(puzzle(page).options, key=lambda card: (puzzle(page).cost_by_card[card], card))
    reason = explained(page, puzzle(page).answer, worst)
    assert reason != explained(page, puzzle(page).answer, puzzle(page).best_wrong_card)
    assert reason in page.send(Click(worst)).settle().board.coach.advice


def by_key(key):
    """Return the puzzle with that key."""
    return next(each for each in built_in_puzzles() if each.key == key)


@pytest.mark.parametrize(
    ("key", "phrase"),
    [
        ("0e1800da", "you lose this trick. The A♥ can win it"),
        ("bdab8582", "you keep the moon alive"),
        ("c23c0b75", "you lose this trick"),
        ("717f2a74", "no opponent can shoot the moon"),
        ("48ac499c", "Right: the K♠. That way you take the queen 15%"),
        ("6e1a544a", "Right: the 9♥. That way you are rid of the 9♥"),
        ("910202c4", "Right: the 9♥. That way you have no hearts left"),
        ("75bf9df1", "Right: the K♥. That way you are rid of the K♥"),
    ],
)
def test_the_reason_fits_the_position_and_the_card_asked_for(key, phrase):
    assert phrase in answer(set_on(FakePage(), by_key(key))).settle().board.coach.advice


def test_the_reason_for_an_equivalent_card_names_that_card():
    for each in (p for p in on_offer() if len(p.answers) > 1):
        page = set_on(FakePage(), each).send(Click(min(each.answers))).settle()
        if "you are rid of" in page.board.coach.advice:
            break
    name = page.board.coach.advice.partition(".")[0].removeprefix("Right: ")
    assert f"you are rid of {name}" in page.board.coach.advice


def test_a_puzzle_about_the_score_shows_the_totals_and_the_s_key_reads_them():
    page = solving_page("score")
    totals = puzzle(page).totals
    assert tuple(seat.total for seat in page.board.seats) == page.board.view.totals == totals
    assert "the game ends at 100" in page.board.coach.remark
    assert f"{totals[0]} in all" in page.send(KeyPress("s")).said
    assert "With these totals" in answer(page, right=False).board.coach.advice


@pytest.mark.parametrize("category", ["queen", "passing"])
def test_the_s_key_reads_the_points_before_and_after_the_answer(category):
    page = solving_page(category)
    assert " this hand." in page.send(KeyPress("s")).said
    assert " this hand." in answer(page).send(KeyPress("s")).said


def test_a_chosen_difficulty_is_kept_and_the_list_counts_it():
    page = answer(solving_page()).do("puzzle_list")
    assert puzzle_list(page.state).counts[0] == ("", 1, len(on_offer()))
    hard = sum(p.difficulty == "hard" for p in on_offer())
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
