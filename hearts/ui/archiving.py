"""Moves older matches from localStorage to the archive."""

from dataclasses import replace

from hearts.player.history import OlderMatches
from hearts.player.storage.archive import AddMatches, ArchiveReply
from hearts.ui.effects import AskArchive
from hearts.ui.messages import MatchesArchived
from hearts.ui.state import State, Step

KEPT_WHEN_FULL = 20  # The latest matches, which puzzles are made from, stay in localStorage.


def offer_matches(state: State) -> Step:
    """Offer the archive the matches that should leave localStorage, once."""
    movable = state.saved.older.waiting
    if state.save_report.is_failing:
        movable = state.saved.history[KEPT_WHEN_FULL:] + movable
    if not movable or movable == state.offered_to_archive:
        return Step(state)

    def message_for(reply: ArchiveReply | None) -> MatchesArchived:
        return MatchesArchived(movable, reply.total) if reply else MatchesArchived((), None)

    request = AskArchive(AddMatches(movable), message_for)
    return Step(replace(state, offered_to_archive=movable), (request,))


def remove_archived(state: State, archived: MatchesArchived) -> State:
    """Drop from localStorage the matches that the archive now holds."""
    if archived.total is None:
        return state
    saved, moved = state.saved, set(archived.matches)
    recent = tuple(line for line in saved.history if line not in moved)
    waiting = tuple(line for line in saved.older.waiting if line not in moved)
    saved = saved._replace(older=OlderMatches(waiting, archived.total))
    if len(recent) < len(saved.history):
        saved = saved._replace(history=recent)
    return replace(state, saved=saved)


def with_archive_total(state: State, total: int) -> State:
    """Correct the count of archived matches."""
    older = state.saved.older
    if older.archived == total:
        return state
    return replace(state, saved=state.saved._replace(older=older._replace(archived=total)))
