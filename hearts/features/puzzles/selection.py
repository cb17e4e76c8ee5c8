"""Which puzzle comes next, and how far the player has come."""

from dataclasses import replace

from hearts.features.puzzles.collection import Puzzle, PuzzleTheme, built_in_puzzles
from hearts.features.puzzles.model import (
    MIXED,
    OWN_MISTAKES,
    CategoryCount,
    PuzzleList,
    PuzzleState,
    Task,
)
from hearts.features.puzzles.own_mistakes import OwnMistake, own_mistake, own_mistakes
from hearts.player.history import History
from hearts.player.puzzle_record import PuzzleRecord
from hearts.ui.state import State

RETURN_EVERY = 3  # Every third puzzle is one that was missed earlier, if any is due.
RATING_SLACK = 100  # How much further off than the nearest puzzle one of the next theme may be.
THEMES = tuple(PuzzleTheme)
CATEGORIES = (MIXED, *THEMES, OWN_MISTAKES)


def next_task(state: State, category: str, number: int, last: str = "") -> Task | None:
    """Return a category's next puzzle, skipping the one whose key is `last`.

    Returns None only for the player's own mistakes, when none is due.
    """
    record, day = state.saved.puzzles, state.clock.day
    if category == OWN_MISTAKES:
        return _next_mistake(state)
    puzzles = [p for p in built_in_puzzles() if category in (MIXED, p.theme) and p.key != last]
    if unanswered := [p for p in puzzles if p.key in record.hinted]:
        return _task(unanswered[0])
    if number % RETURN_EVERY == RETURN_EVERY - 1:
        missed = next((_task(p) for p in puzzles if record.due(p.key, day)), None)
        if returning := missed or (_next_mistake(state) if category == MIXED else None):
            return returning
    on_offer = [p for p in puzzles if not p.is_retired]
    fitting = [p for p in on_offer if p.difficulty == record.chosen] or on_offer
    met = record.met
    if new := [p for p in fitting if p.key not in met]:
        return _task(_nearest_in_rating(new, record))
    unsolved = [p for p in fitting if p.key not in record.solved]
    return _task(state.shuffler().choice(unsolved or fitting))


def _nearest_in_rating(puzzles: list[Puzzle], record: PuzzleRecord) -> Puzzle:
    """Return a puzzle near the player's rating, of the theme whose turn comes first."""
    turn = len(record.met)
    waits = {theme: (place - turn) % len(THEMES) for place, theme in enumerate(THEMES)}

    def distance(puzzle: Puzzle) -> int:
        assert puzzle.rating is not None
        return abs(puzzle.rating - record.rating)

    furthest = min(map(distance, puzzles)) + RATING_SLACK
    near = (puzzle for puzzle in puzzles if distance(puzzle) <= furthest)
    return min(near, key=lambda puzzle: (waits[puzzle.theme], distance(puzzle)))


def _task(puzzle: Puzzle) -> Task:
    return Task(puzzle.key, puzzle.position.view, puzzle)


def mistakes_due(state: State) -> list[OwnMistake]:
    """Return the mistakes that are due again, and then new ones from the latest matches."""
    saved, day = state.saved, state.clock.day
    again = (
        own_mistake(saved.history, key)
        for key in saved.puzzles.returns
        if saved.puzzles.due(key, day)
    )
    new = (each for each in own_mistakes(saved.history) if each.key not in saved.puzzles.returns)
    return [*filter(None, again), *new]


def _next_mistake(state: State) -> Task | None:
    return next((Task(each.key, view) for each in mistakes_due(state) if (view := each.view)), None)


def without_lost_mistakes(record: PuzzleRecord, history: History) -> PuzzleRecord:
    """Return the record without the mistakes of matches that have left the recent history."""
    known = {puzzle.key for puzzle in built_in_puzzles()}
    kept = {k: v for k, v in record.returns.items() if k in known or own_mistake(history, k)}
    return replace(record, returns=kept)


def puzzle_list(state: PuzzleState) -> PuzzleList:
    """Return how far the player has come in each category, at the chosen difficulty."""
    record = state.saved.puzzles
    counted = (p for p in built_in_puzzles() if not p.is_retired or p.key in record.solved)
    puzzles = [p for p in counted if record.chosen in ("", p.difficulty)]

    def count(category: str) -> CategoryCount:
        keys = {p.key for p in puzzles if category in (MIXED, p.theme)}
        return CategoryCount(category, len(keys & record.solved), len(keys))

    counts = tuple(map(count, (MIXED, *THEMES)))
    puzzle = state.mode.task.puzzle
    rating = puzzle.rating if puzzle else None
    return PuzzleList(counts, len(mistakes_due(state)), record, state.mode.category, rating)
