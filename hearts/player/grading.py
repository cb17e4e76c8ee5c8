"""Decides which of the player's moves to mark next, and records each mark and what it earns."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from hearts.coach.grades import Mark, moves_made
from hearts.player import achievements, history
from hearts.player.game import PLAYER, Game, Kind, Phase
from hearts.player.move_grades import HandMarks, MarksByGame, hand_marks, marks_at, with_marks
from hearts.player.recent_accuracy import hand_key
from hearts.player.storage.documents import Saved


class UnmarkedMove(NamedTuple):
    """One of the player's moves that has yet to be marked."""

    game: Game
    hand: int  # The index of its round.
    number: int  # Among the player's moves in that round, from 0.


def marks_of(saved: Saved, game_id: str) -> tuple[str, ...]:
    """Return the marks of a game's hands, from the marks_by_game or else from the history."""
    if game_id in saved.marks:
        return saved.marks[game_id]
    line = history.find(saved.history, game_id)
    return history.read_entry(line).marks if line else ()


def with_hint(game: Game, texts: tuple[str, ...]) -> HandMarks:
    """Return the last hand's marks, noting that the player's next move had a hint."""
    marks = marks_at(texts, len(game.match.rounds) - 1)
    return marks._replace(hinted=marks.hinted | {moves_made(game.match.round, PLAYER)})


def with_undo(game: Game, texts: tuple[str, ...]) -> HandMarks:
    """Return the last hand's marks after an undo, without those of the moves taken back."""
    marks = marks_at(texts, len(game.match.rounds) - 1)
    move = moves_made(game.match.round, PLAYER)
    return HandMarks(marks.marks[:move], marks.hinted, marks.undone | {move})


def unmarked_move(game: Game, marks_by_game: MarksByGame) -> UnmarkedMove | None:
    """Return the next move to mark in a game, taking its latest hand first."""
    texts, rounds = marks_by_game.get(game.id, ()), game.match.rounds
    first = 0 if game.scored else len(rounds) - 1  # A practice hand's earlier ones are the match's.
    for index in reversed(range(first, len(rounds))):
        played, made = rounds[index], moves_made(rounds[index], PLAYER)
        if not (played.hands[PLAYER] or played.over):
            made -= 1  # The last card waits for the round's end, since its mark completes the hand.
        # A space ends each mark, and counting them is quicker than parsing.
        marked = texts[index].count(" ") if index < len(texts) else 0
        if marked < made:
            return UnmarkedMove(game, index, marked)
    return None


def next_unmarked_move(saved: Saved, on_table: Game) -> UnmarkedMove | None:
    """Return the next move to mark. A game that the player has left is still graded to its end."""
    moves = (unmarked_move(game, saved.marks) for game in _games_to_grade(saved, on_table))
    return next(filter(None, moves), None)


def _games_to_grade(saved: Saved, on_table: Game) -> Iterator[Game]:
    if on_table is not saved.current.game:
        yield on_table
    yield saved.current.game
    for attempt in reversed(saved.attempts.values()):
        if attempt.awaits_grade(saved.calendar) and attempt.game:
            yield attempt.game
    yield from filter(None, map(history.game_of, history.ungraded(saved.history)))


def with_mark_added(marks_by_game: MarksByGame, move: UnmarkedMove, mark: Mark) -> MarksByGame:
    """Return the marks_by_game with that move's mark added."""
    marks = marks_at(marks_by_game.get(move.game.id, ()), move.hand)
    return with_marks(
        marks_by_game, move.game.id, move.hand, marks._replace(marks=(*marks.marks, mark))
    )


def record_mark(saved: Saved, move: UnmarkedMove, mark: Mark) -> Saved:
    """Save a move's mark. The last of a hand adds that hand to the player's progress."""
    game = move.game
    saved = saved._replace(marks=with_mark_added(saved.marks, move, mark))
    marks = marks_at(saved.marks[game.id], move.hand)
    is_first_attempt = (
        game.kind == Kind.DAILY and saved.calendar.day(game.origin).attempt == game.id
    )
    counts = game.kind == Kind.MATCH or is_first_attempt
    if counts and marks.complete(game.match.rounds[move.hand]):
        saved = _record_graded_hand(saved, game, move.hand, marks)
    return saved._replace(marks=_marks_still_needed(saved))


def _record_graded_hand(saved: Saved, game: Game, index: int, marks: HandMarks) -> Saved:
    key, texts = hand_key(game.id, index), saved.marks[game.id]
    was_chosen = game.has_chosen_deal and index == 0
    saved = saved._replace(accuracy=saved.accuracy.plus(key, marks, marks.helped or was_chosen))
    if game.phase is Phase.MATCH_OVER and not unmarked_move(game, saved.marks):
        if game.kind == Kind.MATCH:
            saved = saved._replace(history=history.with_grades(saved.history, game.id, texts))
        else:
            accuracy = round(sum(hand_marks(text).accuracy for text in texts) / len(texts))
            day = saved.calendar.day(game.origin)._replace(accuracy=accuracy)
            saved = saved._replace(calendar=saved.calendar.plus(day))
    in_hand = () if was_chosen else achievements.earned_in_hand(game, index, marks)
    return with_achievements(saved, key, (*in_hand, *achievements.earned_in_match(game)))


def with_achievements(saved: Saved, key: str, earned: tuple[str, ...] = ()) -> Saved:
    """Award those achievements and any that the records now show, to the hand with that key."""
    from_records = achievements.earned_by_records(
        saved.statistics, saved.accuracy, saved.calendar, saved.variants
    )
    achieved = dict.fromkeys((*earned, *from_records), key) | saved.accuracy.achieved
    if achieved == saved.accuracy.achieved:
        return saved
    return saved._replace(accuracy=replace(saved.accuracy, achieved=achieved))


def _marks_still_needed(saved: Saved) -> MarksByGame:
    needed = {game.id for game in (saved.current.game, saved.current.practice) if game}
    needed |= {attempt.id for attempt in saved.attempts.values()}
    needed |= {line.partition(";")[0] for line in history.ungraded(saved.history)}
    return {game_id: texts for game_id, texts in saved.marks.items() if game_id in needed}
