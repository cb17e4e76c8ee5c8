"""Whole matches between devices, over a network that loses, repeats, delays and reorders."""

import pytest

from hearts.player.known_round import rotated_match
from hearts.ui.messages import Device as InputDevice
from tests.features.friends.fake_network import FakeNetwork
from tests.features.friends.known_cards import (
    assert_no_secret_is_sent,
    cards_in,
    cards_known_to,
    cards_named_in,
)

SLOW = pytest.mark.slow


def all_see(network, phase):
    return all(device.board.phase == phase for device in network.devices)


@pytest.mark.parametrize(
    ("seed", "guests", "choices", "pace"),
    [
        (1, 3, {}, "instant"),
        (2, 1, {"players": 3, "passing": "never"}, "normal"),
        (3, 2, {"preset": "partners"}, "instant"),
        pytest.param(4, 4, {"players": 5, "preset": "black-maria"}, "instant", marks=SLOW),
        pytest.param(5, 2, {"preset": "spot"}, "fast", marks=SLOW),
        pytest.param(6, 3, {"preset": "omnibus"}, "slow", marks=SLOW),
    ],
)
def test_every_seat_ends_with_the_same_record_and_was_sent_no_secret(seed, guests, choices, pace):
    network = FakeNetwork(seed, fault_rate=0.25, query=f"level=beginner&pace={pace}")
    host = network.host(**choices, limit="130" if choices.get("preset") == "spot" else "30")
    for _ in range(guests):
        network.guest(host)
    checked_posts, reloaded_roles, cards_shown = [], set(), {}

    def check_post(sender, post):
        if sender.session.host and sender.room.match:
            assert_no_secret_is_sent(sender.room, post)
            checked_posts.append(post)

    def check_no_card_is_taken_back(game):
        hand = len(game.match.rounds)
        for index, play in enumerate(game.match.round.plays):
            assert cards_shown.setdefault((hand, index), play.card) == play.card

    def check_and_disrupt():
        for device in list(network.devices):
            if device.session.shown:
                check_no_card_is_taken_back(device.session.shown)
            if network.rng.random() < 0.02:
                reloaded_roles.add("host" if device.session.host else "guest")
                network.reload(device)
        if network.rng.random() < (0.01 if network.is_up else 0.2):
            network.broker(up=not network.is_up)

    network.on_post = check_post
    host.deal()
    network.play(lambda: all_see(network, "match-over"), check_and_disrupt)
    assert reloaded_roles == {"host", "guest"}
    assert len(checked_posts) > 100
    room = network.devices[0].room
    for device in network.devices:
        seat = room.guests[device.key] if device.session.guest else 0
        assert device.game.match == rotated_match(room.match, seat)


@pytest.mark.parametrize("choices", [{}, {"preset": "partners"}, {"players": 5}])
def test_a_guests_scene_and_markup_hold_no_card_that_their_seat_may_not_know(choices):
    network = FakeNetwork(fault_rate=0.1)
    host = network.host(**choices)
    guest = network.guest(host)
    host.deal()
    network.until(lambda: guest.session.shown)
    cards_seen = set()

    def check_guest():
        known = cards_known_to(1, host.room.match.rounds[0])
        assert cards_in(guest.scene) <= known
        assert cards_named_in(guest.markup) <= known
        cards_seen.update(cards_in(guest.scene) & cards_named_in(guest.markup))

    def check_table_and_screens():
        check_guest()
        for screen in ("so_far", "scores"):
            guest.do("open", screen)
            check_guest()
            guest.do("back")
        guest.do("home")
        check_guest()
        guest.click("close")

    network.play(lambda: guest.board.sheet, check_table_and_screens)
    assert cards_seen > host.room.match.rounds[0].deal[1]  # So the checks do find cards.


