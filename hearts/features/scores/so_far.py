"""*The hand so far*: what it shows, and the queen's odds, which count as a hint."""

from dataclasses import dataclass
from functools import partial

from hearts.ai.advice import Thinking
from hearts.engine.cards import QUEEN_OF_SPADES
from hearts.engine.view import View
from hearts.features.scores import so_far_view
from hearts.player import avatars
from hearts.ui import moves, screens
from hearts.ui.effects import Job
from hearts.ui.markup import Deferred
from hearts.ui.messages import Message
from hearts.ui.state import Screen, State

MODES_THAT_COUNT_HINTS = ("local", "friends")


@dataclass(frozen=True)
class QueenOddsFound(Message):
    """The chance that each other seat holds the queen has been worked out."""

    view: View
    odds: tuple[float, ...]


@dataclass(frozen=True)
class HandSoFar(Screen):
    """The tricks, the pass and the cards still out, as the player has seen them."""

    name = "so_far"
    asked_at: View | None = None  # The odds fold again once another card has been played.
    odds: tuple[float, ...] = ()

    def draw(self, state: State) -> Deferred:
        settings, view = state.settings, state.view
        # A puzzle's player saw none of the earlier play, and so always has it counted for them.
        is_puzzle, may_count = state.mode.kind == "puzzle", state.mode.allows_hints
        shown = so_far_view.SoFar(
            view=view,
            faces=avatars.faces_in(state.game, settings.face),
            shows_points=settings.running_points or view.over or is_puzzle,
            shows_counts=may_count and (settings.tracker or is_puzzle),
            offers_counts=may_count and not is_puzzle,
            lists_rules=is_puzzle,
            offers_odds=_offers_odds(state),
            odds=self.odds if self.asked_at == view else None,
        )
        return Deferred(so_far_view.hand_so_far, shown, state.words)

    def job(self, state: State) -> Job[tuple[float, ...]] | None:
        view = state.view
        if self.odds or self.asked_at != view:
            return None
        found = partial(QueenOddsFound, view)
        return Job("queen", view, lambda _: _work_out_odds(view), found, view.variant)


def _work_out_odds(view: View) -> Thinking[tuple[float, ...]]:
    from hearts.coach.queen_odds import queen_odds  # It needs what comes with the weights.

    return queen_odds(view)


def _offers_odds(state: State) -> bool:
    """Return whether hints are allowed, and more than one seat may have the queen."""
    mode, view = state.mode, state.view
    if mode.kind not in MODES_THAT_COUNT_HINTS or not mode.allows_hints or mode.hides_hand:
        return False
    holders = [seat for seat in view.others if QUEEN_OF_SPADES in view.possible[seat]]
    return not view.passing and len(holders) > 1


def ask_for_odds(state: State) -> State:
    """Unfold the queen's odds, and count the player's next move as helped."""
    if not (state.screen(HandSoFar) and _offers_odds(state)):
        return state
    return screens.change(moves.count_as_helped(state), HandSoFar(state.view))


def with_odds(state: State, found: QueenOddsFound) -> State:
    """Show the odds, if they are still the ones that were asked for."""
    screen = state.screen(HandSoFar)
    if not screen or screen.asked_at != found.view:
        return state
    return screens.change(state, HandSoFar(found.view, found.odds))
