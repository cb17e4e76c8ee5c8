"""Who is shown at the table, how they react, and the settings of the look."""

import pytest

from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.player.avatars import FACES
from hearts.table.intents import Choose, Rename
from tests.table.sitting import Sitting, last_card_of_a_match, own_turn, position, saved_game


@pytest.mark.parametrize("face", FACES)
def test_the_player_takes_any_face_and_no_two_seats_look_alike(face):
    scene = Sitting().send(Choose("face", face)).reopened().scene
    assert scene.seats[0].face == face
    assert len({seat.face for seat in scene.seats}) == 4
    assert len({scene.words.name(seat) for seat in range(4)}) == 4


def test_a_players_own_names_come_before_the_casts():
    words = Sitting().send(Rename(2, "Grandma E")).scene.words
    assert [words.name(seat) for seat in range(4)] == ["You", "Lola", "Grandma E", "Nico"]


def test_the_queens_taker_flinches_and_her_points_arrive_with_the_trick():
    def queen_is_about_to_fall(current):
        return len(current.plays) % 4 == 3 and QUEEN_OF_SPADES in current.trick.cards

    sitting = Sitting(saved_game(position(queen_is_about_to_fall)))
    while not sitting.runner.table.holding:
        sitting.move() if sitting.scene.phase.acting else sitting.wait(0.1)
    taker = sitting.scene.view.tricks[-1].top.seat
    assert [s.mood for s in sitting.scene.seats] == [
        "hurt" if seat == taker else "glad" for seat in range(4)
    ]
    assert QUEEN_OF_SPADES not in sitting.scene.seats[taker].pile
    seats = sitting.wait(2).scene.seats
    assert (QUEEN_OF_SPADES in seats[taker].pile, seats[taker].mood) == (True, None)


def test_a_moon_gladdens_its_shooter_alone():
    scene = Sitting(saved_game(last_card_of_a_match())).move().wait(2).scene
    assert (scene.moment, [s.mood for s in scene.seats]) == ("moon", ["glad", *["hurt"] * 3])


def test_hidden_running_points_hide_the_piles_points_too():
    sitting = Sitting(saved_game(own_turn(2)))
    assert any(seat.points and seat.pile for seat in sitting.scene.seats)
    seats = sitting.send(Choose("running_points", False)).scene.seats
    assert {(seat.points, seat.pile) for seat in seats} == {(None, frozenset())}
    assert sum(seat.tricks for seat in seats) == 11


def suits_held(sitting):
    return "".join(dict.fromkeys(name[1] for name in sitting.held()))


def test_the_order_of_suits_is_chosen_and_a_saved_order_keeps_its_meaning():
    sitting = Sitting(saved_game(own_turn(13), sort="hearts-first"))
    assert suits_held(sitting) == "HSDC"
    assert suits_held(sitting.send(Choose("sort", "falling"))) == "HSDC"
    assert suits_held(sitting.send(Choose("suits", "SHCD")).reopened()) == "SHCD"


def test_a_first_visit_seats_the_level_chosen_but_a_match_under_way_keeps_its_own():
    first = Sitting()
    held = first.held()
    first.send(Choose("level", "master"))
    assert ([s.level for s in first.scene.seats], first.held()) == ([None, *["master"] * 3], held)
    assert Sitting(saved_game(own_turn(9))).send(Choose("level", "master")).game.level == "beginner"


def test_the_address_opens_home_once():
    sitting = Sitting(query="view=HOME&lang=es")
    assert (sitting.dialog.screen, sitting.scene.query) == ("home", "?lang=es")
    assert sitting.reopened().dialog is None
    assert Sitting(query="view=nowhere").dialog is None
