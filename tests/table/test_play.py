"""Turns, pacing and help."""

import pytest

from hearts.app.narration import move_events
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import OMNIBUS, Direction, Rules
from hearts.i18n.translator import Translator
from hearts.table.effects import Sound
from hearts.table.intents import Choose, Seen
from tests.support import DEAL, SUN_DEAL, card, cards, round_of
from tests.table.sitting import LINK, Sitting, own_turn, position, saved_game


def last_to_play():
    return position(lambda r: not r.passing and r.turn == 0 and len(r.plays) % 4 == 3)


def test_a_whole_match_is_played_counted_and_followed_by_another():
    sitting = Sitting(query="level=beginner").play_until("match-over")
    match = sitting.game.match
    assert [seat.total for seat in sitting.scene.seats] == list(match.standing.totals)
    assert max(match.standing.totals) >= 100
    assert len({played.deal for played in match.rounds}) == len(match.rounds)
    again = sitting.reopened().do("open", "statistics")
    assert again.scene.phase == "match-over"
    assert again.scene.panel.statistics.of("beginner", False).matches == 1
    assert again.do("close").do("next").scene.seats[0].total == 0


def test_whatever_is_shown_has_been_saved():
    sitting = Sitting(query="level=beginner")
    while not sitting.scene.phase.over:
        sitting.move() if sitting.scene.phase.acting else sitting.wait(0.7)
        assert sitting.reopened().game == sitting.game


def test_picks_are_kept_and_a_pass_needs_three():
    sitting = Sitting(query=LINK).press("AS").press("KS").press("2S").press("2S").do("pass")
    assert sitting.said == "Choose three cards first."
    sitting = sitting.reopened().settle()
    assert sitting.held("picked") == ["KS", "AS"]
    sitting.press("QC").do("pass")
    assert sitting.scene.view.passed == cards("AS KS QC")
    assert cards(sitting.held("received")) == sitting.game.match.round.passes[3]


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 0.96), ("normal", 0.6), ("fast", 0.3)])
def test_an_opponent_takes_its_time(pace, seconds):
    sitting = Sitting(query=f"pace={pace}&pass=none&{LINK}").press("2C")
    assert len(sitting.wait(seconds - 0.01).scene.trick) == 1
    assert len(sitting.wait(0.02).scene.trick) == 2


def test_the_instant_pace_has_no_pause_and_no_sound():
    sitting = Sitting(query=f"pace=instant&pass=none&{LINK}").press("2C").wait(0)
    assert (sitting.scene.phase, len(sitting.held())) == ("play", 12)
    assert not [effect for effect in sitting.effects if isinstance(effect, Sound)]


def test_a_finished_trick_stays_until_its_winner_takes_it():
    sitting = Sitting(saved_game(last_to_play())).move()
    winner = sitting.game.match.round.tricks[-1].top
    shown = sitting.wait(0.5).scene
    assert (shown.phase, len(shown.trick), shown.gathered_by) == ("wait", 4, None)
    assert [played.card for played in shown.trick if played.winning] == [winner.card]
    assert sitting.wait(0.55).scene.gathered_by == winner.seat
    assert sitting.wait(0.4).scene.trick == ()
    assert Sound("play") in sitting.effects


@pytest.mark.parametrize("away", ["dialog", "hidden"])
def test_play_waits_while_the_table_is_out_of_sight(away):
    sitting = Sitting(query=f"pass=none&{LINK}").press("2C")
    sitting.do("open", "keys") if away == "dialog" else sitting.send(Seen(False))
    assert (len(sitting.wait(60).think().scene.trick), sitting.alarm) == (1, None)
    assert sitting.do("close").send(Seen(True)).settle().scene.phase == "play"


def test_an_idle_table_asks_for_nothing_once_the_hint_and_the_grades_are_ready():
    sitting = Sitting(saved_game(own_turn(12))).do("hint").think()
    assert (len(sitting.held("hinted")), sitting.alarm) == (1, None)


def test_a_refusal_takes_the_prompts_place_until_the_next_move():
    sitting = Sitting(query=f"pass=none&{LINK}").press("AS")
    assert sitting.said == "The first trick must start with the 2♣."
    assert sitting.press("2C").settle().said.startswith("Your turn")


def test_a_hint_marks_the_match_and_goes_with_the_move_and_undo_returns():
    sitting = Sitting(saved_game(own_turn(12))).do("odds")
    assert sitting.scene.buttons.thinking
    assert cards(sitting.settle().held("figure")) == sitting.scene.view.legal
    assert sitting.game.helped
    before = sitting.game.match
    assert (sitting.move().settle().held("hinted"), sitting.scene.counsel.advice) == ([], "")
    answered = sitting.game.match
    assert sitting.do("undo").game.match == before
    assert sitting.move().settle().game.match == answered


def test_forced_cards_play_themselves_only_if_asked_to():
    sitting = Sitting(saved_game(own_turn(1))).settle()
    assert sitting.scene.phase == "play"
    assert sitting.send(Choose("play_forced", True)).settle().scene.phase == "round-over"


def test_a_settled_hand_can_be_finished():
    sitting = Sitting(query="pass=none&deal=" + SUN_DEAL)
    assert sitting.do("finish").scene.buttons.finish is None
    sitting.move().settle().do("finish")
    assert [seat.total for seat in sitting.scene.seats] == [0, 26, 26, 26]
    assert Sound("moon") in sitting.effects


@pytest.mark.parametrize(("passing", "told"), [("left-right-across-none", True), ("never", False)])
def test_a_hand_with_no_pass_is_announced(passing, told):
    match = Match.start(
        parse_deal(DEAL.replace("S:", "E:")), Rules(passing=passing), Direction.NONE
    )
    sitting = Sitting(saved_game(match)).settle()
    assert sitting.said.startswith("No passing this hand.") == told
    assert sitting.move().settle().said.startswith("Your turn")


def test_a_trick_with_the_queen_and_the_jack_names_both():
    deal = "S:.32.2.AKQJT98762 AKQJT98765432... .AKQJT987654..53 ..AKQJT9876543.4"
    before = round_of(parse_deal(deal), "2C 2S 5C 4C 3C JD AC", OMNIBUS)
    *_, taken = move_events(before, before.play(card("QS")), Translator("en"))
    assert taken == ("queen", "You take the Q♠ and the J♦: 3 points!")


def test_every_play_and_trick_is_said_once_and_in_order():
    sitting, heard = Sitting(query=f"lang=es&level=beginner&{LINK}"), {}
    while not sitting.scene.phase.over:
        sitting.move() if sitting.scene.phase.acting else sitting.wait(0.3)
        heard |= {(line.serial, line.text): None for line in sitting.scene.lines}
    told = [text for _, text in heard if "uega" in text.split(":")[0] or "lleva" in text]
    plays = [sitting.scene.words("say.play", seat=s, card=c) for s, c in sitting.game.view.plays]
    assert [text for index, text in enumerate(told) if index % 5 < 4] == plays
    assert len(told) == 65
