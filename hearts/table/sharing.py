"""What leaves the table and comes back to it: links, backups, and what other tabs have saved."""

from hearts.app.address import without
from hearts.app.backup import read_backup, write_backup
from hearts.app.documents import Saved
from hearts.app.links import DealLink
from hearts.app.profile import ADDRESS_CHOICES, Profile
from hearts.engine.errors import HeartsError, IllegalMoveError, MalformedError
from hearts.table import daily, dialogs, lazy, moves, notices, pacing, preferences, review
from hearts.table.effects import Copy, Request, SaveFile
from hearts.table.state import Screen, Step, Table


def copy_link(table: Table, seat: int) -> Step:
    return Step(table, (Copy(_invitation(table, seat)),))


def copied(table: Table, seat: int, taken: bool) -> Table:
    if table.party:
        return lazy.friends.copied(table, taken)
    if not (table.dialog and table.dialog.screen is Screen.DEALS):
        return daily.shared(table, seat, taken)
    if not taken:
        return dialogs.amend(table, Screen.DEALS, news="", to_copy=_invitation(table, seat))
    news = table.words(seat)("deals.copied_code" if table.visit.private else "deals.copied")
    return dialogs.amend(table, Screen.DEALS, news=news, to_copy="")


def _invitation(table: Table, seat: int) -> str:
    current = table.game.match.round
    code = "?" + DealLink(current.deal, current.direction, current.rules).query
    return (
        table.words(seat)("deals.code", code=code)
        if table.visit.private
        else table.visit.page + code
    )


def export(table: Table) -> Step:
    name = f"hearts-{table.today}.json"
    return Step(table, (SaveFile(name, write_backup(table.profile.saved)),))


def offer_import(table: Table, seat: int, file: bytes | HeartsError) -> Step:
    try:
        if isinstance(file, HeartsError):
            raise file
        backup = read_backup(file)
    except HeartsError as error:
        cause = MalformedError("illegal_record") if isinstance(error, IllegalMoveError) else error
        problem = table.words(seat)("notice.bad_file", cause=table.words(seat).error(cause))
        return Step(dialogs.amend(table, Screen.SAVES, problem=problem))
    return dialogs.ask(dialogs.amend(table, Screen.SAVES, problem=""), "import", backup)


def restore(table: Table, backup: Saved) -> Step:
    visit = table.visit._replace(query=without(table.visit.query, ADDRESS_CHOICES))
    table = table.but(profile=table.profile.restored(backup), visit=visit, draft=None)
    table = notices.post(moves.cleared(dialogs.close(table)), notices.IMPORTED)
    return Step(table, (Request.FOCUS_TABLE,))


def catch_up(table: Table, profile: Profile) -> Table:
    moved = (
        profile.game != table.game
        if table.profile.daily or profile.daily
        else profile.progress != table.profile.progress
    )
    table = preferences.reworded(table, table.but(profile=profile))
    if not moved or table.party:
        return table
    if not table.told_of_other_tab:
        table = notices.post(table, notices.OTHER_TAB).but(told_of_other_tab=True)
    table = review.close_if_gone(moves.cleared(table))
    return table.but(yields_until=table.now + pacing.HANDOVER)
