"""Stand-ins for a browser's localStorage and for its archive in IndexedDB."""

from hearts.player.history import joined
from hearts.player.storage.archive import (
    AddMatches,
    ArchiveReply,
    ReadMatches,
    ReadUndo,
    StoreImport,
)
from hearts.player.storage.slot import StorageError


class MemoryArchive:
    """The archive of older matches, which a test can break or fill."""

    def __init__(self):
        self.matches, self.undo = (), ""
        self.works, self.full = True, False

    def answer(self, request):
        """Return the reply to a request, or None if the archive fails."""
        if not self.works or (self.full and isinstance(request, AddMatches | StoreImport)):
            return None
        matches, undo = (), ""
        match request:
            case AddMatches():
                self.matches = joined(request.matches, self.matches)
            case ReadMatches(start, count):
                matches = self.matches[start:][:count]
            case ReadUndo():
                undo = self.undo
            case StoreImport():
                self.undo = request.undo
                if request.matches is not None:
                    self.matches = request.matches
        return ArchiveReply(len(self.matches), bool(self.undo), matches, undo)


class MemoryStorage(dict):
    """localStorage, with an optional quota in characters, and the same browser's archive."""

    quota = None
    blocked = False

    def __init__(self, *items):
        super().__init__(*items)
        self.archive = MemoryArchive()

    @property
    def size(self):
        """The characters that are stored."""
        return sum(map(len, self.values()))

    def _check_access(self):
        if self.blocked:
            raise StorageError

    def get(self, key):
        self._check_access()
        return super().get(key)

    def set(self, key, text):
        self._check_access()
        growth = len(text) - len(super().get(key, ""))
        if self.quota is not None and growth > 0 and self.size + growth > self.quota:
            raise StorageError
        self[key] = text

    def remove(self, key):
        self._check_access()
        self.pop(key, None)

    def names(self):
        self._check_access()
        return list(self)

    def fill_up(self):
        """Leave no room, and no spare copy to make room with."""
        for key in [key for key in self if key.endswith(".previous")]:
            del self[key]
        self.quota = self.size
