"""Opening, joining and leaving a table, and being away from it."""

import pytest

from hearts.engine.rules import Rules
from hearts.features.friends.actions import Send
from hearts.features.friends.protocol.network import Fault
from hearts.links.invitation import LISTED
from hearts.ui.messages import KeyPress, SetSwitch
from tests.fake_storage import MemoryStorage
from tests.features.friends.fake_network import Device


def test_nothing_connects_before_host_or_join_and_the_note_names_the_brokers(network):
    host = network.open().do("home").click("open", "friends")
    assert "broker.emqx.io:8084 and test.mosquitto.org:8081" in host.markup
    network.wait(10)
    assert network.connections == []

    host.fill("relay", " wss://example.org/mqtt ").click("host").click("host")
    network.wait(1)
    guest = network.open(host.invitation_code)
    network.wait(10)
    assert [order.brokers for order in network.connections] == [("wss://example.org/mqtt",)]
    assert "passed on by example.org." in guest.markup
    assert host.scene.address.endswith("view=friends")
    assert network.host().lobby.brokers == LISTED


@pytest.mark.parametrize("relay", ["ws://example.org", "https://example.org", "wss://a b", "mqtt"])
def test_a_wrong_relay_is_reported_and_no_other_broker_is_used(relay):
    host = Device(query=f"view=friends&relay={relay}").click("host")
    assert f"“{relay}” is not a server’s address" in host.lobby.problem
    assert host.sent(Send) == []


def test_a_guest_uses_the_invitations_broker_instead_of_their_own(network):
    host = network.open("&view=friends&relay=wss://example.org").click("host")
    network.wait(1)
    network.open(f"&relay=typo{host.invitation_code}").click("join")
    network.wait(1)
    assert [order.brokers for order in network.connections] == [("wss://example.org",)] * 2


def test_the_lobby_shows_names_faces_and_rules_and_escapes_the_names(network):
    host = network.host(preset="partners", level="master", hints=True).fill("own-name", "Eva")
    guest = network.guest(host, "<img src=x>\u202e").fill("own-face", "frog")
    host.click("shift_seat", "1")
    network.wait(3)
    table = guest.lobby.table
    assert table.seat == 2
    assert table.rules == Rules(partners=True)
    assert table.level == "master"
    assert [(player.status, player.name, player.face) for player in table.players[::2]] == [
        ("local", "Eva", "cat"),
        ("guest", "<img src=x>", "frog"),
    ]
    assert len({player.face for player in table.players}) == 4
    assert "&lt;img src=x&gt;" in host.markup
    assert host.markup.count("data-guest") == 1

    host = network.reload(host)
    network.wait(1)
    host.deal()
    assert host.scene.words.name(2) == "<img src=x>"
    assert host.game.match.rules == Rules(partners=True)


def test_a_game_with_too_few_seats_is_not_dealt(network):
    host = network.host()
    for _ in range(3):
        network.guest(host)
    host.choose_game(players=3).do("deal_for_friends")
    assert host.lobby.problem.startswith("More than 3 people")
    assert host.room.match is None
    host.click("remove_player", "1").deal()
    assert len(host.board.seats) == 3


@pytest.mark.parametrize("seat", [0, 2, 9])
def test_the_controls_for_other_peoples_seats_do_nothing_where_they_do_not_apply(network, seat):
    host = network.host()
    before = host.room
    host.do("remove_player", seat).do("next_face", seat).do("rename_seat", "Bo", seat=seat)
    host.do("stand_in", seat, stands_in="true")
    assert host.room == before


def test_a_guest_who_cannot_be_seated_is_told_why_and_sits_down_when_a_seat_is_free(network):
    host = network.host(players=3)
    first, _, third = (network.guest(host) for _ in range(3))
    assert third.banner_text.startswith("The table is full.")
    assert not Device(MemoryStorage(third.storage), "view=friends").buttons("resume_table")

    host.click("remove_player", "1")
    network.wait(1)
    assert network.reload(first).banner_text == "The host has removed you from the table."
    assert third.lobby.table.seat == 1

    host.deal()
    assert network.guest(host).banner_text.startswith("A game is under way.")
    problem = network.open(host.invitation_code[:-9]).lobby.problem
    assert problem.startswith("This invitation is cut short")


