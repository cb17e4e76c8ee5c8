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
    theme: str
    difficulty: Difficulty
    code: str
    costs: (
        str  # Whole points for each of `options`, between commas. 0 is right, and so is the star.
    )

    @staticmethod
    def parse(line: str) -> "Puzzle":
        theme, difficulty, code, costs = line.split()
        return Puzzle(theme, Difficulty(difficulty), code, costs)

    @property
    def line(self) -> str:
        return f"{self.theme} {self.difficulty} {self.code} {self.costs}"

    @cached_property
    def key(self) -> str:
        """Names it in the saved progress, wherever it stands in the file."""
        return f"{crc32(self.code.encode()):08x}"

    @cached_property
    def position(self) -> Position:
        return read_code(self.code)

    @property
    def picked(self) -> Cards:
        """Of a pass, the two cards that are given: the puzzle is the third."""
        return self.position.passed if self.position.view.passing else NO_CARDS

    @property
    def options(self) -> list[Card]:
        return sorted(self.position.view.legal - self.picked)

    @cached_property
    def figures(self) -> dict[Card, int]:
        costs = map(int, self.costs.replace(STAR, "0").split(","))
        return dict(zip(self.options, costs, strict=True))

    @property
    def answer(self) -> Card:
        """The right card that is named to a player who missed them all."""
        return self.options[self.costs.split(",").index(STAR)]

    @property
    def answers(self) -> Cards:
        return frozenset(card for card, cost in self.figures.items() if not cost)

    def advice(self, answer: Card) -> Advice:
        """The figures as the coach takes them, to explain one of the answers."""
        estimates = {
            self.picked | {card}: Estimate(cost, cost, 0.0) for card, cost in self.figures.items()
        }
        return Advice(self.picked | {answer}, estimates)


@cache
def shipped() -> tuple[Puzzle, ...]:
    text = (get_data("hearts.features.puzzles", "puzzles.txt") or b"").decode()
    return tuple(map(Puzzle.parse, text.splitlines()))
