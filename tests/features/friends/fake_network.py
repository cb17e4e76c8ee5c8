"""Several fake pages on one clock, joined by a network that can be as unreliable as a test asks."""

from dataclasses import dataclass
from html import unescape
from random import Random

from hearts.features.friends.actions import NetworkEvent, Send
from hearts.features.friends.banners import page_banner, table_banner
from hearts.features.friends.cover import cover_on_show
from hearts.features.friends.model import FriendsSession
from hearts.features.friends.page import FriendsPage
from hearts.features.friends.protocol.farewell import MAX_REPEATS, REPEAT_SECONDS, Farewell
from hearts.features.friends.protocol.messages import Post
from hearts.features.friends.protocol.network import (
    BrokersReached,
    Connect,
    FarewellHeard,
    HangUp,
    Keys,
    MakeKeys,
    Received,
    SayFarewell,
)
from hearts.player.game import Phase
from hearts.ui.markup import true_or_false
from hearts.ui.messages import Click
from tests.fake_page import FakePage

STEP_SECONDS = 0.25
MAX_DELAY_SECONDS = 4


class Device(FakePage):
    """A fake page, with shortcuts to the parts of play with friends."""

    key = None  # Its public key, while it is connected.
    is_asleep = False  # Its clock stops, and it neither sends nor receives.

    def __init__(self, *args, on_post=lambda sender, post: None, **options):
        """Open the page. `on_post` is called with each post, in the state that made it."""
        self._on_post = on_post
        super().__init__(*args, **options)

    def present(self, scene, effects):
        """Show a scene, and report each post among the effects."""
        super().present(scene, effects)
        for effect in effects:
            if isinstance(effect, Send) and isinstance(effect.order, Post):
                self._on_post(self, effect.order)

    def fill(self, name, value):
        """Change the drawn field that has that `name` or `id`."""
        fields = (each for each in self.controls if not each.is_button)
        named = [f for f in fields if name in (f.attributes.get("name"), f.attributes.get("id"))]
        assert named, f"There is no field {name}"
        text = true_or_false(value) if isinstance(value, bool) else str(value)
        return self.send(named[0].action(text))

    def choose_game(self, **choices):
        """Fill in the lobby's form, opening the house rules for the fields that are there."""
        for name, value in choices.items():
            if name in ("level", "length", "hints"):
                self.fill(name, value)
            else:
                self.click("open", "house_rules").fill(name, value).do("back")
        return self

    def deal(self):
        """Click the lobby's Deal button."""
        return self.click("deal_for_friends")

    def accept_offer(self):
        """Click the banner's first button."""
        offered = self.banner.offers[0].action
        assert offered in [each.action() for each in self.controls if each.is_button]
        return self.send(Click(offered))

    def leave(self):
        """Leave or close the table by the buttons of the friends' page."""
        self.do("home").click("leave_table")
        return self.click("confirm") if self.session else self

    def allow_slow_jobs(self):
        """Work on hints and grades from now on. `think` would never return on a connected page."""
        self._does_slow_jobs = True

    def receive(self, news):
        """Give the page news from its connection."""
        return self.send(NetworkEvent(news))

    @property
    def session(self):
        """The friends' session, or None if another mode has the table."""
        return self.state.mode if isinstance(self.state.mode, FriendsSession) else None

    @property
    def room(self):
        """The room that this device hosts."""
        return self.session.host.room

    @property
    def invitation_code(self):
        """The fragment of the invitation to this device's table."""
        return self.session.table_invitation.code

    @property
    def lobby(self):
        """What the friends' page shows."""
        return self.state.screen(FriendsPage).lobby(self.state)

    @property
    def banner(self):
        """The banner on the friends' page if that is open, or else on the table, or None."""
        if self.state.screen(FriendsPage):
            return page_banner(self.state)
        return table_banner(self.state, self.session.known.update)

    @property
    def banner_text(self):
        """The banner's sentence, or "" if there is no banner."""
        return self.banner.text if self.banner else ""

    @property
    def cover(self):
        """The cover over the hand, or None."""
        return cover_on_show(self.state)

    @property
    def news(self):
        """What the page says has just changed at the table."""
        text = self.session.news.text_at(self.now)
        assert text in unescape(self.markup)
        return text

    @property
    def names(self):
        """The name in each seat of the game on show, starting with the viewer's."""
        return [self.scene.words.name(seat.seat) for seat in self.board.seats]


@dataclass
class Repeating:
    """A farewell that a page goes on sending in the background."""

    device: Device
    table: Connect
    farewell: Farewell
    due: float
    times_left: int = MAX_REPEATS


