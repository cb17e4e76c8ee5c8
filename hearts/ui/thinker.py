"""Caches background calculations, finished or not, so that none is done twice."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from hearts.ai.advice import Thinking
from hearts.coach.hints import Hint, hint_for
from hearts.engine.view import View

MAX_THOUGHTS = 64
T = TypeVar("T")


class Thought(Generic[T]):
    """A calculation that is done a few milliseconds at a time."""

    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self.result: T | None = None

    def step(self) -> bool:
        """Think for a few milliseconds, and return whether there is more to do."""
        if self.result is None:
            try:
                next(self._thinking)
            except StopIteration as done:
                self.result = done.value
        return self.result is None


class Thinker:
    """A cache of the most recently used thoughts."""

    def __init__(self) -> None:
        self._thoughts: dict[Hashable, Thought[Any]] = {}

    def thought(self, key: Hashable, start: Callable[[], Thinking[T]]) -> Thought[T]:
        """Return the thought with that key, starting it if it is new."""
        thought = self._thoughts.pop(key, None) or Thought(start())
        self._thoughts[key] = thought
        if len(self._thoughts) > MAX_THOUGHTS:
            del self._thoughts[next(iter(self._thoughts))]
        return thought

    def hint(self, view: View) -> Thinking[Hint]:
        """Work out the hint for a view. The hint, the grade and the review share the result."""
        thought = self.thought(view, lambda: hint_for(view))
        while thought.step():
            yield
        assert thought.result
        return thought.result
