"""Turns, pacing and help."""

import pytest

from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import OMNIBUS, Direction, Rules
from hearts.i18n.translator import Translator
from hearts.ui.effects import PlaySound
from hearts.ui.messages import SetSwitch, VisibilityChanged
from hearts.ui.narration import move_events
from tests.fake_page import FakePage
from tests.saved_games import LINK, own_turn, position, saved_game
from tests.support import DEAL, SUN_DEAL, card, cards, round_of


def last_to_play():
    """Return a match in which the player's card will finish the trick."""
    return position(lambda r: not r.passing and r.turn == 0 and len(r.plays) % 4 == 3)


def test_a_whole_match_is_played_counted_and_followed_by_another():
    page = FakePage(query="level=beginner").play_until("match-over")
    match = page.game.match
    assert [seat.total for seat in page.board.seats] == list(match.standing.totals)
    assert max(match.standing.totals) >= 100
    assert len({played.deal for played in match.rounds}) == len(match.rounds)
    again = page.reopened().do("open", "statistics")
    assert again.board.phase == "match-over"
    assert again.saved.statistics.of("beginner", False).matches == 1
    again.do("close").do("next")
    assert again.board.seats[0].total == 0


def test_whatever_is_shown_has_been_saved():
    page = FakePage(query="level=beginner")
    while not page.board.phase.over:
        if page.board.phase.acting:
            page.move()
        else:
            page.wait(0.7)
        assert page.reopened().game == page.game


def test_picks_are_kept_and_a_pass_needs_three():
    page = FakePage(query=LINK).press("AS").press("KS").press("2S").press("2S").do("pass")
    assert page.said == "Choose three cards first."
    page = page.reopened().settle()
    assert page.held("picked") == ["KS", "AS"]
    page.press("QC").do("pass")
    assert page.board.view.passed == cards("AS KS QC")
    assert cards(page.held("received")) == page.game.match.round.passes[3]


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 0.96), ("normal", 0.6), ("fast", 0.3)])
def test_an_opponent_takes_its_time(pace, seconds):
    page = FakePage(query=f"pace={pace}&pass=none&{LINK}").press("2C")
    page.wait(seconds - 0.01)
    assert len(page.board.trick.cards) == 1
    page.wait(0.02)
    assert len(page.board.trick.cards) == 2


def test_the_instant_pace_has_no_pause_and_no_sound():
    page = FakePage(query=f"pace=instant&pass=none&{LINK}").press("2C").wait(0)
    assert page.board.phase == "play"
    assert len(page.held()) == 12
    assert page.sent(PlaySound) == []


def test_a_finished_trick_stays_until_its_winner_takes_it():
    page = FakePage(saved_game(last_to_play())).move()
    winner = page.game.match.round.tricks[-1].top
    trick = page.wait(0.5).board.trick
    assert page.board.phase == "wait"
    assert len(trick.cards) == 4
    assert trick.gathered_by is None
    assert [played.card for played in trick.cards if played.winning] == [winner.card]
    page.wait(0.55)
    assert page.board.trick.gathered_by == winner.seat
    page.wait(0.4)
    assert page.board.trick.cards == ()
    assert PlaySound("play") in page.effects


@pytest.mark.parametrize("away", ["dialog", "hidden"])
def test_play_waits_while_the_table_is_out_of_sight(away):
    page = FakePage(query=f"pass=none&{LINK}").press("2C")
    if away == "dialog":
        page.do("open", "keys")
    else:
        page.send(VisibilityChanged(False))
    page.wait(60).think()
    assert len(page.board.trick.cards) == 1
    assert page.runner.wait.until is None
    assert page.runner.wait.job is None
    page.do("close").send(VisibilityChanged(True)).settle()
    assert page.board.phase == "play"


def test_an_idle_table_asks_for_nothing_once_the_hint_and_the_grades_are_ready():
    page = FakePage(saved_game(own_turn(12))).do("hint").think()
    assert len(page.held("hinted")) == 1
    assert page.alarm is None


def test_a_refusal_takes_the_prompts_place_until_the_next_move():
    page = FakePage(query=f"pass=none&{LINK}").press("AS")
    assert page.said == "The first trick must start with the 2♣."
    page.press("2C").settle()
    assert page.said.startswith("Your turn")


def test_a_hint_marks_the_match_and_goes_with_the_move_and_undo_returns():
    page = FakePage(saved_game(own_turn(12))).do("odds")
    assert page.board.buttons.is_thinking
    page.settle()
    assert cards(page.held("figure")) == page.board.view.legal
    assert page.game.helped
    before = page.game.match
    page.move().settle()
    assert page.held("hinted") == []
    assert page.board.coach.advice == ""
    answered = page.game.match
    page.do("undo")
    assert page.game.match == before
    page.move().settle()
    assert page.game.match == answered


def test_forced_cards_play_themselves_only_if_asked_to():
    page = FakePage(saved_game(own_turn(1))).settle()
    assert page.board.phase == "play"
    page.send(SetSwitch(True, "play_forced")).settle()
    assert page.board.phase == "round-over"


def test_a_settled_hand_can_be_finished():
    page = FakePage(query="pass=none&deal=" + SUN_DEAL)
    page.do("finish")
    assert page.board.buttons.finish is None
    page.move().settle().do("finish")
    assert [seat.total for seat in page.board.seats] == [0, 26, 26, 26]
    assert PlaySound("moon") in page.effects


@pytest.mark.parametrize(("passing", "told"), [("left-right-across-none", True), ("never", False)])
def test_a_hand_with_no_pass_is_announced(passing, told):
    match = Match.start(
        parse_deal(DEAL.replace("S:", "E:")), Rules(passing=passing), Direction.NONE
    )
    page = FakePage(saved_game(match)).settle()
    assert page.said.startswith("No passing this hand.") == told
    page.move().settle()
    assert page.said.startswith("Your turn")


def test_a_trick_with_the_queen_and_the_jack_names_both():
    deal = "S:.32.2.AKQJT98762 AKQJT98765432... .AKQJT987654..53 ..AKQJT9876543.4"
    before = round_of(parse_deal(deal), "2C 2S 5C 4C 3C JD AC", OMNIBUS)
    *_, taken = move_events(before, before.play(card("QS")), Translator("en"))
    assert taken == ("queen", "You take the Q♠ and the J♦: 3 points!")


def test_every_play_and_trick_is_said_once_and_in_order():
    page, heard = FakePage(query=f"lang=es&level=beginner&{LINK}"), {}
    while not page.board.phase.over:
        if page.board.phase.acting:
            page.move()
        else:
            page.wait(0.3)
        heard |= {(line.serial, line.text): None for line in page.board.announcements}
    told = [text for _, text in heard if "uega" in text.split(":")[0] or "lleva" in text]
    plays = [page.scene.words("say.play", seat=s, card=c) for s, c in page.game.view.plays]
    assert [text for index, text in enumerate(told) if index % 5 < 4] == plays
    assert len(told) == 65
