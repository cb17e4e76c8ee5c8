"""Moves older matches to the archive, and fetches the page of them that History shows."""

from math import ceil
from typing import NamedTuple

from hearts.player.history import History, OlderMatches, is_match, joined
from hearts.player.storage.archive import AddMatches, ArchiveFailure, ArchiveReply, ReadPage
from hearts.table.effects import Effect
from hearts.table.state import Screen, Step, Table

PAGE_SIZE = 20
KEPT_WHEN_FULL = 20  # The latest matches, which puzzles are made from, stay in localStorage.


class HistoryPage(NamedTuple):
    matches: History
    number: int  # From 1.
    pages: int
    loading: bool
    out_of_reach: int  # How many archived matches the browser would not give.


def keep_up(table: Table) -> Step:
    """Ask the archive for whatever the state now calls for, once."""
    saved, state = table.profile.saved, table.archive
    requests: list[Effect] = []
    movable = saved.older.waiting
    if table.stored.failing:
        movable = saved.history[KEPT_WHEN_FULL:] + movable
    if movable and movable != state.offered and state.importing is None:
        state = state._replace(offered=movable)
        requests.append(AddMatches(movable))
    if (wanted := _page_wanted(table)) != state.page_asked:
        state = state._replace(page_asked=wanted, page=None)
        requests += [wanted] if wanted else []
    return Step(table if state is table.archive else table.but(archive=state), tuple(requests))


def _local(table: Table) -> History:
    return table.profile.saved.history + table.profile.saved.older.waiting


def _page_number(table: Table) -> int | None:
    topics = (dialog.topic for dialog in table.dialogs if dialog.screen is Screen.HISTORY)
    return next((int(topic or 1) for topic in topics), None)


def _page_wanted(table: Table) -> ReadPage | None:
    """Return the archive's part of the page on show. Even an empty part brings the total."""
    number = _page_number(table)
    if number is None:
        return ReadPage(0, 0) if table.is_open(Screen.SAVES) else None
    end = max(0, number * PAGE_SIZE - len(_local(table)))
    start = max(0, end - PAGE_SIZE)
    return ReadPage(start, end - start)


def answered(table: Table, reply: ArchiveReply | ArchiveFailure) -> Table:
    """Take in the archive's reply to `AddMatches` or `ReadPage`."""
    if reply.request == table.archive.page_asked:
        table = table.but(archive=table.archive._replace(page=reply))
    if isinstance(reply, ArchiveFailure):  # The matches stay where they are.
        return table
    saved = table.profile.saved
    moved = set(reply.request.matches) if isinstance(reply.request, AddMatches) else set()
    recent = tuple(line for line in saved.history if line not in moved)
    waiting = tuple(line for line in saved.older.waiting if line not in moved)
    profile = table.profile.with_documents(older=OlderMatches(waiting, reply.total))
    if len(recent) < len(saved.history):
        profile = profile.with_documents(history=recent)
    return table.but(profile=profile)


def _fetched(table: Table) -> History:
    page = table.archive.page
    return tuple(filter(is_match, page.matches)) if isinstance(page, ArchiveReply) else ()


def matches_at_hand(table: Table) -> History:
    """Return the matches that can be opened without asking the archive."""
    return _local(table) + _fetched(table)


def history_page(table: Table) -> HistoryPage | None:
    """Return the page that History shows, if it is open."""
    if (number := _page_number(table)) is None:
        return None
    local, archived = _local(table), table.profile.saved.older.archived
    failed = isinstance(table.archive.page, ArchiveFailure)
    return HistoryPage(
        matches=joined(local[(number - 1) * PAGE_SIZE :][:PAGE_SIZE], _fetched(table)),
        number=number,
        pages=ceil((len(local) + archived) / PAGE_SIZE),
        loading=table.archive.page is None,
        out_of_reach=archived if failed else 0,
    )


def can_undo_import(table: Table) -> bool:
    page = table.archive.page
    return bool(table.profile.saved.undo) or (isinstance(page, ArchiveReply) and page.has_undo)