def test_a_move_made_with_no_broker_survives_a_reload_and_is_made_once(network):
    host = network.host(passing="never")
    guest = network.guest(host)
    host.deal()
    network.play(lambda: guest.board.phase == "play")
    plays_before = len(host.game.match.round.plays)

    network.broker(up=False)
    held = guest.move().held()
    guest = network.reload(guest)
    network.wait(5)
    assert guest.banner_text == host.banner_text == host.scene.words("friends.no_connection")
    assert len(host.game.match.round.plays) == plays_before

    network.broker(up=True)
    network.wait(0.25)
    assert guest.held() == held
    assert guest.banner is None
    assert [play.seat for play in host.game.match.round.plays].count(1) == 1


def test_sending_every_old_message_again_changes_nothing(network):
    host = network.host()
    leaver = network.guest(host, "Ana").click("leave_table").click("confirm")
    network.wait(0.25)
    network.devices.remove(leaver)
    network.guest(host, "Bo").do("react", "hello")
    host.deal()
    network.play(lambda: len(host.game.match.round.plays) > 8)
    network.wait(4)
    for device in list(network.devices):
        network.reload(device)
    network.wait(0.25)

    before = [device.scene for device in network.devices]
    for sender_key, post in list(network.log):
        network.deliver(sender_key, post)
    assert [device.scene for device in network.devices] == before


def own_matches(device):
    return {key: text for key, text in device.storage.items() if "match" in key}


def test_each_person_gets_a_grade_and_a_review_and_keeps_their_own_match(network, short_search):
    host = network.host()
    guest = network.guest(host)
    saved_before = [own_matches(host), own_matches(guest)]
    host.deal()
    network.play(lambda: host.board.sheet or guest.board.sheet)
    network.until(lambda: host.board.sheet and guest.board.sheet)

    for seat, device in enumerate((host, guest)):
        device.allow_slow_jobs()
        network.until(lambda device=device: device.board.sheet.marks)
        device.do("replay").click("review").do("play_on").wait(1)
        review = device.screen.review
        assert review.decision(0).view.hand == host.room.match.rounds[0].deal[seat]
        assert review.unjudged == []
        assert own_matches(device) == saved_before[seat]
        assert not {"hearts.marks", "hearts.form", "hearts.history"} & device.storage.keys()

    guest.do("close").do("home").click("step_away")
    assert guest.session is None
    assert guest.game is guest.saved.current.game
    assert "#" not in guest.scene.address
    assert guest.board.phase == "pass"


def test_a_result_stays_until_it_is_dismissed_and_the_same_table_then_plays_again(network):
    host = network.host(limit="25")
    guest = network.guest(host)
    host.deal()
    network.play(lambda: all_see(network, "match-over"))
    network.wait(1)
    first_match = guest.game.match

    host.click("to_lobby").click("shift_seat", "1").deal()
    network.wait(1)
    assert host.board.phase == "pass"
    assert guest.game.match == first_match

    guest.click("next")
    assert guest.board.phase == "pass"
    assert guest.screen is None
    assert guest.board.view.hand == host.room.match.round.deal[2]


@pytest.mark.parametrize("pressed_with", [InputDevice.TOUCH, InputDevice.KEYBOARD])
@pytest.mark.parametrize(
    ("choices", "result"), [({}, "round-over"), ({"preset": "spot", "limit": 25}, "match-over")]
)
def test_hurried_presses_do_not_dismiss_a_result(choices, result, pressed_with):
    network = FakeNetwork(seed=2, query="level=beginner&pace=fast")  # Its first hand has no tie.
    host = network.host(**choices)
    guest = network.guest(host)
    host.deal()
    network.until(guest.held)
    network.play(lambda: not host.held() and not guest.held())

    for _ in range(24):  # The presses begin during the last trick, and go on over the result.
        for device in (host, guest):
            device.press("next" if device.board.sheet else None, pressed_with)
        network.wait(0.25)
    assert all_see(network, result)
    assert host.screen is guest.screen is None

    network.wait(3)
    for device in (host, guest):
        device.press("next", pressed_with)
    network.wait(0.25)
    assert all_see(network, "pass")
