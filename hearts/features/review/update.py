"""Steps through a finished hand, its mistakes' two lines, or Master's play of the same deal."""

from dataclasses import replace

from hearts.coach.grades import Mark
from hearts.coach.real_lines import parting_step
from hearts.coach.results import Comment
from hearts.features.review import model as m
from hearts.features.review.lines import steps_shown
from hearts.features.review.model import Line, Playback, Review
from hearts.features.review.scene import ReviewPage, WhyPage, review_of
from hearts.player.game import PLAYER, Game
from hearts.player.known_round import KnownRound
from hearts.player.move_grades import marks_at
from hearts.ui import screens
from hearts.ui.messages import OpenReview, ReviewHand, ReviewMistake, StartGame, WatchMaster
from hearts.ui.state import State, Step, then

STEP_SECONDS = 2.0  # For a trick's cards to be laid one by one, and then seen.
WATCHED_STEP_SECONDS = 3.0  # Master's tricks each have a sentence to read.

Request = ReviewHand | OpenReview | WatchMaster
Control = m.GoToStep | m.AskAboutSeat | m.ExplainMistake | m.ShowLine | m.TogglePlayback | m.PlayOn
News = m.StepIsDue | m.WorkedOut | m.MasterHasPlayed


def update(state: State, message: Request | ReviewMistake | Control | News) -> Step:
    """Handle one of this feature's messages."""
    if isinstance(message, ReviewMistake):
        last = len(state.game.match.rounds) - 1
        return Step(_open(state, OpenReview(state.game, last, step=message.step)))
    if isinstance(message, Request):
        return Step(_open(state, message))
    if not state.screen(ReviewPage):
        return Step(state)
    review = review_of(state)
    match message:
        case m.WorkedOut():
            return Step(_take_result(state, review, message))
        case m.ExplainMistake(step):
            return Step(_explain(state, review, step))
        case m.PlayOn():
            return _play_on(state, review)
    if page := state.screen(WhyPage):
        playback = _next_playback(state, review, page.playback, message)
        return Step(screens.change(state, WhyPage(playback)))
    return Step(screens.change(state, ReviewPage(_next_review(state, review, message))))


def _open(state: State, request: Request) -> State:
    game: Game | None = state.game
    if isinstance(request, ReviewHand):
        games = (state.game, state.saved.current.game)
        game = next((each for each in games if each.id == request.game_id), None)
    elif isinstance(request, OpenReview):
        game = request.game
    finished, hand = game.match.finished_rounds if game else (), request.hand
    # A friend's page learns the other hands only once the host has confirmed the last card.
    if not game or hand not in range(len(finished)) or isinstance(finished[hand], KnownRound):
        return state
    review = Review(replace(game, match=game.match.up_to(hand)), {}, {}, {})
    if isinstance(request, WatchMaster):
        review = review._replace(original=review.played, is_being_played=True)
        return screens.show(state, ReviewPage(review))
    # The saved marks are the verdicts, so that the review always agrees with the grade.
    texts = state.mode.marks(state.saved, game.id)
    step = None
    if isinstance(request, OpenReview):
        texts, step = request.marks or texts, request.step
    marks = dict(zip(review.steps_with_moves, marks_at(texts, hand).marks, strict=False))
    marks |= dict.fromkeys(review.steps_by_computer, Mark())
    review = review._replace(marks=marks, step=step or 0)
    state = screens.show(state, ReviewPage(review))
    return state if step is None else _explain(state, review, step)


def _time_of_next_step(state: State, seconds: float = STEP_SECONDS) -> float | None:
    """Return when to go on unasked, which is never for someone who wants less motion."""
    return None if state.context.reduces_motion else state.now + seconds


def _explain(state: State, review: Review, step: int) -> State:
    if step not in review.mistakes:
        return state
    state = screens.change(state, ReviewPage(review._replace(step=step, seat=PLAYER)))
    due = _time_of_next_step(state) if step in review.explanations else None
    return screens.show(state, WhyPage(Playback(step, Line.YOURS, step, due)))


def _take_result(state: State, review: Review, news: m.WorkedOut) -> State:
    if news.played != review.played:
        return state
    if isinstance(news.result, Mark):
        review = review._replace(marks=review.marks | {news.step: news.result})
    elif isinstance(news.result, Comment):
        review = review._replace(comments=review.comments | {(news.step, news.seat): news.result})
    else:
        review = review._replace(explanations=review.explanations | {news.step: news.result})
        if (page := state.screen(WhyPage)) and page.playback.mistake == news.step:
            playback = page.playback._replace(next_step_at=_time_of_next_step(state))
            state = screens.change(state, WhyPage(playback))
    return screens.change(state, ReviewPage(review))


def _next_review(state: State, review: Review, message: Control | News) -> Review:
    last, still = len(review.played.tricks), review._replace(next_step_at=None, seat=PLAYER)
    match message:
        case m.GoToStep(step) if not review.is_being_played:
            return still._replace(step=min(last, max(0, step)))
        case m.AskAboutSeat(seat) if seat in review.played.variant.seats:
            return still._replace(seat=PLAYER if seat == review.seat else seat)
        case m.MasterHasPlayed(original, match) if review.is_being_played:
            if original != review.original:
                return review
            game = replace(review.game, match=match)
            return _keep_playing(state, still._replace(game=game, is_being_played=False))
        case m.StepIsDue():
            return _keep_playing(state, still._replace(step=min(last, review.step + 1)))
        case m.TogglePlayback() if review.next_step_at is None and not review.is_being_played:
            step = review.step + 1 if review.step < last else 0
            due = state.now + WATCHED_STEP_SECONDS if step < last else None
            return still._replace(step=step, next_step_at=due)
        case m.TogglePlayback():
            return still
    return review


def _keep_playing(state: State, review: Review) -> Review:
    """Go on watching Master by itself, but for a stop where the player parted from it."""
    assert review.original
    stops = len(review.played.tricks), parting_step(review.original, review.played, PLAYER)
    due = None if review.step in stops else _time_of_next_step(state, WATCHED_STEP_SECONDS)
    return review._replace(next_step_at=due)


def _next_playback(
    state: State, review: Review, playback: Playback, message: Control | News
) -> Playback:
    steps, still = steps_shown(review, playback.mistake), playback._replace(next_step_at=None)
    match message:
        case m.GoToStep(step) if step in steps:
            return still._replace(step=step)
        case m.ShowLine(line) if line in tuple(Line):
            return still._replace(line=Line(line))
        case m.TogglePlayback() if playback.next_step_at is not None:
            return still
        case m.TogglePlayback():
            step = playback.step + 1 if playback.step < steps[-1] else steps[0]
            return playback._replace(step=step, next_step_at=state.now + STEP_SECONDS)
        case m.StepIsDue() if playback.step < steps[-1]:
            return playback._replace(step=playback.step + 1, next_step_at=state.now + STEP_SECONDS)
        case m.StepIsDue() if playback.line is Line.YOURS:
            return Playback(playback.mistake, Line.BEST, steps[0], state.now + STEP_SECONDS)
        case m.StepIsDue():
            return still
    return playback


def _play_on(state: State, review: Review) -> Step:
    game = review.game
    if not game.replayable or review.is_being_played:
        return Step(state)
    plays = review.decision(review.step).plays if review.step else None
    replay = game.replay_of(len(game.match.rounds) - 1, plays, state.shuffler())
    return then(state, StartGame(replay))
