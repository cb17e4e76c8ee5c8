"""The list of everything that is saved. Storage, export and import all go by it."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any, NamedTuple

from hearts.engine.fields import Json, read_field
from hearts.player import (
    calendar,
    course_record,
    current_games,
    daily,
    history,
    move_grades,
    recent_accuracy,
    settings,
    statistics,
)
from hearts.player import puzzle_record as puzzles
from hearts.player.calendar import Calendar
from hearts.player.course_record import CourseRecord
from hearts.player.current_games import CurrentGames
from hearts.player.damage import Damage
from hearts.player.history import History, OlderMatches
from hearts.player.move_grades import MarksByGame
from hearts.player.puzzle_record import PuzzleRecord
from hearts.player.recent_accuracy import RecentAccuracy
from hearts.player.settings import Settings
from hearts.player.statistics import ByVariant, Statistics


class Unreadable(NamedTuple):
    """Saved text that could not be read. It is kept, and goes into the export."""

    document: str
    text: str


class Saved(NamedTuple):
    """The value of every document. One that has a default is not stored while it is empty."""

    current: CurrentGames
    settings: Settings
    statistics: Statistics
    puzzles: PuzzleRecord = PuzzleRecord()
    course: CourseRecord = CourseRecord()
    marks: MarksByGame = {}  # noqa: RUF012
    accuracy: RecentAccuracy = RecentAccuracy()
    attempts: daily.Attempts = {}  # noqa: RUF012
    calendar: Calendar = Calendar()
    history: History = ()
    variants: ByVariant = {}  # noqa: RUF012
    older: OlderMatches = OlderMatches()
    unreadable: tuple[Unreadable, ...] = ()
    undo: str = ""  # A backup of what the last import replaced, where there is no archive.
    # Tables of friends stay as JSON until they are resumed, since that code is downloaded late.
    host: Json = {}  # noqa: RUF012
    guest: Json = {}  # noqa: RUF012

    @property
    def all_statistics(self) -> ByVariant:
        """The statistics of every variant by its key, including Classic's."""
        return {"": self.statistics} | self.variants

    def with_history(self, matches: History) -> "Saved":
        """Replace the recent matches. Any that do not fit wait to be archived."""
        recent, overflow = history.split_recent(matches)
        if not overflow:
            return self._replace(history=recent)
        older = self.older._replace(waiting=overflow + self.older.waiting)
        return self._replace(history=recent, older=older)

    def with_unreadable(self, entries: Iterable[Unreadable]) -> "Saved":
        """Return the saves with more unreadable text kept, each entry once."""
        combined = _combine_unreadable(self.unreadable, tuple(entries))
        return self if combined == self.unreadable else self._replace(unreadable=combined)


DEFAULTS: dict[str, Any] = Saved._field_defaults


class Scope(Enum):
    """Which backups include a document."""

    LINK = auto()  # In the progress link, and in the exported file.
    FILE = auto()  # In the exported file alone.
    BROWSER = auto()  # In neither.
    SECRET = auto()  # In neither, since it holds secret keys.


class Document(NamedTuple):
    """How one document is named, read, written and repaired."""

    name: str  # Its key is `hearts.NAME` in storage, and `NAME` in a backup.
    field: str  # Of `Saved`.
    keys: tuple[str, ...]  # Those that `read` knows. Any other is kept as unreadable.
    read: Callable[[Json, Damage], Any]
    write: Callable[[Any], Json]
    # Adds to the current value what it lacks of another copy, such as the spare one.
    combine: Callable[[Any, Any], Any]
    scope: Scope = Scope.LINK
    has_spare: bool = True  # The text before the last change is kept, in case of damage.
    # Joins two tabs' changes to one base, for values that `combine` would not add up.
    merge: Callable[[Any, Any, Any], Any] | None = None
    line_lists: tuple[str, ...] = ()  # Lists whose lines can be picked out of broken JSON.

    @property
    def key(self) -> str:
        """The document's key in localStorage."""
        return f"hearts.{self.name}"


def _write_unreadable(entries: tuple[Unreadable, ...]) -> Json:
    return {"entries": [{"document": each.document, "text": each.text} for each in entries]}


def _read_unreadable(data: Json, damage: Damage) -> tuple[Unreadable, ...]:
    def read(entry: object) -> Unreadable:
        return Unreadable(read_field(entry, "document", str), read_field(entry, "text", str))

    return tuple(damage.items(data, "entries", read))


