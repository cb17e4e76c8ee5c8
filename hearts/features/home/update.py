"""Opens Home and the rules, and deals the game that they describe."""

from dataclasses import dataclass

from hearts.features.home.house_rules_view import house_rules
from hearts.features.home.model import DealNewGame, HomeScene
from hearts.features.home.view import home
from hearts.i18n.translator import Translator
from hearts.player import avatars, records
from hearts.player.game import Game, Kind, Phase
from hearts.ui import new_game, screens
from hearts.ui.markup import Deferred
from hearts.ui.messages import Open, StartGame
from hearts.ui.narration import game_title, headlines, who_leads
from hearts.ui.state import Screen, State, Step, then
from hearts.ui.views.game_form import FOR_LOBBY


class HomePage(Screen):
    """The main menu: the game under way, the new-game form, and links to every other feature."""

    name = "home"
    fills_page = True

    def draw(self, state: State) -> Deferred:
        game, saved, words = state.game, state.saved, state.words
        is_over = game.phase is Phase.MATCH_OVER
        scene = HomeScene(
            is_under_way=not is_over and (game.under_way or game.kind != Kind.MATCH),
            is_over=is_over,
            standing=_standing(game, words),
            opponents=avatars.faces_in(game, state.settings.face)[1:],
            form=new_game.current_form(state),
            has_sound=state.settings.sound,
            accuracy=saved.accuracy.accuracy if state.settings.coaching else None,
            puzzles_solved=len(saved.puzzles.solved),
            calendar=saved.calendar,
            today=state.clock.today,
        )
        return Deferred(home, scene, words)


def _standing(game: Game, words: Translator) -> str:
    """Return who won the match, or else which hand it is at and who leads."""
    if game.kind != Kind.MATCH or not game.match.finished_rounds:
        return game_title(game, words)
    if game.phase is Phase.MATCH_OVER:
        return headlines(game, words)[0]
    return f"{game_title(game, words)} · {who_leads(game.match, words)}"


@dataclass(frozen=True)
class HouseRulesDialog(Screen):
    """The variant, the players and the house rules of the next game."""

    name = "house_rules"
    can_deal: bool = True

    def draw(self, state: State) -> Deferred:
        form = new_game.current_form(state)
        return Deferred(house_rules, form, state.feedback.problem, self.can_deal, state.words)


def update(state: State, message: Open | DealNewGame) -> Step:
    """Handle one of this feature's messages."""
    match message:
        case Open("home"):
            return Step(screens.show(state, HomePage()))
        case Open():
            return Step(screens.show(state, HouseRulesDialog(message.topic != FOR_LOBBY)))
        case DealNewGame():
            return _deal(state)


def _deal(state: State) -> Step:
    form, words = new_game.current_form(state), state.words
    if rules := new_game.rules_of(form):
        game = records.new_match(rules, form.level, state.shuffler())
        return then(state, StartGame(game, from_form=True))
    if new_game.seating_problem(form, words):  # The form is saying so already.
        return Step(state)
    state = screens.show(state, HouseRulesDialog())
    return Step(screens.with_problem(state, new_game.problem_with(form, words)))
