"""The page of the review, and the page that explains one mistake."""

from dataclasses import dataclass
from typing import Any

from hearts.features.review import jobs
from hearts.features.review.model import Playback, Review, StepIsDue
from hearts.features.review.view import review_page
from hearts.features.review.why_view import why_page
from hearts.ui.effects import Job
from hearts.ui.markup import Deferred
from hearts.ui.messages import Message
from hearts.ui.state import Screen, State


def _timer_at(time: float | None) -> tuple[float, Message] | None:
    return None if time is None else (time, StepIsDue())


@dataclass(frozen=True)
class ReviewPage(Screen):
    """The review of one hand, as the player or Master played it."""

    name = "review"
    fills_page = True
    review: Review

    def draw(self, state: State) -> Deferred:
        return Deferred(review_page, self.review, state.settings, state.words)

    def job(self, state: State) -> Job[Any] | None:
        return jobs.next_job(self.review)

    def timer(self) -> tuple[float, Message] | None:
        return _timer_at(self.review.next_step_at)

    def is_stale(self, state: State) -> bool:
        # Another tab may have undone the hand or dropped its match, unless that match is counted.
        game = self.review.game
        rounds = (*state.saved.current.game.match.rounds, *state.game.match.rounds)
        return not game.counted and (self.review.original or game.match.round) not in rounds


def review_of(state: State) -> Review:
    """Return the review that is open."""
    page = state.screen(ReviewPage)
    assert page
    return page.review


@dataclass(frozen=True)
class WhyPage(Screen):
    """The explanation of one mistake. It lies over the review, which stays at that trick."""

    name = "why"
    fills_page = True
    playback: Playback

    def draw(self, state: State) -> Deferred:
        return Deferred(why_page, review_of(state), self.playback, state.settings, state.words)

    def timer(self) -> tuple[float, Message] | None:
        return _timer_at(self.playback.next_step_at)
