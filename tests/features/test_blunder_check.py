import pytest

from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import Direction
from hearts.ui.messages import Device
from tests.fake_page import FakePage
from tests.saved_games import saved_game
from tests.support import cards, round_of

DEAL = parse_deal("S:Q2.T98.7654.5432 AK3.765.AKQ.J987 T98.AKQJ.JT9.AKT J7654.432.832.Q6")
# The last to play to the ace of spades, with the queen and the two.
QUEEN_OR_TWO = Match.start(DEAL, direction=Direction.NONE).with_round(
    round_of(DEAL, "2C JC TC 6C AS 8S 4S")
)


def checked(match=QUEEN_OR_TWO):
    """Return a page with *Check my play* turned on."""
    return FakePage(saved_game(match, check_play=True))


def own_plays(page):
    """Return the names of the cards that the player has played."""
    return [str(card) for seat, card in page.board.view.plays if seat == 0]


def test_it_is_off_by_default():
    assert own_plays(FakePage(saved_game(QUEEN_OR_TWO)).press("2S")) == ["2C", "2S"]


@pytest.mark.parametrize(("then", "device"), [("2S", Device.MOUSE), ("QS", Device.KEYBOARD)])
def test_a_blunder_is_questioned_once_and_that_counts_as_help(then, device):
    page = checked().press("2S", device)
    assert page.said == "Checking…"
    assert own_plays(page) == ["2C"]
    page.settle()
    assert page.said.startswith("Are you sure? The 2♠ costs about")
    assert page.held("raised") == ["2S"]
    assert page.held("hinted") == []
    assert page.game.helped
    page.press(then, device)
    assert own_plays(page) == ["2C", then]


def test_a_sound_move_is_made_with_no_question_and_is_no_help():
    page = checked().press("QS").wait(0)
    assert own_plays(page) == ["2C", "QS"]
    assert not page.game.helped


def test_a_move_that_is_taken_back_while_it_waits_is_not_made():
    page = checked().press("QS").press(None).think()
    assert own_plays(page) == ["2C"]
    assert page.board.phase == "play"


def test_a_bad_pass_is_questioned():
    deal = parse_deal("S:AKQ.432.7654.432 J32.765.AKQ.J987 T98.AKQJ.JT9.AKT 7654.T98.832.Q65")
    page = checked(Match.start(deal))
    page.do("pass")
    assert page.said == "Choose three cards first."
    page.press("2H").press("3H").press("4H").do("pass")
    page.settle()
    assert page.said.startswith("Are you sure? That pass costs about")
    page.do("pass")
    assert page.board.view.passed == cards("2H 3H 4H")
