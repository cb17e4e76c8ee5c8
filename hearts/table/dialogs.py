"""Opening and closing dialogs. What they show comes from the state, so none can go stale."""

from typing import Any

from hearts.app.address import parameters, without, word
from hearts.player.variants import KEYS
from hearts.table import late, lazy
from hearts.table.effects import Request
from hearts.table.state import Dialog, Screen, Step, Table

GUIDES = ("how-to-play", "strategy", "moon", "variants", "questions")
VIEWS = {
    "home": Screen.HOME,
    "progress": Screen.PROGRESS,
    "puzzles": Screen.PUZZLES,
    "deals": Screen.DEALS,
    "move": Screen.MOVE,
}
TABS = (Screen.PROGRESS, Screen.HISTORY, Screen.STATISTICS, Screen.ACHIEVEMENTS)  # Of one dialog.


def show(table: Table, dialog: Dialog) -> Step:
    """Over what is open, or in the place of the same screen if that is open already."""
    late.need_extras(table)
    alike = TABS if dialog.screen in TABS else (dialog.screen,)
    same = (at for at, earlier in enumerate(table.dialogs) if earlier.screen in alike)
    depth = next(same, len(table.dialogs))
    return Step(table.but(dialogs=(*table.dialogs[:depth], dialog)))


def open_screen(table: Table, screen: Screen) -> Step:
    played = f"{table.game.level} {KEYS[table.game.match.rules.variant]}".strip()
    topics = {Screen.GUIDES: GUIDES[0], Screen.STATISTICS: played}
    table = show(table, Dialog(screen, topics.get(screen, ""))).table
    # That dialog says whether the game is ready offline.
    return Step(table, (Request.CHECK_OFFLINE,) if screen is Screen.SAVES else ())


def open_from_address(table: Table) -> Table:
    """`view` then leaves the address, so that a reload opens on the table."""
    view = word(parameters(table.visit.query), "view")
    if view == "analyse" or "position" in parameters(table.visit.query):
        return lazy.analysis.open_address(table)
    if view not in VIEWS:
        return table
    visit = table.visit._replace(query=without(table.visit.query, ["view"]))
    if VIEWS[view] is Screen.PUZZLES:
        return lazy.puzzles.open_course(table.but(visit=visit), "").table
    return open_screen(table.but(visit=visit), VIEWS[view]).table


def ask(table: Table, topic: str, pending: Any) -> Step:
    """The catalogue has the question under `ask.TOPIC`."""
    return show(table, Dialog(Screen.QUESTION, topic, pending=pending))


def amend(table: Table, screen: Screen, **changes: Any) -> Table:
    """Changes that screen, if it is still open."""
    amended = (d._replace(**changes) if d.screen is screen else d for d in table.dialogs)
    return table.but(dialogs=tuple(amended))


def back(table: Table) -> Table:
    return table.but(dialogs=table.dialogs[:-1])


def close(table: Table) -> Table:
    return table.but(dialogs=())
