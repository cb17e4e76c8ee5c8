"""The loop: an intent updates the table, which is saved, then drawn, and its effects performed."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, Protocol

from hearts.ai.advice import Thinking
from hearts.app.profile import Profile
from hearts.app.thinker import Thinker, Thought
from hearts.coach.grades import Mark, is_real_choice, mark_for
from hearts.coach.hints import Hint
from hearts.coach.review import Decision, Mistake, mistakes_in
from hearts.player.daily import par_hand
from hearts.player.game import PLAYER
from hearts.player.storage.slot import Storage
from hearts.player.storage.store import Store
from hearts.table import early
from hearts.table.effects import Await, Effect, HintFor, MarkFor, MoveFor, ParFor, Question, Work
from hearts.table.intents import Answer, CaughtUp, Click, Do, Intent, Key, Move, Stored, Tick
from hearts.table.scene import Scene, scene
from hearts.table.seats import Sitter
from hearts.table.state import Clock, Table, Visit
from hearts.table.update import open_table, update

SLICE_SECONDS = 0.007  # Of thinking, between two chances for the page to paint.
FIRST_PAINT_SECONDS = 0.05
LATEST_TIME = 90_000_000_000  # Seconds since 1970, in the year 4821.


class World(Protocol):
    """All that the table needs from outside: a browser, or a test's stand-in."""

    def clock(self) -> Clock: ...

    def wake(self, seconds: float | None, callback: Callable[[], None]) -> None:
        """Calls back after that long, or never, in place of any call still waiting."""

    def present(self, scene: Scene, effects: list[Effect]) -> None: ...


class Runner:
    def __init__(
        self, world: World, storage: Storage, visit: Visit, sitters: tuple[Sitter, ...] = ()
    ) -> None:
        self.world, self.thinker = world, Thinker()
        self._store = Store(storage)
        self.awaited = Await()
        profile = Profile.open(self._store.load(), visit.query, Random(visit.seed))
        self.table: Table = open_table(profile, visit, sitters, self._clock())

    def take_over(self, text: str) -> early.Handover | None:
        """Before the first intent: what was done while the page was loading."""
        handed = early.take_over(self.table, text)
        self.table = handed.table if handed else self.table
        return handed

    def dispatch(self, intent: Intent, seat: int = PLAYER) -> None:
        game = self.table.game
        effects = self._catch_up()
        # What was aimed at a position that another tab has since changed is dropped.
        if self.table.game is game or not isinstance(intent, Click | Do | Key | Move):
            effects += self._apply(intent, seat)
        # Again, since the store looks more closely at a document that it is about to write.
        effects += self._catch_up()
        effects += self._save()
        self.world.present(scene(self.table), effects)
        self._rest(0 if self.awaited.urgent else FIRST_PAINT_SECONDS)

    def _clock(self) -> Clock:
        """Return the world's clock, kept to the dates that a save can hold."""
        steady, wall = self.world.clock()
        return Clock(steady, min(max(wall, 0), LATEST_TIME))

    def _catch_up(self) -> list[Effect]:
        profile = self.table.profile
        saved = self._store.refresh(profile.saved)
        return (
            [] if saved is profile.saved else self._apply(CaughtUp(replace(profile, saved=saved)))
        )

    def _apply(self, intent: Intent, seat: int = PLAYER) -> list[Effect]:
        self.table, (*effects, awaited) = update(self.table, intent, self._clock(), seat)
        assert isinstance(awaited, Await)
        self.awaited = awaited
        return effects

    def _save(self) -> list[Effect]:
        """Save before anything is shown, so that no move is seen and then lost."""
        store, profile = self._store, self.table.profile
        saved = store.save(profile.saved)
        if saved is not profile.saved:
            self.table = self.table.but(profile=replace(profile, saved=saved))
        report = Stored(store.failing, store.newer_documents, store.take_problems())
        all_is_well = report == self.table.stored == Stored()
        return [] if all_is_well else self._apply(report)

    def _rest(self, before_thinking: float) -> None:
        until, question, _ = self.awaited
        waits = [] if until is None else [max(0.0, until - self.world.clock().steady)]
        self.world.wake(min(waits + [before_thinking] * bool(question), default=None), self._woken)

    def _woken(self) -> None:
        until, question, _ = self.awaited
        if question is None or (until is not None and until <= self.world.clock().steady):
            self.dispatch(Tick())
            return
        thought, deadline = self._thought(question), self.world.clock().steady + SLICE_SECONDS
        while thought.step() and self.world.clock().steady < deadline:
            pass
        if thought.result is None:
            self._rest(0)
        else:
            self.dispatch(Answer(question, thought.result))

    def _thought(self, question: Question) -> Thought[Any]:
        if isinstance(question, MoveFor):
            return self.thinker.move(*question)
        if isinstance(question, HintFor):
            return self.thinker.hint(question.view)
        if isinstance(question, Work):
            return self.thinker.recall(question, question.start)
        if isinstance(question, ParFor):
            return self.thinker.recall(question, lambda: par_hand(*question))
        if isinstance(question, MarkFor):
            return self.thinker.recall(question, lambda: self._marking(question.decision))
        return self.thinker.recall(question, lambda: self._judging(question.decision))

    def _judging(self, decision: Decision) -> Thinking[list[Mistake]]:
        return (yield from mistakes_in(decision, (yield from self._hint(decision))))

    def _marking(self, decision: Decision) -> Thinking[Mark]:
        if not is_real_choice(decision.view):
            return Mark()
        return (yield from mark_for(decision, (yield from self._hint(decision))))

    def _hint(self, decision: Decision) -> Thinking[Hint]:
        """Usually ready, since it was worked out while the player chose."""
        hint = self.thinker.hint(decision.view)
        while hint.step():
            yield
        assert hint.result
        return hint.result
