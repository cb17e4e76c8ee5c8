"""The puzzles that ship with the game, one to a line: theme, difficulty, position and costs."""

from dataclasses import dataclass
from functools import cache, cached_property
from pkgutil import get_data
from zlib import crc32

from hearts.ai.advice import Advice, Estimate
from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.links.position import Position, read_code
from hearts.player.puzzle_record import Difficulty

STAR = "*"


@dataclass(frozen=True)
class Puzzle:
    """A built-in puzzle: a position, and what each card that can be chosen in it costs."""

    theme: str
    difficulty: Difficulty
    code: str
    # The cost of each of `options`, between commas. A right card has 0, or STAR if it is `answer`.
    costs: str

    @staticmethod
    def parse(line: str) -> "Puzzle":
        """Return the puzzle that a line of `puzzles.txt` describes."""
        theme, difficulty, code, costs = line.split()
        return Puzzle(theme, Difficulty(difficulty), code, costs)

    @property
    def line(self) -> str:
        """The puzzle as a line of `puzzles.txt`."""
        return f"{self.theme} {self.difficulty} {self.code} {self.costs}"

    @cached_property
    def key(self) -> str:
        """The puzzle's id in the saved record, which does not depend on its place in the file."""
        return f"{crc32(self.code.encode()):08x}"

    @cached_property
    def position(self) -> Position:
        """The position to solve."""
        return read_code(self.code)

    @property
    def given(self) -> Cards:
        """The two cards already chosen in a passing puzzle. Empty in any other puzzle."""
        return self.position.passed if self.position.view.passing else NO_CARDS

    @property
    def options(self) -> list[Card]:
        """The cards that the player can choose from, in order."""
        return sorted(self.position.view.legal - self.given)

    @cached_property
    def cost_by_card(self) -> dict[Card, int]:
        """The cost of each option, in whole points."""
        costs = map(int, self.costs.replace(STAR, "0").split(","))
        return dict(zip(self.options, costs, strict=True))

    @property
    def answer(self) -> Card:
        """The right card that is shown to a player who answers wrongly."""
        return self.options[self.costs.split(",").index(STAR)]

    @property
    def answers(self) -> Cards:
        """All the right cards, which are those that cost nothing."""
        return frozenset(card for card, cost in self.cost_by_card.items() if not cost)

    def advice(self, answer: Card) -> Advice:
        """Return the costs as an `Advice` that chooses `answer`, for the coach to explain."""
        estimates = {
            self.given | {card}: Estimate(cost, cost, 0.0)
            for card, cost in self.cost_by_card.items()
        }
        return Advice(self.given | {answer}, estimates)


@cache
def built_in_puzzles() -> tuple[Puzzle, ...]:
    """Return the puzzles in `puzzles.txt`."""
    text = (get_data("hearts.features.puzzles", "puzzles.txt") or b"").decode()
    return tuple(map(Puzzle.parse, text.splitlines()))
