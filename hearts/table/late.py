"""The parts of the game that a page fetches once it is running, and how the table waits for them.

Nothing is declared: any module that start-up does not import, and any other file of the package,
comes late. An update that finds one missing is dropped, and made again when it is there.
"""

from enum import StrEnum, auto

from hearts.engine.cards import Card
from hearts.engine.variant import STANDARD
from hearts.table.effects import (
    Await,
    HintFor,
    MarkFor,
    MoveFor,
    Question,
    Request,
    VerdictOn,
    Work,
)
from hearts.table.intents import Action, Arrival, Click, Do, Intent
from hearts.table.state import Late, Screen, Step, Table

NOT_THERE = (FileNotFoundError, ImportError)
WAITING, FAILED, OUTDATED = "notice.late", "notice.late_failed", "notice.late_outdated"


class Pack(StrEnum):
    WEIGHTS = auto()  # No one thinks without these.
    EXTRAS = auto()
    VARIANTS = auto()  # The other games' weights.


ON_REQUEST = frozenset({Pack.VARIANTS})


def under_way(table: Table) -> bool:
    """Whether anything that an update may need is still to come."""
    return bool(table.late.missing - ON_REQUEST)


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
    late = Late(news.missing, news.failed, variants_asked=table.late.variants_asked)
    return table.but(late=late), table.late.held


def retry(table: Table) -> Step:
    return Step(table.but(late=table.late._replace(failed=False)), (Request.FETCH_LATE,))


def _variant_on_table(table: Table) -> bool:
    covered = table.attempt or table.is_open(Screen.ANALYSE)
    return not covered and table.game.match.rules.variant is not STANDARD


def _about_variant(table: Table, question: Question | None) -> bool:
    """A past match may be reviewed or graded while another game is on the table."""
    if isinstance(question, MoveFor | HintFor):
        return question.view.variant is not STANDARD
    if isinstance(question, VerdictOn | MarkFor):
        return question.decision.view.variant is not STANDARD
    return isinstance(question, Work) and _variant_on_table(table)


def ask_for_variants(table: Table, awaited: Await) -> Step:
    """Once, and never for Classic."""
    due = Pack.VARIANTS in table.late.missing and not table.late.variants_asked
    if not (due and (_variant_on_table(table) or _about_variant(table, awaited.question))):
        return Step(table)
    return Step(table.but(late=table.late._replace(variants_asked=True)), (Request.FETCH_VARIANTS,))


def gate(table: Table, awaited: Await) -> tuple[Table, Await]:
    needed = {Pack.WEIGHTS, *[Pack.VARIANTS] * _about_variant(table, awaited.question)}
    if not (awaited.question and needed & table.late.missing):
        stalled = False
    else:
        stalled, awaited = awaited.urgent, Await(awaited.until)
    if stalled != table.late.stalled:
        table = table.but(late=table.late._replace(stalled=stalled))
    return table, awaited


def notice(table: Table) -> str | None:
    late = table.late
    failed = late.failed and (under_way(table) or late.stalled or _variant_on_table(table))
    if failed:
        return OUTDATED if table.outdated else FAILED
    return WAITING if late.held or late.stalled else None
