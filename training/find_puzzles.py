"""Finds the game's puzzles in seeded rounds: python -m training.find_puzzles"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import exp
from pathlib import Path
from random import Random

from hearts.coach.reasons import OWN_MOON_THRESHOLD, RIVAL_MOON_THRESHOLD

from hearts.ai import beginner, policy
from hearts.ai.advice import finish
from hearts.ai.position import after, cards_of, representative_card, table_of
from hearts.ai.search import advise
from hearts.ai.search_settings import Search
from hearts.cli.compiled_search import use_compiled_search
from hearts.coach.hints import NUMERIC_REASONS, explain_advice
from hearts.coach.themes import Theme, theme_of
from hearts.engine.cards import DECK, NO_CARDS, Card, Cards
from hearts.engine.deal import shuffled_deal
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC
from hearts.engine.view import View
from hearts.features.puzzles.collection import STAR, Puzzle
from hearts.links.position import Position
from hearts.player.puzzle_record import Difficulty
from training.puzzle_judges import CardComparison

PUZZLE_FILE = Path(__file__).parent.parent / "hearts" / "features" / "puzzles" / "puzzles.txt"
OBVIOUS_CHANCE = 0.9  # The policy's chance of a right card, below which a puzzle is hard.
MAX_RIGHT_SHARE = 0.5  # Of the legal cards, so that a guess usually fails.
MAX_SAME_REASON_SHARE = 0.4  # The most of a theme and difficulty that may teach one thing.


class PuzzleCandidate:
    """A candidate position for a puzzle, with the policy's and the beginner's choices in it."""

    def __init__(self, view: View, picked: Cards = NO_CARDS) -> None:
        self.view, self.picked, self.table = view, picked, table_of(view)
        for card in picked:
            self.table = after(self.table, int(card))
        self.chances = {DECK[c]: exp(log) for c, log in policy.log_chances(self.table).items()}
        self.beginner_cards = {
            self.representative_card(card) for card in beginner.choose(view) - picked
        }

    def representative_card(self, card: Card) -> Card:
        """Return the card that represents this one and its equivalents in the search."""
        return DECK[representative_card(self.table, card)]

    def category(self, answers: list[Card]) -> tuple[Theme, Difficulty]:
        """Return the puzzle's theme and difficulty, given its answers, the explained one first."""
        wrong = [card for card in self.chances if card not in answers]
        tempting = max(wrong, key=self.beginner_cards.__contains__)
        theme = theme_of(self.view, self.picked | {answers[0]}, self.picked | {tempting})
        if self.beginner_cards.intersection(answers):
            return theme, Difficulty.EASY
        obvious = sum(self.chances[card] for card in answers) >= OBVIOUS_CHANCE
        return theme, Difficulty.MEDIUM if obvious else Difficulty.HARD

    def puzzle(self, costs: dict[Card, float], starred: Card | None = None) -> Puzzle:
        """Return this position as a puzzle with these costs."""
        position = Position.of(self.view)
        code = (replace(position, passed=self.picked) if self.picked else position).code
        figures = (
            STAR if card == starred else str(round(costs[self.representative_card(card)]))
            for card in sorted(self.view.legal - self.picked)
        )
        answers = [card for card in self.chances if not costs[card]]
        return Puzzle(*self.category(answers), code, ",".join(figures))


def candidates_in_round(rng: Random) -> Iterator[PuzzleCandidate]:
    """Yield the candidate positions of one Classic round, with cards sampled from the policy."""
    current = Round.start(shuffled_deal(rng), rng.choice(sorted(CLASSIC.cycle)))
    while current.passing:
        view = current.view(current.turn)
        cards = cards_of(next(iter(policy.likely_passes(table_of(view), 2))))
        yield from (PuzzleCandidate(view, cards - {card}) for card in sorted(cards))
        current = current.pass_cards(view.seat, cards)
    while not current.over:
        card = min(current.legal)
        if len(current.legal) > 1:
            choice = PuzzleCandidate(current.view(current.turn))
            (card,) = rng.choices(list(choice.chances), list(choice.chances.values()))
            if len(choice.chances) > 1:
                yield choice
        current = current.play(card)


