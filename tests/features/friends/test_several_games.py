"""Playing again, going back to the lobby, and the running tally."""

from dataclasses import replace

from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, Direction
from hearts.features.friends.protocol.room import Room
from hearts.features.friends.protocol.seats import Tally
from tests.support import SUN_DEAL


def finish_game(network):
    network.play(lambda: all(device.board.phase == "match-over" for device in network.devices))
    network.wait(1)


def test_play_again_keeps_everyone_seated_and_the_tally_adds_up(network, playing):
    host, pat, bo = playing
    names = host.names
    finish_game(network)
    matches = [host.room.match]
    assert "Waiting for the host to deal." in bo.click("next").markup

    assert host.click("next").board.phase == "pass"
    network.wait(0.25)
    assert (bo.board.phase, bo.screen) == ("pass", None)
    assert pat.accept_offer().board.phase == "pass"
    assert host.names == names

    host = network.reload(host)
    finish_game(network)
    matches.append(host.room.match)
    hands = [played for match in matches for played in match.rounds]
    expected = [
        Tally(
            games=sum(match.standing.winner == seat for match in matches),
            moons=sum(played.shooter == seat for played in hands),
            queens=sum(QUEEN_OF_SPADES in played.taken[seat] for played in hands),
        )
        for seat in range(4)
    ]
    assert "Games won:" in pat.markup
    assert [player.tally for player in pat.do("home").lobby.table.players] == expected
    assert 'id="tally"' in pat.markup


def test_a_moon_is_tallied():
    match = Match.start(parse_deal(SUN_DEAL), CLASSIC, Direction.NONE)
    room = replace(Room.open(CLASSIC, "beginner", seed=1), match=match)
    while len(room.match.rounds) == 1:
        current = room.match.round
        room = room.with_computer_move(current.turn, frozenset({min(current.legal)}))
    shooter = room.match.rounds[0].shooter
    assert [chair.tally.moons for chair in room.chairs] == [seat == shooter for seat in range(4)]
    assert room.chairs[shooter].tally == Tally(games=0, moons=1, queens=1)


def test_the_host_stops_a_game_to_change_the_rules_on_the_same_link(network, playing):
    host, pat, bo = playing
    code = host.invitation_code
    assert host.do("home").click("to_lobby").click("back").room.match
    host.click("to_lobby").click("confirm")
    network.wait(0.25)
    assert pat.lobby.awaits_deal
    assert pat.news == "The game was stopped to set up a new one."

    host.choose_game(players=3).deal()
    network.wait(0.25)
    assert (host.invitation_code, host.names) == (code, ["Eva", "Pat", "Bo"])
    assert len(pat.held()) == len(bo.held()) == 17
    assert not any(chair.tally.games for chair in host.room.chairs)


def test_a_guests_result_outlasts_the_hosts_new_game_and_a_reload(network, playing):
    host, pat, _ = playing
    finish_game(network)
    result, names = pat.game.match, pat.names
    host.click("to_lobby").click("remove_player", "2").click("shift_seat", "1")
    for deals in (False, True):
        if deals:
            host.deal()
        pat = network.reload(pat.do("home").click("close"))
        network.wait(1)
        assert (pat.board.sheet.game.match, pat.names) == (result, names)

    pat = network.reload(pat.click("next"))
    network.wait(1)
    assert pat.board.phase == "pass"
