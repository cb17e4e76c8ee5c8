"""Notices and offers. One shows at a time, and none blocks the table."""

from hearts.engine.errors import HeartsError
from hearts.player.game import PLAYER, Kind
from hearts.player.storage.store import Problem
from hearts.table import dialogs, late
from hearts.table.effects import Request
from hearts.table.intents import Stored
from hearts.table.state import Notice, Step, Table

BAD_LINK = "notice.bad_link"
BAD_RULES = "notice.bad_rules"
BAD_FILE = "notice.bad_file"
BAD_PROGRESS = "notice.bad_progress"
UNDONE = "notice.import_undone"
IMPORTED = "notice.imported"
IMPORTED_UNSAVED = "notice.imported_unsaved"
DECK_FAILED = "notice.deck_failed"
DOWNLOAD_FAILED = "notice.download_failed"
CANNOT_SAVE = "notice.cannot_save"
NEW_VERSION = "notice.new_version"
OWN_RESULT = "notice.own_result"
OTHER_TAB = "notice.other_tab"
SAFARI = "notice.safari"
GUIDE = "notice.guide"
OFFLINE = "notice.offline"

# The answer to what the player just did comes first, then warnings, then what is only nice to know.
_REFUSALS = (BAD_LINK, BAD_RULES, BAD_FILE, BAD_PROGRESS, DECK_FAILED, DOWNLOAD_FAILED)
ANSWERS = (*_REFUSALS, IMPORTED, IMPORTED_UNSAVED, UNDONE, OWN_RESULT)
ASIDES = (GUIDE, OFFLINE)
# These go with the player's next move; the others stay until they are dismissed.
FLEETING = (*_REFUSALS, IMPORTED, UNDONE, OWN_RESULT, OTHER_TAB, OFFLINE)


def post(table: Table, key: str, cause: HeartsError | None = None) -> Table:
    others, notice = withdraw(table, key).notices, Notice(key, cause)
    return table.but(notices=(notice, *others) if key in ANSWERS else (*others, notice))


def failed(table: Table, key: str, cause: HeartsError | None = None) -> Table:
    """Said where the player is looking: in the dialog, if one is open."""
    if not table.dialog:
        return post(table, key, cause)
    problem = Notice(key, cause).text(table.words(PLAYER))
    return dialogs.amend(table, table.dialog.screen, problem=problem)


def withdraw(table: Table, *keys: str) -> Table:
    return table.but(notices=tuple(notice for notice in table.notices if notice.key not in keys))


def has(table: Table, key: str) -> bool:
    return any(notice.key == key for notice in table.notices)


def on_show(table: Table) -> tuple[Notice, ...]:
    """The most pressing, or else the asides together."""
    if awaited := late.notice(table):
        return (Notice(awaited),)
    pressing = tuple(notice for notice in table.notices if notice.key not in ASIDES)
    offer = () if table.settings.guide_offered else (Notice(GUIDE),)
    if table.game.kind in (Kind.GUIDED, Kind.DAILY) or table.party:  # No level to choose.
        return pressing[:1]
    return pressing[:1] or (*table.notices, *offer)


def dismiss(table: Table) -> Step:
    keys = [notice.key for notice in on_show(table)]
    table = withdraw(end_offer(table) if GUIDE in keys else table, *keys)
    noted = (Request.NOTE_WARNING_DISMISSED,) if SAFARI in keys else ()
    # The focus does not go to a card, which a second Enter would play.
    return Step(table, (*noted, Request.FOCUS_MESSAGES))


def after_own_move(table: Table) -> Table:
    return end_offer(withdraw(table, *FLEETING))


def end_offer(table: Table) -> Table:
    if table.settings.guide_offered:
        return table
    return table.but(profile=table.profile.with_settings(guide_offered=True))


def stored(table: Table, report: Stored) -> Table:
    """Tell the player what storage has reported. A refusal is told when it begins, and once."""
    for notice in map(_notice_of, report.problems):
        table = table if notice in table.notices else table.but(notices=(*table.notices, notice))
    if not report.failing:
        table = withdraw(table, CANNOT_SAVE)
    elif not table.stored.failing:
        table = post(table, CANNOT_SAVE)
    table = table.but(stored=report._replace(problems=()))
    unsaved = report.failing or report.newer
    untrue, true = (IMPORTED, IMPORTED_UNSAVED) if unsaved else (IMPORTED_UNSAVED, IMPORTED)
    return post(withdraw(table, untrue), true) if has(table, untrue) else table


def _notice_of(problem: Problem) -> Notice:
    if problem.kind == "newer":
        return Notice("notice.newer_save")
    if problem == Problem("lost", "match"):
        return Notice("notice.damaged_match")
    return Notice("notice.damaged", part=problem.document)
