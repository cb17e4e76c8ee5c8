"""Stepping through a finished round, trick by trick, while its decisions are judged."""

from dataclasses import replace

from hearts.coach.grades import is_blunder
from hearts.coach.review import Decision, Mistake, costliest, decisions
from hearts.player import history
from hearts.table import archiving, dialogs, starting
from hearts.table.effects import VerdictOn
from hearts.table.state import Dialog, Review, Screen, Step, Table

SHOWN = "shown"


def last_step(review: Review) -> int:
    return len(review.game.match.round.tricks)


def step_of(decision: Decision) -> int:
    return 0 if decision.plays is None else decision.plays // decision.view.variant.players + 1


def mistakes(review: Review) -> dict[int, Mistake]:
    """Those found so far, by step."""
    return {step_of(found.decision): found for found in review.verdicts if found}


def is_slip(mistake: Mistake) -> bool:
    return not is_blunder(mistake.estimate, mistake.decision.view)


def open_round(table: Table, seat: int, which: str) -> Step:
    """`which` is `SHOWN` for the round on the table, or a round's index: in the match or the daily
    challenge, or after "ID." in that match of the history. ":STEP" opens it at that step."""
    which, _, step = which.partition(":")
    game_id, _, number = which.rpartition(".")
    game = table.game if which == SHOWN else table.profile.scored_game
    line = history.find(archiving.matches_at_hand(table), game_id)
    found = (history.game_of(line) if line else None) if game_id else game
    index = len(game.match.rounds) - 1 if which == SHOWN else int(number)
    if not found or index not in range(len(found.match.finished_rounds)):
        return Step(table)
    game = replace(found, match=found.match.up_to(index))
    review = Review(game, tuple(decisions(game.match, seat)), step=int(step or 0), moved=bool(step))
    return dialogs.show(table, Dialog(Screen.REVIEW, review=review))


def go_to(table: Table, step: int, relative: bool = False) -> Table:
    if not (review := _on_show(table)):
        return table
    step = min(last_step(review), max(0, step + review.step * relative))
    return dialogs.amend(table, Screen.REVIEW, review=review._replace(step=step, moved=True))


def next_mistake(table: Table) -> Table:
    if not (review := _on_show(table)) or not (steps := sorted(mistakes(review))):
        return table
    return go_to(table, next((step for step in steps if step > review.step), steps[0]))


def play_on(table: Table, seat: int) -> Step:
    """From that seat's turn in the trick on show."""
    if not (review := _on_show(table)) or not review.game.replayable:
        return Step(table)
    match = review.game.match
    turns = [None, *(index for index, play in enumerate(match.round.plays) if play.seat == seat)]
    replay = review.game.replay_of(len(match.rounds) - 1, turns[review.step], table.shuffler())
    return starting.offer(table, replay)


def next_question(table: Table) -> VerdictOn | None:
    review = _on_show(table)
    waiting = review.decisions[len(review.verdicts) :] if review else ()
    return VerdictOn(waiting[0]) if waiting else None


def judged(table: Table, question: VerdictOn, found: list[Mistake]) -> Table:
    """With the last verdict it turns to the costliest, unless the player has begun to look."""
    review = _on_show(table)
    if not review or question != next_question(table):
        return table
    review = review._replace(verdicts=(*review.verdicts, found[0] if found else None))
    worst = costliest(list(mistakes(review).values()))
    if worst and len(review.verdicts) == len(review.decisions) and not review.moved:
        review = review._replace(step=step_of(worst[0].decision))
    return dialogs.amend(table, Screen.REVIEW, review=review)


def close_if_gone(table: Table) -> Table:
    """Another tab may have undone the round, or dropped its match."""
    rounds = (*table.profile.progress.game.match.rounds, *table.game.match.rounds)
    games = (d.review.game for d in table.dialogs if d.review)
    past = archiving.matches_at_hand(table)
    gone = any(g.match.round not in rounds and not history.find(past, g.id) for g in games)
    return dialogs.close(table) if gone else table


def _on_show(table: Table) -> Review | None:
    return table.dialog.review if table.dialog else None
