"""Puts another game on the table. No unfinished game is dropped without asking."""

from dataclasses import replace

from hearts.engine.deal import shuffled_deal
from hearts.features.play.model import LocalGame, LocalState
from hearts.links.model import DealLink
from hearts.player import records
from hearts.player.daily import daily_deal
from hearts.player.game import Game, Kind, Phase, new_id
from hearts.ui import moves, notices, preferences, screens
from hearts.ui.effects import Command
from hearts.ui.messages import StartGame
from hearts.ui.state import Stage, State, Step

QUESTIONS = {Kind.MATCH: "match", Kind.DAILY: "daily"}  # By the kind of game that would be lost.


def resume(state: State, mode: LocalGame) -> Step:
    """Show one of the player's saved games, with nothing open over it."""
    state = moves.reset_table(screens.close_all(replace(state, mode=mode)))
    return Step(state, (Command.FOCUS_TABLE,))


def begin(state: State, game: Game) -> Step:
    """Save a game and show it."""
    mode, saved = LocalGame().with_game(state.saved, game)
    return resume(replace(state, saved=saved), mode)


def start(state: State, request: StartGame, link: DealLink | None = None) -> Step:
    """Begin a game, first asking if that would drop an unfinished one."""
    game, lost = request.game, records.game_replaced_by(state.saved, request.game)
    if lost and not request.confirmed:
        topic = QUESTIONS.get(Kind(lost.kind), "practice")
        question = screens.Question(topic, replace(request, confirmed=True), about_link=link)
        return screens.ask(state, question)
    if request.from_form:
        state = preferences.set_new_game(state, game.level, game.match.rules)
    return begin(state, game)


def follow_deal_link(state: State, link: DealLink) -> Step:
    """Start a match from the link's deal, unless that deal is on the table already."""
    if link.boards > 1:
        state = notices.post(state, notices.answer("notice.first_board", subject=link.board))
    game = state.game
    if deal_link_of(game) and game.origin == link.query:
        return Step(screens.close_all(state))
    game = Game(link.match(), state.settings.level, origin=link.query, id=new_id(state.shuffler()))
    return start(state, StartGame(game), link)


def deal_link_of(game: Game) -> DealLink | None:
    """Return the link that started a match, for as long as its deal is the one being played."""
    match = game.match
    if not game.has_chosen_deal or len(match.rounds) > 1 or match.over:
        return None
    return DealLink(match.round.deal, match.round.direction, match.rules)


def continue_from_result(state: LocalState) -> Step:
    """Continue from a result: to the next hand, to a new match, or back to the waiting match."""
    if not state.phase.over or state.pacing.stage is Stage.SETTLING:
        return Step(state)
    game, match = state.game, state.game.match
    if not game.scored or (game.kind == Kind.DAILY and game.phase is Phase.MATCH_OVER):
        return leave(state)
    if game.phase is Phase.MATCH_OVER:
        rules, level = state.choices.rules or match.rules, state.choices.level or game.level
        return begin(state, records.new_match(rules, level, state.shuffler()))
    if game.kind == Kind.DAILY:
        deal = daily_deal(game.origin, len(match.rounds))
    else:
        deal = shuffled_deal(state.shuffler(), match.rules.variant)
    return begin(state, replace(game, match=match.next_round(deal)))


def leave(state: LocalState) -> Step:
    """Return from a daily challenge, which is kept, or from a practice hand, which is dropped."""
    if state.game.kind == Kind.DAILY:
        return resume(state, LocalGame())
    return begin(state, state.saved.current.game)


def replay(state: LocalState) -> Step:
    """Play the finished hand again from its deal, as practice."""
    game = state.game
    if not (state.phase.over and game.replayable):
        return Step(state)
    return begin(state, game.replay_of(len(game.match.rounds) - 1, rng=state.shuffler()))
