"""*Check my play*: warns of a blunder, and makes the move only if the player repeats it."""

from dataclasses import replace
from typing import Any

from hearts.ai.advice import Estimate
from hearts.coach.grades import is_real_choice
from hearts.coach.verdicts import Verdict, verdict_on
from hearts.engine.cards import NO_CARDS, Cards
from hearts.features.play.model import PassPriced
from hearts.player.game import PLAYER
from hearts.ui import announcements, moves
from hearts.ui.effects import Job
from hearts.ui.state import State, Step


def submit(state: State, cards: Cards) -> Step:
    """Make the player's move, unless it must be checked first."""
    seat = state.seat
    state.game.moved(PLAYER, cards)  # This raises if the move is not allowed.
    is_exempt = not state.settings.check_play or cards in seat.questioned or seat.hint_wanted
    if is_exempt or not is_real_choice(state.view):
        return moves.make_move(state, PLAYER, cards)
    raised = None if state.view.passing else min(cards)
    state = replace(state, seat=seat._replace(unchecked=cards, raised=raised))
    # The hint is usually ready by now. If it is not, the move waits for it.
    return check_with_hint(state) or Step(announcements.reply(state, state.words("check.wait")))


def check_with_hint(state: State) -> Step | None:
    """Check the waiting move, or return None if none waits or the hint has not priced it."""
    hint = state.hint if state.seat.unchecked else None
    estimate = hint.advice.estimates.get(state.seat.unchecked) if hint else None
    return _check(state, estimate) if estimate else None


def check_with_price(state: State, priced: PassPriced) -> Step:
    """Check the waiting pass, if it is still the one that was priced."""
    return _check(state, priced.estimate) if priced.cards == state.seat.unchecked else Step(state)


def _check(state: State, estimate: Estimate) -> Step:
    cards, view = state.seat.unchecked, state.view
    if verdict_on(estimate.cost, view.variant.unit) is not Verdict.BLUNDER:
        return moves.make_move(state, PLAYER, cards)
    seat = state.seat._replace(unchecked=NO_CARDS, questioned=(*state.seat.questioned, cards))
    state = replace(moves.count_as_helped(state), seat=seat)
    key = "check.pass" if view.passing else "check.card"
    return Step(
        announcements.reply(state, state.words(key, cards=cards, count=round(estimate.cost)))
    )


def job(state: State) -> Job[Any]:
    """Return the job that prices the waiting move: the hint, or a search for a pass it left out."""
    view, cards = state.game.coached_view, state.seat.unchecked
    if hint_job := moves.hint_job(state):
        return hint_job
    return Job(
        "price",
        (view, cards),
        lambda thinker: thinker.price(view, cards),
        lambda priced: PassPriced(cards, priced.estimate),
        view.variant,
    )
