"""Sets a puzzle, takes its one decision, and judges it."""

from dataclasses import replace

from hearts.ai.advice import Thinking
from hearts.coach.results import Hint
from hearts.coach.verdicts import is_mistake
from hearts.engine.cards import PASS_SIZE, Card, Cards
from hearts.engine.errors import IllegalMoveError
from hearts.features.puzzles import selection
from hearts.features.puzzles.model import (
    MIXED,
    AnswerJudged,
    Explained,
    Judgement,
    OpenPuzzleList,
    PuzzleAttempt,
    PuzzleState,
)
from hearts.player.puzzle_record import PuzzleRecord
from hearts.ui import announcements, moves, screens
from hearts.ui.effects import Command, Dispatch, Job
from hearts.ui.state import InputGuard, SeatState, State, Step
from hearts.ui.thinker import Thinker


def set_puzzle(state: State, category: str, number: int = 0) -> Step:
    """Put the next puzzle of a category on the table."""
    mode = state.mode
    last = mode.task.key if isinstance(mode, PuzzleAttempt) and mode.answer else ""
    task = selection.next_task(state, category, number, last)
    if task is None:  # The player's own mistakes are done for today.
        state, effects = set_puzzle(state, MIXED)
        return Step(state, (*effects, Dispatch(OpenPuzzleList())))
    was_hinted = task.key in state.saved.puzzles.hinted
    attempt = PuzzleAttempt(task, task.as_game(), category, number, was_hinted=was_hinted)
    guard = InputGuard(last_target=state.guard.last_target, last_click=state.guard.last_click)
    state = moves.reset_table(screens.close_all(replace(state, mode=attempt, guard=guard)))
    return Step(state, (Command.FOCUS_TABLE,))


def with_record(state: State, record: PuzzleRecord) -> State:
    """Replace the saved record of puzzles."""
    return replace(state, saved=state.saved._replace(puzzles=record))


def pick(state: PuzzleState, card: Card) -> PuzzleState:
    """Pick a card to pass. If two cards are given, it replaces the player's earlier pick."""
    given, game = state.mode.task.given, state.game
    if card in given:
        raise IllegalMoveError("given_pick")
    if given and card not in game.picks:
        state = state.with_game(replace(game, picks=given))
    return moves.pick(state, card)


def show_hint(state: PuzzleState) -> PuzzleState:
    """Show the answer. That is saved, so the puzzle counts as missed even after a reload."""
    if state.mode.answer:
        return state
    record = state.saved.puzzles
    state = with_record(state, replace(record, hinted=record.hinted | {state.mode.task.key}))
    attempt = replace(state.mode, was_hinted=True)
    return replace(state, mode=attempt, seat=state.seat._replace(reply=None))


def answer(state: PuzzleState, cards: Cards) -> Step:
    """Take the player's move as their answer."""
    if state.mode.answer:
        return Step(state)
    view = state.view
    if view.passing and len(cards) < PASS_SIZE:
        raise IllegalMoveError("three_cards")
    if not view.passing:
        view.check_play(view.hand, min(cards))
    return judge(replace(state, mode=replace(state.mode, answer=cards), seat=SeatState()))


def judge(state: PuzzleState) -> Step:
    """Record the answer as right or wrong, once that is known."""
    attempt, record = state.mode, state.saved.puzzles
    key, puzzle = attempt.task.key, attempt.task.puzzle
    if not attempt.answer or attempt.is_right is not None:
        return Step(state)
    if puzzle:
        is_right = attempt.answer - puzzle.given <= puzzle.answers
        is_solved = is_right and not attempt.was_hinted
        record = record.after_puzzle(key, puzzle.rating, is_solved, state.clock.day)
    elif attempt.judgement:
        is_right = not attempt.judgement.is_mistake
        is_solved = is_right and not attempt.was_hinted
        record = record.after_mistake(key, is_solved, state.clock.day)
        record = selection.without_lost_mistakes(record, state.saved.history)
    else:
        return Step(state)
    state = with_record(state, replace(record, hinted=record.hinted - {key}))
    sound = announcements.sounds(state, "right" if is_right else "wrong")
    state = replace(state, mode=replace(attempt, is_right=is_right))
    return Step(state, (*sound, Command.FOCUS_TABLE))


def explanation_job(attempt: PuzzleAttempt) -> Job[Hint]:
    """Return the job that explains the right card, or the player's choice if several are right."""
    key, view, puzzle = attempt.task
    if not puzzle:
        return Job("hint", view, lambda thinker: thinker.hint(view), lambda h: Explained(view, h))
    card = max(attempt.answer & puzzle.answers or {puzzle.answer})
    subject = key, card

    def explain(thinker: Thinker) -> Thinking[Hint]:
        from hearts.features.puzzles.explanations import explain_right_card

        return explain_right_card(thinker, puzzle, card)

    return Job("explain", subject, explain, lambda hint: Explained(subject, hint))


def explanation(attempt: PuzzleAttempt) -> Hint | None:
    """Return the coach's explanation, if it is ready."""
    if attempt.explanation and attempt.explanation[0] == explanation_job(attempt).subject:
        return attempt.explanation[1]
    return None


def verdict_job(attempt: PuzzleAttempt, hint: Hint) -> Job[Judgement]:
    """Return the job that prices the answer, and explains it if it is a mistake."""
    (key, view, puzzle), made = attempt.task, attempt.answer

    def judge_answer(thinker: Thinker) -> Thinking[Judgement]:
        from hearts.features.puzzles.explanations import explain_wrong_card

        if puzzle:
            card = min(made - puzzle.given)
            reasons = yield from explain_wrong_card(thinker, puzzle, card)
            return Judgement(puzzle.cost_by_card[card], True, reasons)
        cost = (yield from thinker.price(view, made)).estimate.cost
        if not is_mistake(cost, view.variant.unit):
            return Judgement(cost, False)
        why = yield from thinker.why(view, hint.advice.choice, made)
        return Judgement(cost, True, why.reasons if why.stakes else ())

    return Job("answer", (key, made), judge_answer, lambda found: AnswerJudged(key, found))
