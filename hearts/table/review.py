"""Stepping through a finished round while its decisions are judged."""

from dataclasses import replace

from hearts.coach.review import Mistake, decisions
from hearts.table import dialogs, starting
from hearts.table.effects import VerdictOn
from hearts.table.state import Dialog, Review, Screen, Step, Table

DEAL_STEP = -1
SHOWN = "shown"


def last_step(review: Review) -> int:
    return len(review.game.match.round.plays)


def open_round(table: Table, seat: int, which: str) -> Step:
    """`which` is a round of the match, from 0, or `SHOWN` for the one on the table."""
    game = table.game if which == SHOWN else table.profile.progress.game
    index = len(game.match.rounds) - 1 if which == SHOWN else int(which)
    if index not in range(len(game.match.finished_rounds)):
        return Step(table)
    game = replace(game, match=game.match.up_to(index))
    review = Review(game, DEAL_STEP, tuple(decisions(game.match, seat)))
    return dialogs.show(table, Dialog(Screen.REVIEW, review=review))


def go_to(table: Table, step: int, relative: bool = False) -> Table:
    if not (review := _on_show(table)):
        return table
    step = min(last_step(review), max(DEAL_STEP, step + review.step * relative))
    return dialogs.amend(table, Screen.REVIEW, review=review._replace(step=step))


def play_on(table: Table, step: str) -> Step:
    """From that step, or else from the one on show."""
    review = _on_show(table)
    if not review or (plays := int(step or review.step)) == last_step(review):
        return Step(table)
    index, start = len(review.game.match.rounds) - 1, None if plays == DEAL_STEP else plays
    return starting.offer(table, review.game.replay_of(index, start, table.shuffler()))


def next_question(table: Table) -> VerdictOn | None:
    review = _on_show(table)
    waiting = review.decisions[len(review.verdicts) :] if review else ()
    return VerdictOn(waiting[0]) if waiting else None


def judged(table: Table, question: VerdictOn, mistakes: list[Mistake]) -> Table:
    review = _on_show(table)
    if not review or question != next_question(table):
        return table
    verdicts = (*review.verdicts, mistakes[0] if mistakes else None)
    return dialogs.amend(table, Screen.REVIEW, review=review._replace(verdicts=verdicts))


def close_if_gone(table: Table) -> Table:
    """Another tab may have undone the round, or dropped its match."""
    rounds = (*table.profile.progress.game.match.finished_rounds, table.game.match.round)
    gone = any(d.review and d.review.game.match.round not in rounds for d in table.dialogs)
    return dialogs.close(table) if gone else table


def _on_show(table: Table) -> Review | None:
    return table.dialog.review if table.dialog else None
