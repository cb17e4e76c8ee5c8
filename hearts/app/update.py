"""The one way in which the state changes: a state and a message give a state and effects."""

import time
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from hearts.app import coaching, features, navigation
from hearts.app.modes import FIRST_MODE, driver_of
from hearts.engine.cards import Card
from hearts.engine.errors import IllegalMoveError
from hearts.links.model import Address
from hearts.links.reader import read_address
from hearts.player import records
from hearts.player.calendar import in_local_time
from hearts.player.storage.documents import Saved
from hearts.ui import announcements, archiving, downloads, preferences, screens
from hearts.ui import messages as m
from hearts.ui import update as core
from hearts.ui.downloads import Pack
from hearts.ui.effects import Command, Dispatch, Effect, Effects, Wait
from hearts.ui.state import Clock, Downloads, PageContext, State, StateIn, Step, Tone


class Outcome(NamedTuple):
    """The result of a whole update."""

    state: State
    effects: Effects
    wait: Wait


def packs_for_address(address: Address) -> frozenset[Pack]:
    """Return the late downloads that are needed to open an address."""
    message = navigation.message_for_address(address)
    return _packs_for(features.feature_for(message) if message else None)


def _packs_for(feature: str | None) -> frozenset[Pack]:
    if feature in (None, features.AT_START_UP):
        return frozenset()
    if feature == "course":
        return frozenset({Pack.EXTRAS, Pack.COURSE})
    return frozenset({Pack.EXTRAS, Pack.PUZZLES} if feature == "puzzles" else {Pack.EXTRAS})


def first_state(
    documents: dict[str, Any],
    address: Address,
    context: PageContext,
    clock: Clock,
    missing: frozenset[str] = frozenset(),
) -> Step:
    """Return the state that a page opens in, given the stored documents and its address."""
    choices = preferences.known_choices(address.choices)
    saved = records.saved_from(documents, Random(context.seed), choices.rules, choices.level)
    state = StateIn(FIRST_MODE, saved, context, choices, clock, Downloads(missing))
    return _open_address(_keep_records(state), address)


def update(state: State, message: m.Message, clock: Clock) -> Outcome:
    """Handle a message, bring everything up to date, and say what to wait for."""
    state = replace(state, clock=clock, serial=state.serial + 1)
    state, claim = _note_input(state, message) if isinstance(message, m.Input) else Step(state)
    state, effects = _handle(state, message)
    state, archive_requests = archiving.offer_matches(_keep_records(state))
    state, upkeep = _after_update(state)
    state, wait, fetches = downloads.wait_for_weights(state, _waiting_for(state))
    state, tips = coaching.fetch_tips(state)
    return Outcome(state, (*claim, *effects, *archive_requests, *upkeep, *fetches, *tips), wait)


def _note_input(state: State, message: m.Input) -> Step:
    """Make this tab run the computer players, and cancel any action that awaits a download."""
    wanted = message.target if isinstance(message, m.Click) else message
    if isinstance(wanted, Card | m.Action) and wanted != m.Retry():
        state = downloads.hold(state, None)
    if state.tab.is_leader and not state.tab.yields_until:
        return Step(state)
    claim = () if state.tab.is_leader else (Command.BECOME_LEADER,)
    return Step(replace(state, tab=state.tab._replace(is_leader=True, yields_until=0.0)), claim)


def _handle(state: State, message: m.Message) -> Step:
    """Deliver a message, and then any that follow from it."""
    try:
        step = _deliver(state, message)
    except IllegalMoveError as error:
        if not isinstance(message, m.Input | m.MakeMove | m.PickCard):
            raise
        return Step(announcements.reply(state, state.words.error(error), Tone.REFUSAL))
    if step.state.mode.kind != state.mode.kind:
        step = Step(step.state, (*step.effects, *driver_of(state.mode).on_leaving(state)))
    return _follow_up(step)


def _follow_up(step: Step) -> Step:
    """Handle the messages among a step's effects, and return the effects that remain."""
    state, remaining = step.state, list[Effect | Command]()
    for effect in step.effects:
        if isinstance(effect, Dispatch):
            state, more = _handle(state, effect.message)
            remaining += more
        else:
            remaining.append(effect)
    return Step(state, tuple(remaining))


def _deliver(state: State, message: m.Message) -> Step:
    """Give a message to the core, to the mode that owns the table, or to a feature."""
    if isinstance(message, core.CoreMessage):
        return core.update(state, message)
    if isinstance(message, m.TableMessage):
        return driver_of(state.mode).handle(state, message)
    match message:
        case m.Tick():
            return _tick(state)
        case m.SavedElsewhere(saved):
            return _on_saved_elsewhere(state, saved)
        case m.Paste():
            return navigation.paste(state, message)
        case m.AddressOpened(address):
            return _open_address(state, read_address(address))
    feature = features.feature_for(message)
    if feature is None:  # An address has named a view that does not exist.
        assert isinstance(message, m.Open), message
        return Step(state)
    if missing := _packs_for(feature) & state.downloads.missing:
        return downloads.wait_for(state, message, missing)
    return features.load(feature).update(state, message)


def _tick(state: State) -> Step:
    """Do whatever is due at the table, and then in the top screen."""
    state, effects = driver_of(state.mode).tick(state)
    timer = state.top_screen.timer() if state.top_screen else None
    is_due = timer is not None and timer[0] <= state.now
    return Step(state, (*effects, Dispatch(timer[1])) if timer and is_due else effects)


def _open_address(state: State, address: Address) -> Step:
    message = navigation.message_for_address(address)
    state, effects = _handle(state, message) if message else Step(state)
    return Step(navigation.refuse(state, address.problem) if address.problem else state, effects)


def _on_saved_elsewhere(before: State, saved: Saved) -> Step:
    """Take up what another tab has saved, closing any screen whose subject is gone."""
    state = preferences.drop_other_language(replace(before, saved=saved), before)
    if any(screen.is_stale(state) for screen in state.screens):
        state = screens.close_all(state)
    return driver_of(state.mode).on_saved_elsewhere(state, before.saved)


def _keep_records(state: State) -> State:
    """Count a finished match, and bring a calendar from version 1 over to local dates."""
    saved = records.with_result_counted(state.saved, state.clock.wall)
    if saved.calendar.counted_in_utc:
        today_in_utc = time.strftime("%Y-%m-%d", time.gmtime(state.clock.wall))
        calendar = in_local_time(saved.calendar, today_in_utc, state.clock.utc_offset)
        saved = saved._replace(calendar=calendar)
    return state if saved is state.saved else replace(state, saved=saved)


def _after_update(before: State) -> Step:
    """Run the mode's `after_update`, and the next mode's too if that changes the mode."""
    state, effects = _follow_up(driver_of(before.mode).after_update(before))
    if state.mode.kind == before.mode.kind:
        return Step(state, effects)
    state, more = _after_update(state)
    return Step(state, effects + more)


def _waiting_for(state: State) -> Wait:
    """Return what the mode waits for. An open screen's job goes before any that is not urgent."""
    wait = driver_of(state.mode).waiting_for(state)
    if not ((state.screens or state.docked) and state.tab.is_visible):
        return wait
    wait = wait._replace(redraw_at=state.clock.next_midnight)
    if timer := state.top_screen and state.top_screen.timer():
        wait = wait._replace(until=timer[0] if wait.until is None else min(wait.until, timer[0]))
    jobs = (screen.job(state) for screen in (*reversed(state.screens), state.docked) if screen)
    job = next(filter(None, jobs), None)
    return wait._replace(job=job, urgent=True) if job and not (wait.job and wait.urgent) else wait
