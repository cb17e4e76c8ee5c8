"""Tells the player what happens. Each sentence is added once, so a screen reader says it once."""

from dataclasses import replace

from hearts.engine.round import Round
from hearts.engine.tricks import Trick
from hearts.player.settings import Pace
from hearts.ui.effects import Effects, PlaySound
from hearts.ui.narration import (
    EventKind,
    move_events,
    read_out_scores,
    read_out_totals,
    read_out_trick,
)
from hearts.ui.state import Announcement, Highlight, State, Step, Tone

MAX_ANNOUNCEMENTS = 15
_SHOWN_BY_THE_CARDS = (EventKind.PLAY, EventKind.TRICK)
_HIGHLIGHTS = {EventKind.BROKEN: Highlight.BROKEN, EventKind.QUEEN: Highlight.QUEEN}


def announce(state: State, tone: Tone, text: str) -> State:
    """Add a sentence to the live region. A piece of news hides the sentences before it."""
    earlier = (hide_news(state) if tone is Tone.NEWS else state).seat.announcements
    announcements = (*earlier, Announcement(state.serial, tone, text))[-MAX_ANNOUNCEMENTS:]
    return replace(state, seat=state.seat._replace(announcements=announcements))


def hide_news(state: State) -> State:
    """Take the announcements out of sight. They stay in the page for screen readers."""
    hidden = tuple(each._replace(tone=Tone.SPOKEN) for each in state.seat.announcements)
    return replace(state, seat=state.seat._replace(announcements=hidden))


def reply(state: State, text: str, tone: Tone = Tone.ANSWER) -> State:
    """Show a sentence in the prompt's place, until the position next changes."""
    seat = hide_news(state).seat._replace(reply=Announcement(state.serial, tone, text))
    return replace(state, seat=seat)


def announce_move(state: State, before: Round) -> Step:
    """Announce the move that has just been made, with its sounds and any highlight."""
    after, highlight = state.game.match.round, state.pacing.highlight
    events = list(move_events(before, after, state.words))
    for kind, text in events:
        state = announce(state, Tone.SPOKEN if kind in _SHOWN_BY_THE_CARDS else Tone.NEWS, text)
        highlight = _HIGHLIGHTS.get(kind, highlight)
    heard: list[str] = [event.kind for event in events]
    if state.is_holding_trick and before.shooter != after.shooter:
        highlight, heard = Highlight.MOON, [EventKind.PLAY, "moonrise"]
    state = replace(state, pacing=state.pacing._replace(highlight=highlight))
    return Step(state, sounds(state, *heard))


def announce_result(state: State) -> Step:
    """Announce a finished hand's scores, with a fanfare if there is cause for one."""
    state = announce(state, Tone.SPOKEN, read_out_scores(state.game, state.words))
    celebration = state.game.celebration
    return Step(state, sounds(state, celebration) if celebration else ())


def sounds(state: State, *names: str) -> Effects:
    """Return the effects that play those sounds, or none if the game is silent."""
    return tuple(map(PlaySound, names)) if is_audible(state) else ()


def is_audible(state: State) -> bool:
    """Return whether the game makes sounds."""
    return state.settings.sound and state.settings.pace != Pace.INSTANT


def trick_on_table(state: State) -> Trick | None:
    """Return the trick under way, or the finished one that has yet to be gathered."""
    current = state.game.match.round
    return current.tricks[-1] if state.is_holding_trick else current.trick


def read_trick(state: State) -> State:
    """Say which cards are on the table."""
    return reply(state, read_out_trick(trick_on_table(state), state.words))


def read_scores(state: State) -> State:
    """Say the scores, but not the points of this hand while a setting hides them."""
    game, words = state.game, state.words
    is_hidden = not (state.settings.running_points or game.match.round.over)
    return reply(state, read_out_totals(game, words) if is_hidden else read_out_scores(game, words))
