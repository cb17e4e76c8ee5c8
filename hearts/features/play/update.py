"""Handles requests to start or resume the player's own games, and the results of their jobs."""

from dataclasses import replace

from hearts.features.play import blunder_check, daily, starting
from hearts.features.play.model import LocalGame, MoveMarked, OpenDailyHand, ParFound, PassPriced
from hearts.links.model import DailyLink, DealLink
from hearts.player import grading
from hearts.ui import marking
from hearts.ui.messages import (
    FollowLink,
    PlayDaily,
    ResumeOwnGame,
    ShareDaily,
    StartGame,
)
from hearts.ui.state import State, Step

PlayMessage = (
    StartGame
    | ResumeOwnGame
    | PlayDaily
    | ShareDaily
    | OpenDailyHand
    | FollowLink
    | MoveMarked
    | ParFound
    | PassPriced
)


def update(state: State, message: PlayMessage) -> Step:
    """Handle one of this feature's messages."""
    match message:
        case StartGame():
            return starting.start(state, message)
        case ResumeOwnGame():
            return starting.resume(state, LocalGame())
        case PlayDaily(date, again):
            date = date or state.clock.today
            return daily.start_again(state, date) if again else daily.open_day(state, date)
        case ShareDaily(date):
            return daily.share(state, date)
        case OpenDailyHand(hand):
            return Step(daily.open_hand(state, hand))
        case FollowLink(link):
            if isinstance(link, DailyLink):
                return daily.follow_link(state, link)
            assert isinstance(link, DealLink)
            return starting.follow_deal_link(state, link)
        case MoveMarked(marked, mark):
            move = grading.next_unmarked_move(state.saved, state.game)
            if not (move and marking.is_same_move(move, marked)):
                return Step(state)
            return Step(replace(state, saved=grading.record_mark(state.saved, move, mark)))
        case ParFound():
            return Step(daily.record_par(state, message))
        case PassPriced():
            return blunder_check.check_with_price(state, message)
