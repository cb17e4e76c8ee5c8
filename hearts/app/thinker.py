"""Remembers thoughts, finished or not, so that they can start early and are never repeated."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from hearts.ai.advice import Thinking
from hearts.ai.levels import think
from hearts.coach.hints import Hint, hint_for
from hearts.engine.cards import Cards
from hearts.engine.view import View

MAX_THOUGHTS = 64
T = TypeVar("T")


class Thought(Generic[T]):
    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self.result: T | None = None

    def step(self) -> bool:
        """Thinks for a few milliseconds; false once there is a result."""
        if self.result is None:
            try:
                next(self._thinking)
            except StopIteration as done:
                self.result = done.value
        return self.result is None


class Thinker:
    def __init__(self) -> None:
        self._thoughts: dict[Hashable, Thought[Any]] = {}

    def move(self, level: str, view: View) -> Thought[Cards]:
        return self.recall((level, view), lambda: think(level, view))

    def hint(self, view: View) -> Thought[Hint]:
        return self.recall(view, lambda: hint_for(view))

    def recall(self, key: Hashable, start: Callable[[], Thinking[T]]) -> Thought[T]:
        thought = self._thoughts.pop(key, None) or Thought(start())
        self._thoughts[key] = thought
        if len(self._thoughts) > MAX_THOUGHTS:
            del self._thoughts[next(iter(self._thoughts))]
        return thought
