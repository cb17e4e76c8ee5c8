"""People who hand one device round."""

import pytest

from hearts.table import early
from hearts.table.effects import Send
from hearts.table.intents import Choose, Fill, Key, Rename
from tests.friends.evening import Device
from tests.table.test_seats import cards_in


def dealt(pace="instant", seats=(), **choices):
    device = Device(query=f"view=friends&level=beginner&pace={pace}").errand("one_device")
    for name, value in choices.items():
        device.send(Fill(name, value))
    for seat in seats:
        device.errand(f"seat_here {seat}")
    return device.send(Rename(1, "Ana")).errand("start")


def on_show(scene):
    view = scene.view
    return cards_in(scene._replace(view=(view.hand, view.sent, view.passed, view.received)))


@pytest.mark.parametrize(
    ("seats", "choices"), [((), {}), ((2, 3), {"passing": "never"}), ((4,), {"players": 5})]
)
def test_a_match_is_played_and_no_hand_is_seen_by_the_next_person(seats, choices):
    device, viewers = dealt(seats=seats, limit="30", hints=True, **choices), []
    device.send(Choose("tracker", True))
    while device.settle().scene.phase != "match-over":
        current = device.party.host.room.match.round
        if device.scene.phase == "wait":
            assert on_show(device.send(Key("h")).send(Key("p")).scene) <= current.played
            assert (device.scene.lines, device.banner[:18]) == ((), "Hand the device to")
            viewers.append(device.party.viewer)
            device.errand("uncover")
        if device.scene.phase.acting:
            seat = device.party.viewer
            assert (seat, device.scene.view.hand) == (viewers[-1], current.hands[seat])
        device.move()
    assert set(viewers) == {0, 1, *seats}
    assert not any(isinstance(effect, Send) for effect in device.effects)


def test_a_reload_and_the_snapshot_show_no_hand():
    device = dealt()
    own = device.runner.table.profile.progress.game.view.hand
    device.errand("uncover").move().settle().errand("uncover")
    assert {held.card for held in early.on_return(device.runner.table).hand} == own
    assert early.marks(device.runner.table)["query"] is None
    again = Device(device.storage, device.scene.query[1:], seed=2)
    assert (again.held(), again.banner) == ([], "Hand the device to Ana")
    assert again.errand("uncover").held() == device.held()


def test_the_press_that_ends_a_turn_made_again_and_again_uncovers_nothing():
    device = dealt("normal").wait(1).errand("uncover").move()
    for _ in range(10):
        assert device.wait(0.3).errand("uncover").held() == []
    assert len(device.wait(0.7).errand("uncover").held()) == 13


def test_each_person_has_a_grade_of_their_own(short_search):
    device = dealt()
    while not device.settle().scene.sheet:
        device.errand("uncover").move()
    hands = {}
    for _ in range(2):
        assert device.think().scene.sheet.marks
        hands[device.party.viewer] = device.scene.sheet.game.match.round.deal[0]
        device.errand("next_viewer")
    assert (hands[0], hands[1]) == device.party.host.room.match.rounds[0].deal[:2]
    assert device.do("next").held() == []


def test_a_table_waits_while_its_host_plays_alone_and_is_closed_only_when_asked():
    device = dealt()
    held = device.errand("uncover").held()
    device.do("open", "home").errand("step_away").move().do("open", "home").do("friends")
    assert device.errand("forget").do("back").lobby.kept == ("host",)
    assert device.errand("resume host").errand("uncover").held() == held
    assert device.errand("leave").do("confirm").storage["hearts.host"] == ""
