import pytest

from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import Direction
from hearts.table.intents import Device
from tests.support import cards, round_of
from tests.table.sitting import Sitting, saved_game

DEAL = parse_deal("S:Q2.T98.7654.5432 AK3.765.AKQ.J987 T98.AKQJ.JT9.AKT J7654.432.832.Q6")
# The last to play to the ace of spades, with the queen and the two.
QUEEN_OR_TWO = Match.start(DEAL, direction=Direction.NONE).with_round(
    round_of(DEAL, "2C JC TC 6C AS 8S 4S")
)


def checked(match=QUEEN_OR_TWO):
    return Sitting(saved_game(match, check_play=True))


def own_plays(table):
    return [str(card) for seat, card in table.scene.view.plays if seat == 0]


def test_it_is_off_by_default():
    assert own_plays(Sitting(saved_game(QUEEN_OR_TWO)).press("2S")) == ["2C", "2S"]


@pytest.mark.parametrize(("then", "device"), [("2S", Device.MOUSE), ("QS", Device.KEYBOARD)])
def test_a_blunder_is_questioned_once_and_that_counts_as_help(then, device):
    table = checked().press("2S", device)
    assert (table.said, own_plays(table)) == ("Checking…", ["2C"])
    assert table.settle().said.startswith("Sure? The 2♠ costs about")
    assert (table.held("raised"), table.held("hinted"), table.game.helped) == (["2S"], [], True)
    assert own_plays(table.press(then, device)) == ["2C", then]


def test_a_sound_move_is_made_with_no_question_and_is_no_help():
    table = checked().press("QS").wait(0)
    assert (own_plays(table), table.game.helped) == (["2C", "QS"], False)


def test_a_move_that_is_taken_back_while_it_waits_is_not_made():
    table = checked().press("QS").press(None).think()
    assert (own_plays(table), table.scene.phase) == (["2C"], "play")


def test_a_bad_pass_is_questioned():
    deal = parse_deal("S:AKQ.432.7654.432 J32.765.AKQ.J987 T98.AKQJ.JT9.AKT 7654.T98.832.Q65")
    table = checked(Match.start(deal))
    assert table.do("pass").said == "Choose three cards first."
    table.press("2H").press("3H").press("4H").do("pass")
    assert table.settle().said.startswith("Sure? That pass costs about")
    assert table.do("pass").scene.view.passed == cards("2H 3H 4H")
