"""A seeded model of whole evenings, on a network that loses, repeats, delays and reorders."""

from collections import Counter

import pytest

from hearts.features.friends.protocol.seats import Presence, Status
from tests.features.friends.fake_network import FakeNetwork
from tests.features.friends.known_cards import assert_no_secret_is_sent

FAULT_RATE = 0.2
EVENT_RATE = 0.15  # For each step.
STEPS_BETWEEN_CALMS = 120
CALM_SECONDS = 14  # Longer than a delay in transit and a silence put together.
GAMES = 3  # Played to the end.
MAX_SECONDS = 1500
MAX_DEVICES = 6
NAMES = ("", "Ana", "Sam", "Sam", "Lola", "Bo")
EVENTS = (
    "join",
    "leave",
    "come_back",
    "change_device",
    "remove",
    "sleep",
    "wake",
    "reload",
    "cut_broker",
    "stop_game",
)


class Evening:
    """A host, the guests who come and go, and the checks that must hold throughout."""

    def __init__(self, seed, choices):
        self.network = FakeNetwork(seed)
        self.rng, self.happened = self.network.rng, Counter()
        self.code = self.network.host(**choices).invitation_code
        self.finished_games = set()
        self._room_before = self.host.room
        self.network.on_post = self._check_post
        self.join()
        self.join()

    @property
    def host(self):
        return self.network.devices[0]

    def _any_guest(self, is_fit):
        fit = [each for each in self.network.devices[1:] if is_fit(each)]
        return self.rng.choice(fit) if fit else None

    def _any_seated_guest(self):
        return self._any_guest(lambda each: is_seated(each) and not each.is_asleep)

    # The events. Each returns something true if it could happen.

    def join(self, name=None):
        devices = self.network.devices
        if len(devices) >= MAX_DEVICES:
            spare = self._any_guest(lambda each: each.session and not is_seated(each))
            if not spare:
                return False
            devices.remove(spare)
        name = self.rng.choice(NAMES) if name is None else name
        return self.network.open(self.code).fill("own-name", name).click("join")

    def leave(self):
        guest = self._any_seated_guest()
        return guest and guest.leave()

    def come_back(self):
        guest = self._any_guest(lambda each: not each.session or each.session.guest.is_gone)
        if guest:
            guest = self.network.reopen(guest, self.code).click("join")
        return guest

    def change_device(self):
        guest = self._any_seated_guest()
        if guest:
            guest.is_asleep = True
        return guest and self.join(guest.saved.settings.names[0])

    def remove(self):
        seats = list(self.host.room.guests.values())
        can_remove = seats and not self.host.is_asleep
        return can_remove and self.host.do(
            "remove_player", self.rng.choice(seats), confirmed="true"
        )

    def sleep(self):
        self.rng.choice(self.network.devices).is_asleep = True
        return True

    def wake(self):
        sleeper = self._any_guest(lambda each: each.is_asleep)
        if sleeper:
            sleeper.is_asleep = False
        return sleeper

    def reload(self):
        device = self.rng.choice([each for each in self.network.devices if each.session])
        return self.network.reload(device)

    def cut_broker(self):
        self.network.broker(up=False)
        return True

    def stop_game(self):
        can_stop = self.host.room.match and not self.host.is_asleep and self.rng.random() < 0.5
        return can_stop and self.host.do("to_lobby", "true")

    # What people do in the ordinary way.

    def _host_acts(self):
        host, match = self.host, self.host.room.match
        if match:
            host.do("close")
        offered = host.banner.offers[0].action.action_name if host.banner else ""
        if offered in ("admit", "stand_in"):
            self.happened[offered] += 1
            host.accept_offer()
        elif match and host.board.phase != "match-over":
            play_on(host)
        elif self.rng.random() < 0.2:
            self._deal()

    def _deal(self):
        host = self.host
        if host.room.match:
            self.finished_games.add(host.room.game)
            self.happened["rematch"] += 1
            host.do("next")
        else:
            host.do("shift_seat", "1").deal()
        host.do("confirm")  # In case it has asked about someone who is missing.

    def step(self):
        if self.rng.random() < EVENT_RATE:
            event = self.rng.choice(EVENTS)
            self.happened[event] += bool(getattr(self, event)())
        if not self.network.is_up and self.rng.random() < 0.15:
            self.network.broker(up=True)
        if self.host.is_asleep:
            self.host.is_asleep = self.rng.random() > 0.05
        else:
            self._host_acts()
        for guest in self.network.devices[1:]:
            if is_seated(guest) and not guest.is_asleep and not guest.screen:
                play_on(guest)
        self.network.wait(0.5)
        self._check_seats()

    # The checks.

    def _check_post(self, sender, post):
        if sender.session and sender.session.host:
            assert_no_secret_is_sent(sender.room, post)

    def _check_seats(self):
        """Check that no seat has two owners, and that each keeps its name and face in a game."""
        before, room = self._room_before, self.host.room
        keys = [chair.key for chair in room.chairs if chair.key]
        assert len(keys) == len(set(keys))
        assert len({chair.face for chair in room.chairs}) == len(room.chairs)
        if before.match and room.match and before.game == room.game:
            for old, new in zip(before.chairs, room.chairs, strict=True):
                if Status.COMPUTER is new.status or Status.COMPUTER is not old.status:
                    assert (new.name, new.face) == (old.name, old.face)
        self._room_before = room

    def calm_down(self):
        """Let the network settle, and check that every page then tells the truth."""
        network = self.network
        network.fault_rate, self.host.is_asleep = 0.0, False
        if not network.is_up:
            network.broker(up=True)
        network.wait(CALM_SECONDS)
        room, awake = self.host.room, [each for each in network.devices if not each.is_asleep]
        seated = {each.key: each for each in awake if is_seated(each)}
        assert seated.keys() == room.guests.keys() & {each.key for each in awake}
        assert {key: each.session.guest.update.seat for key, each in seated.items()} == {
            key: room.guests[key] for key in seated
        }
        for device in awake:
            if not device.session:
                assert device.saved.guest["key"] not in room.guests
        away = {seat for key, seat in room.guests.items() if key not in seated}
        for device in (self.host, *seated.values()):
            self._check_account(device, room, away)
        network.fault_rate = FAULT_RATE

    def _check_account(self, device, room, away):
        update = device.session.latest_update(self.network.now)
        assert [player.status for player in update.players] == [each.status for each in room.chairs]
        assert [player.presence for player in update.players] == [
            Presence.AWAY if seat in away else Presence.HERE for seat in range(len(room.chairs))
        ]
        if device.screen or not room.match or device.board.phase == "match-over":
            return
        assert len(set(device.names)) == len(room.chairs)
        for position, shown in enumerate(device.board.seats):
            seat = (update.seat + position) % len(room.chairs)
            is_out = seat in away or room.chairs[seat].status in (Status.STAND_IN, Status.LEFT)
            assert bool(shown.occupant.absence) == is_out
        assert "host" not in device.banner_text
        if "lost the connection" in device.banner_text:
            assert away


def is_seated(device):
    return bool(device.session and device.session.guest and device.session.guest.is_seated)


def play_on(device):
    if device.board.phase.acting or device.board.phase.over:
        device.move()


@pytest.mark.parametrize(
    ("seed", "choices"),
    [
        (1, {"limit": 25}),
        pytest.param(2, {"players": 3, "passing": "never", "limit": 25}, marks=pytest.mark.slow),
    ],
)
def test_a_whole_evening(seed, choices):
    evening, wanted = Evening(seed, choices), {*EVENTS, "admit", "stand_in", "rematch"}
    evening.calm_down()
    while len(evening.finished_games) < GAMES or wanted - set(+evening.happened):
        assert evening.network.now < MAX_SECONDS, evening.happened
        for _ in range(STEPS_BETWEEN_CALMS):
            evening.step()
        evening.calm_down()
