"""Matches and marks read back from the short text that they are saved as."""

from random import Random

import pytest

from hearts.coach.grades import Mark
from hearts.coach.themes import Theme
from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import SWITCHES, Direction, Rules
from hearts.player import history
from hearts.player.game import Game
from hearts.player.move_grades import HandMarks, hand_marks
from tests.support import cards, played_out


def finished_line(seed):
    rng = Random(seed)
    rules = Rules(limit=40, **{name: rng.random() < 0.5 for name in SWITCHES})
    match = played_out(Match.start(shuffled_deal(rng), rules, rng.choice(list(Direction)[:4])), rng)
    while not match.over:
        match = played_out(match.next_round(shuffled_deal(rng)), rng)
    return match, history.with_match((), Game(match, "casual", id="a1"), 5)[0]


@pytest.mark.parametrize("seed", range(8))
def test_a_match_comes_back_whole_from_its_line_under_any_rules(seed):
    match, line = finished_line(seed)
    assert history.game_of(line).match == match
    assert history.read_entry(line).totals == match.standing.totals


def test_an_altered_line_gives_a_legal_match_or_none():
    rng, (_, line) = Random(1), finished_line(1)
    start = line.rindex(";", 0, -1) + 1
    games = []
    for _ in range(150):
        at = rng.randrange(start, len(line))
        games.append(history.game_of(line[:at] + rng.choice("aZ39|;/ ") + line[at + 1 :]))
    assert games.count(None) > 130


def test_marks_come_back_from_their_text():
    marks = (Mark(4.2, Theme.PASSING, cards("AS KS 2C")), Mark(), Mark(0.0), Mark(0.3, Theme.QUEEN))
    hand = HandMarks(marks, frozenset({0, 13}), frozenset({2}))
    assert hand_marks(hand.text()) == hand
