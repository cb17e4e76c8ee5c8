"""Getting to a table, and being away from it."""

import json

import pytest

from hearts.engine.rules import Rules
from hearts.friends import messages
from hearts.friends.invitation import LISTED
from hearts.friends.messages import GuestMessage, Post
from hearts.friends.network import Fault
from hearts.friends.room import THE_PASS, Move
from hearts.table.effects import Copy, Send, Share
from hearts.table.intents import Choose, Fill, Heard, Key, Rename
from hearts.web.screens.dialogs import page_markup
from tests.friends.evening import Device, Evening
from tests.table.sitting import Sitting


@pytest.fixture
def evening():
    return Evening()


def markup(device):
    return page_markup(device.scene, device.scene.panel, device.scene.panel.page)


def letter(evening, host, guest, number=10**13, version=1, **fields):
    body = messages.write_letter(GuestMessage("Ana", "fox")._replace(**fields))
    text = json.dumps({"version": version, "number": number} | body)
    evening.hand_over(guest.key, Post(host.key, text))


def test_nothing_connects_before_host_or_join_and_the_note_names_the_brokers(evening):
    host = evening.open().do("open", "home").do("friends")
    assert "broker.emqx.io:8084 and test.mosquitto.org:8081" in markup(host)
    evening.wait(10)
    assert evening.connections == []
    host.send(Fill("relay", " wss://example.org/mqtt ")).errand("host").errand("host")
    evening.wait(1)
    guest = evening.open(host.party.end.invitation.code)
    evening.wait(10)
    assert [order.brokers for order in evening.connections] == [("wss://example.org/mqtt",)]
    assert "brokers: example.org." in markup(guest)
    assert (evening.host().lobby.brokers, host.scene.query[-12:]) == (LISTED, "view=friends")


@pytest.mark.parametrize("relay", ["ws://example.org", "https://example.org", "wss://a b", "mqtt"])
def test_a_wrong_relay_is_named_and_nothing_takes_its_place(relay):
    host = Device(query=f"view=friends&relay={relay}").errand("host")
    assert f"“{relay}” is not a broker’s address" in host.lobby.problem
    assert not any(isinstance(effect, Send) for effect in host.effects)


def test_an_invitations_own_broker_comes_before_any_other(evening):
    host = evening.open("&view=friends&relay=wss://example.org").errand("host")
    evening.wait(1)
    evening.open(f"&relay=typo{host.party.end.invitation.code}").errand("join")
    evening.wait(1)
    assert [order.brokers for order in evening.connections] == [("wss://example.org",)] * 2


def test_the_lobby_has_everyones_names_faces_and_rules_and_names_stay_text(evening):
    host = evening.host(preset="partners", level="master", hints=True).send(Rename(0, "Eva"))
    guest = evening.guest(host, "<img src=x>\u202e").send(Choose("face", "frog"))
    host.errand("shift 1")
    evening.wait(3)
    telling = guest.lobby.telling
    assert (telling.seat, telling.rules, telling.level) == (2, Rules(partners=True), "master")
    assert [player[:3] for player in telling.players[::2]] == [
        ("host", "Eva", "cat"),
        ("guest", "<img src=x>", "frog"),
    ]
    assert len({player.face for player in telling.players}) == 4
    assert ("&lt;img src=x&gt;" in markup(host), markup(host).count("data-guest")) == (True, 1)
    host = evening.reload(host)
    evening.wait(1)
    assert host.errand("start").scene.words.name(2) == "<img src=x>"
    assert host.game.match.rules == Rules(partners=True)


def test_a_game_with_too_few_seats_is_not_dealt(evening):
    host = evening.host()
    for _ in range(3):
        evening.guest(host)
    host.send(Fill("players", "3")).errand("start")
    assert host.lobby.problem.startswith("More than 3 people")
    assert len(host.errand("remove 1").errand("start").scene.seats) == 3


def test_an_invitation_that_cannot_be_taken_up_says_why(evening):
    host = evening.host(players=3)
    first, second, third = (evening.guest(host) for _ in range(3))
    assert third.banner == "That table is full."
    host.errand("remove 1")
    evening.wait(1)
    first = evening.reload(first)
    assert first.banner == "The host has removed you from the table."
    third.errand("reconnect")
    evening.wait(1)
    assert third.lobby.telling.seat == 1
    assert "already begun" in evening.guest(host.errand("start")).banner
    code = host.party.end.invitation.code
    assert host.errand("leave").do("confirm").scene.company is None
    evening.wait(1)
    assert ("has closed the table" in second.banner, second.scene.phase) == (True, "wait")
    late = evening.open(code).errand("join")
    evening.wait(9)
    assert late.banner.startswith("Nobody answers. Either this invitation is spent")
    assert evening.open(code[:-9]).lobby.problem.startswith("This invitation is cut short")


