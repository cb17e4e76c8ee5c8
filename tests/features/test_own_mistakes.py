"""Puzzles that are made from the player's own mistakes."""

from hearts.features.puzzles import selection, solving
from hearts.features.puzzles.own_mistakes import own_mistakes
from hearts.player import history
from hearts.ui.messages import Click, Tick
from tests.fake_storage import MemoryStorage
from tests.features.test_puzzles import answer, solving_page
from tests.saved_games import DAY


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