def test_a_guest_waits_for_a_host_who_is_in_the_chat_app(network):
    host = network.host()
    assert "then come back here" in host.markup
    host.is_asleep = True
    guest = network.open(host.invitation_code).click("join")
    network.wait(10)
    assert guest.banner_text.startswith("Waiting for the host, who may be in another app.")
    network.wait(40)
    assert [offer.label for offer in guest.banner.offers] == ["Back to my game"]
    host.is_asleep = False
    network.wait(3)
    assert guest.lobby.table.seat == 1


def test_guests_keep_their_names_and_faces_when_one_leaves_the_lobby(network):
    host = network.host()
    first, *others = (network.guest(host) for _ in range(3))
    before = host.lobby.table.players[2:]
    first.leave()
    network.wait(6)
    for device in (host, *others):
        assert device.lobby.table.players[2:] == before
        assert device.news == "Lola has left the table."


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (("Sam", "sam"), ["Mina", "Sam (Fox)", "sam (Bear)", "Nico"]),
        (("Nico", "Bo"), ["Mina", "Nico (Fox)", "Bo", "Nico (Hare)"]),
        (("Mina", "Mina (Cat)"), ["Mina (Cat)", "Mina (Fox)", "Mina (Cat) (Bear)", "Nico"]),
    ],
)
def test_players_with_one_name_are_told_apart(network, typed, shown):
    host = network.host()
    guest, _ = (network.guest(host, name) for name in typed)
    host.deal().move()
    network.wait(1)
    assert host.names == shown
    assert guest.names == [*shown[1:], shown[0]]
    assert host.said == f"Waiting for {shown[1]} and {shown[2]}."


def test_a_face_chosen_for_a_table_leaves_the_players_own_opponents_alone(network):
    host = network.host().fill("own-face", "fox")
    guest = network.guest(host).fill("own-face", "bear")
    network.wait(3)
    host, guest = network.reload(host), network.reload(guest)
    network.wait(1)
    assert [player.face for player in guest.lobby.table.players[:2]] == ["fox", "bear"]
    for device in (host, guest):
        assert device.click("step_away").names[1:] == ["Lola", "Bruno", "Nico"]


def test_among_friends_the_settings_do_not_offer_the_players_own_opponents(network):
    def offers_opponents(device):
        fields = [each.attributes.get("name") or each.name for each in device.controls]
        return "rename" in fields or "face" in fields

    assert offers_opponents(network.open().do("open", "settings"))
    assert not offers_opponents(network.host().click("open", "settings"))


def test_a_guest_with_no_broker_is_not_offered_one_device(network):
    host = network.host()
    guest = network.guest(host)
    network.broker(up=False)
    joiner = network.open(host.invitation_code).click("join")
    network.wait(5)
    invited = network.open(host.invitation_code).click("join").receive(Fault.DOWNLOAD)
    for device in (guest, joiner, invited):
        assert device.banner.offers[-1].label == "Back to my game"
        assert not device.buttons("one_device")


def test_with_no_broker_the_same_game_can_continue_on_one_device(network):
    host = network.host()
    network.guest(host, "Ana")
    match = host.deal().room.match
    network.broker(up=False)
    network.wait(5)
    assert [offer.label for offer in host.banner.offers] == ["Try again", "Play on one device"]
    host.click("one_device").click("confirm").wait(1).move().wait(1)
    assert host.cover.name == "Ana"
    assert host.held() == []
    host.click("uncover")
    assert host.board.view.hand == match.round.deal[1]


def test_hints_are_off_unless_the_host_allows_them_and_undo_is_always_off(network):
    host = network.host().send(SetSwitch(True, "tracker"))
    guest = network.guest(host)
    host.deal()
    network.wait(1)
    assert guest.board.buttons.hint is None
    assert guest.board.buttons.undo is None
    assert not host.board.shows_tracker
    guest.send(KeyPress("h")).wait(1)
    assert guest.said == "Hints are off at this table."

    host.do("home").fill("hints", True).click("close")
    assert host.board.shows_tracker
    network.play(lambda: guest.board.phase == "play")
    guest.do("hint").wait(0.1)
    assert guest.board.coach.advice
    held = guest.move().held()
    guest.do("undo")
    assert guest.held() == held


def test_a_second_tab_takes_the_table_over_and_the_first_disconnects(network):
    first = network.host()
    guest = network.guest(first)
    first.deal()
    second = network.open("&view=friends", first.storage)
    network.wait(3)
    assert first.key is None
    assert first.lobby.problem == "That table is now open in another tab."
    network.play(lambda: len(guest.held()) == 11)
    assert len(second.game.match.round.plays) > 3