class FakeNetwork:
    """Stands in for the brokers, and for the cryptography: a key pair is one string here."""

    def __init__(self, seed=1, fault_rate=0.0, query="level=beginner&pace=instant"):
        """`fault_rate` is roughly the share of messages that are lost, repeated or delayed."""
        self.rng, self.fault_rate, self.query = Random(seed), fault_rate, query
        self.now = 0.0
        self.is_up = True
        self.devices = []
        self.connections = []  # Every `Connect` order.
        self.log = []  # Every post, with its sender's key.
        self.on_post = lambda sender, post: None  # A test may replace it, to check every post.
        self.farewells = {}  # By the sender's key.
        self._in_transit = []  # When each post arrives, its sender's key, and the post.

    def open(self, tail="", storage=None, query=None):
        """Open a page on a new device, at the network's query followed by `tail`."""
        query = self.query if query is None else query
        seed = self.rng.getrandbits(64)
        device = Device(storage, query + tail, seed=seed, now=self.now, on_post=self._note_post)
        self.devices.append(device)
        return device

    def host(self, **choices):
        """Return a new device that hosts a table, with those choices made in its lobby."""
        host = self.open("&view=friends").click("host")
        self.wait(STEP_SECONDS)
        return host.choose_game(**choices)

    def guest(self, host, name=""):
        """Return a new device that has asked to join the host's table, and has had an answer."""
        guest = self.open(host.invitation_code).fill("own-name", name).click("join")
        self.until(lambda: guest.session.latest_update(self.now) or guest.session.is_refused)
        return guest

    def reload(self, device):
        """Return the device's page loaded again, which takes the old one's place."""
        index = self.devices.index(device)
        self.open(storage=device.storage, query=device.scene.address)
        self.devices[index] = self.devices.pop()
        return self.devices[index]

    def reopen(self, device, tail):
        """Return the device's page at the network's query followed by `tail`, in its place."""
        self.devices.remove(device)
        return self.open(tail, device.storage)

    def broker(self, up):
        """Start or stop the broker, losing every message in transit."""
        self.is_up = up
        self._in_transit = []
        for device in self.devices:
            if device.key:
                self._report_brokers(device)

    def wait(self, seconds):
        """Let time pass on every device that is awake."""
        for _ in range(round(seconds / STEP_SECONDS)):
            self._exchange()
            for device in self.devices:
                if not device.is_asleep:
                    device.now = self.now
                    device.wait(STEP_SECONDS)
            self.now += STEP_SECONDS
        self._exchange()

    def until(self, is_done, seconds=60):
        """Wait until a condition holds. Fail if that takes longer than `seconds`."""
        end = self.now + seconds
        while not is_done():
            assert self.now < end, "The condition never held"
            self.wait(STEP_SECONDS)

    def play(self, is_done, between_steps=lambda: None):
        """Have everyone move as soon as they may, until a condition holds."""

        def step():
            for device in self.devices:
                can_move = device.board.phase.acting or device.board.phase is Phase.ROUND_OVER
                if can_move and not device.is_asleep and not is_done():
                    device.move()
            between_steps()
            return is_done()

        self.until(step, seconds=3000)

    def deliver(self, sender_key, post):
        """Hand a post to the device that it is addressed to, at once."""
        for device in self.devices:
            if device.key == post.to and not device.is_asleep:
                device.receive(Received(sender_key, post.text))
        repeating = self.farewells.get(post.to)
        if repeating and not repeating.device.is_asleep:
            repeating.farewell = repeating.farewell.after_receiving(sender_key, post.text)
            if not repeating.farewell.recipients:
                del self.farewells[post.to]
                repeating.device.receive(FarewellHeard(repeating.table.invitation))

    def _repeat_farewells(self):
        for key, each in list(self.farewells.items()):
            if each.device not in self.devices or not each.times_left:
                del self.farewells[key]
            elif each.due <= self.now and not each.device.is_asleep:
                each.due, each.times_left = self.now + REPEAT_SECONDS, each.times_left - 1
                for post in each.farewell.posts if self.is_up else ():
                    self._transmit(key, post)

    def _exchange(self):
        """Carry out the devices' orders and deliver what is due, until nothing more is."""
        while True:
            for device in self.devices:
                while device.effects:
                    effect = device.effects.pop(0)
                    if isinstance(effect, Send):
                        self._carry_out(device, effect.order)
            self._repeat_farewells()
            due = [entry for entry in self._in_transit if entry[0] <= self.now]
            if not due:
                return
            self._in_transit = [entry for entry in self._in_transit if entry[0] > self.now]
            for _, sender_key, post in due:
                self.deliver(sender_key, post)

    def _carry_out(self, device, order):
        match order:
            case MakeKeys():
                key = self.rng.randbytes(65).hex()
                device.receive(Keys(self.rng.randbytes(16).hex(), key, key))
            case Connect():
                self.connections.append(order)
                self.farewells.pop(order.key, None)
                device.key = order.key
                self._report_brokers(device)
            case SayFarewell(table, farewell):
                self.farewells[table.key] = Repeating(device, table, farewell, self.now)
            case HangUp():
                device.key = None
            case Post() if self.is_up and device.key:
                self._transmit(device.key, order)

    def _note_post(self, sender, post):
        self.on_post(sender, post)

    def _report_brokers(self, device):
        device.receive(BrokersReached(1 if self.is_up else 0))

    def _transmit(self, sender_key, post):
        self.log.append((sender_key, post))
        [copies] = self.rng.choices((0, 1, 3), weights=(self.fault_rate, 1, self.fault_rate))
        for _ in range(copies):
            is_late = self.rng.random() < self.fault_rate
            delay = self.rng.uniform(0, MAX_DELAY_SECONDS) if is_late else 0
            self._in_transit.append((self.now + delay, sender_key, post))
