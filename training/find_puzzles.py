"""Adds puzzles from seeded rounds to the game's collection: python -m training.find_puzzles"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from hearts.ai import table as t
from hearts.cli.compiled_search import use_compiled_search
from hearts.engine.cards import Card
from hearts.features.puzzles.collection import Puzzle, PuzzleTheme
from hearts.player.puzzle_record import Difficulty
from training.puzzle_candidates import (
    NO_TOTALS,
    OBVIOUS_CHANCE,
    SEATS,
    Candidate,
    PlayedRound,
    late_totals,
)
from training.puzzle_judges import (
    THEME_OF_CAUSE,
    CardComparison,
    explanation_of,
    involves_queen,
    plain_theme,
    theme_explained,
)

PUZZLE_FILE = Path(__file__).parent.parent / "hearts" / "features" / "puzzles" / "puzzles.txt"
QUOTAS = {Difficulty.EASY: 50, Difficulty.MEDIUM: 85, Difficulty.HARD: 90}  # For each theme.
# A rule of thumb finds the way to a moon, or plays to the score, only by accident.
NEVER_EASY = (PuzzleTheme.SHOOTING, PuzzleTheme.SCORE)
MAX_RIGHT_SHARE = 0.5  # Of the legal cards, so that a guess usually fails.
MIN_OPTIONS = 3  # Unless the puzzle is hard.
MAX_SAME_REASON_SHARE = 0.4  # The most of a quota that may teach one thing.
PASSES_EVERY = 6  # Passes are slow to judge, so only one round in so many offers them.


def is_guessable(candidate: Candidate, answer: Card) -> bool:
    """Return whether there are too few wrong cards for the position to be a puzzle."""
    options = candidate.view.legal - candidate.given
    right = sum(candidate.representative(card) == answer for card in options)
    is_hard = candidate.difficulty(answer) is Difficulty.HARD
    return right > MAX_RIGHT_SHARE * len(options) or (len(options) < MIN_OPTIONS and not is_hard)


def judged(
    candidate: Candidate, answer: Card, comparison: CardComparison
) -> tuple[Puzzle, str] | None:
    """Return the puzzle and its kind of reason, if a long search and the coach bear it out."""
    costs = comparison.confirmed_costs(answer)
    if not costs:
        return None
    draft = candidate.puzzle(PuzzleTheme.FOLLOWING, answer, costs)
    why = explanation_of(draft)
    theme = theme_explained(draft, why)
    if theme is None or (theme in NEVER_EASY and draft.difficulty is Difficulty.EASY):
        return None
    return replace(draft, theme=theme), why.reasons[0].kind


def rechecked(puzzle: Puzzle) -> Puzzle:
    """Return a puzzle as it is judged today, or retired if it falls short."""
    candidate = Candidate.at(puzzle.position)
    answer, *others = {candidate.representative(card) for card in puzzle.answers}
    if not others and not is_guessable(candidate, answer):
        cards, rng = list(candidate.chances), Random(puzzle.code)
        comparison = CardComparison(candidate.view, candidate.given, cards, rng)
        if found := judged(candidate, answer, comparison):
            return found[0]
    return retired(puzzle)


def retired(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle as retired. It leaves a theme that its explanation would not be about."""
    theme = puzzle.theme
    if theme in THEME_OF_CAUSE.values():
        theme = THEME_OF_CAUSE.get(explanation_of(puzzle).cause, plain_theme(puzzle.position.view))
    return replace(puzzle, theme=theme, rating=None)


