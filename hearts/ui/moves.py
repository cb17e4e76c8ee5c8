"""Makes and shows passes and plays, and gives hints, for any mode that plays a game out."""

from dataclasses import replace

from hearts.coach.results import Hint
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.engine.round import Round
from hearts.player import grading
from hearts.player.game import PLAYER, Phase
from hearts.ui import announcements, notices
from hearts.ui.effects import Job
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
    is_taken = bool(after.tricks) and after.tricks[-1].complete
    pacing = Pacing(Stage.HOLDING if is_taken else Stage.CLEAR, state.pacing.highlight)
    seat = state.seat if after.passing else state.seat._replace(reply=None)
    state = replace(state, seat=seat, pacing=pacing._replace(computer=state.pacing.computer))
    return announcements.announce_move(state, before)


def show_result(state: State) -> Step:
    """Show the sheet of a finished hand."""
    stage = Stage.SETTLING if state.game.phase is Phase.MATCH_OVER else Stage.CLEAR
    pacing = Pacing(stage, computer=state.pacing.computer, result_shown_at=state.now)
    return announcements.announce_result(replace(state, pacing=pacing))


def pick(state: State, card: Card) -> State:
    """Pick a card to pass, or put it back."""
    seat = state.seat._replace(reply=None, unchecked=NO_CARDS)
    return replace(state.with_game(state.game.with_pick_toggled(card)), seat=seat)


def reset_table(state: State) -> State:
    """Reset the announcements, hint, raised card and pauses, ready for another position."""
    return replace(state, seat=SeatState(), pacing=Pacing())


def show_hint(state: State) -> State:
    """Show the hint as soon as it is ready, and count the move as helped."""
    if not state.phase.acting:
        return state
    seat = state.seat._replace(hint_wanted=True, reply=None, unchecked=NO_CARDS)
    return replace(count_as_helped(state), seat=seat)


def toggle_costs(state: State) -> State:
    """Show or hide each card's cost, which comes with the hint."""
    if state.phase is not Phase.PLAY:
        return state
    seat = state.seat._replace(costs_wanted=not state.seat.costs_wanted)
    return show_hint(replace(state, seat=seat))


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
