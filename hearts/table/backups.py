"""Export, import, the progress link, and undoing an import.

An import first makes a backup of all that it will replace. Undoing it imports that backup.
"""

from typing import NamedTuple

from hearts.app.address import without
from hearts.app.profile import ADDRESS_CHOICES, Profile
from hearts.engine.errors import HeartsError, MalformedError
from hearts.i18n.translator import Translator
from hearts.player.achievements import ACHIEVEMENTS
from hearts.player.calendar import streak
from hearts.player.game import PLAYER
from hearts.player.history import History, OlderMatches
from hearts.player.storage.archive import (
    ArchiveFailure,
    ArchiveReply,
    ReadAll,
    ReadUndo,
    StoreImport,
)
from hearts.player.storage.backup import Backup, read_backup, write_backup
from hearts.player.storage.documents import Saved
from hearts.player.storage.progress_link import progress_fragment, progress_in
from hearts.table import dialogs, lazy, moves, notices
from hearts.table.effects import Copy, Request, SaveFile, Share
from hearts.table.state import Importing, Screen, Step, Table


class Comparison(NamedTuple):
    """What an import would change."""

    rows: tuple[tuple[str, str, str], ...]  # What is counted, and how much before and after.
    damaged: int


def export(table: Table) -> Step:
    return Step(table.but(archive=table.archive._replace(exporting=True)), (ReadAll(),))


def _backup_text(table: Table, archived: History) -> str:
    return write_backup(table.profile.saved.with_unreadable(table.stored.newer), archived)


def _exported(table: Table, reply: ArchiveReply | ArchiveFailure) -> Step:
    table, problem = table.but(archive=table.archive._replace(exporting=False)), ""
    archived = reply.matches if isinstance(reply, ArchiveReply) else ()
    if isinstance(reply, ArchiveFailure) and (missing := table.profile.saved.older.archived):
        problem = table.words(PLAYER)("saves.incomplete", count=missing)
    file = SaveFile(f"hearts-{table.today}.json", _backup_text(table, archived))
    return Step(dialogs.amend(table, Screen.SAVES, problem=problem), (file,))


def offer_file(table: Table, file: bytes | HeartsError) -> Step:
    try:
        if isinstance(file, HeartsError):
            raise file
        backup = read_backup(file)
    except HeartsError as error:
        return Step(_refused(table, error))
    return dialogs.ask(dialogs.amend(table, Screen.SAVES, problem=""), "import", backup)


def _refused(table: Table, error: HeartsError) -> Table:
    return notices.failed(table, notices.BAD_FILE, error)


def offer_link(table: Table, text: str) -> Step | None:
    """Ask about the progress in a link. Return None if the text is no such link."""
    try:
        backup = progress_in(text)
    except HeartsError as error:
        return Step(notices.failed(table, notices.BAD_PROGRESS, error))
    return dialogs.ask(table, "move", backup) if backup else None


def open_address(table: Table, fragment: str) -> Table:
    """Ask about the progress in the address, or take it if it starts a newly installed app."""
    if not table.visit.is_app_launch:
        step = offer_link(table, fragment)
        return step.table if step else table
    try:
        backup = progress_in(fragment)
    except HeartsError as error:
        return notices.post(table, notices.BAD_PROGRESS, error)
    return _with_saved(table, backup.laid_over(table.profile.saved)) if backup else table


def start_import(table: Table, backup: Backup, undoing: bool = False) -> Step:
    if table.archive.importing:
        return Step(table)
    archive = table.archive._replace(importing=Importing(backup, undoing))
    return Step(table.but(archive=archive), (ReadAll(),))


def undo_import(table: Table) -> Step:
    undo = table.profile.saved.undo
    return _undo_with(table, undo) if undo else Step(table, (ReadUndo(),))


def _undo_with(table: Table, text: str) -> Step:
    """Undo at once from the notice. From the dialog, days of play may have passed, so ask."""
    try:
        backup = read_backup(text)
    except HeartsError as error:
        return Step(_refused(table, error))
    if table.dialogs:
        return dialogs.ask(table, "undo_import", backup)
    return start_import(table, backup, undoing=True)


