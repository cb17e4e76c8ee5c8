"""Everything that is saved. Storage, export and import all go by this one list."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hearts.app.progress import Progress, read_progress, write_progress
from hearts.app.puzzle_record import PuzzleRecord, read_puzzle_record, write_puzzle_record
from hearts.app.settings import Settings, read_settings, write_settings
from hearts.app.statistics import Statistics, read_statistics, write_statistics
from hearts.engine.fields import Json


class Saved(NamedTuple):
    progress: Progress
    settings: Settings
    statistics: Statistics
    # A document with a default may be absent, and is left out of a backup while it is empty.
    puzzles: PuzzleRecord = PuzzleRecord()


OPTIONAL = Saved._field_defaults


class Document(NamedTuple):
    name: str  # Its key is `hearts.NAME` in storage, and `NAME` in a backup.
    field: str  # Of `Saved`.
    read: Callable[[object], Any]
    write: Callable[[Any], Json]


DOCUMENTS = (
    Document("match", "progress", read_progress, write_progress),
    Document("settings", "settings", read_settings, write_settings),
    Document("statistics", "statistics", read_statistics, write_statistics),
    Document("puzzles", "puzzles", read_puzzle_record, write_puzzle_record),
)
