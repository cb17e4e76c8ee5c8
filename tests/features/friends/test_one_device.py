"""Several people who take turns to hold one device."""

import pytest

from hearts.app import boot_handover
from hearts.features.friends.actions import Send
from hearts.ui.messages import KeyPress, SetSwitch
from tests.features.friends.fake_network import Device
from tests.features.friends.known_cards import cards_in


def lobby(pace="instant", more_seats=(), **choices):
    """Return a device with its owner, Ana, and a person in each of `more_seats`, ready to deal."""
    device = Device(query=f"view=friends&level=beginner&pace={pace}").click("one_device")
    device.choose_game(**choices)
    for seat in more_seats:
        device.click("seat_here", str(seat))
    return device.fill("sitter-1", "Ana")


@pytest.mark.parametrize(
    ("more_seats", "choices"), [((), {}), ((2, 3), {"passing": "never"}), ((4,), {"players": 5})]
)
def test_a_whole_match_is_played_and_nobody_sees_the_next_persons_hand(more_seats, choices):
    device = lobby(more_seats=more_seats, limit="30", hints=True, **choices).deal()
    device.send(SetSwitch(True, "tracker"))
    viewers = []
    while device.settle().board.phase != "match-over":
        current = device.room.match.round
        if device.board.phase == "wait":
            device.send(KeyPress("h")).send(KeyPress("p"))
            assert cards_in(device.scene) <= current.played
            assert device.board.announcements == ()
            assert "Hand the device to" in device.markup
            viewers.append(device.session.viewer)
            device.click("uncover")
        if device.board.phase.acting:
            assert device.session.viewer == viewers[-1]
            assert device.board.view.hand == current.hands[viewers[-1]]
        device.move()
    assert set(viewers) == {0, 1, *more_seats}
    assert device.sent(Send) == []


def test_a_reload_returns_to_the_lobby_with_the_same_people():
    device = lobby(more_seats=(3,))
    again = device.reopened()
    assert again.lobby.table.players == device.lobby.table.players


def test_a_reload_returns_to_the_cover_and_the_snapshot_shows_no_friends_hand():
    device = lobby().deal()
    own_hand = device.saved.current.game.view.hand
    device.click("uncover").move().settle().click("uncover")
    on_return = boot_handover.scene_on_return(device.state)
    assert {held.card for held in on_return.board.hand} == own_hand
    assert boot_handover.snapshot_identity(device.state)["query"] is None

    again = device.reopened()
    assert again.board.mode == "friends"
    assert again.held() == []
    assert again.cover.name == "Ana"
    again.click("uncover")
    assert again.held() == device.held()


def test_repeating_the_press_that_ended_a_turn_uncovers_nothing():
    device = lobby("normal").deal().wait(1).click("uncover").move()
    for _ in range(10):
        device.wait(0.3).click("uncover")
        assert device.held() == []
    device.wait(0.7).click("uncover")
    assert len(device.held()) == 13


def test_each_person_has_a_grade_of_their_own(short_search):
    device = lobby().deal()
    while not device.settle().board.sheet:
        device.do("uncover").move()
    hands = {}
    for _ in range(2):
        device.think()
        assert device.board.sheet.marks
        hands[device.session.viewer] = device.board.sheet.game.match.round.deal[0]
        device.click("next_viewer")
    assert (hands[0], hands[1]) == device.room.match.rounds[0].deal[:2]
    whose = device.scene.words.for_viewer(-1)("friends.grade_is_for", seat=0)
    assert whose in device.board.sheet.story.sentences
    assert whose not in device.click("switch").board.sheet.story.sentences
    device.click("next")
    assert device.held() == []


def test_a_table_waits_while_its_host_plays_alone_and_is_closed_only_when_asked():
    device = lobby().deal()
    held = device.click("uncover").held()
    device.do("home").click("step_away").move().do("home").click("open", "friends")
    device.click("forget_table").click("back")
    assert device.lobby.can_resume_hosting
    assert not device.lobby.can_resume_seat

    device.click("resume_table", "true").click("uncover")
    assert device.held() == held
    device.do("home").click("leave_table").click("confirm")
    assert device.storage["hearts.host"] == ""


def test_each_person_is_shown_and_told_what_was_played_since_their_turn():
    device = lobby(more_seats=(2,), passing="never").deal()
    told, tricks_shown = {0: "", 1: "", 2: ""}, 0

    def listen():
        told[device.session.viewer] += " ".join(each.text for each in device.board.announcements)

    while not device.settle().board.sheet:
        if cover := device.cover:
            shown = cover.missed_trick.cards if cover.missed_trick else ()
            assert all(f"face-{card}" in device.markup for card in shown)
            tricks_shown += bool(shown)
            device.click("uncover")
        listen()
        device.move()
    for _ in told:
        listen()
        device.click("next_viewer")

    assert tricks_shown > 13
    for seat, heard in told.items():
        others = [card for player, card in device.room.match.rounds[0].plays if player != seat]
        assert [card for card in others if device.scene.words.spoken(card) not in heard] == []


@pytest.mark.parametrize("preset", ["classic", "partners"])
def test_a_result_calls_everyone_by_name(preset):
    device = lobby(preset=preset, limit="25").fill("own-name", "Eva").deal()
    while True:
        if sheet := device.settle().board.sheet:
            text = " ".join((sheet.story.title, *sheet.story.sentences, device.said))
            assert "you" not in text.lower()
            if device.board.phase == "match-over":
                break
        device.do("uncover").move()
    assert device.names[device.game.match.standing.winner] in sheet.story.title
    assert device.buttons("to_lobby")


def test_a_reload_keeps_the_second_persons_picks():
    device = lobby().deal().click("uncover").move().settle().click("uncover")
    picked = device.held()[0]
    again = device.press(picked).reopened().click("uncover")
    assert again.held("picked") == [picked]
