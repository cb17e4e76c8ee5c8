"""What leaves the table and comes back to it: links, and what other tabs have saved."""

from hearts.app.links import DealLink
from hearts.app.profile import Profile
from hearts.table import daily, dialogs, lazy, moves, notices, pacing, preferences, review
from hearts.table.effects import Copy
from hearts.table.state import Screen, Step, Table


def copy_link(table: Table, seat: int) -> Step:
    return Step(table, (Copy(_invitation(table, seat)),))


def copied(table: Table, seat: int, taken: bool) -> Table:
    if table.dialog and table.dialog.screen is Screen.MOVE:
        return lazy.backups.link_copied(table, taken)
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


def catch_up(table: Table, profile: Profile) -> Step:
    """Take up what another tab has saved."""
    before = table
    table = preferences.reworded(table, table.but(profile=profile))
    if table.party:
        # A lobby has the player's own match beneath it, whose number of seats may have changed.
        table = table if profile.shared else moves.cleared(table)
        return lazy.friends.give_way(table, before.profile.saved)
    if before.profile.daily or profile.daily:
        moved = profile.game != before.game
    else:
        moved = profile.progress != before.profile.progress
    if not moved:
        return Step(table)
    if not table.told_of_other_tab:
        table = notices.post(table, notices.OTHER_TAB).but(told_of_other_tab=True)
    table = review.close_if_gone(moves.cleared(table))
    return Step(table.but(yields_until=table.now + pacing.HANDOVER))
