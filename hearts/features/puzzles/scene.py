"""What the table shows of a puzzle."""

from collections.abc import Iterator
from itertools import accumulate

from hearts.coach.results import Hint
from hearts.coach.verdicts import figures
from hearts.engine.cards import NO_CARDS, PASS_SIZE, QUEEN_OF_SPADES, Card
from hearts.engine.rules import CLASSIC
from hearts.engine.view import View
from hearts.features.puzzles import solving
from hearts.features.puzzles.model import OWN_MISTAKES, PuzzleAttempt, PuzzleState, Task
from hearts.features.puzzles.view import list_button, next_button
from hearts.i18n.translator import Translator
from hearts.player.game import PLAYER, Phase
from hearts.ui.board.scene import (
    BoardScene,
    Buttons,
    CoachPanel,
    Heading,
    HeldCard,
    ModeParts,
    Occupant,
    held_cards,
    seat_scenes,
    trick_scene,
)
from hearts.ui.markup import Deferred
from hearts.ui.narration import MAX_ADVICE_LENGTH, hint_text, reasons_text, turn_text, voids_text
from hearts.ui.state import Announcement, Tone

MAX_QUESTION_LETTERS = 150  # What a small phone has room for.


def board(state: PuzzleState) -> BoardScene:
    """Return the board with the puzzle on it."""
    attempt, view, phase, words = state.mode, state.view, state.phase, state.words
    is_judged, puzzle = attempt.is_right is not None, attempt.task.puzzle
    hint = solving.explanation(attempt) if is_judged or attempt.was_hinted else None
    # The theme is not named, since it would give the answer away.
    title = words(f"puzzle.title.{puzzle.difficulty if puzzle else OWN_MISTAKES}")
    return BoardScene(
        mode="puzzle",
        phase=phase,
        view=view,
        heading=Heading(title, words("sheet.back")),
        seats=seat_scenes(state, [Occupant()] * view.variant.players, [PLAYER], shows_points=True),
        hand=_hand(state, hint),
        trick=trick_scene(state),
        buttons=Buttons(
            send_pass=len(state.game.picks) == PASS_SIZE if phase is Phase.PASS else None,
            hint=phase.acting,
            undo=False,
            is_thinking=phase is Phase.WAIT or (attempt.was_hinted and not hint),
        ),
        announcements=(state.seat.reply,) if state.seat.reply else _prompt(attempt, words),
        coach=_coach_panel(attempt, hint, words),
        shows_tracker=True,
        parts=ModeParts(
            actions=Deferred(next_button, words) if is_judged else None,
            tools=Deferred(list_button, state.saved.puzzles.run, words),
        ),
    )


def _hand(state: PuzzleState, hint: Hint | None) -> tuple[HeldCard, ...]:
    attempt, view = state.mode, state.view
    puzzle, given, is_judged = attempt.task.puzzle, attempt.task.given, attempt.is_right is not None
    starred = hint.advice.choice - given if hint else NO_CARDS
    costs: dict[Card, float] = figures(hint.advice) if hint and is_judged else {}
    if puzzle and is_judged:
        starred = puzzle.answers
        costs = {card: round(cost) for card, cost in puzzle.cost_by_card.items()}
    # A wrong pass may share cards with the best one, and those were not the mistake.
    marked = attempt.answer - given - (NO_CARDS if attempt.is_right else starred)
    answers = dict.fromkeys(marked, attempt.is_right)
    dimmed = view.hand - view.legal | (given if is_judged else NO_CARDS)
    return held_cards(state, starred, costs, answers, dimmed)


