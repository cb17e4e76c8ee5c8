"""The parts of the game that a page fetches once it is running, and how the table waits for them.

Nothing is declared: any module that start-up does not import, and any other file of the package,
comes late. An update that finds one missing is dropped, and made again when it is there.
"""

from enum import StrEnum, auto

from hearts.engine.cards import Card
from hearts.table.effects import Await, Request
from hearts.table.intents import Action, Arrival, Click, Do, Intent
from hearts.table.state import Late, Step, Table

NOT_THERE = (FileNotFoundError, ImportError)
WAITING, FAILED = "notice.late", "notice.late_failed"


class Pack(StrEnum):
    WEIGHTS = auto()  # No one thinks without these.
    EXTRAS = auto()


def need_extras(table: Table) -> None:
    """For what is drawn from a late module, since only an update can be made again."""
    if Pack.EXTRAS in table.late.missing:
        raise FileNotFoundError(Pack.EXTRAS)


def hold(table: Table, intent: Intent) -> Table:
    return table.but(late=table.late._replace(held=intent))


def overtaken(table: Table, intent: Intent) -> Table:
    """Whoever has asked for something else no longer expects what was held."""
    wanted = intent.target if isinstance(intent, Click) else intent
    asks = isinstance(wanted, Card | Do) and wanted != Do(Action.RETRY)
    return table.but(late=table.late._replace(held=None)) if asks and table.late.held else table


def arrived(table: Table, news: Arrival) -> tuple[Table, Intent | None]:
    """And the intent to try again."""
    return table.but(late=Late(news.missing, news.failed)), table.late.held


def retry(table: Table) -> Step:
    return Step(table.but(late=table.late._replace(failed=False)), (Request.FETCH_LATE,))


def gate(table: Table, awaited: Await) -> tuple[Table, Await]:
    if not (awaited.question and Pack.WEIGHTS in table.late.missing):
        stalled = False
    else:
        stalled, awaited = awaited.urgent, Await(awaited.until)
    if stalled != table.late.stalled:
        table = table.but(late=table.late._replace(stalled=stalled))
    return table, awaited


def notice(table: Table) -> str | None:
    late = table.late
    return FAILED if late.failed else WAITING if late.held or late.stalled else None
