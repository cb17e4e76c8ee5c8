"""Who is shown at the table, how they react, and the settings of the look."""

import pytest

from hearts.engine.cards import DECK, QUEEN_OF_SPADES
from hearts.player.avatars import FACES
from hearts.player.settings import in_order
from hearts.ui.messages import Rename, SetChoice, SetSwitch
from tests.fake_page import FakePage
from tests.saved_games import last_card_of_a_match, own_turn, position, saved_game


@pytest.mark.parametrize("face", FACES)
def test_the_player_takes_any_face_and_no_two_seats_look_alike(face):
    scene = FakePage().send(SetChoice(face, "face")).reopened().scene
    seats = scene.board.seats
    assert seats[0].face == face
    assert len({seat.face for seat in seats}) == 4
    assert len({scene.words.name(seat) for seat in range(4)}) == 4


def test_a_players_own_names_come_before_the_default_ones():
    words = FakePage().send(Rename("Grandma E", 2)).scene.words
    assert [words.name(seat) for seat in range(4)] == ["You", "Lola", "Grandma E", "Nico"]


def test_the_queens_taker_flinches_and_her_points_arrive_with_the_trick():
    def queen_is_about_to_fall(current):
        return len(current.plays) % 4 == 3 and QUEEN_OF_SPADES in current.trick.cards

    page = FakePage(saved_game(position(queen_is_about_to_fall)))
    while not page.state.is_holding_trick:
        if page.board.phase.acting:
            page.move()
        else:
            page.wait(0.1)
    taker = page.board.view.tricks[-1].top.seat
    assert [s.mood for s in page.board.seats] == [
        "hurt" if seat == taker else "glad" for seat in range(4)
    ]
    assert QUEEN_OF_SPADES not in page.board.seats[taker].pile
    seats = page.wait(2).board.seats
    assert QUEEN_OF_SPADES in seats[taker].pile
    assert seats[taker].mood is None


def test_only_the_shooter_of_a_moon_looks_glad():
    board = FakePage(saved_game(last_card_of_a_match())).move().wait(2).board
    assert board.trick.highlight == "moon"
    assert [seat.mood for seat in board.seats] == ["glad", "hurt", "hurt", "hurt"]


def test_hidden_running_points_hide_the_piles_points_too():
    page = FakePage(saved_game(own_turn(2)))
    assert any(seat.points and seat.pile for seat in page.board.seats)
    seats = page.send(SetSwitch(False, "running_points")).board.seats
    assert {(seat.points, seat.pile) for seat in seats} == {(None, frozenset())}
    assert sum(seat.tricks for seat in seats) == 11


def suits_held(page):
    """Return the letters of the hand's suits, in the order shown."""
    return "".join(dict.fromkeys(name[1] for name in page.held()))


def test_the_order_of_suits_is_chosen_and_a_saved_order_keeps_its_meaning():
    page = FakePage(saved_game(own_turn(13), sort="hearts-first"))
    assert suits_held(page) == "HSDC"
    page.send(SetChoice("falling", "sort"))
    assert suits_held(page) == "HSDC"
    page.send(SetChoice("SHCD", "suits"))
    assert suits_held(page.reopened()) == "SHCD"


@pytest.mark.parametrize("missing", "CDSH")
def test_suits_alternate_in_colour_when_one_runs_out(missing):
    hand = frozenset(card for card in DECK if card.suit.letter != missing)
    suits = dict.fromkeys(card.suit.letter for card in in_order(hand, "rising"))
    assert [suit in "DH" for suit in suits] in ([True, False, True], [False, True, False])


def test_a_right_to_left_name_cannot_swap_places_with_its_score():
    words = FakePage().send(Rename("שרה", 1)).scene.words
    assert words("say.total", seat=1, total=12).startswith("\u2068שרה\u2069: 12")


def test_the_address_opens_home_once():
    page = FakePage(query="view=HOME&lang=es")
    assert page.screen.name == "home"
    assert page.scene.address == "?lang=es"
    assert page.reopened().screen is None
    assert FakePage(query="view=nowhere").screen is None
