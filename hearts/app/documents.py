"""Everything that is saved. Storage, export and import all go by this one list."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hearts.app.calendar import Calendar, read_calendar, write_calendar
from hearts.app.daily import Attempts, read_attempts, write_attempts
from hearts.app.form import Form, read_form, write_form
from hearts.app.history import History, read_history, write_history
from hearts.app.marks import Ledger, read_ledger, write_ledger
from hearts.app.progress import Progress, read_progress, write_progress
from hearts.app.puzzle_record import PuzzleRecord, read_puzzle_record, write_puzzle_record
from hearts.app.settings import Settings, read_settings, write_settings
from hearts.app.statistics import (
    ByVariant,
    Statistics,
    read_statistics,
    read_variants,
    write_statistics,
    write_variants,
)
from hearts.engine.fields import Json


class Saved(NamedTuple):
    progress: Progress
    settings: Settings
    statistics: Statistics
    # A document with a default may be absent, and is left out of a backup while it is empty.
    puzzles: PuzzleRecord = PuzzleRecord()
    marks: Ledger = {}  # noqa: RUF012
    form: Form = Form()
    attempts: Attempts = {}  # noqa: RUF012
    calendar: Calendar = Calendar()
    history: History = ()
    variants: ByVariant = {}  # noqa: RUF012

    @property
    def all_statistics(self) -> ByVariant:
        return {"": self.statistics} | self.variants


OPTIONAL = Saved._field_defaults


class Document(NamedTuple):
    name: str  # Its key is `hearts.NAME` in storage, and `NAME` in a backup.
    field: str  # Of `Saved`.
    read: Callable[[object], Any]
    write: Callable[[Any], Json]
    spare: bool = True  # The one before is kept, in case of damage.
    watched: bool = True  # False if it is large, and changes only when a smaller one does.


DOCUMENTS = (
    Document("match", "progress", read_progress, write_progress),
    Document("settings", "settings", read_settings, write_settings),
    Document("statistics", "statistics", read_statistics, write_statistics),
    Document("variants", "variants", read_variants, write_variants, watched=False),
    Document("puzzles", "puzzles", read_puzzle_record, write_puzzle_record),
    Document("marks", "marks", read_ledger, write_ledger),
    Document("form", "form", read_form, write_form),
    Document("daily", "attempts", read_attempts, write_attempts),
    Document("calendar", "calendar", read_calendar, write_calendar, watched=False),
    Document("history", "history", read_history, write_history, spare=False, watched=False),
)
