"""The page of Analyse, and its two dialogs."""

from dataclasses import dataclass
from typing import Any

from hearts.coach.results import Hint, Price
from hearts.coach.verdicts import figures, is_mistake
from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.variant import STANDARD
from hearts.features.analysis import view
from hearts.features.analysis.editor import NextEntry, cards_offered, next_entry, seat_to_play
from hearts.features.analysis.model import AdviceFound, Analysis, AnalysisScene
from hearts.i18n.translator import Translator
from hearts.links.model import Link, PositionLink
from hearts.links.position import SEAT, Position
from hearts.ui import screens
from hearts.ui.effects import Job
from hearts.ui.markup import Deferred
from hearts.ui.narration import hint_text
from hearts.ui.state import Screen, State


def words_for(state: State) -> Translator:
    """Return the translator for four players with Classic scoring, whatever game lies beneath."""
    return state.words.for_variant(STANDARD)


@dataclass(frozen=True)
class AnalysisPage(Screen):
    """The page on which a hand is entered. Its position is in the address, for a reload."""

    name = "analyse"
    fills_page = is_remembered = True
    analysis: Analysis = Analysis()  # noqa: RUF009

    def draw(self, state: State) -> Deferred:
        words, feedback = words_for(state), screens.feedback_for(state, self)
        scene = analysis_scene(self.analysis, words)
        return Deferred(view.analysis_page, scene, feedback, state.settings, words)

    def job(self, state: State) -> Job[Any] | None:
        job = _advice_job(self.analysis.position)
        return None if _advice_for(self.analysis, job) else job

    def link(self) -> Link:
        return PositionLink(self.analysis.position)


def _position_on_page(state: State) -> Position:
    page = state.screen(AnalysisPage)
    assert page
    return page.analysis.position


class ConditionsDialog(Screen):
    """The totals before the hand, and its rules."""

    name = "conditions"

    def draw(self, state: State) -> Deferred:
        position, problem = _position_on_page(state), state.feedback.problem
        return Deferred(view.conditions_dialog, position, problem, words_for(state))


class PlaySoFarDialog(Screen):
    """The pass and the tricks that have been entered."""

    name = "story"

    def draw(self, state: State) -> Deferred:
        return Deferred(view.play_so_far_dialog, _position_on_page(state), words_for(state))


def _advice_job(position: Position) -> Job[Any] | None:
    """Return the job for the hint on the move to make, or for the price of the pass just made."""
    stage, seen, passed = next_entry(position), position.view, position.passed
    if stage is NextEntry.RECEIVED:
        subject = seen, passed
        return Job(
            "price",
            subject,
            lambda thinker: thinker.price(seen, passed),
            lambda cost: AdviceFound(subject, cost),
        )
    if stage is NextEntry.PASSED or seat_to_play(position) == SEAT:
        return Job(
            "hint", seen, lambda thinker: thinker.hint(seen), lambda hint: AdviceFound(seen, hint)
        )
    return None


def _advice_for(analysis: Analysis, job: Job[Any] | None) -> Hint | Price | None:
    if job and analysis.advice and analysis.advice[0] == job.subject:
        return analysis.advice[1]
    return None


def analysis_scene(analysis: Analysis, words: Translator) -> AnalysisScene:
    """Return what the page shows of the entries, with the coach's advice if it is ready."""
    position, wrong = analysis.position, analysis.wrong_card
    job = None if analysis.is_correcting else _advice_job(position)
    advice, starred, costs, text = _advice_for(analysis, job), NO_CARDS, {}, ""
    if isinstance(advice, Hint):
        starred, costs, text = (
            advice.advice.choice,
            figures(advice.advice),
            hint_text(advice, words),
        )
    elif advice:
        cost = advice.estimate.cost
        key = "analyse.pass_cost" if is_mistake(cost, STANDARD.unit) else "analyse.pass_good"
        text = words(key, count=round(cost))
    correction, offered, picked = "", cards_offered(position), _picked(position)
    if analysis.is_correcting and wrong is None:
        correction, offered, picked = "analyse.ask.wrong", position.dealt, position.dealt
    elif analysis.is_correcting:
        correction, picked = "analyse.ask.right", position.dealt - {wrong}
        offered = position.rules.variant.deck - position.dealt
    return AnalysisScene(
        position=position,
        next_entry=NextEntry.DEALT if correction else next_entry(position),
        correction=correction,
        turn=seat_to_play(position),
        offered=offered,
        picked=picked,
        starred=starred,
        costs=costs,
        advice=text,
        legend=words(f"legend.{advice.goal}") if costs and isinstance(advice, Hint) else "",
        is_thinking=job is not None and advice is None,
        can_undo=analysis.at > 0,
        can_redo=analysis.at < len(analysis.steps) - 1,
    )


def _picked(position: Position) -> Cards:
    piles = {
        NextEntry.DEALT: position.dealt,
        NextEntry.PASSED: position.passed,
        NextEntry.RECEIVED: position.received,
    }
    return piles.get(next_entry(position), NO_CARDS)
