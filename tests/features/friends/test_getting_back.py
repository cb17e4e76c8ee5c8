"""Getting a seat after the deal, or getting one's own back."""

import json

from hearts.engine.cards import Card
from hearts.ui.messages import Click
from tests.features.friends.known_cards import cards_in


def has_admit_hook(host):
    return 'id="admit"' in host.markup


def test_a_guest_on_a_new_device_gets_their_seat_and_the_old_key_reads_nothing_more(
    network, playing
):
    host, phone, bo = playing
    old_key, names, phone.is_asleep = phone.key, host.names, True
    tablet = network.guest(host)
    assert tablet.banner_text.startswith("A game is under way.")
    network.until(lambda: has_admit_hook(host))
    assert host.banner.offers[0].label == "Give them Pat’s seat"  # Never a computer's, meanwhile.

    host.accept_offer()
    sent_before = len(network.log)
    network.wait(0.25)
    assert tablet.board.view.hand == host.room.match.round.hands[1]
    assert host.names == names
    assert bo.news == "Pat is back."

    phone.is_asleep = False
    network.play(lambda: len(tablet.held()) == 5)
    network.wait(3)
    assert phone.banner_text == "Your seat has moved to another device."
    assert cards_in(phone.scene) == set()
    to_phone = [
        json.loads(post.text) for _, post in network.log[sent_before:] if post.to == old_key
    ]
    assert {each.get("refusal") for each in to_phone} == {"replaced"}


def test_the_seat_with_the_askers_name_is_offered_first(network, playing):
    host, pat, bo = playing
    pat.is_asleep = bo.is_asleep = True
    network.wait(9)
    network.guest(host, "bo")
    assert host.banner_text == "bo is asking for a seat."
    assert [offer.action.seat for offer in host.banner.offers[:-1]] == [2, 1]
    host.click("put_off").do("home")
    assert [each.action().seat for each in host.buttons("admit")] == [2, 1, None]


def test_the_seat_of_a_guest_who_is_here_cannot_be_given_away(network, playing):
    host, pat, _ = playing
    stranger = network.guest(host, "Pat")
    host.do("admit", stranger.key, seat=1)
    assert host.room.guests[pat.key] == 1


def test_deal_asks_about_a_missing_guest_who_can_then_take_over_from_the_computer(network):
    host = network.host()
    sleeper = network.guest(host, "Pat")
    sleeper.is_asleep = True
    network.wait(9)
    assert "Pat is not connected." in host.deal().markup
    assert host.click("back").room.match is None

    host.deal().click("confirm")
    network.play(lambda: len(host.held()) == 11)
    sleeper.is_asleep = False
    network.play(lambda: sleeper.board.phase == "play")


def test_a_guest_who_changed_browser_in_the_lobby_is_dealt_in_once(network):
    host = network.host()
    network.devices.remove(network.guest(host, "Pat"))
    usual_browser = network.guest(host, "Pat")
    network.wait(9)
    host.deal().click("confirm")
    assert list(host.room.guests) == [usual_browser.key]
    assert host.names.count("Pat") == 1


def test_a_ghost_in_a_full_lobby_can_be_replaced(network):
    host = network.host(players=3)
    network.devices.remove(network.guest(host, "Pat"))
    network.guest(host, "Bo")
    usual_browser = network.guest(host)
    network.until(lambda: has_admit_hook(host))
    host.accept_offer()
    network.wait(3)
    assert usual_browser.lobby.table.players[usual_browser.lobby.table.seat].name == "Pat"


def test_joining_other_tables_keeps_the_first_seat(network, playing):
    host, pat, _ = playing
    held, invitation = pat.held(), host.session.host.invitation
    for count in range(10):
        dead = invitation._replace(secret=f"{count:032x}")
        pat = network.reopen(pat, dead.code).click("join")
        network.wait(0.25)
    pat = network.reopen(pat, "&view=friends").click("resume_table", "false")
    network.wait(0.25)
    assert pat.held() == held
    pat = network.reopen(pat, invitation.code)
    network.wait(0.25)
    assert pat.held() == held


def test_a_removed_guest_is_seated_again_only_if_the_host_agrees(network):
    host = network.host()
    guest = network.guest(host, "Pat")
    host.click("remove_player", "1")
    network.wait(1)
    assert host.banner is None

    host = network.reload(host)
    guest = network.reopen(guest.click("leave_table"), host.invitation_code)
    guest.fill("own-name", "Not Pat").click("join")
    network.wait(5)
    assert guest.banner_text == "Waiting for the host to let you back in."
    assert host.room.guests == {}
    host.accept_offer()
    network.wait(0.25)
    assert guest.lobby.table.seat == 1


def test_a_removed_guest_in_another_browser_is_known_by_name(network):
    host = network.host()
    network.guest(host, "Pat")
    host.click("remove_player", "1")
    assert network.guest(host, "PAT").lobby.table is None
    assert network.guest(host, "Bo").lobby.table


def test_a_latecomer_takes_over_a_computers_seat_between_hands(network):
    host = network.host()
    bo = network.guest(host, "Bo")
    host.deal()
    network.play(lambda: len(host.held()) == 11)
    late = network.guest(host, "Zoe")
    network.until(lambda: has_admit_hook(host))
    host.accept_offer()
    network.wait(0.25)
    assert late.banner_text.startswith("You have a seat!")
    assert host.banner is None

    network.play(late.held)
    assert late.board.phase == "pass"
    assert len(late.game.match.rounds) == 2
    assert late.board.seats[0].total == host.room.match.standing.totals[2]
    assert bo.news == "Zoe joins the game in Bruno’s place."


def test_a_latecomer_admitted_during_the_pass_chooses_their_own(network):
    host = network.host().deal()
    network.wait(1)
    assert host.room.match.round.passes[1]
    late = network.guest(host)
    host.accept_offer()
    network.wait(0.25)
    assert late.board.phase == "pass"
    assert late.game.moves_by_computer(0) == []


def test_a_latecomer_who_was_put_off_is_seated_when_the_lobby_reopens(network, playing):
    host, *_ = playing
    late = network.guest(host, "Zoe")
    network.until(lambda: host.banner)
    assert host.click("put_off").banner is None
    assert "Zoe is asking for a seat." in host.do("home").markup
    host.click("to_lobby").click("confirm")
    network.wait(0.25)
    assert late.lobby.table.seat == 3


def test_a_reload_with_no_broker_says_that_it_is_reconnecting(network, playing):
    _, pat, _ = playing
    network.broker(up=False)
    pat = network.reload(pat)
    for seconds in (0, 5):
        network.wait(seconds)
        assert "Reconnecting…" in pat.markup
        assert "invited to" not in pat.markup


def test_a_reload_keeps_the_picks_and_the_mark_of_help(network, short_search):
    host = network.host(hints=True)
    guest = network.guest(host)
    host.deal()
    network.wait(1)
    for device in (host, guest):
        picks = device.held()[:2]
        for name in picks:
            device.send(Click(Card.parse(name)))
        device = network.reload(network.reload(device.do("hint")))
        network.wait(1)
        assert device.held("picked") == picks
        for name in picks:
            device.send(Click(Card.parse(name)))
        device.allow_slow_jobs()

    network.play(lambda: any(device.board.sheet for device in network.devices))
    network.until(lambda: all(device.board.sheet for device in network.devices))
    network.until(lambda: all(device.board.sheet.marks for device in network.devices))
    assert [device.board.sheet.marks.hinted for device in network.devices] == [{0}, {0}]
