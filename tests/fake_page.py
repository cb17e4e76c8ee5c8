"""The game's runner in a stand-in for the browser, with a clock that the test moves."""

from hearts.ai.levels import choose
from hearts.app import features
from hearts.app.runner import Runner
from hearts.links.reader import read_address
from hearts.ui.effects import AskArchive
from hearts.ui.messages import Click, Device, Press, VisibilityChanged, read_action
from hearts.ui.state import Clock, PageContext
from tests.controls import controls_in, table_markup, top_markup
from tests.fake_storage import MemoryStorage
from tests.saved_games import CHRISTMAS
from tests.support import card

SLOW_JOBS = ("hint", "mark", "par")  # Done only when someone waits for them, or in `think`.

for _name in features.FEATURES:  # So that every action is known by its name.
    features.load(_name)


def action(name, value=None, **fields):
    """Return the action of a control with that `data-action`, `data-value` and other fields."""
    attributes = {f"data-{key.replace('_', '-')}": str(text) for key, text in fields.items()}
    return read_action(name, (attributes | {"data-value": value}).get)


class FakePage:
    """An open page. Time passes only in `wait`, `settle` and `think`."""

    def __init__(
        self,
        storage=None,
        query="",
        page="https://example.org/",
        seed=1,
        languages=(),
        now=0.0,
        utc_offset=0,
        is_app_launch=False,
        missing=frozenset(),
        before_showing=None,
        reduces_motion=False,
    ):
        """Open the page `now` seconds after CHRISTMAS. `query` may end in a fragment."""
        self.storage = MemoryStorage() if storage is None else storage
        self.now, self.utc_offset = now, utc_offset
        self.alarm, self.effects = None, []
        self._does_slow_jobs, self._archive_requests = False, []
        context = PageContext(
            page, languages, seed, reduces_motion=reduces_motion, is_app_launch=is_app_launch
        )
        address = query if query[:1] in ("", "?", "#") else f"?{query}"
        self.runner = Runner(self, self.storage, context, read_address(address), missing)
        if before_showing:
            before_showing(self.runner)
        self.send(VisibilityChanged(True))

    # What the runner asks of its world.

    def clock(self):
        return Clock(self.now, CHRISTMAS + self.now, self.utc_offset)

    def wake(self, seconds, callback):
        self.alarm = None if seconds is None else (self.now + seconds, callback)

    def present(self, scene, effects):
        self.scene = scene
        self.effects += effects
        self._archive_requests += [each for each in effects if isinstance(each, AskArchive)]

    def _answer_archive_requests(self):
        while self._archive_requests:
            asked = self._archive_requests.pop(0)
            self.runner.dispatch(asked.message_for(self.storage.archive.answer(asked.request)))

    # Letting time pass.

    def wait(self, seconds):
        end = self.now + seconds
        while self._wake_by(end):
            pass
        self.now = end
        return self

    def settle(self):
        """Wait until it is up to a person."""
        while self._wake_by(None):
            pass
        return self

    def think(self):
        """Settle, and wait for the hint, the grades and the par too."""
        self._does_slow_jobs = True
        self.settle()
        self._does_slow_jobs = False
        return self

    def _wake_by(self, end):
        """Wake the runner if it is due by then. With no end, midnight is not waited for."""
        until, job, urgent, redraw_at = self.runner.wait
        is_working = job and (urgent or self._does_slow_jobs or job.name not in SLOW_JOBS)
        times = [self.alarm[0]] if is_working else [until, None if end is None else redraw_at]
        due = min((max(self.now, time) for time in times if time is not None), default=None)
        if due is None or (end is not None and due > end):
            return False
        self.now = due
        self.alarm[1]()
        self._answer_archive_requests()
        return True

    # What a person does.

    def send(self, message):
        self.runner.dispatch(message)
        self._answer_archive_requests()
        return self

    def do(self, name, value=None, **fields):
        """Send an action by its name, whether or not a control for it is drawn."""
        return self.send(action(name, value, **fields))

    def click(self, name, value=None):
        """Click a button that is drawn and enabled, given its action's name and its value."""
        return self.send(Click(self.button(name, value).action()))

    def press(self, target, device=Device.MOUSE, clicks=1, x=0):
        """Make a whole press and its click, on a card's name, an action's name, or None."""
        if isinstance(target, str):
            target = card(target) if target.isupper() else action(target)
        self.send(Press(device, x, on_button=target is not None))
        return self.send(Click(target, device, clicks))

    def move(self):
        """Do by clicks whatever the phase asks for, as `beginner` would."""
        if self.board.phase.over:
            return self.do("next")
        view = self.board.view
        for chosen in sorted(choose("beginner", view)):
            self.send(Click(chosen))
        return self.do("pass") if view.passing else self

    def play_until(self, phase):
        while self.settle().board.phase != phase:
            self.move()
        return self

    def reopened(self, query=None):
        """Return a new page on the same storage: a reload, unless another address is given."""
        context = self.state.context
        return type(self)(
            self.storage,
            self.scene.address if query is None else query,
            page=context.page,
            seed=context.seed + 1,
            now=self.now,
            utc_offset=self.utc_offset,
        )

    # What is on show.

    @property
    def state(self):
        return self.runner.state

    @property
    def board(self):
        return self.scene.board

    @property
    def game(self):
        return self.state.game

    @property
    def saved(self):
        return self.state.saved

    @property
    def screen(self):
        """The top screen, or None."""
        return self.state.top_screen

    @property
    def problem(self):
        return self.state.feedback.problem

    @property
    def said(self):
        return self.board.announcements[-1].text

    @property
    def notices(self):
        return [notice.key.removeprefix("notice.") for notice in self.scene.notices]

    @property
    def markup(self):
        """The markup of the table and of every screen beside it or over it."""
        shown = self.scene.dock, self.scene.page, self.scene.dialog
        screens = (each.markup.make() for each in shown if each)
        return table_markup(self.scene) + "".join(screens)

    @property
    def controls(self):
        """The buttons and the fields of the top screen, or else of the table."""
        return controls_in(top_markup(self.scene))

    def buttons(self, name, value=None):
        """Return the enabled buttons with that action's name and, if one is given, that value."""
        named = (each for each in self.controls if each.is_button and each.name == name)
        matching = (each for each in named if value in (None, each.attributes.get("data-value")))
        return [each for each in matching if not each.is_disabled]

    def button(self, name, value=None):
        found = self.buttons(name, value)
        assert found, f"There is no enabled button {name} {value or ''}"
        return found[0]

    def sent(self, kind):
        """Return the effects of that class that the page has been asked for."""
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def held(self, mark=None):
        return [str(held.card) for held in self.board.hand if not mark or getattr(held, mark)]

    def playable(self):
        return str(min(self.board.view.legal))
