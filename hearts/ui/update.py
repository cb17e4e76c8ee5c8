"""Handles the messages that mean the same in every mode."""

from dataclasses import replace

from hearts.player.game import Phase
from hearts.ui import (
    announcements,
    archiving,
    downloads,
    moves,
    new_game,
    notices,
    pacing,
    preferences,
    screens,
    sharing,
)
from hearts.ui import input as raw_input
from hearts.ui import messages as m
from hearts.ui.effects import Command
from hearts.ui.state import State, Step, then

CoreMessage = (
    m.Press
    | m.Click
    | m.KeyPress
    | m.Back
    | m.Close
    | m.CloseDock
    | m.Confirm
    | m.Dismiss
    | m.Retry
    | m.Reload
    | m.ToggleSound
    | m.SetChoice
    | m.SetSwitch
    | m.Rename
    | m.SendPass
    | m.HideHint
    | m.ReadTrick
    | m.ReadScores
    | new_game.FormMessage
    | m.HintFound
    | m.ComputerChose
    | m.VisibilityChanged
    | m.WidthChanged
    | m.LeaderChanged
    | m.SaveEnded
    | m.MatchesArchived
    | m.DownloadsChanged
    | m.CopyEnded
    | m.PageReported
)


def update(state: State, message: CoreMessage) -> Step:
    """Handle one of the core's messages."""
    match message:
        case m.Press():
            return Step(raw_input.press(state, message))
        case m.Click():
            return raw_input.click(state, message)
        case m.KeyPress():
            return raw_input.key_press(state, message)
        case m.Back():
            leaves_mode = not state.screens and state.is_left_by_back
            return then(state, m.Leave()) if leaves_mode else Step(screens.back(state))
        case m.Close():
            return Step(screens.close_all(state))
        case m.CloseDock():
            return Step(screens.close_dock(state))
        case m.Confirm():
            return _confirm(state)
        case m.Dismiss():
            return notices.dismiss(state)
        case m.Retry():
            return downloads.retry(state)
        case m.Reload():
            return Step(state, (Command.RELOAD,))
        case m.ToggleSound():
            return Step(preferences.toggle_sound(state))
        case m.SetChoice() | m.SetSwitch():
            state = screens.with_problem(state, "")
            return Step(preferences.set_value(state, message.setting, message.value))
        case m.Rename(name, seat):
            return Step(preferences.with_settings(state, state.saved.settings.renamed(seat, name)))
        case m.SendPass():
            is_passing = state.phase is Phase.PASS
            return then(state, m.MakeMove(state.game.picks)) if is_passing else Step(state)
        case m.HideHint():
            return moves.hide_hint(state)
        case m.ReadTrick():
            return Step(announcements.read_trick(state))
        case m.ReadScores():
            return Step(announcements.read_scores(state))
        case new_game.SetFormChoice() | new_game.SetFormSwitch() | new_game.ResetRules():
            return Step(new_game.update(state, message))
        case m.HintFound(view, hint):
            return then(replace(state, seat=state.seat._replace(hint=(view, hint))), m.Tick())
        case m.ComputerChose():
            return then(pacing.with_computer_choice(state, message), m.Tick())
        case m.VisibilityChanged(visible):
            tab = state.tab._replace(is_visible=visible, is_leader=state.tab.is_leader or visible)
            return Step(replace(state, tab=tab), (Command.BECOME_LEADER,) if visible else ())
        case m.WidthChanged(is_wide):
            return Step(screens.fit_to_width(state, is_wide))
        case m.LeaderChanged(is_leader):
            return Step(replace(state, tab=state.tab._replace(is_leader=is_leader, yields_until=0)))
        case m.SaveEnded(report):
            return Step(notices.after_saving(state, report))
        case m.MatchesArchived():
            return Step(archiving.remove_archived(state, message))
        case m.DownloadsChanged():
            return downloads.changed(state, message)
        case m.CopyEnded():
            return Step(sharing.copy_ended(state, message))
        case m.PageReported(news):
            return Step(_handle_page_news(state, news))


def _confirm(state: State) -> Step:
    question = state.top_screen
    if not isinstance(question, screens.Question):
        return Step(state)
    return then(screens.back(state), question.on_yes)


def _handle_page_news(state: State, news: m.PageNews) -> State:
    match news:
        case m.PageNews.OFFLINE_READY:
            return _with_offline(state, True)
        case m.PageNews.OFFLINE_READY_FIRST:
            return notices.post(_with_offline(state, True), notices.OFFLINE_READY)
        case m.PageNews.OFFLINE_LOST:
            return notices.withdraw(_with_offline(state, False), notices.OFFLINE_READY)
        case m.PageNews.NEW_VERSION:
            if state.downloads.is_outdated:
                return state
            state = replace(state, downloads=state.downloads._replace(is_outdated=True))
            return notices.post(state, notices.NEW_VERSION)
        case m.PageNews.DECK_FAILED if state.downloads.is_outdated:
            return notices.refuse(state, notices.OUTDATED.key) if state.screens else state
        case m.PageNews.DECK_FAILED:
            return notices.refuse(state, "notice.deck_failed")
        case m.PageNews.DOWNLOAD_FAILED:
            return notices.refuse(state, "notice.download_failed")
        case m.PageNews.SAVES_AT_RISK:
            return notices.post(state, notices.SAFARI)


def _with_offline(state: State, is_ready: bool) -> State:
    return replace(state, downloads=state.downloads._replace(is_offline_ready=is_ready))
