"""Opens the dialogs for export and for the progress link, and handles their messages."""

from dataclasses import dataclass

from hearts.features.saves import importing, model, view
from hearts.links.model import ProgressLink
from hearts.links.printer import write_link
from hearts.player.storage.archive import ArchiveReply, ReadMatches
from hearts.player.storage.backup import progress_link
from hearts.ui import archiving, screens
from hearts.ui.effects import AskArchive, Command, CopyText, SaveFile
from hearts.ui.markup import Deferred
from hearts.ui.messages import FileChosen, FollowLink, Open
from hearts.ui.state import Screen, State, Step

SavesMessage = (
    Open
    | FollowLink
    | FileChosen
    | model.Export
    | model.UndoImport
    | model.DownloadGame
    | model.SendProgress
    | model.Import
    | model.ArchiveCounted
    | model.ReadForExport
    | model.ReadForImport
    | model.ImportStored
    | model.UndoRead
)


@dataclass(frozen=True)
class SavesDialog(Screen):
    """The dialog for export and import."""

    name = "saves"
    archive_has_undo: bool = False

    def draw(self, state: State) -> Deferred:
        return Deferred(
            view.saves_dialog,
            feedback=state.feedback,
            can_undo=self.archive_has_undo or bool(state.saved.undo),
            is_hosted=not state.context.is_one_file,
            is_offline_ready=state.downloads.is_offline_ready,
            words=state.words,
        )


class ProgressLinkDialog(Screen):
    """The dialog with the link that carries the player's progress to another device."""

    name = "move"

    def draw(self, state: State) -> Deferred:
        is_hosted, news = not state.context.is_one_file, state.feedback.news
        return Deferred(view.progress_link_dialog, _link_text(state), is_hosted, news, state.words)


def _link_text(state: State) -> str:
    """Return the progress link, or "" if there is too much for one."""
    fragment = write_link(progress_link(state.saved))
    return state.context.link_to(fragment) if fragment else ""


def update(state: State, message: SavesMessage) -> Step:
    """Handle one of this feature's messages."""
    match message:
        case Open("move"):
            return Step(screens.show(state, ProgressLinkDialog()))
        case Open():
            count = AskArchive(ReadMatches(count=0), model.ArchiveCounted)
            return Step(screens.show(state, SavesDialog()), (count, Command.CHECK_OFFLINE))
        case model.ArchiveCounted(reply):
            if reply:
                state = screens.change(state, SavesDialog(reply.has_undo))
                state = archiving.with_archive_total(state, reply.total)
            return Step(state)
        case model.Export():
            return Step(state, (AskArchive(ReadMatches(), model.ReadForExport),))
        case model.ReadForExport(reply):
            return _export(state, reply)
        case model.DownloadGame():
            return Step(screens.with_problem(state, ""), (Command.DOWNLOAD_GAME,))
        case model.SendProgress(by_sharing):
            return Step(
                state, (CopyText(_link_text(state), state.words("deals.copied"), by_sharing),)
            )
        case FileChosen(contents):
            return importing.offer_file(state, contents)
        case FollowLink(link):
            assert isinstance(link, ProgressLink)
            return importing.offer_link(state, link)
        case model.UndoImport():
            return importing.undo(state)
        case model.UndoRead():
            return importing.undo_was_read(state, message)
        case model.Import():
            return importing.start(state, message)
        case model.ReadForImport():
            return importing.store_in_archive(state, message)
        case model.ImportStored():
            return importing.finish(state, message)


def _export(state: State, reply: ArchiveReply | None) -> Step:
    """Save the file, saying so if it lacks matches that the archive would not give."""
    missing = 0 if reply else state.saved.older.archived
    problem = state.words("saves.incomplete", count=missing) if missing else ""
    text = importing.backup_text(state, reply.matches if reply else ())
    file = SaveFile(f"hearts-{state.clock.today}.json", text)
    return Step(screens.with_problem(state, problem), (file,))
