"""A puzzle as a scene, drawn from the player's view alone: the other hands do not exist."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from hearts.app.narration import hint_text, turn_text, voids_text
from hearts.coach.hints import Hint
from hearts.coach.measure import figures
from hearts.engine.cards import NO_CARDS, PASS_SIZE, QUEEN_OF_SPADES, Card
from hearts.engine.rules import CLASSIC
from hearts.engine.scoring import card_points, scoring_cards
from hearts.engine.view import View
from hearts.i18n.translator import Translator
from hearts.player import avatars
from hearts.player.game import Phase
from hearts.player.settings import in_order
from hearts.table import courses, notices, puzzles
from hearts.table.attempt import PUZZLE, Attempt
from hearts.table.counsel import Counsel
from hearts.table.scene import Buttons, HeldCard, PlayedCard, Quiz, Scene, SeatScene
from hearts.table.state import Line, Screen, Table, Tone

MAX_QUESTION = 150


def puzzle_scene(table: Table, attempt: Attempt, under: Scene) -> Scene:
    """`under` is the match's scene, which lends its words and dialogs."""
    view, words, record = attempt.task.view, under.words, table.profile.saved.puzzles
    judged, puzzle = attempt.right is not None, attempt.task.puzzle
    hint = puzzles.hint_of(table, attempt) if judged or attempt.helped else None
    phase = Phase.PASS if view.passing else Phase.PLAY
    phase = Phase.ROUND_OVER if judged else Phase.WAIT if attempt.made else phase
    faces = avatars.faces(table.settings.face, view.variant.players)
    listing = table.dialog and table.dialog.screen is Screen.PUZZLES
    return under._replace(
        phase=phase,
        kind=PUZZLE,
        settings=replace(under.settings, tracker=True),
        view=view,
        seats=tuple(_seat(seat, faces[seat], view) for seat in view.variant.seats),
        hand=_hand(table, attempt, hint),
        trick=tuple(
            PlayedCard(card, seat, seat, False, card_points(frozenset({card}), view.rules))
            for seat, card in (view.trick.plays if view.trick else ())
        ),
        gathered_by=None,
        moment=None,
        buttons=Buttons(
            send_pass=len(attempt.picks) == PASS_SIZE if phase is Phase.PASS else None,
            hint=phase.acting,
            undo=False,
            finish=None,
            thinking=phase is Phase.WAIT or (attempt.helped and not hint),
        ),
        lines=_lines(table, attempt, words),
        counsel=_counsel(table, attempt, hint, words),
        notices=tuple(notice for notice in under.notices if notice.key not in notices.ASIDES),
        sheet=None,
        quiz=Quiz(
            puzzle.difficulty if puzzle else None,
            attempt.right,
            record.run,
            courses.library(table) if listing else None,
        ),
    )


def _seat(seat: int, face: str, view: View) -> SeatScene:
    pile = view.taken[seat]
    return SeatScene(
        seat=seat,
        position=seat,
        face=face,
        mood=None,
        level=None,
        total=view.totals[seat],
        points=view.points[seat],
        pile=pile & scoring_cards(view.rules),
        tricks=len(pile) // view.variant.players,
        held=view.hand_sizes[seat],
        turn=seat == view.seat,
        has_passed=False,
    )


def _hand(table: Table, attempt: Attempt, hint: Hint | None) -> tuple[HeldCard, ...]:
    """The card chosen stays in the hand, so that the position can be studied as it was set."""
    view, puzzle, judged = attempt.task.view, attempt.task.puzzle, attempt.right is not None
    words, given = table.words(view.seat), attempt.task.given
    starred = hint.advice.choice - given if hint else NO_CARDS
    costs: dict[Card, float] = figures(hint.advice) if hint and judged else {}
    if puzzle and judged:
        starred, costs = puzzle.answers, dict(puzzle.figures)
    return tuple(
        HeldCard(
            card=card,
            dimmed=card not in view.legal or (judged and card in given),
            picked=card in attempt.picks if view.passing and not attempt.made else None,
            hinted=card in starred,
            received=card in view.received and len(view.hand) == view.variant.hand_size,
            raised=card == table.places[view.seat].raised,
            figure=_figure(costs[card], words) if card in costs else None,
            cost=costs.get(card),
            answer=attempt.right if card in attempt.made - given else None,
        )
        for card in in_order(view.hand, table.settings.sort, table.settings.suits)
    )


