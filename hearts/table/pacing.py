"""What happens next with no one's help, and when: pauses, computer players and thinking ahead."""

from typing import Any

from hearts.engine.cards import Cards
from hearts.player.game import Phase
from hearts.player.settings import Pace
from hearts.table import daily, grading, lazy, moves, review
from hearts.table.effects import Await, HintFor, MarkFor, MoveFor, ParFor, Question, Work
from hearts.table.seats import Sitter
from hearts.table.state import Screen, Stage, Step, Table

TEMPO: dict[str, float] = {Pace.SLOW: 1.6, Pace.NORMAL: 1.0, Pace.FAST: 0.5, Pace.INSTANT: 0.0}
# Seconds at normal pace.
MOVE, HOLD, GATHER, MOMENT = 0.6, 0.9, 0.38, 0.6
SETTLE = 0.7  # At every pace but instant.
MAX_WORKED = 16
HANDOVER = 0.5  # News of another tab's move can arrive before the news that it took over.


def tempo(table: Table) -> float:
    return TEMPO[table.settings.pace]


def in_sight(table: Table) -> bool:
    """Play waits behind a dialog too, where it would be neither seen nor announced."""
    covered = table.dialogs or table.attempt
    return Sitter.ELSEWHERE in table.sitters or (table.visible and not covered)


def drives(table: Table) -> bool:
    return table.driving and table.now >= table.yields_until


def carry_on(table: Table) -> Step:
    """Starts the next pause if one is due, and says what to wait for."""
    if table.attempt:
        return Step(table.but(pause_ends=None), (lazy.puzzles.awaited(table, table.attempt),))
    if table.visible and table.is_open(Screen.ANALYSE):
        return Step(table.but(pause_ends=None), (Await(None, lazy.analysis.next_question(table)),))
    if not in_sight(table):
        verdict = review.next_question(table) if table.visible else None
        chore = _chore(table) if table.visible and not verdict else None
        return Step(table.but(pause_ends=None), (Await(None, verdict or chore, not chore),))
    seconds = _pause_due(table)
    if seconds is None or table.pause_ends is None:
        table = table.but(pause_ends=None if seconds is None else table.now + seconds)
    question, urgent = _next_question(table)
    until = table.pause_ends
    if until is None and table.driving and not drives(table):
        until = table.yields_until
    elif until is not None and until <= table.now and not _ready(table):
        until = None  # The answer will end the pause.
    return Step(table, (Await(until, question, urgent),))


def tick(table: Table) -> Step:
    """Does what the pause was for, once it is over."""
    due = table.pause_ends is not None and table.pause_ends <= table.now
    if not (due and in_sight(table) and _pause_due(table) is not None and _ready(table)):
        return Step(table)
    table, current = table.but(pause_ends=None), table.game.match.round
    if table.stage is Stage.HOLDING and tempo(table):
        return Step(table.but(stage=Stage.GATHERING))
    if table.holding and current.over:
        return moves.show_result(table.but(moment=None))
    if table.stage is not Stage.CLEAR:
        return Step(table.but(stage=Stage.CLEAR, moment=None))
    return moves.move(table, current.turn, _decision(table) or current.legal)


def hurry(table: Table) -> Table:
    """Cuts the pause short."""
    skippable = table.pause_ends is not None and table.stage is not Stage.SETTLING
    return table.but(pause_ends=table.now) if skippable else table


def answered(table: Table, question: Question, result: Any) -> Step:
    if isinstance(question, HintFor):
        return _after_thought(table.at(question.view.seat, hint=(question.view, result)))
    if isinstance(question, Work):
        return _after_thought(table.but(worked=((question, result), *table.worked)[:MAX_WORKED]))
    if isinstance(question, MarkFor):
        return Step(grading.marked(table, question, result))
    if isinstance(question, ParFor):
        return Step(daily.par_found(table, question, result))
    if not isinstance(question, MoveFor):
        return Step(review.judged(table, question, result))
    if table.party:
        return Step(lazy.friends.decided(table, question, result))
    if question not in _moves_wanted(table):
        return Step(table)
    if question.view.passing:  # Passes are chosen at the same time, so none waits its turn.
        return moves.move(table, question.view.seat, result)
    return tick(table.but(decided=(question, result)))


def _after_thought(table: Table) -> Step:
    """Whatever was waiting for the coach."""
    if table.attempt:
        return lazy.puzzles.judge(table)
    seat = table.people[0]
    return lazy.second_look.resume(table, seat) if table.places[seat].unchecked else Step(table)


def _pause_due(table: Table) -> float | None:
    """The seconds before the table next acts by itself; None if it is up to a person."""
    if table.stage is Stage.SETTLING:
        return SETTLE * bool(tempo(table))
    if table.party and table.party.stalls(table.holding):
        return None
    if table.holding:
        held = HOLD + MOMENT * bool(table.moment)
        return tempo(table) * (held if table.stage is Stage.HOLDING else GATHER)
    current = table.game.match.round
    if current.passing or current.over or not drives(table):
        return None
    sitter = table.sitters[current.turn]
    forced = sitter is Sitter.HERE and table.settings.play_forced and len(current.legal) == 1
    return MOVE * tempo(table) if forced or sitter is Sitter.COMPUTER else None


def _ready(table: Table) -> bool:
    return table.stage is not Stage.CLEAR or not _moves_wanted(table) or bool(_decision(table))


def _decision(table: Table) -> Cards | None:
    return table.decided[1] if table.decided and table.decided[0] in _moves_wanted(table) else None


def _moves_wanted(table: Table) -> list[MoveFor]:
    game = table.game
    seats = game.match.round.awaited if drives(table) else ()
    return [MoveFor(game.level, game.view_of(s)) for s in seats if s not in table.people]


def _next_question(table: Table) -> tuple[Question | None, bool]:
    """A hint is worked out while its player thinks, so that it is ready when asked for."""
    game = table.game
    if table.places[table.people[0]].unchecked:
        return lazy.second_look.question(table, table.people[0]), True
    choosing = (seat for seat in game.match.round.awaited if table.sitters[seat] is Sitter.HERE)
    unhinted = [seat for seat in choosing if not table.hint(seat)]
    for seat in unhinted:
        if table.places[seat].hint_wanted:
            return HintFor(game.view_of(seat)), True
    if not _decision(table) and (wanted := _moves_wanted(table)):
        return wanted[0], any(table.phase(seat) is Phase.WAIT for seat in table.people)
    return (HintFor(game.view_of(unhinted[0])) if unhinted else _chore(table)), False


def _chore(table: Table) -> Question | None:
    """Work that nobody waits for. Only one tab does it."""
    if table.party:
        return grading.next_question(table)
    return (grading.next_question(table) or daily.next_question(table)) if drives(table) else None