def _prompt(attempt: PuzzleAttempt, words: Translator) -> tuple[Announcement, ...]:
    view, number = attempt.task.view, attempt.number
    if attempt.answer:
        judging = Announcement(number, Tone.ANSWER, words("puzzle.judging"))
        return (judging,) if attempt.is_right is None else ()
    if view.passing:
        question = words("puzzle.third" if attempt.task.given else "puzzle.pass")
        text = " ".join([question, *_conditions(attempt.task, words)])
        return () if attempt.was_hinted else (Announcement(number, Tone.ANSWER, text),)
    plays = view.trick.plays if view.trick else ()
    on_table = [words("say.play", seat=seat, card=card) for seat, card in plays]
    return (
        Announcement(number, Tone.SPOKEN, " ".join([words("table.puzzle") + ".", *on_table])),
        Announcement(number, Tone.PROMPT, turn_text(view, words)),
    )


def _coach_panel(attempt: PuzzleAttempt, hint: Hint | None, words: Translator) -> CoachPanel:
    view = attempt.task.view
    if attempt.is_right is not None:
        verdict = (_right_verdict if attempt.is_right else _wrong_verdict)(attempt, hint, words)
        return CoachPanel(advice=verdict, is_praise=attempt.is_right and not attempt.was_hinted)
    if hint or attempt.answer or view.passing:
        return CoachPanel(advice=hint_text(hint, words) if hint else "")
    question = words("puzzle.question" if attempt.task.puzzle else "puzzle.again")
    sentences = [question, *_conditions(attempt.task, words), *_facts(view, words)]
    return CoachPanel(remark=_as_many_as_fit(sentences, MAX_QUESTION_LETTERS))


def _conditions(task: Task, words: Translator) -> Iterator[str]:
    """Yield what sets this game apart from the first hand of a Classic match."""
    if task.view.rules != CLASSIC:
        yield words("puzzle.house_rules")
    if task.has_set_totals:
        yield words("puzzle.totals", count=task.view.rules.limit)


def _facts(view: View, words: Translator) -> Iterator[str]:
    """Yield what anyone who had played this far would have noticed."""
    if QUEEN_OF_SPADES in view.unseen & view.passed:
        queen = frozenset({QUEEN_OF_SPADES})
        yield words("tracker.passed", seat=view.receiver(view.seat), cards=queen)
    elif QUEEN_OF_SPADES in view.unseen:
        yield words("puzzle.queen_out")
    yield from voids_text(view, words)


def _as_many_as_fit(sentences: list[str], letters: int) -> str:
    """Join the first sentences that there is room for, and at least one."""
    texts = list(accumulate(sentences, lambda text, more: f"{text} {more}"))
    fitting = (text for text in texts if len(text) <= letters)
    return max(fitting, key=len, default=texts[0])


def _right_verdict(attempt: PuzzleAttempt, hint: Hint | None, words: Translator) -> str:
    """Return the sentences that say why the answer was right."""
    made = attempt.answer - attempt.task.given
    opening = [words("puzzle.hinted" if attempt.was_hinted else "puzzle.right", cards=made)]
    if not hint:
        return opening[0]
    if hint.advice.choice != attempt.answer:
        opening.append(words("puzzle.close", cards=hint.advice.choice))
    reason, *remarks = (reasons_text([each], words) for each in hint.reasons)
    if attempt.was_hinted:
        remarks = [words("puzzle.comes_back")]
    return _as_many_as_fit([" ".join([*opening, reason]), *remarks], MAX_ADVICE_LENGTH)


def _wrong_verdict(attempt: PuzzleAttempt, hint: Hint | None, words: Translator) -> str:
    """Return the sentences that say why another move was better, and by how much."""
    task, found = attempt.task, attempt.judgement
    if task.puzzle:
        best = frozenset({task.puzzle.answer})
        cost = task.puzzle.cost_by_card[min(attempt.answer - task.given)]
    else:
        assert hint  # An own mistake is judged against its hint.
        assert found
        best, cost = hint.advice.choice, found.cost
    better = words("review.better_pass" if task.view.passing else "review.better_card", cards=best)
    reasons = (found.reasons or hint.reasons) if found and hint else ()
    key = "puzzle.cost_in_match" if task.has_set_totals else "puzzle.cost"
    sentences = better, reasons_text(reasons[:1], words), words(key, count=max(1, round(cost)))
    return " ".join(filter(None, sentences))
