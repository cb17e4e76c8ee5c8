"""Steps through a finished hand, trick by trick, while its decisions are judged."""

from dataclasses import dataclass, replace

from hearts.ai.advice import Thinking
from hearts.coach.review import Mistake, costliest, decisions, mistakes_in
from hearts.features.review.model import DecisionJudged, GoToStep, PlayOn, Review, step_of
from hearts.features.review.view import review_page
from hearts.player.game import PLAYER, Game
from hearts.player.known_round import KnownRound
from hearts.ui import screens
from hearts.ui.effects import Job
from hearts.ui.markup import Deferred
from hearts.ui.messages import OpenReview, ReviewHand, StartGame
from hearts.ui.state import Screen, State, Step, then
from hearts.ui.thinker import Thinker


@dataclass(frozen=True)
class ReviewPage(Screen):
    """The review of one hand."""

    name = "review"
    fills_page = True
    review: Review

    def draw(self, state: State) -> Deferred:
        return Deferred(review_page, self.review, state.settings, state.words)

    def job(self, state: State) -> Job[list[Mistake]] | None:
        decision = self.review.unjudged
        if decision is None:
            return None

        def judge(thinker: Thinker) -> Thinking[list[Mistake]]:
            return (yield from mistakes_in(decision, (yield from thinker.hint(decision.view))))

        def message_for(found: list[Mistake]) -> DecisionJudged:
            return DecisionJudged(decision, found[0] if found else None)

        return Job("verdict", decision, judge, message_for, decision.view.variant)

    def is_stale(self, state: State) -> bool:
        # Another tab may have undone the hand or dropped its match, unless that match is counted.
        game = self.review.game
        rounds = (*state.saved.current.game.match.rounds, *state.game.match.rounds)
        return not game.counted and game.match.round not in rounds


def update(
    state: State, message: ReviewHand | OpenReview | GoToStep | PlayOn | DecisionJudged
) -> Step:
    """Handle one of this feature's messages."""
    if isinstance(message, ReviewHand):
        games = (state.game, state.saved.current.game)
        game = next((each for each in games if each.id == message.game_id), None)
        return Step(_open(state, game, message.hand, None) if game else state)
    if isinstance(message, OpenReview):
        return Step(_open(state, message.game, message.hand, message.step))
    if not (page := state.screen(ReviewPage)):
        return Step(state)
    match message:
        case GoToStep(step):
            review = page.review._replace(step=min(page.review.last_step, max(0, step)))
            return Step(screens.change(state, ReviewPage(review._replace(has_moved=True))))
        case PlayOn():
            return _play_on(state, page.review)
        case DecisionJudged():
            return Step(screens.change(state, ReviewPage(_with_verdict(page.review, message))))


def _open(state: State, game: Game, hand: int, step: int | None) -> State:
    finished = game.match.finished_rounds
    # A friend's page learns the other hands only once the host has confirmed the last card.
    if hand not in range(len(finished)) or isinstance(finished[hand], KnownRound):
        return state
    game = replace(game, match=game.match.up_to(hand))
    made = tuple(decisions(game.match, PLAYER))
    review = Review(game, made, step=step or 0, has_moved=step is not None)
    return screens.show(state, ReviewPage(review))


def _play_on(state: State, review: Review) -> Step:
    game, match = review.game, review.game.match
    if not game.replayable:
        return Step(state)
    own_turns = [index for index, play in enumerate(match.round.plays) if play.seat == PLAYER]
    plays = own_turns[review.step - 1] if review.step else None
    return then(state, StartGame(game.replay_of(len(match.rounds) - 1, plays, state.shuffler())))


def _with_verdict(review: Review, judged: DecisionJudged) -> Review:
    """Add a verdict. After the last, show the costliest mistake unless the player chose a step."""
    if judged.decision != review.unjudged:
        return review
    review = review._replace(verdicts=(*review.verdicts, judged.mistake))
    worst = costliest(list(review.mistakes.values()))
    if worst and review.unjudged is None and not review.has_moved:
        return review._replace(step=step_of(worst[0].decision))
    return review
