"""One way to reach each mode and each of its phases, for the tests that try everything."""

from functools import cache

from hearts.ui.downloads import Pack
from hearts.ui.messages import DownloadsChanged
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.features.friends.fake_network import FakeNetwork
from tests.features.test_analysis import TO_OWN_TURN, entering
from tests.saved_games import last_card_of_a_match, own_turn, round_over, saved_game, saved_practice
from tests.saves.helpers import well_used

QUICK = "level=beginner&pace=instant"


@cache
def _finished_daily():
    return FakePage(query="daily=today&pace=instant").play_until("match-over").storage


def _reviewed():
    return FakePage(saved_game(round_over())).click("review").settle()


def _failed_download(page):
    return page.send(DownloadsChanged(frozenset({Pack.WEIGHTS}), failed=True))


ALONE = {
    "first visit": lambda: FakePage(query="level=beginner"),
    "play": lambda: FakePage(saved_game(own_turn(9), tracker=True, check_play=True)),
    "hand's result": lambda: FakePage(saved_game(round_over())),
    "match's result": lambda: FakePage(saved_game(last_card_of_a_match())).move().think(),
    "review": lambda: _reviewed().do("review_at", "5").wait(0),
    "why": lambda: _reviewed().click("why").wait(0),
    "watching Master": lambda: FakePage(saved_game(round_over())).click("watch_master").wait(0),
    "long use": lambda: FakePage(well_used(), "lang=es"),
    "five players": lambda: FakePage(query=f"{QUICK}&rules=players:5,scoring:spot,limit:60"),
    "partners": lambda: FakePage(query=f"{QUICK}&rules=partners,limit:25"),
    "practice": lambda: FakePage(saved_practice(own_turn(9))),
    "lesson": lambda: FakePage(query="lesson=3&pace=fast"),
    "course": lambda: FakePage(query="view=learn&pace=instant"),
    "daily": lambda: FakePage(query="daily=today&pace=fast"),
    "daily's result": lambda: FakePage(MemoryStorage(_finished_daily()), "daily=today"),
    "puzzle": lambda: FakePage(query="view=puzzles"),
    "puzzle with no weights": lambda: _failed_download(FakePage(query="view=puzzles")),
    "analysis": lambda: entering(TO_OWN_TURN),
}


def _lobby(seed):
    network = FakeNetwork(seed)
    network.guest(network.host(limit=25), "Ana")
    network.wait(1)
    return network


def _dealt(seed):
    network = _lobby(seed)
    network.devices[0].deal()
    network.wait(1)
    return network


def _played_until(phase):
    def start(seed):
        network = _dealt(seed)
        network.play(lambda: any(device.board.phase == phase for device in network.devices))
        network.wait(1)
        return network

    return start


def _broker_down(seed):
    network = _dealt(seed)
    network.broker(up=False)
    network.wait(30)
    return network


def _asking_for_a_seat(seed):
    network = _dealt(seed)
    host, phone = network.devices
    network.devices.remove(phone)
    network.guest(host, "Ana")
    network.wait(9)
    return network


def _one_device(seed):
    network = FakeNetwork(seed)
    network.open("&view=friends").click("one_device").deal()
    network.wait(1)
    return network


AMONG_FRIENDS = {
    "lobby": _lobby,
    "dealt": _dealt,
    "hand's result": _played_until("round-over"),
    "match's result": _played_until("match-over"),
    "broker down": _broker_down,
    "asking for a seat": _asking_for_a_seat,
    "one device": _one_device,
}