def test_a_guest_of_another_version_is_told_so(evening):
    host = evening.host()
    guest = evening.guest(host)
    letter(evening, host, guest, version=2)
    evening.wait(0.25)
    assert "another version" in guest.banner


def test_a_code_is_offered_where_a_link_would_not_open_and_can_be_pasted_anywhere(evening):
    host = evening.host().errand("share")
    code = host.party.end.invitation.code
    assert host.effects[-1] == Share("https://example.org/" + code)
    on_disk = Device(host.storage, "view=friends", page="file:///home/eva/hearts.html")
    *_, copied = on_disk.errand("share").effects
    assert (type(copied), on_disk.lobby.link) == (Copy, "hearts.html" + code)
    for opened in (Device().do("open", "deals"), Device(query="view=friends")):
        assert opened.do("paste", copied.text).party.invitation == host.party.end.invitation


def test_the_host_hands_an_absent_guests_seat_to_the_computer_and_back(evening):
    host = evening.host()
    sleeper, other = evening.guest(host, "Ana"), evening.guest(host, "Bo")
    host.errand("start").move()
    sleeper.asleep = True
    evening.wait(9)
    assert (host.banner, other.banner, host.said) == (
        *["Ana is away."] * 2,
        "Waiting for Ana and Bo.",
    )
    assert (other.scene.company.banner.offers, other.scene.seats[3].absence) == ((), "friends.away")
    host.errand(host.scene.company.banner.offers[0][1])
    evening.play(lambda: len(host.held()) == 8)
    sleeper.asleep = False
    evening.wait(3)
    assert (sleeper.scene.phase, sleeper.banner[:26]) == ("wait", "The computer plays for you")
    host.errand(host.scene.company.banner.offers[0][1])
    evening.play(lambda: sleeper.scene.phase == "play")
    assert sleeper.scene.view.hand == host.party.host.room.match.round.hands[1]
    host.asleep = True
    evening.wait(9)
    assert other.banner.startswith("The host is away")


def test_with_no_broker_the_same_game_can_go_on_on_one_device(evening):
    host = evening.host()
    evening.guest(host, "Ana")
    match = host.errand("start").party.host.room.match
    evening.broker(up=False)
    evening.wait(5)
    assert [label for label, _ in host.scene.company.banner.offers] == [
        "Try again",
        "Play on one device",
    ]
    host.errand("one_device").do("confirm").wait(1).move().wait(1)
    assert (host.banner, host.held()) == ("Hand the device to Ana", [])
    assert host.errand("uncover").scene.view.hand == match.round.deal[1]


def test_hints_are_off_unless_the_host_allows_them_and_undo_always_is(evening):
    host = evening.host().send(Choose("tracker", True))
    guest = evening.guest(host)
    host.errand("start")
    evening.wait(1)
    assert (guest.scene.buttons[1:3], host.scene.settings.tracker) == ((None, None), False)
    assert guest.send(Key("h")).wait(1).said == "Hints are off at this table."
    host.send(Fill("hints", True))
    evening.play(lambda: guest.scene.phase == "play")
    assert guest.do("hint").wait(0.1).scene.counsel.advice
    held = guest.move().held()
    assert guest.do("undo").held() == held


def test_a_reaction_is_one_of_a_few_and_passes(evening):
    host = evening.host()
    guest = evening.guest(host, "Ana")
    host.errand("start")
    evening.wait(1)
    guest.errand("react ouch").errand("react thanks")
    letter(evening, host, guest, reaction="buy this")
    evening.wait(1)
    assert (host.scene.seats[1].reaction, guest.scene.seats[0].reaction) == ("reaction.ouch",) * 2
    assert [line.text for line in host.scene.lines].count("Ana: Ouch!") == 1
    evening.wait(3)
    assert host.scene.seats[1].reaction == ""


def test_a_guest_moves_only_its_own_cards_and_only_so_often(evening):
    host = evening.host()
    guest, _ = evening.guest(host), evening.guest(host)
    deal = host.errand("start").party.host.room.match.round.deal
    theirs, own = (Move(1, 0, THE_PASS, frozenset(sorted(deal[seat])[:3])) for seat in (2, 1))
    letter(evening, host, guest, moves=(theirs, own._replace(plays=0), own._replace(game=0)))
    assert not any(host.party.host.room.match.round.passes[1:3])
    for number in range(1, 100):
        letter(evening, host, guest, 10**13 + number, name=str(number))
    assert 20 < int(host.party.host.room.chairs[1].name) < 35


@pytest.mark.parametrize(
    "text",
    ["", "null", "[" * 5000, '{"version":1,"number":-1}', '{"number":1e99}', "x" * 200_000],
    ids=range(6),
)
def test_nonsense_changes_nothing_at_either_end(evening, text):
    host = evening.host()
    guest = evening.guest(host)
    before = host.scene, guest.scene
    evening.hand_over(guest.key, Post(host.key, text))
    evening.hand_over(host.key, Post(guest.key, text))
    assert (host.scene, guest.scene) == before


