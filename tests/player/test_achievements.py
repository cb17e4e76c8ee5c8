"""Each achievement is earned by what its description says, and by nothing less."""

from random import Random

import pytest

from hearts.coach.grades import Mark
from hearts.coach.themes import Theme
from hearts.engine.cards import QUEEN_OF_SPADES, SPADES
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match, Standing
from hearts.i18n.texts import CATALOGUES
from hearts.links.dates import days_after
from hearts.player import achievements
from hearts.player.calendar import Calendar, Day
from hearts.player.game import Game
from hearts.player.move_grades import HandMarks
from hearts.player.recent_accuracy import RecentAccuracy
from hearts.player.statistics import Result, Statistics
from tests.support import played_out

FLAWLESS = HandMarks((Mark(0.0),) * 6)


@pytest.fixture(scope="module")
def hands():
    rng = Random(1)
    return [played_out(Match.start(shuffled_deal(rng)), rng) for _ in range(300)]


def hands_that_earn(name, hands):
    games = (Game(match, "casual") for match in hands)
    found = [
        game.match.round for game in games if name in achievements.earned_in_hand(game, 0, FLAWLESS)
    ]
    assert 0 < len(found) < len(hands) / 10
    return found


def test_every_achievement_has_a_name_and_a_description():
    for name in achievements.ACHIEVEMENTS:
        assert {f"achievement.{name}", f"achievement.{name}.about"} <= CATALOGUES["en"].keys()


def test_stopping_a_moon_takes_the_last_few_points_from_a_rival(hands):
    for played in hands_that_earn("moon_stopped", hands):
        assert 1 <= played.scores[0] <= 4
        assert played.scores[0] + max(played.scores) == 26


def test_an_escape_is_no_points_with_a_barely_guarded_queen(hands):
    for played in hands_that_earn("escape", hands):
        held = played.rewound(0).hands[0]
        assert played.scores[0] == 0
        assert QUEEN_OF_SPADES in held
        assert len(held & SPADES) <= 3


def test_flawless_needs_six_choices_that_cost_nothing_and_no_help(hands):
    def flawless(marks):
        return "flawless" in achievements.earned_in_hand(Game(hands[0], "casual"), 0, marks)

    assert flawless(FLAWLESS)
    assert not flawless(HandMarks((*FLAWLESS.marks[1:], Mark())))
    assert not flawless(HandMarks((*FLAWLESS.marks, Mark(0.1, Theme.QUEEN))))
    assert not flawless(FLAWLESS._replace(hinted=frozenset({3})))


def test_a_win_earns_achievements_by_the_scores_along_the_way(hands):
    last = next(m.round for m in hands if m.round.scores[0] == 0 and m.round.scores[1] > 13)

    def won(midway, helped=False):
        openings = Standing(), Standing(midway), Standing((midway[0], 99, 70, 70))
        return set(
            achievements.earned_in_match(
                Game(Match((last,) * 3, openings), "casual", helped=helped)
            )
        )

    assert won((20, 0, 30, 30)) == {"queenless", "feather"}
    assert won((30, 0, 30, 30)) == {"queenless", "comeback"}
    assert won((30, 0, 30, 30), helped=True) == set()


def test_runs_of_wins_hands_and_days_earn_their_achievements_on_time():
    statistics, accuracy, calendar, earned = Statistics(), RecentAccuracy(), Calendar(), {}
    for n in range(1, 31):
        statistics = statistics.plus(Result(f"g{n}", "strong", False, 1, 9, 30, 0, 1))
        accuracy = accuracy.plus(f"g{n}.0", FLAWLESS, helped=False)
        par = (1, 1, 1, 2 if n > 4 else 1)
        calendar = calendar.plus(
            Day(days_after("2026-12-20", n), "a", True, False, (1,) * 4, 9, par)
        )
        earned = (
            dict.fromkeys(achievements.earned_by_records(statistics, accuracy, calendar), n)
            | earned
        )
    assert earned == {
        "beat_strong": 1,
        "daily": 1,
        "three_wins": 3,
        "under_par": 5,
        "week": 7,
        "steady": 10,
        "like_strong": 20,
        "month": 30,
    }
