"""The daily challenge at the table. While it is there the address names it, so a reload resumes."""

import re
from dataclasses import replace

from hearts.app.address import MAX_LINK_LENGTH, parameters, without
from hearts.app.boasts import BOAST_PARAMETERS, boast_query, own_result, read_boast, read_date
from hearts.engine.errors import HeartsError
from hearts.engine.variant import STANDARD
from hearts.i18n.translator import Translator
from hearts.player.calendar import Day, streak
from hearts.player.daily import daily_game
from hearts.player.game import DAILY_HANDS, PLAYER, Phase
from hearts.player.recent_accuracy import hand_key
from hearts.table import dialogs, grading, moves, notices, speech
from hearts.table.effects import ParFor, Request, Share
from hearts.table.state import Dialog, Screen, Step, Table

PARAMETERS = ("daily", *BOAST_PARAMETERS)
SQUARES = {-1: "🟩", 0: "🟨", 1: "🟥"}  # A hand under par, at it, and over it.


def open_day(table: Table, date: str) -> Step:
    """Resumes that day's game, or deals it."""
    attempt = table.profile.saved.attempts.get(date)
    if not (attempt and attempt.game):
        return again(table, date)
    table = table.but(profile=replace(table.profile, day=date))
    return Step(moves.cleared(dialogs.close(table)), (Request.FOCUS_TABLE,))


def again(table: Table, date: str) -> Step:
    """A first attempt that is no longer saved was seen, so the next counts as helped."""
    day = table.profile.saved.calendar.day(date)
    game = replace(daily_game(date, table.shuffler()), helped=bool(day.attempt and not day.scores))
    return Step(moves.jump(dialogs.close(table), game), (Request.FOCUS_TABLE,))


def recorded(table: Table) -> Table:
    """The calendar follows the first attempt, from its first move."""
    game = table.profile.daily
    if not game:
        return table
    day = table.profile.saved.calendar.day(game.origin)
    if day.scores or not (game.under_way or game.phase is Phase.MATCH_OVER):
        return table
    if day.attempt != game.id:
        day = day._replace(attempt=game.id, timely=table.today <= day.date)
    if game.phase is Phase.MATCH_OVER:
        scores = tuple(played.scores[PLAYER] for played in game.match.rounds)
        day = day._replace(scores=scores, helped=game.helped)
    return _with_day(table, day)


def _with_day(table: Table, day: Day) -> Table:
    calendar = table.profile.saved.calendar.plus(day)
    if calendar is table.profile.saved.calendar:
        return table
    return table.but(profile=table.profile.with_documents(calendar=calendar))


def next_question(table: Table) -> ParFor | None:
    calendar, game = table.profile.saved.calendar, table.profile.daily
    days = [calendar.day(game.origin)] if game else []
    for day in days + calendar.last_finished:
        if len(day.par) < DAILY_HANDS:
            return ParFor(day.date, len(day.par), day.par_totals or (0,) * STANDARD.players)
    return None


def par_found(table: Table, question: ParFor, scores: tuple[int, ...]) -> Table:
    day = table.profile.saved.calendar.day(question.date)
    if len(day.par) != question.hand:
        return table
    table = _with_day(table, day.with_par(scores))
    saved = grading.awarded(table.profile.saved, hand_key(day.attempt, DAILY_HANDS - 1))
    return table.but(profile=replace(table.profile, saved=saved))


def follow_link(table: Table, found: dict[str, str]) -> Step:
    """Raises if it names no day that can be played."""
    date = read_date(found, table.today)
    calendar, boast = table.profile.saved.calendar, read_boast(found)
    played = calendar.day(date).scores
    if boast and boast.is_same_as(own_result(calendar.day(date), table.settings.names[PLAYER])):
        table = notices.post(table, notices.OWN_RESULT)
    elif boast:
        table = table.with_documents(calendar=calendar.plus_friend(date, boast))
    step = open_day(table, date)
    # The results are shown at once to someone who has played it already.
    if boast and played and step.table.game.phase is not Phase.MATCH_OVER:
        return dialogs.show(step.table, Dialog(Screen.DAILY, date))
    return step


def link_in(text: str) -> dict[str, str] | None:
    """The parameters of a pasted link to a challenge."""
    at = re.search(r"(?<![^?&;\s])d\s?a\s?i\s?l\s?y\s?=", text[:MAX_LINK_LENGTH], re.IGNORECASE)
    return parameters(text[at.start() :]) if at and len(text) <= MAX_LINK_LENGTH else None


def follow_address(table: Table) -> Table:
    found = parameters(table.visit.query)
    if "daily" not in found or "deal" in found:
        return table
    try:
        opened = follow_link(table, found).table
    except HeartsError as error:
        return notices.post(table, notices.BAD_LINK, error)
    return opened.but(dialogs=opened.dialogs or table.dialogs)


def tidy_address(table: Table) -> Table:
    query, date = table.visit.query, table.profile.daily and table.profile.day
    if not date and "daily" not in query.lower():
        return table
    rest = without(query, PARAMETERS)
    wanted = f"{rest}&daily={date}" if rest else f"?daily={date}"
    return table.but(visit=table.visit._replace(query=wanted if date else rest))


def share(table: Table, seat: int, date: str) -> Step:
    day = table.profile.saved.calendar.day(date)
    return Step(table, (Share(boast(table, day, table.words(seat))),) if day.scores else ())


def boast(table: Table, day: Day, words: Translator) -> str:
    """A few lines that give away no card and no hand's score."""
    pairs = zip(day.scores, day.par, strict=False)
    squares = "".join(SQUARES[(own > par) - (own < par)] for own, par in pairs)
    facts = [f"{squares} {against_par(day, words)}" if day.against_par is not None else ""]
    facts.append(words("grade.accuracy", count=day.accuracy) if day.accuracy is not None else "")
    facts.append(words("grade.helped") if day.helped else "")
    running = streak(table.profile.saved.calendar, table.today) if day.date == table.today else 0
    query = "?" + boast_query(day, table.settings.names[PLAYER])
    link = words("daily.code", code=query) if table.visit.private else table.visit.page + query
    lines = (
        words("daily.share_title", date=day.date),
        " · ".join(filter(None, facts)),
        "🔥 " + words("daily.streak", count=running) if running > 1 else "",
        link,
    )
    return "\n".join(filter(None, lines))


def against_par(day: Day, words: Translator) -> str:
    gap = day.against_par or 0
    return words(
        "daily.over" if gap > 0 else "daily.under" if gap else "daily.level", count=abs(gap)
    )


def shared(table: Table, seat: int, copied: bool) -> Table:
    """There was no share sheet. What the clipboard would not take either is shown to copy."""
    shown = table.dialog if table.dialog and table.dialog.screen is Screen.DAILY else None
    day = table.profile.saved.calendar.day(shown.topic if shown else table.profile.day)
    words = table.words(seat)
    if not day.scores:  # Whatever asked has closed since.
        return table
    if copied and not shown:
        return speech.reply(table, seat, words("daily.copied"))
    news, to_copy = (words("daily.copied"), "") if copied else ("", boast(table, day, words))
    return dialogs.show(table, Dialog(Screen.DAILY, day.date, news=news, to_copy=to_copy)).table
