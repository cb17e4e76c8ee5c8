"""Makes and shows passes and plays, and gives hints, for any mode that plays a game out."""

from dataclasses import replace

from hearts.coach.results import Hint
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.engine.round import Round
from hearts.player import grading
from hearts.player.game import PLAYER, Phase
from hearts.player.settings import Pace
from hearts.ui import announcements, notices
from hearts.ui.effects import Command, Job
from hearts.ui.messages import HintFound
from hearts.ui.state import Pacing, SeatState, Stage, State, Step


def make_move(state: State, seat: int, cards: Cards) -> Step:
    """Make a seat's pass or play, and show it. Raises `IllegalMoveError` if it is not allowed."""
    if state.is_holding_trick:
        raise IllegalMoveError("not_playing")
    before = state.game.match.round
    state = state.with_game(state.game.moved(seat, cards))
    if seat == PLAYER:
        said = announcements.hide_news(state).seat.announcements
        state = notices.after_own_move(replace(state, seat=SeatState(said, hint=state.seat.hint)))
    return show_move(state, before)


def show_move(state: State, before: Round) -> Step:
    """Announce the move that has just been made, and hold the trick if it is finished."""
    after = state.game.match.round
    pacing = Pacing(Stage.CLEAR, state.pacing.highlight, computer=state.pacing.computer)
    if after.tricks and after.tricks[-1].complete:
        pacing = pacing._replace(stage=Stage.HOLDING)
    elif before.passing and not after.passing and state.settings.pace != Pace.INSTANT:
        pacing = pacing._replace(stage=Stage.RECEIVING)
    elif state.pacing.stage is Stage.RECEIVING:  # The others may begin to play meanwhile.
        pacing = state.pacing
    seat = state.seat if after.passing else state.seat._replace(reply=None)
    state = replace(state, seat=seat, pacing=pacing)
    return announcements.announce_move(state, before)


def show_result(state: State) -> Step:
    """Show the sheet of a finished hand."""
    stage = Stage.SETTLING if state.game.phase is Phase.MATCH_OVER else Stage.CLEAR
    pacing = Pacing(stage, computer=state.pacing.computer, result_shown_at=state.now)
    return announcements.announce_result(replace(state, pacing=pacing))


def pick(state: State, card: Card) -> State:
    """Pick a card to pass, or put it back."""
    seat = state.seat._replace(reply=None, unchecked=NO_CARDS)
    state = notices.end_welcome(state.with_game(state.game.with_pick_toggled(card)))
    return replace(state, seat=seat)


def reset_table(state: State) -> State:
    """Reset the announcements, hint, raised card and pauses, ready for another position."""
    return replace(state, seat=SeatState(), pacing=Pacing())


def show_hint(state: State) -> State:
    """Show the hint and the cards' costs as soon as they are ready. The move counts as helped."""
    if not state.phase.acting:
        return state
    seat = state.seat._replace(hint_wanted=True, costs_wanted=True, reply=None, unchecked=NO_CARDS)
    return replace(count_as_helped(notices.make_way(state)), seat=seat)


def hide_hint(state: State) -> Step:
    """Put the hint away. The move still counts as helped."""
    seat = state.seat._replace(hint_wanted=False, costs_wanted=False)
    return Step(replace(state, seat=seat), (Command.FOCUS_MESSAGES,))


def toggle_costs(state: State) -> State:
    """Hide or show each card's cost, which comes with the hint."""
    if state.phase is not Phase.PLAY:
        return state
    is_wanted, state = not state.seat.costs_wanted, show_hint(state)
    return replace(state, seat=state.seat._replace(costs_wanted=is_wanted))


def count_as_helped(state: State) -> State:
    """Mark the player's present move, and the game, as made with help."""
    game = state.game
    marks = grading.with_hint(game, state.mode.marks(state.saved, game.id))
    mode, saved = state.mode.with_marks(state.saved, game, marks)
    state = replace(state, mode=mode, saved=saved)
    return state if game.helped else state.with_game(replace(game, helped=True))


def hint_job(state: State) -> Job[Hint] | None:
    """Return the job that works out the hint, if the player is to move and it is not ready."""
    if not state.game.phase.acting or state.hint:
        return None
    view = state.game.coached_view
    return Job(
        "hint",
        view,
        lambda thinker: thinker.hint(view),
        lambda hint: HintFound(view, hint),
        view.variant,
    )
