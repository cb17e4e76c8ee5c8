"""The loop: a message updates the state, which is saved and drawn, and its effects performed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from hearts.app.scene import Scene, scene_of
from hearts.app.update import first_state, update
from hearts.links.model import Address
from hearts.player.storage.slot import Storage
from hearts.player.storage.store import SaveReport, Store
from hearts.ui.effects import Effects, Wait
from hearts.ui.messages import Action, Click, KeyPress, Message, SavedElsewhere, SaveEnded, Tick
from hearts.ui.state import Clock, PageContext
from hearts.ui.thinker import Thinker

SLICE_SECONDS = 0.007  # How long a job runs before the page gets a chance to paint.
FIRST_PAINT_SECONDS = 0.05  # The delay before a job that is not urgent, so the page paints first.
LATEST_TIME = 90_000_000_000  # Seconds since 1970, in the year 4821.


class World(Protocol):
    """All that the game needs from outside: a browser, or a test's stand-in."""

    def clock(self) -> Clock:
        """Return the time."""

    def wake(self, seconds: float | None, callback: Callable[[], None]) -> None:
        """Call back after `seconds`, or never if it is None. This cancels any earlier request."""

    def present(self, scene: Scene, effects: Effects) -> None:
        """Draw the scene and perform the effects."""


class Runner:
    """Holds the state, and is the only thing that changes it."""

    def __init__(
        self,
        world: World,
        storage: Storage,
        context: PageContext,
        address: Address,
        missing: frozenset[str] = frozenset(),
    ) -> None:
        """Load the saves. `missing` names the late downloads that have not arrived."""
        self._world, self._store, self._thinker = world, Store(storage), Thinker()
        self.wait = Wait()
        documents = self._store.load()
        self.state, self._effects = first_state(documents, address, context, self._now(), missing)

    def dispatch(self, message: Message) -> None:
        """Handle a message, save, and show the result."""
        game = self.state.game
        self._load_other_tabs_saves()
        # What was aimed at a position that another tab has since changed is dropped.
        is_aimed = isinstance(message, Click | Action | KeyPress)
        if self.state.game is game or not is_aimed:
            self._apply(message)
        # The store looks more closely at a document that it is about to write.
        self._load_other_tabs_saves()
        self._save()
        effects, self._effects = self._effects, ()
        self._world.present(scene_of(self.state), effects)
        self._sleep(0 if self.wait.urgent else FIRST_PAINT_SECONDS)

    def _now(self) -> Clock:
        """Return the world's clock, kept to the dates that a save can hold."""
        clock = self._world.clock()
        return clock._replace(wall=min(max(clock.wall, 0), LATEST_TIME))

    def _apply(self, message: Message) -> None:
        self.state, effects, self.wait = update(self.state, message, self._now())
        self._effects += effects

    def _load_other_tabs_saves(self) -> None:
        saved = self._store.refresh(self.state.saved)
        if saved is not self.state.saved:
            self._apply(SavedElsewhere(saved))

    def _save(self) -> None:
        """Save before anything is shown, so that no move is seen and then lost."""
        saved = self._store.save(self.state.saved)
        if saved is not self.state.saved:
            self.state = replace(self.state, saved=saved)
        report = self._store.take_report()
        if report != self.state.save_report or report != SaveReport():
            self._apply(SaveEnded(report))

    def _deadline(self) -> float | None:
        times = (self.wait.until, self.wait.redraw_at)
        return min((time for time in times if time is not None), default=None)

    def _sleep(self, before_thinking: float) -> None:
        """Ask to be woken at the next deadline, or sooner if there is a job to work on."""
        deadline = self._deadline()
        delays = [] if deadline is None else [max(0.0, deadline - self._world.clock().steady)]
        if self.wait.job:
            delays.append(before_thinking)
        self._world.wake(min(delays, default=None), self._wake_up)

    def _wake_up(self) -> None:
        """Send a tick if one is due, and otherwise work on the job for one slice."""
        job, deadline, now = self.wait.job, self._deadline(), self._world.clock().steady
        if job is None or (deadline is not None and deadline <= now):
            self.dispatch(Tick())
            return
        thought = self._thinker.thought(job, lambda: job.start(self._thinker))
        while thought.step() and self._world.clock().steady < now + SLICE_SECONDS:
            pass
        if thought.result is None:
            self._sleep(0)
        else:
            self.dispatch(job.message_for(thought.result))
