"""The daily challenge: opening a day, recording its result and its par, and sharing it."""

from dataclasses import replace

from hearts.engine.errors import MalformedError
from hearts.engine.match import Match
from hearts.engine.variant import STANDARD
from hearts.features.play import starting
from hearts.features.play.model import LocalGame, ParFound
from hearts.links.dates import days_after
from hearts.links.model import SENDER_LENGTH, DailyLink, SharedResult
from hearts.player import grading
from hearts.player.calendar import Day, streak
from hearts.player.daily import daily_game, par_hand
from hearts.player.game import DAILY_HANDS, PLAYER, Kind, Phase
from hearts.player.recent_accuracy import hand_key
from hearts.ui import notices, sharing
from hearts.ui.effects import CopyText, Dispatch, Job
from hearts.ui.messages import Open, StartGame
from hearts.ui.state import State, Step
from hearts.ui.views.daily import headline

# The marks in a shared result differ by shape as well as by colour.
UNDER_PAR, AT_PAR, OVER_PAR = "🟢", "🟨", "🔺"


def open_day(state: State, date: str) -> Step:
    """Resume a day's challenge, or deal it."""
    attempt = state.saved.attempts.get(date)
    if attempt and attempt.game:
        return starting.resume(state, LocalGame(date))
    return start_again(state, date)


def start_again(state: State, date: str) -> Step:
    """Deal a day's challenge. It counts as helped if it replaces an unfinished first attempt."""
    day = state.saved.calendar.day(date)
    was_seen = bool(day.attempt) and not day.scores
    game = replace(daily_game(date, state.shuffler()), helped=was_seen)
    return starting.start(state, StartGame(game))


def follow_link(state: State, link: DailyLink) -> Step:
    """Open the link's day, and keep the friend's result that it carries."""
    date, calendar = link.date or state.clock.today, state.saved.calendar
    # Tomorrow is allowed, since it has come already for a friend further east. So is a day that
    # has been begun, in case the clock has been put back.
    if date > days_after(state.clock.today, 1) and date not in state.saved.attempts:
        error = MalformedError("daily_future", text=date)
        return Step(notices.refuse(state, "notice.bad_link", error))
    day = calendar.day(date)
    if link.result and link.result.is_same_as(_own_result(state, day)):
        state = notices.post(state, notices.answer("notice.own_result"))
    elif link.result:
        calendar = calendar.plus_friend(date, link.result)
        state = replace(state, saved=state.saved._replace(calendar=calendar))
    state, effects = open_day(state, date)
    # Someone who has played the day sees the results at once, even if its sheet is gone.
    if link.result and day.scores and state.game.phase is not Phase.MATCH_OVER:
        effects = (*effects, Dispatch(Open("calendar", date)))
    return Step(state, effects)


def _with_day(state: State, day: Day) -> State:
    calendar = state.saved.calendar.plus(day)
    if calendar is state.saved.calendar:
        return state
    return replace(state, saved=state.saved._replace(calendar=calendar))


def note_move(state: State) -> State:
    """Count the day for the streak if the player has just moved in it on its own date."""
    game = state.game
    if game.kind != Kind.DAILY or game.origin != state.clock.today:
        return state
    return _with_day(state, state.saved.calendar.day(game.origin)._replace(played_on_its_date=True))


def record(state: State) -> State:
    """Keep the calendar in step with a day's first attempt, from its first move to its result."""
    game = state.game
    if game.kind != Kind.DAILY:
        return state
    day, is_finished = state.saved.calendar.day(game.origin), game.phase is Phase.MATCH_OVER
    if day.scores or not (game.under_way or is_finished):
        return state
    day = day._replace(attempt=game.id)
    if is_finished:
        scores = tuple(played.scores[PLAYER] for played in game.match.rounds)
        day = day._replace(scores=scores, helped=game.helped)
    return _with_day(state, day)


def par_job(state: State) -> Job[Match] | None:
    """Return the job for the next hand of par: of the day on the table, or of one just finished."""
    calendar, game = state.saved.calendar, state.game
    on_table = [calendar.day(game.origin)] if game.kind == Kind.DAILY else []
    day = next((d for d in on_table + calendar.last_finished if len(d.par) < DAILY_HANDS), None)
    if day is None:
        return None
    date, hand, totals = day.date, len(day.par), day.par_totals or (0,) * STANDARD.players
    return Job(
        "par",
        (date, hand, totals),
        lambda _: par_hand(date, hand, totals),
        lambda played: ParFound(date, hand, played.round.scores),
    )


def record_par(state: State, found: ParFound) -> State:
    """Add a hand to a day's par, unless another tab has already done so."""
    day = state.saved.calendar.day(found.date)
    if len(day.par) != found.hand:
        return state
    saved = _with_day(state, day.with_par(found.scores)).saved
    last_hand = hand_key(day.attempt, DAILY_HANDS - 1)
    return replace(state, saved=grading.with_achievements(saved, last_hand))


def open_hand(state: State, hand: int) -> State:
    """Open a hand's row on the last sheet of the challenge on the table."""
    if not isinstance(state.mode, LocalGame):
        return state
    return replace(state, mode=replace(state.mode, open_hand=hand))


def share(state: State, date: str) -> Step:
    """Offer a finished day's result to the system's share sheet, or else copy it."""
    day = state.saved.calendar.day(date)
    if not day.scores:
        return Step(state)
    text = result_text(state, day)
    return Step(state, (CopyText(text, state.words("daily.copied"), offer_sharing=True),))


def _own_result(state: State, day: Day) -> SharedResult:
    name, sender = state.settings.names[PLAYER], day.attempt[-SENDER_LENGTH:]
    return SharedResult(day.scores, day.accuracy, day.helped, name, sender)


def result_text(state: State, day: Day) -> str:
    """Return the lines to share, which give away no card."""
    words, today, facts = state.words, state.clock.today, []
    if day.against_par is not None:
        shapes = "".join(map(_shape, day.scores, day.par))
        facts.append(f"{shapes} {headline(day, words)}")
    facts.append(words("daily.points", count=sum(day.scores)))
    if day.accuracy is not None:
        facts.append(words("grade.accuracy", count=day.accuracy))
    if day.helped:
        facts.append(words("grade.helped"))
    days = streak(state.saved.calendar, today) if day.date == today else 0
    lines = (
        words("daily.share_title", date=day.date),
        " · ".join(facts),
        "🔥 " + words("daily.streak", count=days) if days > 1 else "",
        sharing.text_to_send(state, DailyLink(day.date, _own_result(state, day)), "daily.code"),
    )
    return "\n".join(filter(None, lines))


def _shape(score: int, par: int) -> str:
    if score == par:
        return AT_PAR
    return UNDER_PAR if score < par else OVER_PAR
