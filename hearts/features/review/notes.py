"""What the coach says at each step of a review."""

from typing import NamedTuple

from hearts.coach.grades import Mark
from hearts.coach.real_lines import parting_step
from hearts.coach.results import Comment
from hearts.coach.verdicts import Verdict, figures, is_mistake
from hearts.features.review.model import Review
from hearts.i18n.translator import Translator, card_label
from hearts.player.game import PLAYER
from hearts.ui.narration import better_move_text, figure_text, reasons_text

MAX_COSTS_LISTED = 6


class Note(NamedTuple):
    """The coach's words for one step."""

    eyebrow: str  # The small line above the title.
    title: str
    text: str
    costs: str = ""
    is_mistake: bool = False


def verdict_line(mark: Mark, words: Translator) -> str:
    """Return the line that names a mistake and its cost."""
    kind = words("review.slip" if mark.verdict is Verdict.SLIP else "review.mistake")
    return words("review.verdict", mark=kind, count=max(1, round(mark.cost or 0)))


def note_for(review: Review, words: Translator) -> Note:
    """Return the note for the step and the seat on show."""
    step = review.step
    if review.is_being_played:
        return Note("", words("watch.title"), words("watch.working"))
    if step not in review.steps_with_moves:
        return Note("", words("review.dealt"), _summary(review, words))
    if review.seat != PLAYER:
        return _rival_note(review, words)
    return _master_note(review, words) if review.original else _own_note(review, words)


def _summary(review: Review, words: Translator) -> str:
    if review.original:
        return _outcome(review, words)
    if review.unjudged:
        return words("review.working")
    count = len(review.mistakes)
    return words("review.count", count=count) if count else words("review.clean")


def _move_text(review: Review, key: str, words: Translator) -> str:
    made = review.decision(review.step, review.seat).made
    return words(f"{key}.{'played' if review.step else 'passed'}", seat=review.seat, cards=made)


def _own_note(review: Review, words: Translator) -> Note:
    step, title = review.step, _move_text(review, "review.move", words)
    mark, comment = review.marks.get(step), review.comments.get((step, PLAYER))
    if mark and mark.better:
        explanation = review.explanations.get(step)
        reasons = reasons_text(explanation.why.reasons, words) if explanation else "…"
        text = f"{better_move_text(mark.better, words)} {reasons}"
        return Note(verdict_line(mark, words), title, text, is_mistake=True)
    eyebrow = words("review.tap_a_card") if step else _summary(review, words)
    if step in review.steps_by_computer:
        title = words("friends.computer_played", cards=review.decision(step).made)
        return Note(eyebrow, title, words("friends.not_graded"))
    if not (mark and comment):
        return Note(eyebrow, title, words("review.working"))
    if comment.hint.advice.choice != review.decision(step).made:
        # An earlier version of the coach graded this move, and its mark stands.
        return Note(eyebrow, title, words("review.sound"))
    return Note(eyebrow, title, _sound_text(comment, words), _costs(comment, words))


def _sound_text(comment: Comment, words: Translator) -> str:
    """Return how a sound move ranks, and the reason for it."""
    advice, reasons = comment.hint.advice, reasons_text(comment.hint.reasons[:1], words)
    if not advice.estimates:
        return reasons
    if advice.choice == comment.price.best:
        return f"{words('review.best')} {reasons}"
    return f"{words('review.good', cards=comment.price.best)} {reasons}"


def _costs(comment: Comment, words: Translator) -> str:
    costs = sorted((cost, card) for card, cost in figures(comment.hint.advice).items() if cost)
    listed = [f"{card_label(card)} {figure_text(cost, words)}" for cost, card in costs]
    return words("review.costs", list=", ".join(listed[:MAX_COSTS_LISTED])) if listed else ""


def _rival_note(review: Review, words: Translator) -> Note:
    """Return why another seat's move was made, in the words that the coach would say to it."""
    seat, comment = review.seat, review.comments.get((review.step, review.seat))
    eyebrow, title = words("review.knew", seat=seat), _move_text(review, "review.move", words)
    if not comment:
        return Note(eyebrow, title, "…")
    thought = reasons_text(comment.hint.reasons[:1], words.for_viewer(seat))
    if is_mistake(comment.price.estimate.cost, review.played.variant.unit):
        text = words("review.rival_erred", seat=seat, cards=comment.price.best, thought=thought)
        return Note(eyebrow, title, text)
    return Note(eyebrow, title, words("review.rival_thought", seat=seat, thought=thought))


def _master_note(review: Review, words: Translator) -> Note:
    step, original, played = review.step, review.original, review.played
    assert original
    parting, comment = parting_step(original, played, PLAYER), review.comments.get((step, PLAYER))
    title = _move_text(review, "watch", words)
    agrees = comment and comment.hint.advice.choice == review.decision(step).made
    text = reasons_text(comment.hint.reasons[:1], words) if comment and agrees else ""
    if step == len(played.tricks):
        return Note(_same_or_not(parting, words), title, _outcome(review, words))
    if step == parting:
        own = original.tricks[step - 1].cards & original.rewound(0).hands[PLAYER] if step else None
        key = "watch.you_played" if step else "watch.you_passed"
        yours = words(key, cards=own or original.passes[PLAYER])
        return Note(words("watch.parted"), title, f"{text} {yours}".strip(), is_mistake=True)
    is_shared = parting is None or step < parting
    return Note(words("watch.same") if is_shared else _outcome(review, words), title, text)


def _same_or_not(parting: int | None, words: Translator) -> str:
    return words("watch.all_same") if parting is None else ""


def _outcome(review: Review, words: Translator) -> str:
    assert review.original
    scores = {"master": review.played.scores[PLAYER], "own": review.original.scores[PLAYER]}
    return words("watch.outcome", **scores)
