"""The thinking that a review waits for, with what is on show first."""

from collections.abc import Callable
from functools import partial
from typing import Any

from hearts.ai.advice import Thinking
from hearts.ai.levels import Level, think
from hearts.coach.real_lines import played_again
from hearts.engine.cards import Cards
from hearts.engine.match import Match
from hearts.engine.view import View
from hearts.features.review.model import Explanation, MasterHasPlayed, Review, WorkedOut
from hearts.player.daily import par_hand
from hearts.player.game import PLAYER, Game, Kind
from hearts.ui.effects import Job
from hearts.ui.marking import work_out_mark
from hearts.ui.thinker import Thinker


def next_job(review: Review) -> Job[Any] | None:
    """Return the job for the step on show, or else for the rest of the marks and the mistakes."""
    step, seat = review.step, review.seat
    if review.is_being_played:
        game = review.game
        arrived = partial(MasterHasPlayed, game.match.round)
        return Job("watch", game.match, partial(_master_plays, game), arrived, game.view.variant)
    unjudged, mistakes = review.unjudged, review.mistakes
    if seat == PLAYER and step in unjudged:
        return _mark_job(review, step)
    if seat == PLAYER and step in mistakes:
        if job := explanation_job(review, step):
            return job
    elif step in review.steps_with_moves and (step, seat) not in review.comments:
        decision = review.decision(step, seat)
        return _job(
            review, step, seat, lambda t: t.comment(decision.view, decision.made), "comment"
        )
    if unjudged:
        return _mark_job(review, unjudged[0])
    # The mistake that the player will ask about next is explained while they read this one.
    following = review.mistake_from(step + 1)
    return None if following is None else explanation_job(review, following)


def _job(
    review: Review, step: int, seat: int, start: Callable[[Thinker], Thinking[Any]], name: str
) -> Job[Any]:
    subject = review.game.id, review.played, step, seat
    arrived = partial(WorkedOut, review.played, step, seat)
    return Job(name, subject, start, arrived, review.played.variant)


def _mark_job(review: Review, step: int) -> Job[Any]:
    return _job(review, step, PLAYER, partial(work_out_mark, review.decision(step)), "verdict")


def explanation_job(review: Review, step: int) -> Job[Any] | None:
    """Return the job that explains the mistake at a step, unless that has been done."""
    if step in review.explanations:
        return None
    return _job(review, step, PLAYER, partial(_explain, review, step), "explanation")


def _explain(review: Review, step: int, thinker: Thinker) -> Thinking[Explanation]:
    decision, better, match = review.decision(step), review.marks[step].better, review.game.match
    why = yield from thinker.why(decision.view, better, decision.made)
    real = match.round
    before = real.restarted() if decision.plays is None else real.rewound(decision.plays)
    start = match.with_round(before).moved(PLAYER, better).round
    line = yield from played_again(match, start, PLAYER, partial(think, Level.STRONG))
    return Explanation(why, line)


def _master_plays(game: Game, thinker: Thinker) -> Thinking[Match]:
    """Play the game's last hand with the coach's best move at each of the player's turns."""
    match = game.match
    if game.kind == Kind.DAILY:
        return (yield from _hand_that_set_par(game, thinker))

    def choose(view: View) -> Thinking[Cards]:
        if view.seat != PLAYER or len(view.legal) == 1:
            return (yield from think(game.level, view))
        return (yield from thinker.best(view)).advice.choice

    return (yield from played_again(match, match.round.restarted(), PLAYER, choose))


def _hand_that_set_par(game: Game, thinker: Thinker) -> Thinking[Match]:
    """Play par's hands up to the game's last, since each starts from the totals of those before."""
    match, totals = game.match, game.match.openings[0].totals
    for hand in range(len(match.rounds)):
        key = "par", game.origin, hand
        played = yield from thinker.once(key, partial(par_hand, game.origin, hand, totals))
        totals = played.standing.totals
    return Match((*match.rounds[:-1], played.round), (*match.openings[:-1], *played.openings))
