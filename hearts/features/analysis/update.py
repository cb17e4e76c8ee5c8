"""Opens Analyse, and handles its entries."""

from dataclasses import replace
from typing import Any

from hearts.engine.cards import Card
from hearts.engine.errors import HeartsError
from hearts.engine.rules import MAX_LIMIT, MIN_LIMIT
from hearts.features.analysis import entries, model
from hearts.features.analysis.editor import Choice
from hearts.features.analysis.model import MAX_TOTAL, Analysis
from hearts.features.analysis.scene import (
    AnalysisPage,
    ConditionsDialog,
    PlaySoFarDialog,
    words_for,
)
from hearts.links.model import PositionLink
from hearts.links.position import Position
from hearts.ui import notices, screens, sharing
from hearts.ui.messages import FollowLink, Open
from hearts.ui.state import Feedback, State, Step

PageMessage = (
    model.EnterCard
    | model.EnterDirection
    | model.EnterOpener
    | model.StepBy
    | model.ToggleCorrection
    | model.ClearEntries
    | model.SharePosition
    | model.OpenConditions
    | model.OpenPlaySoFar
    | model.SetTotal
    | model.SetLimit
    | model.SetRule
    | model.AdviceFound
)


def update(state: State, message: Open | FollowLink | PageMessage) -> Step:
    """Handle one of this feature's messages."""
    if isinstance(message, Open):
        page = screens.open_or_remembered(state, AnalysisPage) or AnalysisPage()
        return Step(screens.show(state, page))
    if isinstance(message, FollowLink):
        assert isinstance(message.link, PositionLink)
        return Step(_open_link(state, message.link.position))
    open_page = state.screen(AnalysisPage)
    return _update_page(state, open_page.analysis, message) if open_page else Step(state)


def _open_link(state: State, position: Position) -> State:
    try:
        page = AnalysisPage(entries.from_link(position))
    except HeartsError as error:
        state = state if state.screens else screens.show(state, AnalysisPage())
        return notices.refuse(state, "analyse.bad_link", error)
    return screens.show(screens.close_all(state), page)


def _update_page(state: State, analysis: Analysis, message: PageMessage) -> Step:
    position = analysis.position
    match message:
        case model.EnterCard(card):
            apply = _correct if analysis.is_correcting else _enter
            return Step(apply(state, analysis, card))
        case model.EnterDirection(direction):
            return Step(_enter(state, analysis, direction))
        case model.EnterOpener(seat):
            return Step(_enter(state, analysis, seat))
        case model.StepBy(count):
            return Step(_show(state, entries.step_by(analysis, count)))
        case model.ToggleCorrection():
            is_correcting = not analysis.is_correcting
            return Step(
                _show(state, analysis._replace(is_correcting=is_correcting, wrong_card=None))
            )
        case model.ClearEntries():
            return Step(_show(state, entries.clear(analysis)))
        case model.SharePosition():
            return sharing.copy_link(state, PositionLink(position))
        case model.OpenConditions():
            return Step(screens.show(state, ConditionsDialog()))
        case model.OpenPlaySoFar():
            return Step(screens.show(state, PlaySoFarDialog()))
        case model.SetTotal(text, seat):
            return Step(_set_total(state, analysis, seat, text))
        case model.SetLimit(text):
            return Step(_set_limit(state, analysis, text))
        case model.SetRule(value, rule):
            change: dict[str, Any] = {rule: value}
            changed = replace(position, rules=replace(position.rules, **change))
            return Step(_set_conditions(state, analysis, changed))
        case model.AdviceFound(subject, advice):
            page = AnalysisPage(analysis._replace(advice=(subject, advice)))
            return Step(screens.change(state, page))


def _show(state: State, analysis: Analysis, news: str = "") -> State:
    return replace(screens.change(state, AnalysisPage(analysis)), feedback=Feedback(news=news))


def _enter(state: State, analysis: Analysis, choice: Choice) -> State:
    try:
        return _show(state, entries.enter(analysis, choice))
    except HeartsError as error:
        return screens.with_problem(state, words_for(state).error(error))


def _correct(state: State, analysis: Analysis, card: Card) -> State:
    """Take the card that was entered by mistake, and then the one that was really dealt."""
    position = analysis.position
    if card in position.dealt:
        return _show(state, analysis._replace(wrong_card=card))
    if analysis.wrong_card is None:
        return state
    corrected = entries.with_card_corrected(analysis, analysis.wrong_card, card)
    lost_some = len(corrected.position.plays) < len(position.plays)
    return _show(state, corrected, state.words("analyse.cut_short") if lost_some else "")


def _set_total(state: State, analysis: Analysis, seat: int, text: str) -> State:
    try:
        total = int(text or 0)
    except ValueError:
        total = None
    if total is None or abs(total) > MAX_TOTAL:
        return screens.with_problem(state, state.words("analyse.bad_total", most=MAX_TOTAL))
    totals = analysis.position.totals
    changed = replace(analysis.position, totals=(*totals[:seat], total, *totals[seat + 1 :]))
    return _set_conditions(state, analysis, changed)


def _set_limit(state: State, analysis: Analysis, text: str) -> State:
    try:
        rules = replace(analysis.position.rules, limit=int(text))
    except ValueError:
        problem = state.words("new.bad_limit", least=MIN_LIMIT, most=MAX_LIMIT)
        return screens.with_problem(state, problem)
    return _set_conditions(state, analysis, replace(analysis.position, rules=rules))


def _set_conditions(state: State, analysis: Analysis, changed: Position) -> State:
    """Change the totals or the rules, unless the plays so far would break them."""
    try:
        return _show(state, entries.with_conditions(analysis, changed))
    except HeartsError:
        return screens.with_problem(state, state.words("analyse.bad_rule"))