def answered(table: Table, reply: ArchiveReply | ArchiveFailure) -> Step:
    """Take the next step of the export, import or undo that the archive has answered."""
    importing = table.archive.importing
    match reply:
        case ArchiveReply(ReadUndo()):
            return _undo_with(table, reply.undo)
        case ArchiveFailure(ReadUndo()):
            return Step(_refused(table, MalformedError("file_unreadable")))
        case ArchiveReply(ReadAll()) | ArchiveFailure(ReadAll()) if table.archive.exporting:
            return _exported(table, reply)
        case ArchiveReply(ReadAll()) if importing:
            return _store_import(table, importing.backup, reply)
        case ArchiveFailure(ReadAll()) if importing:  # There is no archive.
            return _imported(table, importing, undo=_backup_text(table, ()))
        case ArchiveReply(StoreImport()) if importing:
            return _imported(table, importing, archived=reply.total)
        case ArchiveFailure(StoreImport(undo, matches)) if importing:
            if matches is None or not table.profile.saved.older.archived:
                return _imported(table, importing, undo=undo)
            table = table.but(archive=table.archive._replace(importing=None))
            table = dialogs.back(table) if table.is_open(Screen.QUESTION) else table
            return Step(_refused(table, MalformedError("no_room")))
    return Step(table)


def _store_import(table: Table, backup: Backup, reply: ArchiveReply) -> Step:
    saved = table.profile.saved
    matches = backup.laid_over(saved).older.waiting if backup.has_history else None
    profile = table.profile.with_documents(older=saved.older._replace(archived=reply.total))
    request = StoreImport(_backup_text(table, reply.matches), matches)
    return Step(table.but(profile=profile), (request,))


def _imported(
    table: Table, importing: Importing, undo: str = "", archived: int | None = None
) -> Step:
    """Replace the documents. `archived` is the archive's total, if it has taken the import."""
    table, effects = lazy.friends.step_away(table) if table.party else Step(table)
    saved = importing.backup.laid_over(table.profile.saved)._replace(undo=undo)
    if archived is not None and importing.backup.has_history:
        saved = saved._replace(older=OlderMatches(archived=archived))
    table = _with_saved(table.but(archive=table.archive._replace(importing=None)), saved)
    table = notices.withdraw(table, notices.IMPORTED, notices.IMPORTED_UNSAVED, notices.UNDONE)
    table = notices.post(table, notices.UNDONE if importing.undoing else notices.IMPORTED)
    return Step(table, (*effects, Request.FOCUS_TABLE))


def _with_saved(table: Table, saved: Saved) -> Table:
    visit = table.visit._replace(query=without(table.visit.query, ADDRESS_CHOICES))
    table = table.but(profile=Profile(saved, {}), visit=visit, draft=None, attempt=None)
    return moves.cleared(dialogs.close(table))


def comparison(table: Table, backup: object) -> Comparison | None:
    """Return what a yes to the question would change, if the question is about a backup."""
    if not isinstance(backup, Backup):
        return None
    words, saved = table.words(PLAYER), table.profile.saved
    before, after = (
        _summary(each, table.today, words) for each in (saved, backup.laid_over(saved))
    )
    names = [name for name in before if name != "history" or backup.has_history]
    rows = tuple((words(f"compare.{name}"), before[name], after[name]) for name in names)
    return Comparison(rows, backup.damaged)


def _summary(saved: Saved, today: str, words: Translator) -> dict[str, str]:
    game = saved.progress.game
    if game.match.over:
        current = words("compare.finished")
    elif game.under_way:
        current = words("table.round", number=len(game.match.rounds))
    else:
        current = words("compare.not_begun")
    groups = (totals for each in saved.all_statistics.values() for totals in each.totals.values())
    counts = {
        "statistics": sum(totals.matches for totals in groups),
        "history": len(saved.history) + len(saved.older.waiting) + saved.older.archived,
        "days": sum(bool(day.scores) for day in saved.calendar.days),
        "streak": streak(saved.calendar, today),
        "puzzles": len(saved.puzzles.solved),
        "achievements": sum(name in saved.form.achieved for name in ACHIEVEMENTS),
    }
    return {"game": current} | {name: words.number(count) for name, count in counts.items()}


def progress_link(table: Table) -> str:
    """Return the link, or "" if there is too much for one."""
    fragment = progress_fragment(table.profile.saved)
    return table.visit.link_to(fragment) if fragment else ""


def send_link(table: Table, by_sharing: bool) -> Step:
    link = progress_link(table)
    return Step(table, (Share(link) if by_sharing else Copy(link),))


def link_copied(table: Table, taken: bool) -> Table:
    news = table.words(PLAYER)("deals.copied" if taken else "move.not_copied")
    return dialogs.amend(table, Screen.MOVE, news=news)
