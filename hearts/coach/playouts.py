"""Plays moves out to the end of the round on sampled layouts, and keeps what happened."""

from collections.abc import Iterable

from hearts.ai import table as t
from hearts.ai import traces
from hearts.ai.advice import Thinking
from hearts.ai.kernels import Ints, floats, table_count
from hearts.ai.layouts import Layouts, layouts_for
from hearts.ai.position import rng_for_table, table_of
from hearts.ai.table import mask_of
from hearts.ai.traces import TRACE_PLAYOUT
from hearts.engine.cards import DECK, Cards
from hearts.engine.view import View

LAYOUTS_PER_BATCH = 64
# Added to the effort's seed, so that the reasons rest on other layouts than the costs.
PLAYOUT_SEED_OFFSET = 1000


def fresh_layouts(view: View, seed: int) -> Layouts:
    """Return a source of layouts that the search for the best move has not seen."""
    table = table_of(view)
    return layouts_for(view, table, rng_for_table(table, seed))


class Playouts:
    """One move's playouts. `ai/traces.py` lists their results, and the rows of their tallies."""

    def __init__(self, move: Cards) -> None:
        self.move, self.count = move, 0
        self.results: list[list[float]] = [[] for _ in range(traces.RESULT_COUNT)]
        self._tallies = floats(traces.TALLY_COUNT)

    def add(self, tables: Ints) -> Thinking[None]:
        """Play the move out on some more layouts."""
        count = table_count(tables)
        found = floats(traces.RESULT_COUNT * count)
        yield from TRACE_PLAYOUT.steps(count, tables, mask_of(self.move), found, self._tallies)
        for result, values in enumerate(self.results):
            values += found[result * count : (result + 1) * count]
        self.count += count

    def mean(self, result: int) -> float:
        """Return the mean of one of the results."""
        return sum(self.results[result]) / self.count

    def rate(self, row: int, cards: Iterable[int] = DECK) -> float:
        """Return a row's tally for those cards, as a mean for one playout."""
        return sum(self._tallies[row * t.CARD_COUNT + card] for card in cards) / self.count


class Comparison:
    """The playouts of a move, and of a worse one if there is one, on the same layouts."""

    def __init__(self, view: View, good: Cards, bad: Cards | None, seed: int) -> None:
        self.view, self.good = view, Playouts(good)
        self.bad = Playouts(bad) if bad else self.good
        self.tables: list[Ints] = []
        self._layouts = fresh_layouts(view, seed + PLAYOUT_SEED_OFFSET)

    def extend_to(self, count: int) -> Thinking[None]:
        """Play on until each move has that many playouts."""
        while self.good.count < count:
            batch = yield from self._layouts.draw(min(LAYOUTS_PER_BATCH, count - self.good.count))
            self.tables.append(batch.tables)
            yield from self.good.add(batch.tables)
            if self.bad is not self.good:
                yield from self.bad.add(batch.tables)