def _combine_unreadable(
    current: tuple[Unreadable, ...], found: tuple[Unreadable, ...]
) -> tuple[Unreadable, ...]:
    return tuple(dict.fromkeys(current + found))


def _friends_table(name: str) -> Document:
    return Document(
        name=name,
        field=name,
        keys=(),
        read=lambda data, _: {key: value for key, value in data.items() if key != "version"},
        write=lambda data: dict(data),
        combine=lambda current, found: current or found,
        merge=lambda base, ours, theirs: theirs,  # The other tab has taken the table over.
        scope=Scope.SECRET,
    )


# In the order of writing. The match is last, so that it is never marked as counted too soon.
DOCUMENTS = (
    Document(
        name="unreadable",
        field="unreadable",
        keys=("entries",),
        read=_read_unreadable,
        write=_write_unreadable,
        combine=_combine_unreadable,
        scope=Scope.FILE,
        has_spare=False,
    ),
    Document(
        name="undo",
        field="undo",
        keys=("backup",),
        read=lambda data, _: read_field(data, "backup", str),
        write=lambda backup: {"backup": backup},
        combine=lambda current, found: current or found,
        scope=Scope.BROWSER,
        has_spare=False,
    ),
    Document(
        name="older",
        field="older",
        keys=("matches", "archived"),
        read=history.read_older,
        write=history.write_older,
        combine=history.combine_older,
        scope=Scope.BROWSER,  # A backup has these matches in its history.
        has_spare=False,
        line_lists=("matches",),
    ),
    Document(
        name="history",
        field="history",
        keys=("matches",),
        read=history.read_history,
        write=history.write_history,
        combine=history.combine_histories,
        scope=Scope.FILE,
        has_spare=False,
        line_lists=("matches",),
    ),
    Document(
        name="calendar",
        field="calendar",
        keys=("days", "friends", "utc", "excused"),
        read=calendar.read_calendar,
        write=calendar.write_calendar,
        combine=calendar.combine_calendars,
        line_lists=("days", "friends", "excused"),
    ),
    Document(
        name="daily",
        field="attempts",
        keys=("games",),
        read=daily.read_attempts,
        write=daily.write_attempts,
        combine=daily.combine_attempts,
    ),
    Document(
        name="form",
        field="accuracy",
        keys=("hands", "achieved"),
        read=recent_accuracy.read_recent_accuracy,
        write=recent_accuracy.write_recent_accuracy,
        combine=recent_accuracy.combine_recent_accuracy,
        line_lists=("hands",),
    ),
    Document(
        name="marks",
        field="marks",
        keys=("games",),
        read=move_grades.read_marks_by_game,
        write=move_grades.write_marks_by_game,
        combine=move_grades.combine_marks_by_game,
    ),
    Document(
        name="puzzles",
        field="puzzles",
        keys=("solved", "returns", "run", "best_run", "rating", "form", "chosen", "hinted"),
        read=puzzles.read_puzzle_record,
        write=puzzles.write_puzzle_record,
        combine=puzzles.combine_puzzle_records,
    ),
    Document(
        name="course",
        field="course",
        keys=("finished", "place"),
        read=course_record.read_course_record,
        write=course_record.write_course_record,
        combine=course_record.combine_course_records,
    ),
    Document(
        name="variants",
        field="variants",
        keys=("games",),
        read=statistics.read_variants,
        write=statistics.write_variants,
        combine=statistics.combine_variants,
        merge=statistics.merge_variants,
    ),
    Document(
        name="statistics",
        field="statistics",
        keys=("totals", "recent"),
        read=statistics.read_statistics,
        write=statistics.write_statistics,
        combine=statistics.combine_statistics,
        merge=statistics.merge_statistics,
    ),
    _friends_table("host"),
    _friends_table("guest"),
    Document(
        name="settings",
        field="settings",
        keys=tuple(settings.DEFAULT_SETTINGS),
        read=settings.read_settings,
        write=settings.write_settings,
        combine=settings.combine_settings,
    ),
    Document(
        name="match",
        field="current",
        keys=("stamp", "game", "practice"),
        read=current_games.read_current_games,
        write=current_games.write_current_games,
        combine=current_games.combine_current_games,
    ),
)
