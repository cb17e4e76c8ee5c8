"""Several tables on one clock, joined by a network that can be as bad as a test likes."""

from random import Random

from hearts.friends.messages import Post
from hearts.friends.network import Connect, HangUp, Keys, MakeKeys, Reach, Received
from hearts.table.effects import Send
from hearts.table.intents import Fill, Heard, Rename
from tests.table.sitting import Sitting

STEP = 0.25


class Device(Sitting):
    key = None  # Its public key, while it is on the line.
    asleep = False

    def errand(self, value):
        return self.do("friends", value)

    @property
    def party(self):
        return self.runner.table.party

    @property
    def lobby(self):
        return self.scene.company.lobby

    @property
    def banner(self):
        shown = self.scene.company.banner or (self.lobby and self.lobby.trouble)
        return shown.text if shown else ""


class Evening:
    """A key pair is one string here: the network stands in for the cryptography too."""

    def __init__(self, seed=1, trouble=0.0, query="level=beginner&pace=instant"):
        self.rng, self.trouble, self.query = Random(seed), trouble, query
        self.now, self.up = 0.0, True
        self.devices, self.under_way, self.log, self.connections = [], [], [], []
        self.watch = lambda sender, post: None

    def open(self, tail="", storage=None, query=None):
        query = self.query if query is None else query
        seed = self.rng.getrandbits(64)
        self.devices.append(Device(storage, query + tail, seed=seed, now=self.now))
        return self.devices[-1]

    def host(self, **choices):
        host = self.open("&view=friends").errand("host")
        self.wait(STEP)
        for name, value in choices.items():
            host.send(Fill(name, value))
        return host

    def guest(self, host, name=""):
        guest = self.open(host.party.end.invitation.code).send(Rename(0, name)).errand("join")
        self.until(lambda: guest.party.end and (guest.party.end.telling or guest.party.end.refusal))
        return guest

    def reload(self, device):
        at, shown = self.devices.index(device), device.scene
        self.open(shown.fragment, device.storage, shown.query.lstrip("?"))
        self.devices[at] = self.devices.pop()
        return self.devices[at]

    def broker(self, up):
        self.up, self.under_way = up, []
        for device in self.devices:
            if device.key:
                device.send(Heard(Reach(int(up))))

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self._deliver()
            self.now += STEP
            for device in self.devices:
                if not device.asleep:
                    device.now = self.now - STEP
                    device.wait(STEP)
        self._deliver()

    def until(self, done, seconds=60):
        end = self.now + seconds
        while not done():
            assert self.now < end
            self.wait(STEP)

    def play(self, done, between=lambda: None):
        """Everyone moves as soon as they may."""

        def step():
            for device in self.devices:
                phase = device.scene.phase
                if not device.asleep and not done() and (phase.acting or phase == "round-over"):
                    device.move()
            between()
            return done()

        self.until(step, 3000)

    def _deliver(self):
        while True:
            for device in self.devices:
                while device.effects:
                    if isinstance(effect := device.effects.pop(0), Send):
                        self._obey(device, effect.order)
            due = [entry for entry in self.under_way if entry[0] <= self.now]
            if not due:
                return
            self.under_way = [entry for entry in self.under_way if entry[0] > self.now]
            for _, sender, post in due:
                self.hand_over(sender, post)

    def hand_over(self, sender, post):
        for device in self.devices:
            if device.key == post.to and not device.asleep:
                device.send(Heard(Received(sender, post.text)))

    def _obey(self, device, order):
        match order:
            case MakeKeys():
                key = self.rng.randbytes(65).hex()
                device.send(Heard(Keys(self.rng.randbytes(16).hex(), key, key)))
            case Connect():
                self.connections.append(order)
                device.key = order.key
                device.send(Heard(Reach(int(self.up))))
            case HangUp():
                device.key = None
            case Post() if self.up and device.key:
                self.watch(device, order)
                self.log.append((device.key, order))
                for _ in range(self.rng.choices((0, 1, 3), (self.trouble, 1, self.trouble))[0]):
                    delay = self.rng.uniform(0, 4) * (self.rng.random() < self.trouble)
                    self.under_way.append((self.now + delay, device.key, order))
