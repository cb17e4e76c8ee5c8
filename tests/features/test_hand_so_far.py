"""*The hand so far*, and the badges of those who are out of a suit."""

import re

import pytest

from hearts.engine.cards import QUEEN_OF_SPADES, card_names
from hearts.engine.rules import Rules
from hearts.ui.messages import Click, KeyPress, Open, SetSwitch, WidthChanged
from tests.fake_page import FakePage
from tests.features.friends.known_cards import cards_in
from tests.features.friends.test_one_device import lobby
from tests.saved_games import own_turn, position, saved_game

# You hold no high spade, and West has no club.
DEAL = "S:432.432.432.A432 8765.8765.98765. QJT.JT9.JT.98765 AK9.AKQ.AKQ.KQJT"


def second_trick(**settings):
    """Return a page on the player's second turn, with the queen still out."""

    def is_second_turn(current):
        return current.turn == 0 and len(current.hands[0]) == 12

    match = position(is_second_turn, Rules(passing="never"), DEAL)
    assert QUEEN_OF_SPADES in match.view(0).unseen
    return FakePage(saved_game(match, **settings))


def dialog_of(page):
    return page.scene.dialog.markup.make()


def test_the_l_key_and_a_pile_open_the_tricks_with_the_newest_first():
    page = FakePage(saved_game(own_turn(9)))
    markup = dialog_of(page.send(KeyPress("l")))
    tricks = page.board.view.finished_tricks
    assert set(re.findall(r"card face-(\w\w)", markup)) == set(card_names(tricks[-1].cards))
    assert re.findall(r"</span>(\d+)</small>", markup) == ["4", "3", "2", "1"]
    assert dialog_of(page.do("close").click("open", "so_far")) == markup


def test_hidden_points_stay_hidden():
    page = FakePage(saved_game(own_turn(2))).do("open", "so_far")
    assert re.search(r"\+\d", dialog_of(page))
    assert not re.search(r"\+\d", page.send(SetSwitch(False, "running_points")).markup)


def test_the_counts_and_the_badges_go_with_the_setting():
    page = second_trick().do("open", "so_far")
    assert not re.search("void-badge|still-out", page.markup)
    page.send(SetSwitch(True, "tracker"))
    assert page.markup.count('aria-label="No clubs."') == 2
    assert "still-out" in page.markup


def test_the_queens_odds_are_folded_and_count_as_a_hint():
    page = second_trick().do("open", "so_far").settle()
    assert ("%" in dialog_of(page), page.game.helped) == (False, False)
    page.click("queen_odds").settle()
    percents = list(map(int, re.findall(r"(\d+)%", dialog_of(page))))
    assert len(percents) == 3
    assert 99 <= sum(percents) <= 101
    assert page.game.helped
    assert page.state.mode.marks(page.saved, page.game.id)


def test_there_are_no_odds_once_the_queen_is_played():
    page = FakePage(saved_game(own_turn(2))).do("open", "so_far")
    assert QUEEN_OF_SPADES not in page.board.view.unseen
    assert page.buttons("queen_odds") == []
    assert not page.do("queen_odds").game.helped


def docked(page):
    return page.send(WidthChanged(True)).send(KeyPress("l"))


def dock_of(page):
    return page.scene.dock.markup.make()


def test_in_a_wide_window_it_docks_and_play_goes_on():
    page = docked(FakePage(saved_game(own_turn(9))))
    assert (page.scene.dialog, page.scene.captures_back) == (None, False)
    assert page.send(KeyPress("h")).settle().held("hinted")
    page.move().settle()
    assert (page.board.phase, dock_of(page).count("trick-row")) == ("play", 5)
    page.send(KeyPress("u"))
    assert (len(page.held()), dock_of(page).count("trick-row")) == (9, 4)


@pytest.mark.parametrize("closing", [KeyPress("l"), KeyPress("Escape"), Click(Open("so_far"))])
def test_the_dock_closes_as_it_opened_or_by_escape(closing):
    assert docked(FakePage()).send(closing).scene.dock is None


def test_the_dock_outlasts_a_dialog_and_has_a_button_of_its_own():
    page = docked(FakePage()).do("open", "scores").click("back")
    assert page.click("close_dock").scene.dock is None


def test_it_moves_between_the_dock_and_a_dialog_with_the_windows_width():
    page = docked(FakePage()).send(WidthChanged(False))
    assert (page.scene.dock, page.scene.dialog.name) == (None, "so_far")
    page.send(WidthChanged(True))
    assert (page.scene.dock.name, page.scene.dialog) == ("so_far", None)


def test_odds_asked_for_between_turns_follow_the_play_until_the_players_move():
    match = position(lambda r: r.turn == 3, Rules(passing="never"), DEAL)
    page = docked(FakePage(saved_game(match))).click("queen_odds").settle()
    assert (page.board.phase, dock_of(page).count("%")) == ("play", 3)
    assert "%" not in dock_of(page.move().settle())


def test_friends_play_on_beside_the_dock_which_hides_the_pass_between_turns():
    device = docked(lobby().deal())
    while len(device.room.match.round.plays) < 8:
        if device.settle().board.phase == "wait":
            assert cards_in(device.scene) <= device.room.match.round.played
            assert "exchange" not in dock_of(device)
            device.click("uncover")
        device.move()
    assert "trick-row" in dock_of(device)
