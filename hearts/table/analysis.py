"""Analyse: a round that was played elsewhere, entered card by card, with the coach's advice."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from hearts.app.address import MAX_LINK_LENGTH, without
from hearts.app.entering import Choice, Wanted, cards_offered, entered, retraced, to_play, wanted
from hearts.app.narration import hint_text
from hearts.app.position_links import LINK_PARAMETERS, MAX_TOTAL, position_in, position_query
from hearts.app.positions import SEAT, Position
from hearts.coach.hints import Hint, hint_for
from hearts.coach.measure import Price, figures, legend, price
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.engine.errors import HeartsError, MalformedError
from hearts.engine.rules import MAX_LIMIT, MIN_LIMIT, Direction
from hearts.engine.variant import STANDARD
from hearts.i18n.translator import Translator
from hearts.player.game import PLAYER
from hearts.table import dialogs
from hearts.table.effects import Copy, Work
from hearts.table.state import Analysis, Dialog, Screen, Step, Table


class Desk(NamedTuple):
    """What the page shows."""

    position: Position
    wanted: Wanted
    turn: int | None
    offered: Cards
    starred: Cards
    costs: dict[Card, float]
    advice: str
    legend: str
    thinking: bool
    can_undo: bool
    can_redo: bool


def _analysis(table: Table) -> Analysis:
    return table.analysis or Analysis((Position(),), 0)


def _words(table: Table) -> Translator:
    """Whatever game waits beneath."""
    return table.words(PLAYER).under(STANDARD)


def open_page(table: Table) -> Step:
    return dialogs.show(table.but(analysis=_analysis(table)), Dialog(Screen.ANALYSE))


def open_address(table: Table) -> Table:
    table = open_page(table).table
    try:
        return _linked(table, table.visit.query) or table
    except HeartsError as error:
        return _told(table, problem=_bad_link(table, error))


def paste(table: Table, text: str) -> Step | None:
    """None if the text names no position, and so may be a deal."""
    try:
        linked = _linked(table, text) if len(text) <= MAX_LINK_LENGTH else None
    except HeartsError as error:
        return Step(dialogs.amend(table, Screen.DEALS, problem=_bad_link(table, error)))
    return open_page(dialogs.close(linked)) if linked else None


def _linked(table: Table, text: str) -> Table | None:
    steps = retraced(position) if (position := position_in(text)) else ()
    return table.but(analysis=Analysis(steps, len(steps) - 1)) if steps else None


def _bad_link(table: Table, error: HeartsError) -> str:
    words = _words(table)
    return words("analyse.bad_link", cause=words.error(error))


def in_the_address(table: Table) -> Table:
    """While the page is open its position is in the address, so that a reload loses nothing."""
    query = without(table.visit.query, LINK_PARAMETERS)
    if table.is_open(Screen.ANALYSE):
        own = position_query(_analysis(table).position)
        query = f"{query}&{own[1:]}" if query.strip("?") else own
    return table.but(visit=table.visit._replace(query=query))


def enter(table: Table, value: str) -> Table:
    """`value` is a card, a direction or a seat."""
    steps, at = analysis = _analysis(table)
    try:
        following = entered(analysis.position, _choice(value))
    except HeartsError as error:
        return _told(table, problem=_words(table).error(error))
    if steps[at + 1 : at + 2] != (following,):  # Otherwise what was undone can still be redone.
        steps = (*steps[: at + 1], following)
    return _told(table.but(analysis=Analysis(steps, at + 1)))


def _choice(value: str) -> Choice:
    with suppress(MalformedError):
        return Direction.parse(value)
    return int(value) if value in tuple("0123") else Card.parse(value)


def step(table: Table, by: int) -> Table:
    steps, at = _analysis(table)
    return _told(table.but(analysis=Analysis(steps, min(len(steps) - 1, max(0, at + by)))))


def clear(table: Table) -> Table:
    """One more step, so that it can be undone. The rules stay, for the next hand of that game."""
    steps, at = analysis = _analysis(table)
    if not analysis.position.dealt:
        return table
    empty = Position(rules=analysis.position.rules, totals=analysis.position.totals)
    return _told(table.but(analysis=Analysis((*steps[: at + 1], empty), at + 1)))


def fill(table: Table, name: str, value: Any) -> Table:
    """A total or a rule. One that the plays so far would break is refused."""
    words = _words(table)
    try:
        position = _with_field(_analysis(table).position, name, value)
    except ValueError:
        limit = words("new.bad_limit", least=MIN_LIMIT, most=MAX_LIMIT)
        problem = limit if name == "target" else words("analyse.bad_total", most=MAX_TOTAL)
        return dialogs.amend(table, Screen.CONDITIONS, problem=problem)
    try:
        steps = retraced(position)
    except HeartsError:
        return dialogs.amend(table, Screen.CONDITIONS, problem=words("analyse.bad_rule"))
    table = _told(table.but(analysis=Analysis(steps, len(steps) - 1)))
    return dialogs.amend(table, Screen.CONDITIONS, problem="")


def _with_field(position: Position, name: str, value: Any) -> Position:
    if name.startswith("total-"):
        totals, total = list(position.totals), int(value or 0)
        if abs(total) > MAX_TOTAL:
            raise ValueError(total)
        totals[int(name.removeprefix("total-"))] = total
        return replace(position, totals=tuple(totals))
    change = {"limit": int(value)} if name == "target" else {name: value}
    return replace(position, rules=replace(position.rules, **change))


def share(table: Table) -> Step:
    ready = wanted(_analysis(table).position) is not Wanted.DEALT
    return Step(table, (Copy(_invitation(table)),) * ready)


def shared(table: Table, taken: bool) -> Table:
    if not taken:
        return _told(table, to_copy=_invitation(table))
    key = "analyse.copied_code" if table.visit.private else "deals.copied"
    return _told(table, news=_words(table)(key))


def _invitation(table: Table) -> str:
    code, visit = position_query(_analysis(table).position), table.visit
    return _words(table)("deals.code", code=code) if table.visit.private else visit.page + code


def _told(table: Table, problem: str = "", news: str = "", to_copy: str = "") -> Table:
    return dialogs.amend(table, Screen.ANALYSE, problem=problem, news=news, to_copy=to_copy)


def next_question(table: Table) -> Work | None:
    work = _work(_analysis(table).position)
    return work if work and table.result_of(work) is None else None


def _work(position: Position) -> Work | None:
    """The hint for a move to make, or the price of the pass just made."""
    stage = wanted(position)
    if stage is Wanted.RECEIVED:
        view, passed = position.view, position.passed
        return Work((view, passed), lambda: price(view, passed))
    if stage is Wanted.PASSED or to_play(position) == SEAT:
        return Work(position.view, lambda: hint_for(position.view))
    return None


def desk(table: Table) -> Desk:
    steps, at = analysis = _analysis(table)
    position, words = analysis.position, _words(table)
    work = _work(position)
    result = table.result_of(work) if work else None
    starred, costs, advice = NO_CARDS, {}, ""
    if isinstance(result, Hint):
        starred, costs = result.advice.choice, figures(result.advice)
        advice = hint_text(result, words)
    elif isinstance(result, Price):
        cost = result.estimate.cost
        advice = words("analyse.pass_cost" if cost else "analyse.pass_good", cost=cost)
    return Desk(
        position=position,
        wanted=wanted(position),
        turn=to_play(position),
        offered=cards_offered(position),
        starred=starred,
        costs=costs,
        advice=advice,
        legend=words.reason("legend", legend(position.view)) if costs else "",
        thinking=bool(work and result is None),
        can_undo=at > 0,
        can_redo=at < len(steps) - 1,
    )
