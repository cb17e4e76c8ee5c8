"""Messages and saves that are malformed, too frequent, or against the rules."""

import json

import pytest

from hearts.features.friends.protocol import messages
from hearts.features.friends.protocol.messages import GuestMessage, Post
from hearts.features.friends.protocol.room import THE_PASS, Move
from hearts.features.friends.protocol.seats import Identity
from tests.features.friends.fake_network import Device

LATE_NUMBER = 10**13  # Higher than that of any message that a page has sent.
WRONG_VALUES = (None, -1, 10**30, "x", [], [[]], [{}], {"a": 1})


def send_as_guest(
    network, host, guest, number=LATE_NUMBER, version=messages.VERSION, name="Ana", **fields
):
    """Give the host a made-up message from the guest."""
    body = messages.write_guest_message(
        GuestMessage(Identity(name, "fox"), request=1)._replace(**fields)
    )
    text = json.dumps({"version": version, "number": number} | body)
    network.deliver(guest.key, Post(host.key, text))


def seated_pair(network):
    """Return a host and a guest who have played one trick."""
    host = network.host()
    guest = network.guest(host)
    host.deal()
    network.play(lambda: len(host.held()) == 12)
    network.wait(3)
    return host, guest


def last_message_from(network, sender):
    return json.loads([post.text for key, post in network.log if key == sender.key][-1])


def run_as_version_1(network, monkeypatch, device):
    """Have a device's messages say that they are of version 1."""
    deliver = network.deliver

    def deliver_changed(sender_key, post):
        changes = {"version": 1} if sender_key == device.key else {}
        deliver(sender_key, post._replace(text=json.dumps(json.loads(post.text) | changes)))

    monkeypatch.setattr(network, "deliver", deliver_changed)


@pytest.mark.parametrize("old_page", ["host", "guest"])
def test_a_page_of_another_version_says_so_and_loses_no_seat(network, monkeypatch, old_page):
    host, guest = seated_pair(network)
    held = guest.held()
    run_as_version_1(network, monkeypatch, host if old_page == "host" else guest)
    network.wait(10)
    assert "different versions" in guest.banner_text
    assert [offer.action.action_name for offer in guest.banner.offers] == ["reload", "step_away"]
    assert ("different version" in host.banner_text) == (old_page == "guest")

    monkeypatch.undo()
    guest = network.reload(guest)
    network.wait(1)
    assert guest.held() == held
    assert guest.banner is host.banner is None


@pytest.mark.parametrize(
    "fault", [{"hints": 1}, {"number": 2**53 - 1}, {"heard": 2**53 - 1}, {"version": 9}], ids=str
)
def test_the_next_good_update_mends_a_malformed_one(network, fault):
    host, guest = seated_pair(network)
    data = last_message_from(network, host)
    data |= {"number": data["number"] + 1} | fault
    network.deliver(host.key, Post(guest.key, json.dumps(data)))
    network.wait(3)
    assert guest.banner is None
    network.play(lambda: len(guest.held()) == 9)


def test_an_update_whose_new_card_is_impossible_is_dropped(network):
    host, guest = seated_pair(network)
    view, data = guest.session.guest.update.view, last_message_from(network, host)
    data["number"] += 1
    data["view"]["plays"].append([view.next_seat, str(min(view.played))])
    network.deliver(host.key, Post(guest.key, json.dumps(data)))
    assert guest.session.guest.update.view == view


def test_any_number_of_strangers_leave_room_for_a_friend(network):
    host, guest = seated_pair(network)
    removed = network.guest(host, "Pat")
    network.until(lambda: host.banner)
    host.accept_offer()
    network.play(removed.held)
    removed_key = removed.key
    host.do("remove_player", "2", confirmed="true")
    body = messages.write_guest_message(GuestMessage(Identity("", "fox")))
    for count in range(100):
        network.deliver(f"{count:0130x}", Post(host.key, messages.write_envelope(1, body)))
    assert len(host.session.host.contacts) == 64
    assert [each["who"] for each in host.saved.host["contacts"]] == [guest.key, removed_key]

    network.wait(9)
    host.do("to_lobby", "true")
    assert network.guest(host, "Zoe").lobby.table.seat == 2


def test_only_fixed_reactions_are_shown_one_at_a_time_and_briefly(network):
    host = network.host()
    guest = network.guest(host, "Ana")
    host.deal()
    network.wait(1)
    guest.click("reactions").click("react", "ouch").click("reactions").click("react", "thanks")
    send_as_guest(network, host, guest, reaction="buy this")
    network.wait(1)
    assert host.board.seats[1].occupant.reaction == "reaction.ouch"
    assert guest.board.seats[0].occupant.reaction == "reaction.ouch"
    assert [each.text for each in host.board.announcements].count("Ana: Ouch!") == 1
    network.wait(3)
    assert host.board.seats[1].occupant.reaction == ""


def test_a_guest_cannot_move_anothers_cards_or_move_at_the_wrong_time(network):
    host = network.host()
    guest = network.guest(host)
    network.guest(host)
    deal = host.deal().room.match.round.deal
    own, anothers = (Move(1, 0, THE_PASS, frozenset(sorted(deal[seat])[:3])) for seat in (1, 2))
    wrong_moves = (anothers, own._replace(plays=0), own._replace(game=0))
    send_as_guest(network, host, guest, moves=wrong_moves)
    assert not any(host.room.match.round.passes[1:3])
    send_as_guest(network, host, guest, LATE_NUMBER + 1, moves=(own,))
    assert host.room.match.round.passes[1] == own.cards


def test_the_host_reads_only_about_thirty_messages_of_a_burst(network):
    host = network.host()
    guest = network.guest(host)
    for count in range(1, 100):
        send_as_guest(network, host, guest, LATE_NUMBER + count, name=str(count))
    assert 20 < int(host.room.chairs[1].name) < 35


@pytest.mark.parametrize(
    "text",
    ["", "null", "[" * 5000, '{"version":1,"number":-1}', '{"number":1e99}', "x" * 200_000],
    ids=["empty", "null", "nested", "negative number", "huge number", "too long"],
)
def test_nonsense_changes_nothing_for_the_host_or_the_guest(network, text):
    host = network.host()
    guest = network.guest(host)
    before = host.scene, guest.scene
    network.deliver(guest.key, Post(host.key, text))
    network.deliver(host.key, Post(guest.key, text))
    assert (host.scene, guest.scene) == before


def test_no_wrong_field_in_a_message_stops_or_changes_the_game(network):
    host, _ = seated_pair(network)
    match, number = host.room.match, LATE_NUMBER
    last_posts = dict(network.log)
    for sender_key, post in last_posts.items():
        for name in json.loads(post.text):
            for value in WRONG_VALUES:
                number += 1
                data = json.loads(post.text) | {"number": number, name: value}
                network.deliver(sender_key, post._replace(text=json.dumps(data)))
    assert host.room.match == match


@pytest.mark.parametrize("role", ["host", "guest"])
def test_a_saved_table_with_a_wrong_field_resumes_or_says_why_not(network, role):
    host, guest = seated_pair(network)
    storage = host.storage if role == "host" else guest.storage
    saved = json.loads(storage[f"hearts.{role}"])
    for name in sorted(saved.keys() - {"tab", "version"}):
        for value in WRONG_VALUES:
            storage[f"hearts.{role}"] = json.dumps(saved | {name: value})
            device = Device(storage, "view=friends")
            device.do("resume_table", "true" if role == "host" else "false")
            assert device.session.role or "saved" in device.lobby.problem
