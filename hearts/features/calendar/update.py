"""Opens the calendar of daily challenges at a date."""

from dataclasses import dataclass

from hearts.features.calendar.view import calendar_dialog
from hearts.links.dates import days_after, is_date
from hearts.player.game import Phase
from hearts.ui import screens
from hearts.ui.markup import Deferred
from hearts.ui.messages import Open
from hearts.ui.state import Screen, State, Step


@dataclass(frozen=True)
class CalendarDialog(Screen):
    """The calendar, with one day chosen."""

    name = "calendar"
    date: str

    def draw(self, state: State) -> Deferred:
        attempt = state.saved.attempts.get(self.date)
        has_sheet = bool(attempt and attempt.game and attempt.game.phase is Phase.MATCH_OVER)
        today, news = state.clock.today, state.feedback.news
        calendar = state.saved.calendar
        return Deferred(calendar_dialog, calendar, self.date, has_sheet, today, news, state.words)


def update(state: State, message: Open) -> Step:
    """Open the calendar at the date in the topic, or else at today."""
    today = state.clock.today
    is_available = is_date(message.topic) and message.topic <= days_after(today, 1)
    return Step(screens.show(state, CalendarDialog(message.topic if is_available else today)))
