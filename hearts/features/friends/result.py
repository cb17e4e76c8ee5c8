"""The sheet of a finished hand among friends."""

from hearts.coach.grades import moves_made
from hearts.features.friends import actions, cover, table_view
from hearts.features.friends.model import FriendsState
from hearts.player.game import PLAYER, Phase
from hearts.player.variants import side_name
from hearts.ui.board import game_scene
from hearts.ui.board.scene import SheetScene
from hearts.ui.markup import Deferred, Offer
from hearts.ui.narration import Story, match_story

NOBODY = -1  # As a translator's viewer, so that it calls everyone by name.


def sheet(state: FriendsState) -> SheetScene:
    """Return the sheet. People who share a device take turns to see their grades and reviews."""
    game, words, host = state.game, state.words, state.mode.host
    is_final = game.phase is Phase.MATCH_OVER
    beside_review = beside_next = None
    if host and is_final:
        beside_review = Offer(words("friends.change_game"), actions.ReturnToLobby())
    if host and state.mode.shares_device:
        beside_next = Deferred(table_view.sheet_button, beside_review) if beside_review else None
        steps = cover.next_viewer(state, host.room) - state.mode.viewer
        label = words("friends.see", seat=steps % game.match.rules.players)
        beside_review = Offer(label, actions.NextViewer())
    label = words("friends.play_again" if is_final else "sheet.next")
    scene = game_scene.sheet_scene(
        state, _story(state), label, beside_next=beside_next, beside_review=beside_review
    )
    return scene._replace(is_graded=_is_graded(state))


def _is_graded(state: FriendsState) -> bool:
    """Return whether the person made any move of the hand themselves."""
    shown, match = state.mode.shown, state.game.match
    by_computer = shown.moves_by_computer(len(match.rounds) - 1) if shown else []
    return len(by_computer) < moves_made(match.round, PLAYER)


def read_out(state: FriendsState) -> str:
    """Return the sheet's words as they are spoken."""
    story = _story(state)
    title = story.title if story.title.endswith(("!", ".")) else f"{story.title}."
    return " ".join((title, *story.sentences))


def _story(state: FriendsState) -> Story:
    """Return how the hand ended. Where a device is shared, it calls nobody "you"."""
    session, game = state.mode, state.game
    words = state.words.for_viewer(NOBODY) if session.shares_device else state.words
    story, winner = match_story(game, words), game.match.standing.winner
    more = []
    if session.shares_device:
        if state.settings.coaching and _is_graded(state):
            more.append(words("friends.grade_is_for", seat=PLAYER))
        if winner is not None:
            key = "friends.win" if words.variant.side_size > 1 else "friends.wins"
            story = story._replace(title=words(key, name=side_name(winner, words)))
    if session.shown and session.shown.moves_by_computer(len(game.match.rounds) - 1):
        more.append(words("friends.not_graded"))
    if game.phase is Phase.MATCH_OVER and sum(each.tally.games for each in session.players) > 1:
        games = [(each.tally.games, words.name(at)) for at, each in enumerate(session.players)]
        ranked = sorted(games, key=lambda each: -each[0])
        listed = ", ".join(f"{name} {count}" for count, name in ranked if count)
        more.append(words("friends.games_won", list=listed))
    return story._replace(sentences=(*story.sentences, *more))