class Miner:
    """Looks for the kinds of puzzle whose quota is not full, with the cheapest tests first."""

    def __init__(self, puzzles: list[Puzzle], difficulties: list[Difficulty]) -> None:
        self.difficulties = difficulties
        self.keys = {puzzle.key for puzzle in puzzles}
        self.counts = Counter((p.theme, p.difficulty) for p in puzzles if not p.is_retired)
        self.reason_counts: Counter[tuple[PuzzleTheme, Difficulty, str]] = Counter()

    def wants(self, theme: PuzzleTheme, difficulty: Difficulty) -> bool:
        """Return whether there is room for another puzzle of this kind."""
        if theme in NEVER_EASY and difficulty is Difficulty.EASY:
            return False
        has_room = self.counts[theme, difficulty] < QUOTAS[difficulty]
        return has_room and difficulty in self.difficulties

    def puzzles_in_round(self, seed: int, number: int, is_late: bool = False) -> list[Puzzle]:
        """Return a round's puzzles: one at most for a seat, or one would give away another."""
        rng = Random(f"{seed} {number}")
        played = PlayedRound(rng, late_totals(rng) if is_late else NO_TOTALS)
        found = []
        for seat in SEATS:
            candidates = [each for each in played.candidates if each.table[t.TURN] == seat]
            if number % PASSES_EVERY == 0:
                candidates += played.pass_candidates(seat)
            # The policy's doubts come first, since hard puzzles are the rarest.
            for candidate in sorted(candidates, key=lambda each: each.chances[each.favourite]):
                if puzzle := self._puzzle_from(candidate, played, rng):
                    found.append(puzzle)
                    break
        return found

    def _puzzle_from(self, candidate: Candidate, played: PlayedRound, rng: Random) -> Puzzle | None:
        early_card = candidate.favourite_without_totals() if any(played.totals) else None
        theme = likely_theme(candidate, played)

        def would_do(card: Card) -> bool:
            is_wanted = card != early_card and self.wants(theme, candidate.difficulty(card))
            return is_wanted and not is_guessable(candidate, card)

        if not any(map(would_do, plausible_answers(candidate))):
            return None
        comparison = CardComparison(candidate.view, candidate.given, list(candidate.chances), rng)
        answer = comparison.likely_answer()
        if answer is None or not would_do(answer):
            return None
        found = judged(candidate, answer, comparison)
        return found[0] if found and self._accept(*found) else None

    def _accept(self, puzzle: Puzzle, reason: str) -> bool:
        """Count the puzzle and return True, unless there are enough like it."""
        kind = puzzle.theme, puzzle.difficulty
        most_alike = MAX_SAME_REASON_SHARE * QUOTAS[puzzle.difficulty]
        is_stale = self.reason_counts[*kind, reason] >= most_alike or puzzle.key in self.keys
        if is_stale or not self.wants(*kind):
            return False
        self.keys.add(puzzle.key)
        self.counts[kind] += 1
        self.reason_counts[*kind, reason] += 1
        return True


def plausible_answers(candidate: Candidate) -> list[Card]:
    """Return the cards to which the policy gives some chance. Any other is very seldom right."""
    return [card for card, chance in candidate.chances.items() if chance > 1 - OBVIOUS_CHANCE]


def likely_theme(candidate: Candidate, played: PlayedRound) -> PuzzleTheme:
    """Guess a position's theme without any search, from how its round went."""
    if candidate.is_pass:
        return PuzzleTheme.PASSING
    if any(played.totals):
        return PuzzleTheme.SCORE
    if played.moon_seat is not None:
        is_own = played.moon_seat == candidate.table[t.TURN]
        return PuzzleTheme.SHOOTING if is_own else PuzzleTheme.MOONS
    if involves_queen(candidate.view, set(list(candidate.chances)[:2])):
        return PuzzleTheme.QUEEN
    return plain_theme(candidate.view)


def write(path: Path, puzzles: list[Puzzle]) -> None:
    """Write the puzzles to a file."""
    path.write_text("".join(f"{puzzle.line}\n" for puzzle in puzzles))


def main() -> None:
    """Add to the puzzle file as puzzles are found, or judge again those that are in it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="use a new one for each run")
    parser.add_argument("--rounds", type=int, default=3000, help="how many to look through")
    parser.add_argument("--late-every", type=int, default=3, help="rounds, one is near the limit")
    parser.add_argument("--only", type=Difficulty, nargs="+", default=list(Difficulty))
    parser.add_argument("--recheck", action="store_true", help="retire those that fall short")
    parser.add_argument("--file", type=Path, default=PUZZLE_FILE)
    options = parser.parse_args()
    use_compiled_search()
    puzzles = [Puzzle.parse(line) for line in options.file.read_text().splitlines()]
    if options.recheck:
        write(options.file, [rechecked(puzzle) for puzzle in puzzles])
        return
    miner = Miner(puzzles, options.only)
    for number in range(options.rounds):
        is_late = (number + 1) % options.late_every == 0
        if found := miner.puzzles_in_round(options.seed, number, is_late):
            puzzles += found
            write(options.file, puzzles)
            print(f"round {number}: {miner.counts.total()} puzzles on offer", flush=True)


if __name__ == "__main__":
    main()
