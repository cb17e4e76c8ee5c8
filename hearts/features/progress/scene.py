"""The two tabs of the player's record, and the lists that they lead to."""

from dataclasses import dataclass
from math import ceil

from hearts.features.progress import history_view, progress_view, statistics_view
from hearts.features.progress.model import HistoryPage, StatisticsChoice
from hearts.player import history
from hearts.player.history import History
from hearts.player.storage.archive import ReadMatches
from hearts.player.storage.documents import Saved
from hearts.ui.markup import Deferred
from hearts.ui.state import Screen, State

PAGE_SIZE = 20
MATCHES_ON_TAB = 4


class ProgressTab(Screen):
    """The tab that shows how well the player has been playing."""

    name = tab_group = "progress"

    def draw(self, state: State) -> Deferred:
        return Deferred(progress_view.progress_tab, state.saved.accuracy, state.words)


class AchievementsDialog(Screen):
    """The list of achievements, earned or not."""

    name = "achievements"

    def draw(self, state: State) -> Deferred:
        return Deferred(progress_view.achievements_dialog, state.saved.accuracy, state.words)


@dataclass(frozen=True)
class StatisticsTab(Screen):
    """The tab with the statistics and the latest matches."""

    name, tab_group = "statistics", "progress"
    choice: StatisticsChoice

    def draw(self, state: State) -> Deferred:
        records, words = state.saved.all_statistics, state.words
        latest = local_matches(state.saved)[:MATCHES_ON_TAB]
        return Deferred(statistics_view.statistics_tab, records, self.choice, latest, words)


@dataclass(frozen=True)
class HistoryDialog(Screen):
    """The pages of finished matches: those in localStorage, then the archive's."""

    name = "history"
    number: int = 1
    archived: History | None = None  # The archive's part of the page, once it has answered.
    archive_failed: bool = False

    def archive_request(self, saved: Saved) -> ReadMatches:
        """Return the request for the archive's part of the page.

        It is sent even if that part is empty, since the reply gives the archive's total.
        """
        end = max(0, self.number * PAGE_SIZE - len(local_matches(saved)))
        start = max(0, end - PAGE_SIZE)
        return ReadMatches(start, end - start)

    def page(self, saved: Saved) -> HistoryPage:
        """Return the page, as far as it is known."""
        local, start = local_matches(saved), (self.number - 1) * PAGE_SIZE
        return HistoryPage(
            matches=history.joined(local[start : start + PAGE_SIZE], self.archived or ()),
            number=self.number,
            pages=ceil((len(local) + saved.older.archived) / PAGE_SIZE),
            is_loading=self.archived is None,
            unavailable=saved.older.archived if self.archive_failed else 0,
        )

    def draw(self, state: State) -> Deferred:
        return Deferred(history_view.history_dialog, self.page(state.saved), state.words)


def local_matches(saved: Saved) -> History:
    """Return the matches that are in localStorage, the latest first."""
    return saved.history + saved.older.waiting


@dataclass(frozen=True)
class PastMatchDialog(Screen):
    """One finished match, with its scores and its costliest decisions."""

    name = "past_match"
    game_id: str

    def line(self, state: State) -> str:
        """Return the match's line of the history, or "" if it is no longer there."""
        pages = state.screen(HistoryDialog)
        archived = pages.archived if pages and pages.archived else ()
        return history.find(local_matches(state.saved) + archived, self.game_id)

    def draw(self, state: State) -> Deferred:
        return Deferred(history_view.past_match, self.line(state), state.words)
