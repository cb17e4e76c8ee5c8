"""The messages of export and import, including one for each reply from the archive."""

from dataclasses import dataclass
from typing import NamedTuple

from hearts.player.storage.archive import ArchiveReply
from hearts.player.storage.backup import Backup
from hearts.ui.messages import Action, Message


class Comparison(NamedTuple):
    """What an import would change."""

    rows: tuple[tuple[str, str, str], ...]  # What is counted, and how much before and after.
    damaged: int  # How many of its entries cannot be read.


class Export(Action, name="export"):
    """Save everything to a file."""


class UndoImport(Action, name="undo_import"):
    """Bring back what the last import replaced."""


class DownloadGame(Action, name="download"):
    """Download the whole game as one file."""


@dataclass(frozen=True)
class SendProgress(Action, name="send_progress"):
    """Copy the progress link, or offer it to the system's share sheet."""

    by_sharing: bool


@dataclass(frozen=True)
class Import(Message):
    """Import a backup that the player has agreed to."""

    backup: Backup
    is_undo: bool = False  # It is the backup that the last import made.


@dataclass(frozen=True)
class ArchiveCounted(Message):
    """The archive has said how much it holds."""

    reply: ArchiveReply | None


@dataclass(frozen=True)
class ReadForExport(Message):
    """The archive has given its matches for the exported file."""

    reply: ArchiveReply | None


@dataclass(frozen=True)
class ReadForImport(Message):
    """The archive has given its matches, for the backup that will undo an import."""

    request: Import
    reply: ArchiveReply | None


@dataclass(frozen=True)
class ImportStored(Message):
    """The archive has taken an import's older matches, and the backup that undoes it."""

    request: Import
    undo: str
    reply: ArchiveReply | None


@dataclass(frozen=True)
class UndoRead(Message):
    """The archive has given the backup that undoes the last import."""

    reply: ArchiveReply | None
