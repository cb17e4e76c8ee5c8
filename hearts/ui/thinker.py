"""Caches background calculations, finished or not, so that none is done twice."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from hearts.ai.advice import Advice, Estimate, Thinking
from hearts.coach.results import BestMove, Comment, Hint, Price, Why
from hearts.coach.verdicts import is_mistake
from hearts.engine.cards import Cards
from hearts.engine.view import View

MAX_THOUGHTS = 96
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
    """A cache of the most recently used thoughts, and the page's one way to the coach's search.

    That search is downloaded with the weights, and so is imported only when a job runs.
    """

    def __init__(self) -> None:
        self._thoughts: dict[Hashable, Thought[Any]] = {}

    def thought(self, key: Hashable, start: Callable[[], Thinking[T]]) -> Thought[T]:
        """Return the thought with that key, starting it if it is new."""
        thought = self._thoughts.pop(key, None) or Thought(start())
        self._thoughts[key] = thought
        if len(self._thoughts) > MAX_THOUGHTS:
            del self._thoughts[next(iter(self._thoughts))]
        return thought

    def once(self, key: Hashable, start: Callable[[], Thinking[T]]) -> Thinking[T]:
        """Work a thought out, or carry on with it, and return its result."""
        thought = self.thought(key, start)
        while thought.step():
            yield
        assert thought.result is not None
        return thought.result

    def best(self, view: View) -> Thinking[BestMove]:
        """Work out the best move, once for the hint, the grade and the review alike."""
        from hearts.coach.measure import best_move

        return (yield from self.once(("best", view), lambda: best_move(view)))

    def hint(self, view: View) -> Thinking[Hint]:
        """Work out the hint for a view."""
        from hearts.coach.hints import forced_move_hint, hint_from

        if len(view.legal) == 1:
            return forced_move_hint(view)
        best = yield from self.best(view)
        return (yield from self.once(("hint for", view), lambda: hint_from(best)))

    def price(self, view: View, move: Cards) -> Thinking[Price]:
        """Work out what one move costs, which is the figure that the hint shows on its card."""
        from hearts.coach.measure import price_against

        best = yield from self.best(view)
        return (yield from self.once(("price of", view, move), lambda: price_against(best, move)))

    def explanation(self, view: View, advice: Advice) -> Thinking[Hint]:
        """Work out the reasons for a move, given its own cost and those of the others."""
        from hearts.coach.hints import explain_advice

        return (yield from explain_advice((yield from self.best(view))._replace(advice=advice)))

    def comment(self, view: View, made: Cards) -> Thinking[Comment]:
        """Work out what a move that has been made cost, and the reasons for it if it was sound."""
        hint = yield from self.hint(view)
        if len(view.legal) == 1:
            return Comment(Price(made, Estimate(0, 0, 0)), hint)
        price = yield from self.price(view, made)
        if made != price.best and not is_mistake(price.estimate.cost, view.variant.unit):
            advice = Advice(made, hint.advice.estimates | {made: price.estimate})
            hint = yield from self.explanation(view, advice)
        return Comment(price, hint)

    def why(self, view: View, better: Cards, made: Cards) -> Thinking[Why]:
        """Work out why one move is better than the one that was made."""
        from hearts.coach.why import explain_mistake

        best = yield from self.best(view)
        key = "why", view, better, made
        return (yield from self.once(key, lambda: explain_mistake(best, better, made)))
