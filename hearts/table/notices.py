"""Notices and offers. One shows at a time, and none blocks the table."""

from hearts.app.game import PLAYER, Kind
from hearts.app.slots import CANNOT_SAVE as CANNOT_SAVE
from hearts.engine.errors import HeartsError
from hearts.table import dialogs, late
from hearts.table.effects import Request
from hearts.table.intents import Stored
from hearts.table.state import Notice, Step, Table

BAD_LINK = "notice.bad_link"
BAD_RULES = "notice.bad_rules"
IMPORTED = "notice.imported"
IMPORTED_UNSAVED = "notice.imported_unsaved"
DECK_FAILED = "notice.deck_failed"
DOWNLOAD_FAILED = "notice.download_failed"
FRIENDS_UNSAVED = "notice.friends_unsaved"
OTHER_TAB = "notice.other_tab"
SAFARI = "notice.safari"
GUIDE = "notice.guide"
OFFLINE = "notice.offline"

# The answer to what the player just did comes first, then warnings, then what is only nice to know.
ANSWERS = (BAD_LINK, BAD_RULES, IMPORTED, IMPORTED_UNSAVED, DECK_FAILED, DOWNLOAD_FAILED)
ASIDES = (GUIDE, OFFLINE)
# These go with the player's next move; the others stay until they are dismissed.
FLEETING = (BAD_LINK, BAD_RULES, IMPORTED, DECK_FAILED, DOWNLOAD_FAILED, OTHER_TAB, OFFLINE, SAFARI)


def post(table: Table, key: str, cause: HeartsError | None = None) -> Table:
    others, notice = withdraw(table, key).notices, Notice(key, cause)
    return table.but(notices=(notice, *others) if key in ANSWERS else (*others, notice))


def failed(table: Table, key: str) -> Table:
    """Said where the player is looking: in the dialog, if one is open."""
    if not table.dialog:
        return post(table, key)
    return dialogs.amend(table, table.dialog.screen, problem=table.words(PLAYER)(key))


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
    return Step(table, (Request.FOCUS_MESSAGES,))  # Not a card, which a second Enter would play.


def after_own_move(table: Table) -> Table:
    return end_offer(withdraw(table, *FLEETING))


def end_offer(table: Table) -> Table:
    if table.settings.guide_offered:
        return table
    return table.but(profile=table.profile.with_settings(guide_offered=True))


def stored(table: Table, report: Stored) -> Table:
    for key in report.notices:
        table = post(table, key)
    if not report.failing:
        table = withdraw(table, CANNOT_SAVE)
    untrue, true = (IMPORTED_UNSAVED, IMPORTED) if report.complete else (IMPORTED, IMPORTED_UNSAVED)
    return post(withdraw(table, untrue), true) if has(table, untrue) else table
