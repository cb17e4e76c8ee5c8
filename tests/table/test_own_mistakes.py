from hearts.player import history
from hearts.player.own_mistakes import own_mistakes
from hearts.table.courses import DAY
from hearts.table.intents import Click
from hearts.table.puzzles import hint_of
from tests.fake_storage import MemoryStorage
from tests.table.sitting import Sitting
from tests.table.test_puzzles import answer, record


def attempt(table):
    return table.runner.table.attempt


def make(table, right):
    """The hint's move, or the costliest."""
    advice = hint_of(table.settle().runner.table, attempt(table)).advice
    worst = max(advice.estimates, key=lambda move: advice.estimates[move].cost)
    for card in advice.choice if right else worst:
        table.send(Click(card))
    return table.do("pass").settle()


def due(table):
    count = table.do("open", "puzzles").scene.quiz.library.mistakes_due
    table.do("close")
    return count


def test_the_costliest_come_back_as_they_were_seen_and_then_at_growing_intervals(finished):
    table = Sitting(MemoryStorage(finished)).do("puzzles", "own")
    first, *others = own_mistakes(table.runner.table.profile.saved.history)
    assert (table.scene.view, table.scene.quiz.difficulty, due(table)) == (first.view, None, 3)
    assert make(table, right=False).scene.quiz.right is False
    assert "costs about" in table.scene.counsel.advice
    for _ in others:
        assert make(table.do("next"), right=True).scene.quiz.right
    assert (table.do("next").dialog.screen, due(table)) == ("puzzles", 0)
    assert (due(table.wait(DAY)), attempt(table.do("puzzles", "own")).task.key) == (1, first.key)
    make(table, right=True)
    assert [due(table.wait(DAY)) for _ in range(3)] == [0, 2, 3]
    assert record(table).solved == frozenset()


def test_the_mixture_has_one_in_three_and_listing_them_replays_no_match(finished):
    table = Sitting(MemoryStorage(finished)).do("puzzles")
    history.game_of.cache_clear()
    assert (due(table), history.game_of.cache_info().currsize) == (3, 0)
    assert attempt(answer(answer(table).do("next")).do("next")).task.puzzle is None


def test_with_none_to_try_the_list_says_so():
    table = Sitting().do("puzzles", "own")
    assert (table.dialog.screen, table.scene.quiz.library.mistakes_due) == ("puzzles", 0)
