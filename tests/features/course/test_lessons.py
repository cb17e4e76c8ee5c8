"""The lessons' cards, against the engine and the coach's long search."""

from functools import cache

import pytest

from hearts.ai.advice import finish
from hearts.coach.measure import best_move, measure_costs
from hearts.coach.themes import Theme
from hearts.coach.verdicts import is_mistake
from hearts.engine.cards import HEARTS, QUEEN_OF_SPADES
from hearts.features.course.lessons import Harm, chapters, lessons
from hearts.features.course.script import after_move, recommended
from hearts.features.puzzles.collection import PuzzleTheme
from hearts.player.settings import LANGUAGES
from tests.features.course.student import every_turn, main_line, open_moves
from tests.support import ROOT

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)


def turns_of(lesson, walk=every_turn):
    """Return the turns that ask for a move, each with a position."""
    found = (each for exercise in lesson.exercises for each in walk(exercise))
    return [(turn, match) for turn, match in found if turn.branches]


@cache
def mistakes_in(view, moves):
    costs = finish(measure_costs(finish(best_move(view)), moves))
    return {move for move in moves if is_mistake(costs[move].cost, view.variant.unit)}


def takers(match):
    return [seat for seat, points in enumerate(match.round.points) if points]


def last_taker(match):
    assert not match.round.trick
    return match.round.tricks[-1].top.seat


def has_suffered(harm, before, after):
    """Return whether that harm has come to the player between the two positions."""
    match harm:
        case Harm.TAKES_TRICK:
            return last_taker(after) == 0
        case Harm.LOSES_TRICK:
            return last_taker(after) != 0
        case Harm.TAKES_POINTS:
            return after.round.points[0] > before.round.points[0] + 1  # Its sentence is plural.
        case Harm.LOSES_MOON:
            return takers(before) == [0] and len(takers(after)) > 1
        case Harm.ALLOWS_MOON:
            return after.round.shooter not in (None, 0)
        case Harm.LOSES_GAME:
            return after.over and not after.standing.won(0)
        case Harm.MISSES_WIN:
            return after.round.over and not after.over


def test_there_are_twelve_lessons_in_three_chapters():
    assert [len(chapter.lessons) for chapter in chapters()] == [4, 4, 4]
    assert [lesson.number for lesson in lessons()] == list(range(1, 13))


def test_each_theme_of_mistakes_has_one_lesson():
    assert sorted(theme for lesson in lessons() for theme in lesson.mends) == sorted(Theme)


def test_the_first_lessons_use_only_a_few_cards():
    starts = (exercise.start for lesson in lessons()[:2] for exercise in lesson.exercises)
    assert max(len(match.view(0).hand) for match in starts) <= 3


@each_lesson
def test_its_puzzles_and_its_guide_exist(lesson):
    assert lesson.puzzles in list(PuzzleTheme)
    for language in LANGUAGES:
        guide = ROOT / f"hearts/i18n/texts/{language}/{lesson.guide.guide}.html"
        assert f'id="{lesson.guide.section}"' in guide.read_text()


@each_lesson
def test_every_branch_is_legal_and_leaves_a_right_move(lesson):
    used = set()
    for turn, match in turns_of(lesson):
        assert 0 in match.round.awaited
        assert turn.branch_for(recommended(turn, match.view(0).legal)).harm is None
        for move, _ in open_moves(turn, match):
            after_move(match, turn, move)
            used.add((turn.key, move))
    written = {
        (turn.key, move)
        for turn, _ in turns_of(lesson)
        for branch in turn.branches
        for move in branch.moves
    }
    assert used == written


@each_lesson
def test_every_harm_follows_from_the_wrong_card_and_not_from_the_right_one(lesson):
    harms = 0
    for turn, match in turns_of(lesson):
        right = after_move(match, turn, recommended(turn, match.view(0).legal))
        for move, branch in open_moves(turn, match):
            if branch.harm:
                harms += 1
                assert has_suffered(branch.harm, match, after_move(match, turn, move)), turn.key
                assert not has_suffered(branch.harm, match, right), turn.key
    assert harms >= 2


@each_lesson
def test_in_the_last_exercise_every_card_is_right_or_shows_its_harm(lesson):
    last = lesson.exercises[-1]
    assert any(branch.harm for turn in last.turns for branch in turn.branches)
    for turn, match in every_turn(last):
        assert {min(move) for move, _ in open_moves(turn, match)} == match.view(0).legal


@each_lesson
def test_the_long_search_finds_no_right_card_a_mistake_and_every_wrong_card_one(lesson):
    for turn, match in turns_of(lesson, main_line):
        view, moves = match.view(0), dict(open_moves(turn, match))
        if len(view.legal) == 1:
            continue
        wrong = {move for move, branch in moves.items() if branch.harm}
        if not lesson.shows_points:  # Only the trick is at stake, since every point has gone.
            assert view.played >= HEARTS | {QUEEN_OF_SPADES}
            wrong = set()
        assert mistakes_in(view, tuple(moves)) == wrong, turn.key


@each_lesson
def test_no_harm_comes_from_a_second_mistake_that_is_made_for_the_player(lesson):
    for turn, match in turns_of(lesson, main_line):
        for move, branch in open_moves(turn, match):
            if not branch.harm:
                continue
            line = after_move(match, turn, move).round
            for at in range(len(match.round.plays) + 1, len(line.plays)):
                seat, card = line.plays[at]
                view = match.with_round(line.rewound(at)).view(0)
                if seat == 0 and len(view.legal) > 1:
                    assert not mistakes_in(view, (frozenset({card}),)), turn.key
