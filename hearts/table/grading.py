"""Grading the player's moves behind the play, one at a time, so that nothing waits for it."""

from collections.abc import Iterator
from dataclasses import replace

from hearts.coach.grades import Mark, decision_at, moves_made
from hearts.player import achievements, history
from hearts.player.game import PLAYER, Game, Kind, Phase
from hearts.player.move_grades import HandMarks, Ledger, hand_marks, marks_at, with_marks
from hearts.player.recent_accuracy import hand_key
from hearts.player.storage.documents import Saved
from hearts.table.effects import MarkFor
from hearts.table.state import Table


def marks_of(saved: Saved, game_id: str) -> tuple[str, ...]:
    line = "" if game_id in saved.marks else history.find(saved.history, game_id)
    return history.entry(line).marks if line else saved.marks.get(game_id, ())


def marks_on(table: Table, game: Game) -> tuple[str, ...]:
    if table.party and game is table.profile.shared:
        return table.party.marks.get(game.id, ())
    return marks_of(table.profile.saved, game.id)


def _ledger(table: Table) -> Ledger:
    """Marks made among friends may be anyone's, so they stay out of the player's own record."""
    return table.party.marks if table.party else table.profile.saved.marks


def hinted(table: Table) -> Table:
    move, marks = _now(table)
    return (
        table
        if move in marks.hinted
        else _noted(table, marks._replace(hinted=marks.hinted | {move}))
    )


def undone(table: Table) -> Table:
    """After the undo. Marks are in the order of the moves, so the later ones go."""
    move, marks = _now(table)
    return _noted(table, HandMarks(marks.marks[:move], marks.hinted, marks.undone | {move}))


def _now(table: Table) -> tuple[int, HandMarks]:
    match, texts = table.game.match, _ledger(table).get(table.game.id, ())
    return moves_made(match.round, PLAYER), marks_at(texts, len(match.rounds) - 1)


def _noted(table: Table, marks: HandMarks, index: int | None = None) -> Table:
    index = len(table.game.match.rounds) - 1 if index is None else index
    ledger = with_marks(_ledger(table), table.game.id, index, marks)
    if table.party:
        return table.but(party=table.party.but(marks=ledger))
    return table.but(profile=table.profile.with_documents(marks=ledger))


def next_question(table: Table) -> MarkFor | None:
    """The latest hand first. A game that the player has left is still graded to its end."""
    own = _games(table) if table.alone and not table.party else ()
    for game in [table.profile.shared] if table.profile.shared else own:
        if owed := _owed(game, _ledger(table)):
            index, move = owed
            return MarkFor(game.id, index, move, decision_at(game.match.up_to(index), PLAYER, move))
    return None


def _games(table: Table) -> Iterator[Game]:
    saved, match = table.profile.saved, table.profile.progress.game
    if table.game is not match:
        yield table.game
    yield match
    for attempt in reversed(saved.attempts.values()):
        if attempt.awaits_grade(saved.calendar) and attempt.game:
            yield attempt.game
    yield from filter(None, map(history.game_of, history.ungraded(saved.history)))


def _owed(game: Game, ledger: Ledger) -> tuple[int, int] | None:
    """The round and the move to mark next. A practice hand's earlier rounds are the match's."""
    texts, rounds = ledger.get(game.id, ()), game.match.rounds
    for index in reversed(range(0 if game.scored else len(rounds) - 1, len(rounds))):
        done = texts[index].count(" ") if index < len(texts) else 0
        played = rounds[index]
        # The last card waits for the round's end, since its mark is what completes the hand.
        if done < moves_made(played, PLAYER) - (not played.hands[PLAYER] and not played.over):
            return index, done
    return None


def marked(table: Table, question: MarkFor, mark: Mark) -> Table:
    if question != next_question(table):
        return table
    saved, index = table.profile.saved, question.hand
    marks = marks_at(_ledger(table).get(question.game_id, ()), index)
    marks = marks._replace(marks=(*marks.marks, mark))
    if table.party:
        return _noted(table, marks, index)
    game = next(game for game in _games(table) if game.id == question.game_id)
    saved = saved._replace(marks=with_marks(saved.marks, game.id, index, marks))
    first_attempt = game.kind == Kind.DAILY and saved.calendar.day(game.origin).attempt == game.id
    if marks.complete(game.match.rounds[index]) and (game.kind == Kind.MATCH or first_attempt):
        saved = _hand_graded(saved, game, index, marks)
    saved = saved._replace(marks=_still_wanted(saved))
    return table.but(profile=replace(table.profile, saved=saved))


def _hand_graded(saved: Saved, game: Game, index: int, marks: HandMarks) -> Saved:
    key, texts = hand_key(game.id, index), saved.marks[game.id]
    saved = saved._replace(form=saved.form.plus(key, marks))
    if game.phase is Phase.MATCH_OVER and not _owed(game, saved.marks):
        if game.kind == Kind.MATCH:
            saved = saved._replace(history=history.with_grades(saved.history, game.id, texts))
        else:
            accuracy = round(sum(hand_marks(text).accuracy for text in texts) / len(texts))
            day = saved.calendar.day(game.origin)._replace(accuracy=accuracy)
            saved = saved._replace(calendar=saved.calendar.plus(day))
    earned = (*achievements.in_hand(game, index, marks), *achievements.in_match(game))
    return awarded(saved, key, earned)


def awarded(saved: Saved, key: str, earned: tuple[str, ...] = ()) -> Saved:
    """`key` is the hand on whose sheet any new achievement is shown."""
    lasting = achievements.so_far(saved.statistics, saved.form, saved.calendar, saved.variants)
    names = (*earned, *lasting)
    achieved = dict.fromkeys(names, key) | saved.form.achieved
    if achieved == saved.form.achieved:
        return saved
    return saved._replace(form=replace(saved.form, achieved=achieved))


def _still_wanted(saved: Saved) -> Ledger:
    games = [saved.progress.game, saved.progress.practice]
    wanted = [game.id for game in games if game]
    wanted += [attempt.id for attempt in saved.attempts.values()]
    wanted += [line.partition(";")[0] for line in history.ungraded(saved.history)]
    return {game_id: texts for game_id, texts in saved.marks.items() if game_id in wanted}