class PuzzleCollection:
    """The puzzles found so far, with a quota for each theme and difficulty."""

    def __init__(self, each: int, search: Search) -> None:
        self.each, self.search = each, search
        self.puzzles: list[Puzzle] = []
        self.counts: Counter[tuple[Theme, Difficulty]] = Counter()
        self.reason_counts: Counter[tuple[Theme, Difficulty, str]] = Counter()

    @property
    def full(self) -> bool:
        """Whether every theme and difficulty has its quota of puzzles."""
        return len(self.puzzles) == self.each * len(Theme) * len(Difficulty)

    def consider(self, choice: PuzzleCandidate, rng: Random) -> bool:
        """Add the position if it makes a good puzzle, and return whether it did.

        The cheap tests come first, and the long search last.
        """
        if self.count_similar(choice) >= self.each:
            return False
        trial = CardComparison(choice.view, choice.picked, list(choice.chances), self.search, rng)
        if not (answers := trial.likely_answers()):
            return False
        draft = choice.puzzle({card: 0.0 if card in answers else 1.0 for card in choice.chances})
        category, guessable = choice.category(answers), len(draft.answers) / len(draft.options)
        if guessable > MAX_RIGHT_SHARE or self.counts[category] >= self.each:
            return False
        if not (taught := self._explained_answer(draft)):
            return False
        answer, reason = taught
        stale = self.reason_counts[*category, reason] >= MAX_SAME_REASON_SHARE * self.each
        if stale or not (costs := trial.confirmed_costs(answers)):
            return False
        self.counts[category] += 1
        self.reason_counts[*category, reason] += 1
        self.puzzles.append(choice.puzzle(costs, answer))
        return True

    def count_similar(self, choice: PuzzleCandidate) -> int:
        """Count the puzzles found so far with this position's likely theme and difficulty."""
        return self.counts[choice.category([next(iter(choice.chances))])]

    def _explained_answer(self, puzzle: Puzzle) -> tuple[Card, str] | None:
        """Return the hint's card and kind of reason, if the card is right and has a reason."""
        view = puzzle.position.view
        hinted = finish(advise(view, self.search)).choice - puzzle.given
        if len(hinted) > 1 or not hinted <= puzzle.answers:
            return None
        hint = finish(explain_advice(view, puzzle.advice(min(hinted))))
        # A rule of thumb finds the way to a moon only by accident.
        too_deep = (
            puzzle.difficulty is Difficulty.EASY and hint.outlook.own_moon >= OWN_MOON_THRESHOLD
        )
        no_moon = puzzle.theme == Theme.MOONS and hint.outlook.rival_moon < RIVAL_MOON_THRESHOLD
        kind = hint.reasons[0].kind
        return None if too_deep or no_moon or kind in NUMERIC_REASONS else (min(hinted), kind)


def main() -> None:
    """Search seeded rounds for puzzles, and write them to the puzzle file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=24, help="puzzles of a theme and difficulty")
    parser.add_argument("--rounds", type=int, default=3000, help="the most to look through")
    parser.add_argument("--search", type=json.loads, default={}, help="JSON of settings to change")
    parser.add_argument("--out", type=Path, default=PUZZLE_FILE)
    options = parser.parse_args()
    use_compiled_search()
    found = PuzzleCollection(options.each, Search(**options.search))
    for number in range(options.rounds):
        choices = list(candidates_in_round(rng := Random(f"{options.seed} {number}")))
        rng.shuffle(choices)
        choices.sort(key=found.count_similar)
        # One from a round at most, or one puzzle would give away another.
        if any(found.consider(choice, rng) for choice in choices):
            options.out.write_text("".join(f"{puzzle.line}\n" for puzzle in found.puzzles))
            print(f"round {number}: {len(found.puzzles)} puzzles", flush=True)
        if found.full:
            break


if __name__ == "__main__":
    main()