def _figure(cost: float, words: Translator) -> str:
    return "+" * bool(cost) + words.number(cost, int(isinstance(cost, float) and bool(cost)))


def _lines(table: Table, attempt: Attempt, words: Translator) -> tuple[Line, ...]:
    view = attempt.task.view
    if reply := table.places[view.seat].reply:
        return (reply,)
    if attempt.made:
        waiting = Line(attempt.number, Tone.ANSWER, words("puzzle.judging"))
        return (waiting,) if attempt.right is None else ()
    if view.passing:
        key = "puzzle.third" if attempt.task.given else "puzzle.pass"
        return (Line(attempt.number, Tone.ANSWER, words(key)),) * (not attempt.helped)
    on_table = [
        words("say.play", seat=s, card=c) for s, c in (view.trick.plays if view.trick else ())
    ]
    return (
        Line(attempt.number, Tone.SPOKEN, " ".join([words("table.puzzle") + ".", *on_table])),
        Line(attempt.number, Tone.PROMPT, turn_text(view, words)),
    )


def _counsel(table: Table, attempt: Attempt, hint: Hint | None, words: Translator) -> Counsel:
    view = attempt.task.view
    leave = words("sheet.back") * (view.rules == CLASSIC)  # Any other rules take that link's place.
    if attempt.right is not None:
        return Counsel(advice=" ".join(_verdict(table, attempt, hint, words)), leave=leave)
    if hint or attempt.made or view.passing:
        return Counsel(advice=hint_text(hint, words) if hint else "", leave=leave)
    question = words("puzzle.question" if attempt.task.puzzle else "puzzle.again")
    return Counsel(lesson=_within(MAX_QUESTION, [question, *_facts(view, words)]), leave=leave)


def _facts(view: View, words: Translator) -> Iterator[str]:
    """What anyone who had played this far would have noticed."""
    if QUEEN_OF_SPADES in view.unseen & view.passed:
        queen = frozenset({QUEEN_OF_SPADES})
        yield words("tracker.passed", seat=view.receiver(view.seat), cards=queen)
    elif QUEEN_OF_SPADES in view.unseen:
        yield words("puzzle.queen_out")
    yield from voids_text(view, words)


def _within(letters: int, sentences: list[str]) -> str:
    """As many as a small phone has room for. *Play so far* has them all."""
    texts = list(accumulate(sentences, lambda text, more: f"{text} {more}"))
    return max((text for text in texts if len(text) <= letters), key=len, default=texts[0])


def _verdict(table: Table, attempt: Attempt, hint: Hint | None, words: Translator) -> Iterator[str]:
    """A right move has the hint's reason, and a wrong one what tells it from the right."""
    puzzle, made = attempt.task.puzzle, attempt.made - attempt.task.given
    best = frozenset({puzzle.answer}) if puzzle else hint.advice.choice if hint else made
    reasons = [words.reason("why", hint.reasons[0])] if hint else []
    if attempt.right:
        yield words("puzzle.right", cards=made)
        yield from [] if puzzle or made == best else [words("puzzle.close", cards=best)]
        yield from reasons
        return
    yield words(
        "review.better_pass" if attempt.task.view.passing else "review.better_card", cards=best
    )
    found = puzzles.mistakes_of(table, attempt)
    cost = puzzle.figures[min(made)] if puzzle else found[0].estimate.cost if found else 0
    yield words("puzzle.cost", count=max(1, round(cost)))
    if found is not None:
        contrasts = [each for mistake in found for each in mistake.contrasts[:2]]
        telling = contrasts and contrasts[0].kind != "on_average"
        yield from (words.reason("contrast", each) for each in contrasts) if telling else reasons
