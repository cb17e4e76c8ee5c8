"""Notices and offers. One shows at a time, and none blocks the table."""

from dataclasses import replace

from hearts.engine.errors import HeartsError
from hearts.i18n.translator import Translator
from hearts.player.storage.store import Problem, SaveReport
from hearts.ui import downloads, preferences, screens
from hearts.ui.effects import Command
from hearts.ui.markup import Offer
from hearts.ui.messages import Open, Reload, Retry
from hearts.ui.state import Notice, State, Step, Urgency

_RELOAD = Offer("boot.reload", Reload())

CANNOT_SAVE = Notice("notice.cannot_save")
NEW_VERSION = Notice("notice.new_version", offer=_RELOAD)
OTHER_TAB = Notice("notice.other_tab", ends_on_move=True)
SAFARI = Notice("notice.safari", offer=Offer("notice.keep_progress", Open("move")))
OFFLINE_READY = Notice("notice.offline", Urgency.ASIDE, ends_on_move=True)
WELCOME = Notice("notice.guide", Urgency.ASIDE)
# These three end by themselves, and cannot be dismissed.
DOWNLOADING = Notice("notice.late")
DOWNLOAD_FAILED = Notice("notice.late_failed", offer=Offer("boot.retry", Retry()))
OUTDATED = Notice("notice.late_outdated", offer=_RELOAD)
UNDISMISSABLE = (DOWNLOADING, DOWNLOAD_FAILED, OUTDATED)


def answer(key: str, cause: HeartsError | None = None, subject: str = "") -> Notice:
    """Return a notice that responds to the player's last action, and lasts until they move."""
    return Notice(key, Urgency.ANSWER, ends_on_move=True, cause=cause, subject=subject)


def text_of(notice: Notice, words: Translator) -> str:
    """Return the notice's sentence."""
    if notice.cause:
        return words(notice.key, cause=words.error(notice.cause))
    return words(notice.key, subject=notice.subject) if notice.subject else words(notice.key)


def post(state: State, notice: Notice) -> State:
    """Add a notice. An answer goes before the others, and replaces any earlier answer."""
    if notice.urgency is Urgency.ANSWER:
        others = (each for each in state.notices if each.urgency is not Urgency.ANSWER)
        return replace(state, notices=(notice, *others), seat=state.seat._replace(reply=None))
    return state if notice in state.notices else replace(state, notices=(*state.notices, notice))


def refuse(state: State, key: str, cause: HeartsError | None = None) -> State:
    """Say that something failed, where the player is looking: in the top screen or on the table."""
    notice = answer(key, cause)
    if state.screens:
        return screens.with_problem(state, text_of(notice, state.words))
    return post(state, notice)


def withdraw(state: State, *notices: Notice) -> State:
    """Remove those notices."""
    return replace(state, notices=tuple(each for each in state.notices if each not in notices))


def visible(state: State) -> tuple[Notice, ...]:
    """Return the notices to show: the most urgent one, or else all the asides together."""
    if downloads.has_failed(state):
        return (OUTDATED if state.downloads.is_outdated else DOWNLOAD_FAILED,)
    if state.downloads.held or state.downloads.is_stalled:
        return (DOWNLOADING,)
    pressing = next((each for each in state.notices if each.urgency is not Urgency.ASIDE), None)
    if pressing and pressing.key_if_unsaved and not state.save_report.is_complete:
        return (pressing._replace(key=pressing.key_if_unsaved),)
    if pressing:
        return (pressing,)
    if not (state.settings.coaching and state.mode.offers_welcome(state.saved)):
        return ()
    is_new = not (state.settings.guide_offered or state.phase.over)
    return (*state.notices, WELCOME) if is_new else state.notices


def dismiss(state: State) -> Step:
    """Remove the notices that are showing."""
    shown = visible(state)
    keys = {notice.key for notice in shown}
    gone = (each for each in state.notices if each in shown or each.key_if_unsaved in keys)
    state = withdraw(end_welcome(state) if WELCOME in shown else state, *gone)
    noted = (Command.NOTE_WARNING_DISMISSED,) if SAFARI in shown else ()
    # The focus does not go to a card, which a second Enter would play.
    return Step(state, (*noted, Command.FOCUS_MESSAGES))


def after_own_move(state: State) -> State:
    """Remove the notices that last only until the player moves."""
    return end_welcome(withdraw(state, *(each for each in state.notices if each.ends_on_move)))


def make_way(state: State) -> State:
    """Remove the welcome and any earlier answer, since the player has asked for something else."""
    answers = (each for each in state.notices if each.urgency is Urgency.ANSWER)
    return end_welcome(withdraw(state, *answers))


def end_welcome(state: State) -> State:
    """Record that the first visit's welcome notice has been seen."""
    if state.settings.guide_offered:
        return state
    if WELCOME in visible(state):  # It has said this too.
        state = withdraw(state, OFFLINE_READY)
    return preferences.with_settings(state, replace(state.saved.settings, guide_offered=True))


def after_saving(state: State, report: SaveReport) -> State:
    """Post notices for the store's report. A failure to save is posted once, when it begins."""
    for problem in report.problems:
        state = post(state, _notice_of(problem, state.words))
    if not report.is_failing:
        state = withdraw(state, CANNOT_SAVE)
    elif not state.save_report.is_failing:
        state = post(state, CANNOT_SAVE)
    return replace(state, save_report=report._replace(problems=()))


def _notice_of(problem: Problem, words: Translator) -> Notice:
    if problem.kind == "newer":
        return Notice("notice.newer_save")
    if problem == Problem("lost", "match"):
        return Notice("notice.damaged_match")
    return Notice("notice.damaged", subject=words(f"part.{problem.document}"))
