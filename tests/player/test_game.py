"""Picking cards to pass, undoing a card, and finishing a settled hand."""

from random import Random

import pytest

from hearts.ai.levels import choose
from hearts.engine.deal import parse_deal
from hearts.engine.errors import IllegalMoveError
from hearts.engine.match import Match
from hearts.engine.rules import Direction
from hearts.player.game import Game
from tests.support import DEAL, SUN_DEAL, card, cards, played_out, positions


def test_a_fourth_pick_is_refused_and_a_pick_can_be_put_back():
    game = Game(Match.start(parse_deal(DEAL)), "casual")
    for name in ("AS", "KS", "2S"):
        game = game.with_pick_toggled(card(name))
    with pytest.raises(IllegalMoveError):
        game.with_pick_toggled(card("2C"))
    assert game.with_pick_toggled(card("KS")).picks == cards("AS 2S")


def test_undo_goes_back_to_each_play_but_never_into_the_pass():
    history = list(positions(Match.start(parse_deal(DEAL)), Random(0), "casual"))
    own_turns = [m for m in history[4:-1] if m.round.turn == 0]
    game = Game(history[-1], "casual")
    for expected in reversed(own_turns):
        game = game.undone(skip_forced=False)
        assert game.match == expected
        assert game.helped
    assert game.undo_point(skip_forced=False) is None
    assert played_out(game.match, Random(1), "casual") == history[-1]


def test_undo_skips_cards_that_would_play_themselves():
    game = Game(played_out(Match.start(parse_deal(DEAL)), Random(0)), "casual")
    assert len(game.undone(skip_forced=True).view.legal) > 1


def test_finishing_is_offered_only_when_the_scores_are_certain():
    game = Game(Match.start(parse_deal(SUN_DEAL), direction=Direction.NONE), "casual")
    assert not game.can_finish
    for _ in range(4):
        turn = game.match.round.turn
        game = game.moved(turn, choose("beginner", game.match.view(turn)))
    assert game.finished().match.round.scores == (0, 26, 26, 26)
    assert game.finished().undone(skip_forced=False).match == game.match
