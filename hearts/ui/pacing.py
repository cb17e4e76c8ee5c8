"""Times what the table does by itself: pauses, forced cards and the computer players' moves."""

from dataclasses import replace

from hearts.ai.levels import think
from hearts.engine.cards import Cards
from hearts.engine.view import View
from hearts.player.game import Phase
from hearts.player.settings import Pace
from hearts.ui import announcements, moves
from hearts.ui.effects import Job
from hearts.ui.messages import ComputerChose, MakeMove
from hearts.ui.state import ComputerTurn, Highlight, Pacing, Stage, State, Step, then

TEMPO: dict[str, float] = {Pace.SLOW: 1.6, Pace.NORMAL: 1.0, Pace.FAST: 0.5, Pace.INSTANT: 0.0}
# At normal pace.
MOVE_SECONDS, HOLD_SECONDS, GATHER_SECONDS, HIGHLIGHT_SECONDS = 0.6, 0.9, 0.38, 0.6
RECEIVE_SECONDS, MOON_SECONDS = 1.6, 1.8
SETTLE_SECONDS = 0.7  # At every pace but instant.


def tempo(state: State) -> float:
    """Return the factor by which the player's pace stretches every pause."""
    return TEMPO[state.settings.pace]


def _with_pacing(state: State, pacing: Pacing) -> State:
    return state if pacing == state.pacing else replace(state, pacing=pacing)


def schedule_pause(state: State, is_running: bool) -> State:
    """Start the next pause if one is due. While the table is not running there is none."""
    seconds = _pause_length(state) if is_running else None
    if seconds is None:
        return _with_pacing(state, state.pacing._replace(pause_ends=None))
    if state.pacing.pause_ends is None:
        return _with_pacing(state, state.pacing._replace(pause_ends=state.now + seconds))
    return state


def _pause_length(state: State) -> float | None:
    match state.pacing.stage:
        case Stage.SETTLING:
            return SETTLE_SECONDS if tempo(state) else 0.0
        case Stage.RECEIVING:
            return tempo(state) * RECEIVE_SECONDS
        case Stage.HOLDING if state.pacing.highlight is Highlight.MOON:
            return tempo(state) * (HOLD_SECONDS + MOON_SECONDS)
        case Stage.HOLDING:
            extra = HIGHLIGHT_SECONDS if state.pacing.highlight else 0.0
            return tempo(state) * (HOLD_SECONDS + extra)
        case Stage.GATHERING:
            return tempo(state) * GATHER_SECONDS
        case Stage.CLEAR:
            return tempo(state) * MOVE_SECONDS if _has_forced_card(state) else None


def _has_forced_card(state: State) -> bool:
    """Return whether the player has only one legal card, and wants such cards played for them."""
    if not (state.settings.play_forced and state.phase is Phase.PLAY):
        return False
    return len(state.game.view.legal) == 1


def end_pause(state: State) -> Step | None:
    """Do what the pause was for, or return None if no pause has just ended."""
    pacing = state.pacing
    if pacing.pause_ends is None or pacing.pause_ends > state.now:
        return None
    pacing = pacing._replace(pause_ends=None)
    if pacing.stage is Stage.HOLDING and tempo(state):
        gathering = _with_pacing(state, pacing._replace(stage=Stage.GATHERING))
        return Step(gathering, announcements.sounds(state, "gather"))
    if state.is_holding_trick:  # What was said of a trick leaves the table with it.
        state = announcements.hide_news(state)
    if state.is_holding_trick and state.game.match.round.over:
        return moves.show_result(state)
    if pacing.stage is not Stage.CLEAR:
        return Step(_with_pacing(state, pacing._replace(stage=Stage.CLEAR, highlight=None)))
    state = _with_pacing(state, pacing)
    return then(state, MakeMove(state.game.view.legal)) if _has_forced_card(state) else Step(state)


def skip_pause(state: State, computer_too: bool) -> State:
    """Cut the present pause short, except the one that keeps a match's result on screen."""
    pacing, computer = state.pacing, state.pacing.computer
    if pacing.pause_ends is not None and pacing.stage is not Stage.SETTLING:
        pacing = pacing._replace(pause_ends=state.now)
    if computer_too and computer and computer.due is not None:
        pacing = pacing._replace(computer=computer._replace(due=state.now))
    return _with_pacing(state, pacing)


def expect_computer(state: State, level: str, view: View | None, pause: float | None) -> State:
    """Have a computer player think about its view, and move once `pause` seconds have passed.

    A `view` of None cancels the turn. With a `pause` of None it thinks, but no move is due yet.
    """
    turn = state.pacing.computer
    if view is None:
        return _with_pacing(state, state.pacing._replace(computer=None))
    if turn is None or turn.level != level or turn.view != view:
        turn = ComputerTurn(level, view)
    if turn.due is None and pause is not None:
        # Passes are chosen at the same time, so none waits for its turn.
        turn = turn._replace(due=state.now + (0 if view.passing else tempo(state) * pause))
    return _with_pacing(state, state.pacing._replace(computer=turn))


def computer_job(state: State) -> Job[Cards] | None:
    """Return the job that chooses the computer's move, if it has not been chosen."""
    turn = state.pacing.computer
    if turn is None or turn.cards:
        return None
    level, view = turn.level, turn.view
    return Job(
        "move",
        (level, view),
        lambda _: think(level, view),
        lambda cards: ComputerChose(view, cards),
        view.variant,
    )


def with_computer_choice(state: State, choice: ComputerChose) -> State:
    """Keep the computer's cards until they are due, unless the position has changed."""
    turn = state.pacing.computer
    if turn is None or turn.view != choice.view:
        return state
    return _with_pacing(state, state.pacing._replace(computer=turn._replace(cards=choice.cards)))


def due_computer_turn(state: State) -> ComputerTurn | None:
    """Return the computer's turn if its cards are chosen and its pause is over."""
    turn = state.pacing.computer
    return turn if turn and turn.cards and turn.due is not None and turn.due <= state.now else None


def next_deadline(state: State, *others: float | None) -> float | None:
    """Return the earliest of the pause's end, the computer's move and the `others`."""
    turn = state.pacing.computer
    times = (state.pacing.pause_ends, turn.due if turn and turn.cards else None, *others)
    return min((time for time in times if time is not None), default=None)
