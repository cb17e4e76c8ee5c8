"""Runs the table while a puzzle is on it. `ui/driver.py` lists the functions."""

from hearts.features.puzzles import scene, solving
from hearts.features.puzzles.model import PuzzleState
from hearts.links.model import Link, ViewLink
from hearts.player.storage.documents import Saved
from hearts.ui import messages as m
from hearts.ui.board.scene import BoardScene
from hearts.ui.effects import Effects, Wait
from hearts.ui.state import Step, then


def handle(state: PuzzleState, message: m.TableMessage) -> Step:
    """Do what a move or one of the table's buttons asks."""
    attempt = state.mode
    match message:
        case m.PickCard(card):
            return Step(solving.pick(state, card))
        case m.MakeMove(cards):
            return solving.answer(state, cards)
        case m.ShowHint():
            return Step(solving.show_hint(state))
        case m.Next():
            if attempt.is_right is None:
                return Step(state)
            return solving.set_puzzle(state, attempt.category, attempt.number + 1)
        case m.Leave():
            return then(state, m.ResumeOwnGame())
        case m.GoHome():
            return then(state, m.ResumeOwnGame(), m.Open("home"))
        case m.ToggleCosts() | m.Undo() | m.Finish() | m.Replay() | m.EscapePressed():
            return Step(state)


def tick(state: PuzzleState) -> Step:
    """Do nothing, since nothing in a puzzle is timed."""
    return Step(state)


def after_update(state: PuzzleState) -> Step:
    """Do nothing, since a puzzle is recorded as it is judged."""
    return Step(state)


def waiting_for(state: PuzzleState) -> Wait:
    """Return the coach's next job. The explanation is worked out while the player thinks."""
    attempt, hint = state.mode, solving.explanation(state.mode)
    if not hint:
        is_awaited = bool(attempt.answer) or attempt.was_hinted
        return Wait(job=solving.explanation_job(attempt), urgent=is_awaited)
    if attempt.answer and not attempt.is_right and attempt.judgement is None:
        return Wait(job=solving.verdict_job(attempt, hint))
    return Wait()


def on_saved_elsewhere(state: PuzzleState, before: Saved) -> Step:
    """Do nothing, since no other tab can change this puzzle."""
    return Step(state)


def board(state: PuzzleState) -> BoardScene:
    """Return what the table shows."""
    return scene.board(state)


def link(state: PuzzleState) -> Link:
    """Return the link to the category being played."""
    return ViewLink("puzzles", state.mode.category)


def on_leaving(state: PuzzleState) -> Effects:
    """Return no effects."""
    return ()
