"""The search's inner loops, which run in the compiled module if there is one, or else in Python.

docs/compiled-search.md says which Python a kernel may use.
"""

from array import array
from collections.abc import Callable, MutableSequence
from typing import Any, Concatenate, Generic, ParamSpec

from hearts.ai.advice import Thinking, finish
from hearts.ai.table import TABLE_SIZE, Table

Ints = MutableSequence[int]
Floats = MutableSequence[float]
P = ParamSpec("P")
# Runs some of a kernel's items, and returns whether it could. If not, it has changed nothing.
Accelerator = Callable[["Kernel[...]", range, tuple[Any, ...]], bool]

accelerator: Accelerator | None = None


class Kernel(Generic[P]):
    """A function that does one numbered item of a job, and writes its results into arrays.

    The last `outputs` arguments are the arrays that it changes. `batch` is how many items the
    compiled module does in a few milliseconds.
    """

    def __init__(
        self, function: Callable[Concatenate[int, P], None], outputs: int, batch: int = 1
    ) -> None:
        self.function, self.outputs, self.batch = function, outputs, batch

    def steps(self, count: int, /, *arguments: P.args, **named: P.kwargs) -> Thinking[None]:
        """Do `count` items, pausing after each compiled batch or interpreted item."""
        done = 0
        while done < count:
            items = range(done, min(count, done + self.batch))
            if accelerator and accelerator(self, items, arguments):
                done = items.stop
            else:
                self.function(done, *arguments, **named)
                done += 1
            yield

    def run(self, count: int, /, *arguments: P.args, **named: P.kwargs) -> None:
        """Do `count` items without pausing."""
        finish(self.steps(count, *arguments, **named))


def ints(count: int) -> Ints:
    """Return an array of that many integer zeros."""
    return array("q", [0]) * count


def floats(count: int) -> Floats:
    """Return an array of that many floating-point zeros."""
    return array("d", [0]) * count


def table_count(tables: Ints) -> int:
    """Return how many tables lie end to end in an array."""
    return len(tables) // TABLE_SIZE


def table_at(tables: Ints, index: int) -> Table:
    """Return a copy of one of the tables that lie end to end in an array."""
    return list(tables[TABLE_SIZE * index : TABLE_SIZE * (index + 1)])


def store_table(tables: Ints, index: int, table: Table) -> None:
    """Write a table to its place in an array of tables."""
    start = TABLE_SIZE * index
    for field in range(TABLE_SIZE):
        tables[start + field] = table[field]
