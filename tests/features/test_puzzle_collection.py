"""The puzzles that ship: their number, their form, and the standard that they were mined to."""

from collections import Counter
from dataclasses import replace
from random import Random
from zlib import crc32

import pytest

from hearts.ai.advice import finish
from hearts.ai.position import representative_card, table_of
from hearts.coach.mechanisms import VAGUE
from hearts.coach.results import Cause
from hearts.engine.view_json import read_view, write_view
from hearts.features.puzzles.collection import Puzzle, PuzzleTheme, built_in_puzzles
from hearts.features.puzzles.explanations import is_about_passing
from hearts.ui.thinker import Thinker
from training.find_puzzles import Miner, rechecked
from training.puzzle_candidates import Candidate
from training.puzzle_judges import explanation_of

ON_OFFER = [puzzle for puzzle in built_in_puzzles() if not puzzle.is_retired]
PENALTIES = {Cause.QUEEN, Cause.HEARTS}
CAUSES = {
    "queen": {Cause.QUEEN},
    "moons": {Cause.RIVAL_MOON},
    "shooting": {Cause.OWN_MOON},
    "score": {Cause.MATCH},
    "passing": set(Cause) - {Cause.NONE},
}


def sample(theme, count):
    """Return some of a theme's puzzles that are on offer."""
    return Random(theme).sample([puzzle for puzzle in ON_OFFER if puzzle.theme == theme], count)


def test_there_are_enough_of_every_theme_and_difficulty():
    assert len(ON_OFFER) >= 1000
    assert min(Counter(puzzle.difficulty for puzzle in ON_OFFER).values()) >= 200
    assert sum(puzzle.difficulty == "hard" for puzzle in ON_OFFER) >= 250
    themes = Counter(puzzle.theme for puzzle in ON_OFFER)
    assert min(themes[theme] for theme in PuzzleTheme) >= 40


def test_every_puzzle_of_version_1_keeps_its_key():
    keys = " ".join(puzzle.key for puzzle in built_in_puzzles()[:315])
    assert crc32(keys.encode()) == 0x29A97C88


def test_no_two_share_a_key_and_each_line_is_written_as_it_is_read():
    assert len({puzzle.key for puzzle in built_in_puzzles()}) == len(built_in_puzzles())
    assert all(Puzzle.parse(puzzle.line) == puzzle for puzzle in built_in_puzzles())


@pytest.mark.slow
def test_each_is_a_possible_position_that_a_guess_usually_fails():
    for puzzle in built_in_puzzles():
        view = puzzle.position.view
        assert read_view(write_view(view)) == view
        assert view.passing or view.next_seat in (None, view.seat)
        assert replace(puzzle, code=puzzle.position.code) == puzzle
        assert puzzle.answer in puzzle.answers
        assert 2 * len(puzzle.answers) <= len(puzzle.options)


def test_each_has_one_answer_and_equivalent_cards_have_one_figure():
    for puzzle in ON_OFFER:
        table = table_of(puzzle.position.view)
        assert {representative_card(table, card) for card in puzzle.answers} == {puzzle.answer}
        assert puzzle.cost_by_card[puzzle.best_wrong_card] >= 1.2
        for card, figure in puzzle.cost_by_card.items():
            assert puzzle.cost_by_card[representative_card(table, card)] == figure


def test_a_puzzle_about_the_score_has_totals_that_hands_could_add_up_to():
    for puzzle in ON_OFFER:
        assert sum(puzzle.totals) % 26 == 0
        assert max(puzzle.totals) in range(85 if puzzle.theme == "score" else 0, 100)


def test_difficulty_means_what_the_docs_say():
    for puzzle in ON_OFFER[::10]:
        assert Candidate.at(puzzle.position).difficulty(puzzle.answer) == puzzle.difficulty


@pytest.mark.parametrize("count", [2, pytest.param(12, marks=pytest.mark.slow)])
@pytest.mark.parametrize("theme", PuzzleTheme)
def test_the_page_finds_a_specific_reason_whose_cause_is_the_themes(theme, count):
    for puzzle in sample(theme, count):
        right, wrong = (puzzle.given | {card} for card in (puzzle.answer, puzzle.best_wrong_card))
        why = finish(Thinker().why(puzzle.position.view, right, wrong))
        assert why.cause in CAUSES.get(theme, PENALTIES), puzzle.line
        assert why.reasons[0].kind not in VAGUE, puzzle.line
        assert not puzzle.given or is_about_passing(why.reasons[0], puzzle.answer), puzzle.line


def test_the_miner_sees_the_explanation_that_the_page_will():
    for puzzle in sample("score", 2):
        right, wrong = frozenset({puzzle.answer}), frozenset({puzzle.best_wrong_card})
        assert explanation_of(puzzle) == finish(Thinker().why(puzzle.position.view, right, wrong))


@pytest.mark.slow
def test_the_hint_agrees_with_a_sample():
    for puzzle in [each for each in ON_OFFER if not each.given][::30]:
        chosen = finish(Thinker().best(puzzle.position.view)).advice.choice
        assert chosen <= puzzle.answers, puzzle.line


def test_judging_again_retires_a_puzzle_whose_answer_is_wrong():
    sound = next(p for p in ON_OFFER if p.theme == "endings" and len(p.answers) == 1)
    figures = ("*" if card == sound.best_wrong_card else "2" for card in sound.options)
    assert rechecked(sound) == sound
    assert rechecked(replace(sound, costs=",".join(figures))).is_retired


@pytest.mark.slow
def test_the_miner_finds_puzzles_of_the_difficulty_asked_for_and_none_twice():
    found = Miner([], ["easy"]).puzzles_in_round(1, 2)
    assert {puzzle.difficulty for puzzle in found} == {"easy"}
    again = Miner(found, ["easy"]).puzzles_in_round(1, 2)
    assert not {puzzle.key for puzzle in found} & {puzzle.key for puzzle in again}
