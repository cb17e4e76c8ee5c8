"""Opens the dialogs about the game on the table."""

from hearts.features.scores import so_far, view
from hearts.features.scores.so_far import HandSoFar, QueenOddsFound
from hearts.features.scores.so_far_view import ShowQueenOdds
from hearts.ui import screens
from hearts.ui.markup import Deferred
from hearts.ui.messages import Open
from hearts.ui.state import Screen, State, Step


class ScoreSheet(Screen):
    """The scores of every finished hand. During a practice hand it shows the waiting match's."""

    name = "scores"

    def draw(self, state: State) -> Deferred:
        game = state.game if state.game.scored else state.saved.current.game
        finished = len(game.match.finished_rounds)
        match = game.match.up_to(finished - 1) if finished else None
        marks = state.mode.marks(state.saved, game.id)[:finished]
        last_game = state.saved.history[0].partition(";")[0] if state.saved.history else ""
        shown = marks if state.settings.coaching else None
        return Deferred(view.score_sheet, match, game.id, game.level, shown, last_game, state.words)


class RulesInPlay(Screen):
    """The rules of the game on the table."""

    name = "rules"

    def draw(self, state: State) -> Deferred:
        return Deferred(view.rules_in_play, state.game.match.rules, state.game.level, state.words)


SCREENS = {each.name: each for each in (ScoreSheet(), HandSoFar(), RulesInPlay())}


def update(state: State, message: Open | ShowQueenOdds | QueenOddsFound) -> Step:
    """Open the dialog that is asked for, or unfold the queen's odds in the hand so far."""
    match message:
        case Open(name):
            return Step(screens.show(state, SCREENS[name]))
        case ShowQueenOdds():
            return Step(so_far.ask_for_odds(state))
        case QueenOddsFound():
            return Step(so_far.with_odds(state, message))
