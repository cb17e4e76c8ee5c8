from collections import Counter
from dataclasses import replace

import pytest

from hearts.ai.advice import finish
from hearts.ai.position import representative_card, table_of
from hearts.ai.search import advise
from hearts.engine.view_json import read_view, write_view
from hearts.features.puzzles.collection import built_in_puzzles


def test_each_is_a_possible_position_that_a_guess_usually_fails():
    assert len({puzzle.key for puzzle in built_in_puzzles()}) == len(built_in_puzzles())
    for puzzle in built_in_puzzles():
        view = puzzle.position.view
        assert read_view(write_view(view)) == view
        assert view.passing or view.next_seat in (None, view.seat)
        assert replace(puzzle, code=puzzle.position.code) == puzzle
        assert puzzle.answer in puzzle.answers
        assert 2 * len(puzzle.answers) <= len(puzzle.options)


def test_equivalent_cards_have_one_figure():
    for puzzle in built_in_puzzles():
        table = table_of(puzzle.position.view)
        for card, figure in puzzle.cost_by_card.items():
            assert puzzle.cost_by_card[representative_card(table, card)] == figure


@pytest.mark.slow
def test_the_hint_agrees_with_a_sample():
    for puzzle in built_in_puzzles()[::12]:
        chosen = finish(advise(puzzle.position.view)).choice
        assert chosen & puzzle.answers, puzzle.line


def test_there_are_enough_of_every_theme_and_difficulty():
    assert len(built_in_puzzles()) >= 300
    assert min(Counter(puzzle.theme for puzzle in built_in_puzzles()).values()) >= 30
    assert min(Counter(puzzle.difficulty for puzzle in built_in_puzzles()).values()) >= 40
