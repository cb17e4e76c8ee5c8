from dataclasses import replace
from random import Random

import pytest

from hearts.ai.levels import choose
from hearts.app.game import Game
from hearts.app.session import OvertakenError, Session
from hearts.app.statistics import Result, Statistics
from hearts.engine.deal import parse_deal
from hearts.engine.errors import IllegalMoveError
from hearts.engine.match import Match
from hearts.engine.rules import Direction
from tests.app.playing import advance, finish_match, under_way
from tests.support import DEAL, SUN_DEAL, MemoryStorage, card, cards, played_out, positions

LINK = "?pass=none&deal=" + DEAL.replace(" ", "+")


def test_every_move_and_pick_is_saved():
    storage = MemoryStorage()
    session = Session(storage)
    session.update(session.game.toggled(min(session.game.view.hand)))
    for seed in range(70):
        assert Session(storage).progress == session.progress
        advance(session, 1, seed)


def test_a_fourth_pick_is_refused_and_a_pick_can_be_put_back():
    game = Game(Match.start(parse_deal(DEAL)), "casual")
    for name in ("AS", "KS", "2S"):
        game = game.toggled(card(name))
    with pytest.raises(IllegalMoveError):
        game.toggled(card("2C"))
    assert game.toggled(card("KS")).picks == cards("AS 2S")


def test_undo_goes_back_to_each_play_but_never_into_the_pass():
    history = list(positions(Match.start(parse_deal(DEAL)), Random(0), "casual"))
    own_turns = [m for m in history[4:-1] if m.round.turn == 0]
    game = Game(history[-1], "casual")
    for expected in reversed(own_turns):
        game = game.undone(skip_forced=False)
        assert (game.match, game.helped) == (expected, True)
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


def test_a_replay_is_saved_and_leaves_the_match_alone():
    storage, session = under_way(60)
    match = session.game
    session.update(match.replay_of(0))
    advance(session, 56, seed=9)
    reopened = Session(storage)
    assert (reopened.game.kind, reopened.game.phase) == ("replay", "round-over")
    reopened.carry_on()
    assert reopened.game == match


def test_a_link_starts_at_once_and_a_reload_resumes_it():
    storage = MemoryStorage()
    Session(storage)
    session = advance(Session(storage, LINK + "&level=strong"), 6)
    assert (session.game.match.round.deal, session.game.level) == (parse_deal(DEAL), "strong")
    again = Session(storage, LINK)
    assert (again.game, again.offered_link) == (session.game, None)


def test_no_address_replaces_a_match_under_way():
    storage, session = under_way()
    saved = storage["hearts.match"]
    assert Session(storage, LINK).offered_link.deal == parse_deal(DEAL)
    assert Session(storage, LINK[:-1]).link_error.reason == "deal_size"
    assert Session(storage, "?level=master").game == session.game
    assert storage["hearts.match"] == saved


def test_address_settings_are_used_but_not_saved():
    storage = MemoryStorage()
    session = Session(storage, "?lang=ES-mx&pace=instant&level=nonsense")
    session.change_settings(felt="blue")
    assert (session.settings.language, session.settings.level) == ("es", "casual")
    assert (Session(storage).settings.pace, Session(storage).settings.felt) == ("normal", "blue")


def test_a_stale_tab_follows_and_never_overwrites():
    storage, first = under_way()
    stale = Session(storage)
    advance(first, 3)
    with pytest.raises(OvertakenError):
        advance(stale, 1)
    assert stale.game == first.game == Session(storage).game


def test_an_older_save_that_lands_late_is_put_right():
    storage, session = under_way()
    older = storage["hearts.match"]
    advance(session, 2)
    storage["hearts.match"] = older
    assert not session.refresh()
    assert Session(storage).game == session.game


def test_a_match_counts_once_whatever_is_reloaded():
    storage = MemoryStorage()
    session = finish_match(Session(storage))
    totals, match = session.statistics.of("casual", False), session.game.match
    assert (totals.matches, totals.hands, totals.points) == (
        1,
        len(match.rounds),
        match.standing.totals[0],
    )
    storage["hearts.match"] = storage["hearts.match.previous"]  # As if it died before the mark.
    assert Session(storage).statistics == session.statistics
    Session(storage).reset_statistics()
    assert Session(storage).statistics == Statistics()


def test_helped_matches_are_told_apart():
    session = Session(MemoryStorage())
    session.update(replace(session.game, helped=True))
    advance(session, 5000)
    assert [session.statistics.of("casual", helped).matches for helped in (False, True)] == [0, 1]


def test_ten_thousand_matches_keep_exact_totals_in_bounded_space():
    storage, statistics = MemoryStorage(), Statistics()
    for number in range(10_000):
        place = 1 if number % 10 < 3 else 4
        statistics = statistics.plus(Result(f"{number:012x}", "strong", False, place, 9, 61, 1, 2))
    session = Session(storage)
    session.restore(session.backup()._replace(statistics=statistics))
    totals = Session(storage).statistics.of("strong", False)
    assert (totals.places, totals.points, totals.best_streak) == ((3000, 0, 0, 7000), 610_000, 3)
    assert sum(map(len, storage.values())) < 20_000
