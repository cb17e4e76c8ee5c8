"""The requests that the game makes of the archive of older matches, and its replies.

The archive is IndexedDB, which answers later or not at all. It also holds the backup that undoes
the last import. Matches are lines of text, the latest first.
"""

from dataclasses import dataclass

from hearts.player.history import History


@dataclass(frozen=True)
class AddMatches:
    """Archive these matches. One that is already there is not added twice."""

    matches: History


@dataclass(frozen=True)
class ReadPage:
    start: int
    count: int


@dataclass(frozen=True)
class ReadAll:
    pass


@dataclass(frozen=True)
class ReadUndo:
    pass


@dataclass(frozen=True)
class StoreImport:
    """Keep the backup that undoes an import, and replace the matches, in one transaction."""

    undo: str
    matches: History | None  # None leaves them as they are.


ArchiveRequest = AddMatches | ReadPage | ReadAll | ReadUndo | StoreImport


@dataclass(frozen=True)
class ArchiveReply:
    request: ArchiveRequest
    total: int  # How many matches the archive now holds.
    has_undo: bool
    matches: History = ()
    undo: str = ""


@dataclass(frozen=True)
class ArchiveFailure:
    request: ArchiveRequest
