"""A table with a fake clock and a dictionary for storage, and positions to open it on."""

from dataclasses import replace
from random import Random

from hearts.ai.levels import choose
from hearts.app.profile import Profile
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC
from hearts.player.game import Game
from hearts.player.storage.archive import ArchiveRequest
from hearts.player.storage.store import Store
from hearts.table.effects import HintFor, MarkFor, ParFor
from hearts.table.intents import Action, Click, Device, Do, Press, Seen
from hearts.table.runner import Runner
from hearts.table.scene import scene
from hearts.table.state import Clock, Visit
from tests.fake_storage import MemoryStorage
from tests.support import DEAL, SUN_DEAL, card, positions

LINK = "deal=" + DEAL.replace(" ", "+")
CHRISTMAS = 1_798_200_000  # Noon on 2026-12-25.


def saved_game(match, level="beginner", **settings):
    profile = Profile.open({}, "", Random(0)).with_game(Game(match, level)).counted(CHRISTMAS)
    return storage_with(profile.with_settings(**{"guide_offered": True} | settings).saved)


def storage_with(saved):
    storage = MemoryStorage()
    Store(storage).save(saved)
    return storage


def position(wanted, rules=CLASSIC, deal=DEAL):
    """The first position of a random round that `wanted` accepts."""
    history = positions(Match.start(parse_deal(deal), rules), Random(1))
    return next(match for match in history if wanted(match.round))


def own_turn(cards_left):
    return position(lambda r: not r.passing and r.turn == 0 and len(r.hands[0]) == cards_left)


def round_over(limit=100):
    return position(lambda r: r.over, replace(CLASSIC, limit=limit))


def last_card_of_a_match():
    rules = replace(CLASSIC, limit=25, passing="never")
    return position(lambda r: len(r.hands[0]) == 1 and r.turn == 0, rules, SUN_DEAL)


class Sitting:
    """Time passes only in `wait` and `settle`. Hints are worked out only once asked for."""

    def __init__(
        self,
        storage=None,
        query="",
        sitters=(),
        page="https://example.org/",
        seed=1,
        languages=(),
        now=0.0,
        is_app_launch=False,
    ):
        self.storage = MemoryStorage() if storage is None else storage
        self.now, self.alarm, self.effects, self.thorough = now, None, [], False
        query, sign, fragment = query.partition("#")
        visit = Visit(page, query and f"?{query}", languages, seed, fragment=sign + fragment)
        visit, self._archive_requests = visit._replace(is_app_launch=is_app_launch), []
        self.runner = Runner(self, self.storage, visit, sitters)
        self.send(Seen(True))

    def clock(self):
        return Clock(self.now, CHRISTMAS + self.now)

    def wake(self, seconds, callback):
        self.alarm = None if seconds is None else (self.now + seconds, callback)

    def present(self, shown, effects):
        self.scene = shown
        self.effects += effects
        self._archive_requests += [each for each in effects if isinstance(each, ArchiveRequest)]

    def _answer_archive_requests(self):
        while self._archive_requests:
            self.runner.dispatch(self.storage.archive.answer(self._archive_requests.pop(0)))

    def wait(self, seconds):
        end = self.now + seconds
        while self._ring(end):
            pass
        self.now = end
        return self

    def settle(self):
        """Until it is up to a person."""
        while self._ring(float("inf")):
            pass
        return self

    def think(self):
        """As `settle`, and until the grades and the par are known too."""
        self.thorough = True
        self.settle().thorough = False
        return self

    def _ring(self, end):
        until, question, urgent = self.runner.awaited
        idle = isinstance(question, HintFor | MarkFor | ParFor) and not (urgent or self.thorough)
        if not self.alarm or (idle and until is None):
            return False
        due = max(self.now, until if idle else self.alarm[0])
        if due <= end:
            self.now = due
            self.alarm[1]()
            self._answer_archive_requests()
        return due <= end

    def send(self, intent, seat=0):
        self.runner.dispatch(intent, seat)
        self._answer_archive_requests()
        return self

    def do(self, action, value="", seat=0):
        return self.send(Do(Action(action), value), seat)

    def press(self, target, device=Device.MOUSE, clicks=1, x=0, seat=0):
        """A whole press and its click, on a card's name, a button's action, or None."""
        if isinstance(target, str):
            target = card(target) if target.isupper() else Do(Action(target))
        return self.send(Press(device, x), seat).send(Click(target, device, clicks), seat)

    def move(self, seat=0):
        """Does by clicks whatever the phase asks for, as `beginner` would."""
        if self.seen_by(seat).phase.over:
            return self.do("next", seat=seat)
        view = self.seen_by(seat).view
        for chosen in sorted(choose("beginner", view)):
            self.send(Click(chosen), seat)
        return self.do("pass", seat=seat) if view.passing else self

    def play_until(self, phase):
        while self.settle().scene.phase != phase:
            self.move()
        return self

    def seen_by(self, seat):
        return scene(self.runner.table, seat)

    def reopened(self, query=None):
        query = self.scene.query.lstrip("?") if query is None else query
        return Sitting(self.storage, query, seed=self.runner.table.visit.seed + 1)

    @property
    def game(self):
        return self.runner.table.game

    @property
    def saved(self):
        return self.runner.table.profile.saved

    @property
    def said(self):
        return self.scene.lines[-1].text

    @property
    def notices(self):
        return [notice.key.removeprefix("notice.") for notice in self.scene.notices]

    @property
    def dialog(self):
        return self.scene.panel and (self.scene.panel.dialog or self.scene.panel.page)

    def held(self, mark=None):
        return [str(held.card) for held in self.scene.hand if not mark or getattr(held, mark)]

    def playable(self):
        return str(min(self.scene.view.legal))
