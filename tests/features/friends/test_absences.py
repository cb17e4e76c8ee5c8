"""What everyone is told when someone is away, leaves or closes the table."""

import pytest

from hearts.features.friends.protocol.seats import Presence, Status


def tags(device):
    return [seat.occupant.absence for seat in device.board.seats]


def test_the_computer_stands_in_for_an_absent_guest_until_they_are_back(network, playing):
    host, pat, bo = playing
    pat.is_asleep = True
    network.wait(9)
    assert host.banner_text == bo.banner_text == "Pat has lost the connection."
    assert bo.banner.offers == ()
    assert tags(bo)[3] == "absence.away"

    host.accept_offer()
    network.wait(0.25)
    assert host.news == bo.news == "The computer is playing for Pat."
    assert tags(host)[1] == "absence.stand_in"
    network.play(lambda: len(host.held()) == 8)

    pat.is_asleep = False
    network.wait(3)
    assert host.news == bo.news == "Pat is back."
    network.play(lambda: pat.board.phase == "play")
    assert pat.board.view.hand == host.room.match.round.hands[1]
    network.wait(8)
    assert host.news == ""


def test_a_guest_who_is_here_takes_their_seat_back_from_the_computer(network, playing):
    host, pat, _ = playing
    host.do("home").click("stand_in", "1").click("close")
    network.wait(10)
    assert pat.banner_text == "The computer is playing for you."
    pat.accept_offer()
    network.play(lambda: pat.board.phase == "play")
    assert pat.banner is None


def test_a_guest_is_not_graded_for_the_computers_moves(network, playing, short_search):
    host, pat, _ = playing
    host.do("stand_in", "1", stands_in="true")
    own_moves = 14 - len(host.room.match.round.hands[1])
    network.play(lambda: pat.board.sheet)
    by_computer = list(range(own_moves, 14))
    assert "count towards your accuracy" in pat.markup

    # The review opens before any move has been marked.
    pat.click("review").do("review_at", "13")
    assert not set(pat.screen.review.unjudged) & set(by_computer)
    assert "The computer chose" in pat.markup

    pat.do("close").allow_slow_jobs()
    network.until(lambda: pat.board.sheet.marks)
    graded = [
        move for move, mark in enumerate(pat.board.sheet.marks.marks) if mark.cost is not None
    ]
    assert 0 in graded
    assert not set(graded) & set(by_computer)


def test_a_guest_who_leaves_is_announced_and_the_seat_keeps_its_name(network, playing):
    host, pat, bo = playing
    names, faces = host.names, host.game.faces
    pat.leave()
    network.wait(0.25)
    assert host.news == bo.news == "Pat has left. The computer will play their cards."
    assert tags(host)[1] == "absence.left"
    assert network.farewells == {}

    network.play(lambda: host.board.phase == bo.board.phase == "match-over")
    bo.leave()
    network.wait(0.25)
    assert (host.names, host.game.faces) == (names, faces)
    assert host.news == "Bo has left the table."


@pytest.mark.parametrize("how", ["leaves", "sleeps"])
def test_a_guest_who_came_back_plays_their_own_seat_in_the_next_game(network, playing, how):
    host, pat, _ = playing
    if how == "leaves":
        pat.leave()
        network.wait(1)
        pat = network.reopen(pat, host.invitation_code).click("join")
        network.until(pat.held)
    host.do("stand_in", "1", stands_in="true")
    network.play(lambda: host.board.phase == pat.board.phase == "match-over")
    network.wait(1)
    host.click("next")
    network.wait(1)
    assert pat.click("next").board.phase == "pass"


@pytest.mark.parametrize("obstacle", ["host away", "no broker", "page closed"])
def test_a_leaving_guest_is_heard_once_that_is_possible(network, playing, obstacle):
    host, pat, _ = playing
    host.is_asleep = obstacle != "no broker"
    network.broker(up=obstacle != "no broker")
    assert pat.leave().session is None
    if obstacle == "page closed":
        pat = network.reload(pat)
    network.wait(20)
    assert host.room.chairs[1].status is Status.GUEST

    host.is_asleep = False
    network.broker(up=True)
    if obstacle == "page closed":
        pat.do("open", "friends")
    network.wait(6)
    assert host.room.chairs[1].status is Status.LEFT
    assert network.farewells == {}
    assert pat.saved.guest["left_at"] == 0


@pytest.mark.parametrize("way", ["at the table", "from Friends", "one device"])
def test_guests_are_told_that_the_table_has_closed_even_if_they_sleep(network, playing, way):
    host, pat, bo = playing
    bo.is_asleep = True
    if way == "at the table":
        host.leave()
    elif way == "from Friends":
        host.do("step_away").do("open", "friends").click("forget_table").click("confirm")
    else:
        host.do("one_device").click("confirm")
    network.wait(30)
    assert pat.banner_text == "The host has closed the table."

    bo.is_asleep = False
    network.wait(6)
    assert bo.banner_text == "The host has closed the table."
    assert network.farewells == {}
    assert bo.accept_offer().session is None
    assert not bo.do("open", "friends").buttons("resume_table")


def test_after_a_long_silence_from_the_host_a_guest_is_offered_leave(network, playing):
    host, pat, _ = playing
    network.devices.remove(host)
    network.wait(9)
    assert pat.banner_text.startswith("The host is away.")
    assert tags(pat)[3] == "absence.away"
    network.wait(40)
    assert pat.accept_offer().click("confirm").session is None


def test_a_host_who_reloads_does_not_take_an_absent_guest_to_be_here(network, playing):
    host, _, bo = playing
    bo.is_asleep = True
    network.wait(9)
    host = network.reload(host.accept_offer())
    for _ in range(40):
        network.wait(0.25)
        presences = [player.presence for player in host.session.players]
        assert presences[1] is Presence.HERE
        assert presences[2] is not Presence.HERE
        assert host.news == host.banner_text == ""
    assert host.room.chairs[2].status is Status.STAND_IN


def test_a_host_with_no_connection_is_told_so_and_blames_no_guest(network, playing):
    host, *_ = playing
    network.broker(up=False)
    network.wait(20)
    assert host.banner_text.startswith("Can’t connect.")
    assert tags(host)[1:3] == ["absence.unknown"] * 2
