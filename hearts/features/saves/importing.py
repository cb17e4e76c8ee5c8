"""Imports a backup, first keeping a backup of what it replaces so that it can be undone."""

from dataclasses import replace

from hearts.engine.errors import HeartsError, MalformedError
from hearts.features.saves import view
from hearts.features.saves.model import (
    Comparison,
    Import,
    ImportStored,
    ReadForImport,
    UndoImport,
    UndoRead,
)
from hearts.i18n.translator import Translator
from hearts.links.model import Choices, ProgressLink
from hearts.player import records
from hearts.player.achievements import ACHIEVEMENTS
from hearts.player.calendar import streak
from hearts.player.history import History, OlderMatches, joined
from hearts.player.storage.archive import ReadMatches, ReadUndo, StoreImport
from hearts.player.storage.backup import IN_LINK, Backup, read_backup, write_backup
from hearts.player.storage.documents import Saved
from hearts.ui import archiving, notices, screens
from hearts.ui.effects import AskArchive
from hearts.ui.markup import Deferred, Offer
from hearts.ui.messages import Back, ResumeOwnGame
from hearts.ui.state import Feedback, State, Step, then

IMPORTED = notices.answer("notice.imported")._replace(
    offer=Offer("notice.undo_import", UndoImport()), key_if_unsaved="notice.imported_unsaved"
)
UNDONE = notices.answer("notice.import_undone")
MAX_LOCAL_UNDO = 50_000  # Characters. A longer backup goes to the archive, if there is one.


def backup_text(state: State, archived: History) -> str:
    """Return a backup of everything, with any documents that a newer version wrote."""
    return write_backup(state.saved.with_unreadable(state.save_report.newer), archived)


def offer_file(state: State, contents: bytes | HeartsError) -> Step:
    """Ask whether to import a file, or say why it cannot be."""
    try:
        if isinstance(contents, HeartsError):
            raise contents
        return _ask(state, "import", Import(read_backup(contents)))
    except HeartsError as error:
        return Step(notices.refuse(state, "notice.bad_file", error))


def offer_link(state: State, link: ProgressLink) -> Step:
    """Ask whether to import a link's progress. An installed app takes it at its first launch."""
    try:
        backup = read_backup(link.data, IN_LINK)
    except HeartsError as error:
        return Step(notices.refuse(state, "notice.bad_progress", error))
    is_start_address = state.context.is_app_launch and state.serial == 0
    if not is_start_address:
        return _ask(state, "move", Import(backup))
    if not records.is_unused(state.saved):
        return Step(state)
    return _with_saved(state, backup.applied_to(state.saved))


def undo(state: State) -> Step:
    """Start to undo the last import, with the backup in localStorage or else the archive's."""
    if state.saved.undo:
        return _undo_with(state, state.saved.undo)
    return Step(state, (AskArchive(ReadUndo(), UndoRead),))


def undo_was_read(state: State, read: UndoRead) -> Step:
    """Undo the last import with the archive's backup."""
    if not read.reply:
        return Step(notices.refuse(state, "notice.bad_file", MalformedError("file_unreadable")))
    return _undo_with(state, read.reply.undo)


def _undo_with(state: State, text: str) -> Step:
    """Import the undo backup. From the dialog it asks first, as days of play may have passed."""
    try:
        request = Import(read_backup(text), is_undo=True)
    except HeartsError as error:
        return Step(notices.refuse(state, "notice.bad_file", error))
    return _ask(state, "undo_import", request) if state.screens else start(state, request)


def _ask(state: State, topic: str, request: Import) -> Step:
    details = Deferred(view.comparison_table, compare(state, request.backup), state.words)
    return screens.ask(state, screens.Question(topic, request, Back(), details))


def start(state: State, request: Import) -> Step:
    """Import at once if the undo fits in localStorage, or else first read the archive."""
    saved = state.saved
    has_older_matches = saved.older.archived or request.backup.applied_to(saved).older.waiting
    if not (has_older_matches or state.save_report.is_failing):
        undo = backup_text(state, ())
        if len(undo) <= MAX_LOCAL_UNDO:
            return _finish(state, request, undo)
    ask = AskArchive(ReadMatches(), lambda reply: ReadForImport(request, reply))
    return Step(replace(state, feedback=Feedback(news=state.words("saves.importing"))), (ask,))


def store_in_archive(state: State, read: ReadForImport) -> Step:
    """Give the archive the older matches and the undo. Without one, they go to localStorage."""
    request, backup = read.request, read.request.backup
    if not read.reply:
        return _finish(state, request, undo=backup_text(state, ()))
    state = archiving.with_archive_total(state, read.reply.total)
    matches = backup.applied_to(state.saved).older.waiting if backup.has_history else None
    if matches is not None and request.is_undo and state.saved.undo:
        # An undo in localStorage was made without reading the archive, so it must not empty it.
        matches = joined(matches, read.reply.matches)
    undo = backup_text(state, read.reply.matches)
    ask = AskArchive(StoreImport(undo, matches), lambda reply: ImportStored(request, undo, reply))
    return Step(state, (ask,))


def finish(state: State, stored: ImportStored) -> Step:
    """Replace the documents, unless the archive still holds matches that the import replaces."""
    if stored.reply:
        return _finish(state, stored.request, archived=stored.reply.total)
    if stored.request.backup.has_history and state.saved.older.archived:
        return Step(notices.refuse(state, "notice.bad_file", MalformedError("no_room")))
    return _finish(state, stored.request, undo=stored.undo)


def _finish(state: State, request: Import, undo: str = "", archived: int | None = None) -> Step:
    saved = request.backup.applied_to(state.saved)._replace(undo=undo)
    if archived is not None and request.backup.has_history:
        saved = saved._replace(older=OlderMatches(archived=archived))
    return _with_saved(notices.post(state, UNDONE if request.is_undo else IMPORTED), saved)


def _with_saved(state: State, saved: Saved) -> Step:
    """Show the imported game, with the imported settings in place of any in the address."""
    choices = Choices(relay=state.choices.relay)
    return then(replace(state, saved=saved, choices=choices, form=None), ResumeOwnGame())


def compare(state: State, backup: Backup) -> Comparison:
    """Return the player's figures as they are, beside what the import would make them."""
    words, today = state.words, state.clock.today
    before = _summary(state.saved, today, words)
    after = _summary(backup.applied_to(state.saved), today, words)
    names = [name for name in before if name != "history" or backup.has_history]
    rows = tuple((words(f"compare.{name}"), before[name], after[name]) for name in names)
    return Comparison(rows, backup.damaged)


def _summary(saved: Saved, today: str, words: Translator) -> dict[str, str]:
    game = saved.current.game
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
        "lessons": len(saved.course.finished),
        "achievements": sum(name in saved.accuracy.achieved for name in ACHIEVEMENTS),
    }
    return {"game": current} | {name: words.number(count) for name, count in counts.items()}
