"""The requests that the game makes of the archive of older matches, and its reply.

The archive is IndexedDB, which answers later or not at all. It also holds the backup that undoes
the last import. Matches are lines of text, the latest first.
"""

from dataclasses import dataclass
from typing import NamedTuple

from hearts.player.history import History


@dataclass(frozen=True)
class AddMatches:
    """A request to archive matches. One that is already there is not added twice."""

    matches: History


@dataclass(frozen=True)
class ReadMatches:
    """A request for a range of the archived matches."""

    start: int = 0
    count: int | None = None  # None for all of them.


class ReadUndo:
    """A request for the backup that undoes the last import."""


@dataclass(frozen=True)
class StoreImport:
    """A request to keep an import's undo and to replace the matches, in one transaction."""

    undo: str
    matches: History | None  # None leaves them as they are.


ArchiveRequest = AddMatches | ReadMatches | ReadUndo | StoreImport


class ArchiveReply(NamedTuple):
    """The archive's answer to a request."""

    total: int  # How many matches it now holds.
    has_undo: bool
    matches: History = ()
    undo: str = ""
