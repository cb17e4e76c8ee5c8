"""Puzzles that are made from the player's own mistakes."""

from dataclasses import replace

from hearts.engine.rules import CLASSIC, OMNIBUS
from hearts.features.puzzles import selection, solving
from hearts.features.puzzles.model import PuzzleAttempt, Task
from hearts.features.puzzles.own_mistakes import own_mistakes
from hearts.player import history
from hearts.ui.messages import Click, Tick
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.features.test_puzzles import answer, solving_page
from tests.saved_games import DAY, position


def make_move(page, right):
    """Make the hint's move, or the costliest."""
    advice = solving.explanation(page.think().state.mode).advice
    worst = max(advice.estimates, key=lambda move: advice.estimates[move].cost)
    for card in advice.choice if right else worst:
        page.send(Click(card))
    return page.do("pass").settle()


def due(page):
    """Return how many of the player's mistakes are due as puzzles."""
    return len(selection.mistakes_due(page.send(Tick()).state))


def test_the_costliest_come_back_as_they_were_seen_and_then_at_growing_intervals(finished):
    page = solving_page("own", MemoryStorage(finished))
    first, *others = own_mistakes(page.saved.history)
    assert page.board.view == first.view
    assert page.state.mode.task.puzzle is None
    assert due(page) == 3
    make_move(page, right=False)
    assert page.state.mode.is_right is False
    assert "costs about" in page.board.coach.advice
    for _ in others:
        make_move(page.click("next"), right=True)
        assert page.state.mode.is_right
    page.click("next")
    assert page.screen.name == "puzzles"
    assert due(page) == 0
    page.wait(DAY)
    assert due(page) == 1
    page.do("open", "puzzles", topic="own")
    assert page.state.mode.task.key == first.key
    make_move(page, right=True)
    due_each_day = [due(page.wait(DAY)) for _ in range(3)]
    assert due_each_day == [0, 2, 3]
    assert page.saved.puzzles.solved == frozenset()


def test_the_mixture_has_one_in_three_and_listing_them_replays_no_match(finished):
    page = solving_page(storage=MemoryStorage(finished))
    history.game_of.cache_clear()
    assert due(page) == 3
    assert history.game_of.cache_info().currsize == 0
    answer(answer(page).do("next")).do("next")
    assert page.state.mode.task.puzzle is None


def test_with_none_to_try_the_list_says_so():
    page = solving_page("own")
    assert page.screen.name == "puzzles"
    assert page.scene.words("puzzle.own_none") in page.markup


def own_pass(rules=CLASSIC):
    """Return a page that asks for a whole pass again, and the hint's cards."""
    page, task = FakePage(), Task("game.0.0", position(lambda r: r.passing, rules).view(0))
    page.runner.state = replace(page.state, mode=PuzzleAttempt(task, task.as_game(), "own", 0))
    return page, solving.explanation(page.send(Tick()).think().state.mode).advice.choice


def pass_cards(page, cards):
    """Pass those cards, and wait for the verdict."""
    for card in cards:
        page.send(Click(card))
    return page.do("pass").settle()


def test_a_card_that_the_best_pass_has_too_gets_no_cross():
    page, best = own_pass()
    lowest = sorted(page.board.view.hand - best, key=lambda card: card.rank)[:2]
    pass_cards(page, [min(best), *lowest])
    assert page.board.coach.advice.startswith("It was better to pass")
    assert {held.card for held in page.board.hand if held.answer is False} == set(lowest)
    assert {held.card for held in page.board.hand if held.hinted} == best


def test_a_hinted_pass_is_not_called_right():
    page, best = own_pass()
    pass_cards(page.do("hint"), best)
    assert page.board.coach.advice.startswith("With the hint: ")
    assert page.saved.puzzles.run == 0


def test_under_house_rules_there_is_a_way_out_and_the_rules_can_be_read():
    page, _ = own_pass(OMNIBUS)
    assert page.said.endswith("House rules apply.")
    assert page.buttons("leave_practice")
    assert "−10" in page.do("open", "so_far").scene.dialog.markup.make()
