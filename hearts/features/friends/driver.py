"""Runs the table while friends are at it. `ui/driver.py` lists the functions."""

from dataclasses import replace

from hearts.engine.errors import IllegalMoveError, MalformedError
from hearts.features.friends import (
    cover,
    hosting,
    joining,
    leaving,
    marks,
    news,
    playback,
    scene,
    sync,
)
from hearts.features.friends.actions import DealForFriends, MoveMarked
from hearts.features.friends.model import FriendsState, with_session
from hearts.features.friends.protocol.saved_tables import seat_entry
from hearts.links.model import InvitationLink, Link, ViewLink
from hearts.player.game import Phase
from hearts.player.storage.documents import Saved
from hearts.ui import announcements, marking, moves, pacing
from hearts.ui import messages as m
from hearts.ui.board.scene import BoardScene
from hearts.ui.effects import Effects, Wait
from hearts.ui.state import Stage, Step, then


def handle(state: FriendsState, message: m.TableMessage) -> Step:
    """Do what a move or one of the table's buttons asks."""
    match message:
        case m.PickCard(card):
            return Step(moves.pick(state, card))
        case m.MakeMove(cards):
            return playback.make_own_move(state, cards)
        case m.ShowHint() | m.ToggleCosts() if not state.mode.allows_hints:
            return Step(announcements.reply(state, state.words("friends.no_hints")))
        case m.ShowHint():
            return Step(moves.show_hint(state))
        case m.ToggleCosts():
            return Step(moves.toggle_costs(state))
        case m.Undo():
            raise IllegalMoveError("nothing_to_undo")
        case m.Next():
            return _go_on(state)
        case m.GoHome():
            return Step(joining.show_page(state))
        case m.EscapePressed():
            return Step(with_session(state, replace(state.mode, shows_reactions=False)))
        case m.Finish() | m.Replay() | m.Leave():
            return Step(state)


def _go_on(state: FriendsState) -> Step:
    """Go on from a result: to the next hand, or to the next game if the match is over."""
    if state.phase is Phase.ROUND_OVER:
        return Step(playback.go_to_next_hand(state))
    if state.phase is not Phase.MATCH_OVER or state.pacing.stage is Stage.SETTLING:
        return Step(state)
    if state.mode.host:
        return then(state, DealForFriends())
    return Step(playback.go_to_next_game(state))


def tick(state: FriendsState) -> Step:
    """Make the computer's move and end the table's pause, if they are due."""
    if host := state.mode.host:
        state = hosting.move_computer(state, host)
    return pacing.end_pause(state) or Step(state)


def after_update(state: FriendsState) -> Step:
    """Show what has happened, send what is due, save, and start the next pause."""
    if state.mode.shown is None and not state.screens:  # The lobby has been closed.
        return leaving.step_away(state)
    if not state.mode.role:
        return Step(state)
    if host := state.mode.host:
        state = hosting.settle(state, host)
    update = state.mode.latest_update(state.now)
    state, effects = playback.follow(news.note_changes(state, update), update)
    if host := state.mode.host:
        handed_on = cover.hand_to_next_player(state, host.room)
        if handed_on is not state:
            state, more = playback.follow(handed_on, handed_on.mode.latest_update(state.now))
            effects += more
        state = hosting.expect_computer(state, host.room)
    state, posts = sync.post(with_session(state, marks.skip_computer_moves(state.mode)))
    is_waiting_for_host = state.mode.is_unconfirmed and state.is_holding_trick
    state = pacing.schedule_pause(sync.save(state), is_running=not is_waiting_for_host)
    return Step(state, effects + posts)


def waiting_for(state: FriendsState) -> Wait:
    """Return the next deadline and job. The computer's move comes first, since people wait."""
    session = state.mode
    times = [session.connection.warn_at, session.news.ends_at]
    if session.host:
        times.append(session.host.next_change(state.now))
    elif (guest := session.guest) and not guest.is_gone:
        times += [guest.next_message_at, guest.times_out_at, guest.despairs_at]
    coming = (time for time in times if time is not None and time > state.now)
    until = pacing.next_deadline(state, *coming)
    if computer := pacing.computer_job(state):
        return Wait(until, computer)
    if hint := moves.hint_job(state):
        return Wait(until, hint, urgent=state.seat.hint_wanted)
    move = marks.next_move(session)
    job = marking.mark_job(move, lambda mark: MoveMarked(move, mark)) if move else None
    return Wait(until, job, urgent=False)


def on_saved_elsewhere(state: FriendsState, before: Saved) -> Step:
    """Let go of the table if another tab has taken it, since two cannot share a seat."""
    session, saved = state.mode, state.saved
    if guest := session.guest:
        entry = seat_entry(saved.guest, guest.invitation)
        is_lost = entry != seat_entry(before.guest, guest.invitation)
    else:
        is_lost = session.host is not None and saved.host != before.host
    if not is_lost:
        return Step(state)
    state, effects = joining.start_session(state)
    return Step(joining.with_problem(state, MalformedError("other_tab")), effects)


def board(state: FriendsState) -> BoardScene:
    """Return what the table shows."""
    return scene.board(state)


def link(state: FriendsState) -> Link:
    """Return a guest's invitation, or else the link to the friends' page."""
    invitation = None if state.mode.host else state.mode.table_invitation
    return InvitationLink(invitation) if invitation else ViewLink("friends")


def on_leaving(state: FriendsState) -> Effects:
    """Return the effect that hangs up."""
    return leaving.hang_up(state)