def test_no_field_of_a_message_or_a_save_can_stop_the_game(evening):
    host = evening.host()
    guest = evening.guest(host)
    host.errand("start")
    evening.play(lambda: len(host.held()) == 12)
    evening.wait(3)
    sent, match = dict(evening.log), host.party.host.room.match
    wrong, number = (None, -1, 10**30, "x", [], [[]], [{}], {"a": 1}), 10**13
    for sender, post in sent.items():
        for name in json.loads(post.text):
            for value in wrong:
                number += 1
                data = json.loads(post.text) | {"number": number, name: value}
                evening.hand_over(sender, post._replace(text=json.dumps(data)))
    assert host.party.host.room.match == match
    for device, role in ((host, "host"), (guest, "guest")):
        kept = json.loads(device.storage[f"hearts.{role}"])
        for name in kept.keys() - {"tab", "version"}:
            for value in wrong:
                device.storage[f"hearts.{role}"] = json.dumps(kept | {name: value})
                opened = Device(device.storage, "view=friends").errand(f"resume {role}")
                assert opened.party.end or "saved" in opened.lobby.problem


def test_a_second_tab_takes_the_table_over_and_the_first_lets_go(evening):
    first = evening.host()
    guest = evening.guest(first)
    first.errand("start")
    second = evening.open("&view=friends", first.storage)
    evening.wait(3)
    assert (first.key, first.lobby.problem) == (None, "That table has moved to another tab.")
    evening.play(lambda: len(guest.held()) == 11)
    assert len(second.game.match.round.plays) > 3


def test_a_table_that_cannot_be_saved_says_so_and_plays_on(evening):
    host = evening.open("&view=friends")
    host.storage.fill_up()
    host.errand("one_device").errand("start").errand("uncover")
    assert (host.notices, len(host.held())) == (["cannot_save"], 13)


@pytest.mark.parametrize("fault", Fault)
def test_a_line_that_cannot_open_says_why_and_host_works_again(fault):
    host = Device(query="view=friends").errand("host").send(Heard(fault))
    assert (host.banner, host.lobby.connecting) == (host.scene.words(f"fault.{fault}"), False)
    assert host.errand("host").banner == ""


def test_closing_the_friends_page_returns_to_the_match():
    table = Sitting(query="view=friends&lang=en").do("back")
    assert (table.scene.query, table.scene.company, len(table.held())) == ("?lang=en", None, 13)


def test_back_leaves_the_lobby_as_its_close_button_does_and_keeps_the_table(evening):
    host = evening.host()
    guest = evening.guest(host)
    assert "2 people are seated." in markup(host.do("open", "house_rules").do("back"))
    assert (host.do("back").scene.company, guest.do("back").scene.company) == (None, None)
    assert host.do("friends").errand("forget").do("close").lobby.kept == ("host",)


def test_a_host_who_opens_their_own_link_is_offered_their_table(evening):
    host = evening.host()
    guest, code = evening.guest(host), host.party.end.invitation.code
    assert "resume host" not in markup(evening.open(code))
    again = evening.open(code, host.storage)
    assert "resume host" in markup(again)
    again.errand("resume host").errand("start")
    evening.wait(3)
    assert (again.scene.fragment, guest.scene.phase) == ("", "pass")


def test_a_pass_that_crosses_a_removal_or_a_stand_in_does_no_harm(evening):
    host = evening.host()
    replaced, removed = evening.guest(host), evening.guest(host)
    host.errand("start")
    evening.wait(1)
    host.errand("stand_in 1").errand("remove 2").do("confirm")
    replaced.move()
    removed.move()
    evening.wait(1)
    assert not any("Waiting" in line.text for line in removed.scene.lines)
    host.errand("hand_back 1").move()
    evening.wait(1)
    assert replaced.scene.view.hand == host.party.host.room.match.round.hands[1]


def test_the_result_shows_reactions_and_tells_its_reader_of_the_next_game(evening):
    host = evening.host(preset="spot", limit="25")
    guest = evening.guest(host, "Ana")
    host.errand("start")
    evening.play(lambda: host.scene.phase == guest.scene.phase == "match-over")
    assert guest.errand("react").send(Key("Escape")).scene.company.reacting is False
    guest.errand("react good_game")
    evening.wait(1)
    assert host.scene.company.remarks == ("Ana: Good game!",)
    host.do("next").send(Fill("players", "5")).errand("start")
    evening.wait(1)
    assert (guest.scene.phase, guest.banner) == ("match-over", "The host has dealt a new game.")
    guest.errand(guest.scene.company.banner.offers[0][1])
    assert (guest.scene.phase, len(guest.scene.seats), guest.banner) == ("pass", 5, "")
