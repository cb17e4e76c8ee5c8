"""Passes one device between several people, with a cover that hides each hand from the others."""

from dataclasses import replace
from typing import NamedTuple

from hearts.engine.round import Round
from hearts.engine.tricks import Trick
from hearts.features.friends.model import FriendsState, with_session
from hearts.features.friends.protocol.room import Room
from hearts.player.game import PLAYER
from hearts.ui import announcements, pacing
from hearts.ui.effects import Command
from hearts.ui.narration import move_events
from hearts.ui.state import Step, Tone

# A double press at the end of one person's turn must not uncover the next person's cards.
MIN_COVER_SECONDS = 0.6


class Cover(NamedTuple):
    """What the cover shows. All of it is public."""

    name: str  # Of the person that it waits for.
    faces: tuple[str, ...]  # Starting with theirs.
    missed_trick: Trick | None  # The one that has been taken since their last turn.


def cover_on_show(state: FriendsState) -> Cover | None:
    """Return the cover, once it is the turn of the person that it waits for."""
    session = state.mode
    if not session.is_covered or not state.game.phase.acting or state.is_holding_trick:
        return None
    faces = tuple(player.face for player in session.players)
    return Cover(state.words.name(PLAYER), faces, _missed_trick(state.game.match.round))


def _plays_seen(current: Round) -> int:
    """Count the plays up to and including the viewer's last."""
    own = (count for count, play in enumerate(current.plays, 1) if play.seat == PLAYER)
    return max(own, default=0)


def _missed_trick(current: Round) -> Trick | None:
    taken = current.finished_tricks
    return taken[-1] if taken and taken[-1].plays[-1].seat != PLAYER else None


def tell_missed_plays(state: FriendsState) -> FriendsState:
    """Tell the viewer each card played since their last, and who took the trick."""
    current, words = state.game.match.round, state.words
    for count in range(_plays_seen(current), len(current.plays)):
        for event in move_events(current.rewound(count), current.rewound(count + 1), words):
            state = announcements.announce(state, Tone.SPOKEN, event.text)
    return state


def hand_to_next_player(state: FriendsState, room: Room) -> FriendsState:
    """Make the next person to move the viewer, once the table has shown the earlier moves."""
    session = state.mode
    if not (session.shown and room.match):
        return state
    if state.is_holding_trick or session.shown.phase.over:
        return state
    due = [seat for seat in room.match.round.awaited if seat in room.local_seats]
    if not due or session.viewer in due:
        return state
    return with_session(state, replace(session, viewer=due[0]))


def next_viewer(state: FriendsState, room: Room) -> int:
    """Return the seat of the next person at this device."""
    seats = room.local_seats
    return seats[(seats.index(state.mode.viewer) + 1) % len(seats)]


def uncover(state: FriendsState) -> Step:
    """Show the cards, unless the press comes so soon that it must be the last person's."""
    session, view = state.mode, state.game.view
    if session.covered_at is None or not state.game.phase.acting:
        return Step(state)
    if pacing.tempo(state) and state.now < session.covered_at + MIN_COVER_SECONDS:
        # The wait starts again, so that a run of presses uncovers nothing either.
        return Step(with_session(state, replace(session, covered_at=state.now)))
    seat = state.seat._replace(announcements=(), reply=None)
    state = replace(state, mode=replace(session, covered_at=None), seat=seat)
    state = tell_missed_plays(state)
    if view.received and len(view.hand) == view.variant.hand_size:
        said = state.words("say.received", seat=view.giver(PLAYER), cards=view.received)
        state = announcements.announce(state, Tone.NEWS, said)
    return Step(state, (Command.FOCUS_TABLE,))