def test_a_table_that_cannot_be_saved_says_so_and_plays_on(network):
    host = network.open("&view=friends")
    host.storage.fill_up()
    host.click("one_device").deal().click("uncover")
    assert host.notices == ["cannot_save"]
    assert len(host.held()) == 13


@pytest.mark.parametrize("fault", Fault)
def test_a_connection_that_cannot_open_says_why_and_host_can_be_pressed_again(fault):
    host = Device(query="view=friends").click("host").receive(fault)
    assert host.banner_text == host.scene.words(f"fault.{fault}")
    assert not host.lobby.is_connecting
    host.click("host")
    assert host.banner is None


def test_closing_the_friends_page_returns_to_the_players_own_match():
    page = Device(query="view=friends&lang=en").click("back")
    assert page.scene.address == "?lang=en"
    assert page.session is None
    assert len(page.held()) == 13


def test_back_leaves_the_lobby_and_keeps_the_table(network):
    host = network.host()
    guest = network.guest(host)
    host.click("open", "house_rules").do("back")
    assert "2 people are seated." in host.markup

    host.do("back")
    guest.do("back")
    network.wait(1)
    assert host.session is guest.session is None
    assert host.key is guest.key is None

    host.do("open", "friends").click("forget_table").click("back")
    assert host.lobby.can_resume_hosting
    assert not host.lobby.can_resume_seat


def test_a_host_who_opens_their_own_link_is_offered_their_table(network):
    host = network.host()
    guest = network.guest(host)
    assert not network.open(host.invitation_code).buttons("resume_table")
    again = network.open(host.invitation_code, host.storage)
    again.click("resume_table", "true")
    network.wait(0.25)
    again.deal()
    network.wait(3)
    assert "#" not in again.scene.address
    assert guest.board.phase == "pass"


def test_a_host_who_has_opened_analyse_is_still_at_the_table_after_a_reload(network):
    host = network.open().do("home").do("open", "analyse").click("back")
    host.click("open", "friends").click("host")
    network.wait(1)
    guest = network.guest(host)
    host = network.reload(host)
    assert host.screen.name == "friends"
    assert host.lobby.is_hosting

    network.wait(0.25)
    held = host.deal().held()
    host = network.reload(host)
    network.wait(1)
    assert host.screen is None
    assert host.held() == held
    assert guest.board.phase == "pass"


def test_a_reload_returns_a_guest_to_the_lobby_and_then_to_the_game(network):
    host = network.host()
    guest = network.reload(network.guest(host))
    network.wait(1)
    assert guest.lobby.table.seat == 1

    host.deal()
    network.wait(1)
    held = guest.held()
    guest = network.reload(guest)
    network.wait(1)
    assert guest.board.mode == "friends"
    assert guest.screen is None
    assert guest.held() == held


def test_a_pass_sent_just_as_its_player_is_removed_or_replaced_does_no_harm(network):
    host = network.host()
    replaced, removed = network.guest(host), network.guest(host)
    host.deal()
    network.wait(1)
    host.do("home").click("stand_in", "1").click("remove_player", "2").click("confirm")
    replaced.move()
    removed.move()
    network.wait(1)
    assert not any("Waiting" in each.text for each in removed.board.announcements)
    host.click("stand_in", "1").click("close").move()
    network.wait(1)
    assert replaced.board.view.hand == host.room.match.round.hands[1]


def test_a_result_shows_reactions_and_says_when_the_next_game_is_dealt(network):
    host = network.host(preset="spot", limit="25")
    guest = network.guest(host, "Ana")
    host.deal()
    network.play(lambda: host.board.phase == guest.board.phase == "match-over")
    guest.click("reactions").send(KeyPress("Escape"))
    assert not guest.buttons("react")
    guest.click("reactions").click("react", "good_game")
    network.wait(1)
    assert host.board.parts.banner.make().count("Ana: Good game!") == 1

    host.click("to_lobby").choose_game(players=5).deal()
    network.wait(1)
    assert guest.board.phase == "match-over"
    assert guest.banner_text == "The next game has started."
    guest.accept_offer()
    assert guest.board.phase == "pass"
    assert len(guest.board.seats) == 5
    assert guest.banner is None
