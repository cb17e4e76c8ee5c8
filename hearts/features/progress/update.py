"""Opens the tabs of the player's record, and handles their messages."""

from dataclasses import replace

from hearts.features.progress.model import (
    PageRead,
    ResetStatistics,
    ReviewPastHand,
    ShowStatistics,
    StatisticsChoice,
    TurnPage,
)
from hearts.features.progress.scene import (
    AchievementsDialog,
    HistoryDialog,
    PastMatchDialog,
    ProgressTab,
    StatisticsTab,
)
from hearts.player import history
from hearts.player.lengths import Length, length_of
from hearts.player.statistics import Statistics
from hearts.player.variants import KEYS
from hearts.ui import archiving, screens
from hearts.ui.effects import AskArchive
from hearts.ui.messages import Back, Open, OpenReview
from hearts.ui.state import State, Step, then

ProgressMessage = Open | TurnPage | PageRead | ReviewPastHand | ShowStatistics | ResetStatistics


def update(state: State, message: ProgressMessage) -> Step:
    """Handle one of this feature's messages."""
    match message:
        case Open("history"):
            return _show_page(state, 1)
        case Open("statistics"):
            rules = state.game.match.rules
            choice = StatisticsChoice(state.game.level, KEYS[rules.variant], length_of(rules))
            return Step(screens.show(state, StatisticsTab(choice)))
        case Open("achievements"):
            return Step(screens.show(state, AchievementsDialog()))
        case Open("past_match", game_id):
            return Step(screens.show(state, PastMatchDialog(game_id)))
        case Open():
            return Step(screens.show(state, ProgressTab()))
        case TurnPage(number):
            return _show_page(state, number)
        case PageRead():
            return Step(_with_archived_part(state, message))
        case ReviewPastHand(hand, step):
            dialog = state.screen(PastMatchDialog)
            line = dialog.line(state) if dialog else ""
            game = history.game_of(line) if line else None
            if not game:
                return Step(state)
            return then(state, OpenReview(game, hand, history.read_entry(line).marks, step))
        case ShowStatistics(level, variant_key, length):
            choice = StatisticsChoice(level, variant_key, Length(length))
            return Step(screens.show(state, StatisticsTab(choice)))
        case ResetStatistics(confirmed):
            if not confirmed:
                return screens.ask(state, screens.Question("reset", ResetStatistics(True), Back()))
            saved = state.saved._replace(statistics=Statistics(), variants={})
            return Step(replace(state, saved=saved))


def _show_page(state: State, number: int) -> Step:
    pages = HistoryDialog(number)
    ask = AskArchive(pages.archive_request(state.saved), lambda reply: PageRead(number, reply))
    return Step(screens.show(state, pages), (ask,))


def _with_archived_part(state: State, read: PageRead) -> State:
    pages = state.screen(HistoryDialog)
    if not pages or pages.number != read.number:
        return state
    if not read.reply:
        return screens.change(state, replace(pages, archived=(), archive_failed=True))
    pages = replace(pages, archived=tuple(filter(history.is_match, read.reply.matches)))
    return archiving.with_archive_total(screens.change(state, pages), read.reply.total)
