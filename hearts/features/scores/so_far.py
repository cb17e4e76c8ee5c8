"""*The hand so far*: what it shows, and the queen's odds, which count as a hint."""

from dataclasses import dataclass, replace
from functools import partial

from hearts.ai.advice import Thinking
from hearts.engine.cards import QUEEN_OF_SPADES, Cards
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
    docks = True
    # The cards held when the odds were asked for. That counts as help with one move, so they follow
    # the play until that move is made, and then fold again.
    asked_with: Cards | None = None
    found: QueenOddsFound | None = None

    def _odds(self, state: State) -> tuple[float, ...] | None:
        """Return the odds: None while they are folded, and empty until they are known."""
        if self.asked_with != state.view.hand or not _offers_odds(state):
            return None
        return self.found.odds if self.found and self.found.view == state.view else ()

    def draw(self, state: State) -> Deferred:
        settings, view = state.settings, state.view
        # A puzzle's player saw none of the earlier play, and so always has it counted for them.
        is_puzzle, may_count = state.mode.kind == "puzzle", state.mode.allows_hints
        shown = so_far_view.SoFar(
            view=view,
            faces=avatars.faces_in(state.game, settings.face),
            is_docked=state.docked is self,
            shows_points=settings.running_points or view.over or is_puzzle,
            shows_counts=may_count and (settings.tracker or is_puzzle),
            offers_counts=may_count and not is_puzzle,
            lists_rules=is_puzzle,
            offers_odds=_offers_odds(state),
            odds=self._odds(state),
        )
        return Deferred(so_far_view.hand_so_far, shown, state.words)

    def job(self, state: State) -> Job[tuple[float, ...]] | None:
        view = state.view
        if self._odds(state) != ():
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
    holders = [seat for seat in view.others if QUEEN_OF_SPADES in view.may_hold[seat]]
    return not view.passing and len(holders) > 1


def ask_for_odds(state: State) -> State:
    """Unfold the queen's odds, and count the player's next move as helped."""
    if not (state.screen(HandSoFar) and _offers_odds(state)):
        return state
    return screens.change(moves.count_as_helped(state), HandSoFar(state.view.hand))


def with_odds(state: State, found: QueenOddsFound) -> State:
    """Keep the odds, which show for as long as the position is the one that they are for."""
    screen = state.screen(HandSoFar)
    return screens.change(state, replace(screen, found=found)) if screen else state
