"""Opens the dialogs about the game on the table."""

from hearts.features.scores import view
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
        return Deferred(view.score_sheet, match, game.id, marks, last_game, state.words)


class LastTrick(Screen):
    """The last finished trick."""

    name = "last_trick"

    def draw(self, state: State) -> Deferred:
        return Deferred(view.last_trick, state.view, state.words)


class CardTracker(Screen):
    """Which cards are still out."""

    name = "tracker"

    def draw(self, state: State) -> Deferred:
        return Deferred(view.card_tracker, state.view, state.words)


class RulesInPlay(Screen):
    """The rules of the game on the table."""

    name = "rules"

    def draw(self, state: State) -> Deferred:
        return Deferred(view.rules_in_play, state.game.match.rules, state.game.level, state.words)


SCREENS = {each.name: each for each in (ScoreSheet(), LastTrick(), CardTracker(), RulesInPlay())}


def update(state: State, message: Open) -> Step:
    """Open the dialog that is asked for."""
    return Step(screens.show(state, SCREENS[message.screen]))
