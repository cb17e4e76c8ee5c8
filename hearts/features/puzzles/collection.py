"""The puzzles that ship with the game, one to a line of `puzzles.txt`."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cache, cached_property
from pkgutil import get_data
from zlib import crc32

from hearts.engine.cards import NO_CARDS, Card, Cards
from hearts.links.position import Position, read_code
from hearts.player.puzzle_record import Difficulty

STAR = "*"
RETIRED = "retired"  # Written in the place of a rating.


class PuzzleTheme(StrEnum):
    """What a puzzle is about, in the order in which the themes take turns.

    The first six have the names of the coach's themes, so that Progress can open them.
    """

    QUEEN = auto()
    FOLLOWING = auto()
    LEADING = auto()
    PASSING = auto()
    ENDINGS = auto()
    MOONS = auto()  # Stopping a rival's.
    SHOOTING = auto()  # Making one's own.
    SCORE = auto()


@dataclass(frozen=True)
class Puzzle:
    """A built-in puzzle: a position, and what each card that can be chosen in it costs."""

    theme: PuzzleTheme
    difficulty: Difficulty
    rating: int | None  # None if the puzzle is retired.
    totals: tuple[int, ...]  # Clockwise from the player.
    code: str
    # The cost of each of `options`, between commas. A right card has 0, or STAR if it is `answer`.
    costs: str

    @staticmethod
    def parse(line: str) -> "Puzzle":
        """Return the puzzle on a line of `puzzles.txt`. Its position is read only when needed."""
        theme, difficulty, rating, totals, code, costs = line.split()
        return Puzzle(
            PuzzleTheme(theme),
            Difficulty(difficulty),
            None if rating == RETIRED else int(rating),
            tuple(map(int, totals.split(","))),
            code,
            costs,
        )

    @property
    def line(self) -> str:
        """The puzzle as a line of `puzzles.txt`."""
        rating = RETIRED if self.is_retired else self.rating
        totals = ",".join(map(str, self.totals))
        return f"{self.theme} {self.difficulty} {rating} {totals} {self.code} {self.costs}"

    @property
    def is_retired(self) -> bool:
        """Whether it is kept only for the players who have already met it."""
        return self.rating is None

    @cached_property
    def key(self) -> str:
        """The puzzle's id in the saved record, which does not depend on its place in the file."""
        return f"{crc32(self.code.encode()):08x}"

    @cached_property
    def position(self) -> Position:
        """The position to solve."""
        return replace(read_code(self.code), totals=self.totals)

    @property
    def given(self) -> Cards:
        """The two cards already chosen in a passing puzzle. Empty in any other puzzle."""
        return self.position.passed if self.position.view.passing else NO_CARDS

    @property
    def options(self) -> list[Card]:
        """The cards that the player can choose from, in order."""
        return sorted(self.position.view.legal - self.given)

    @cached_property
    def cost_by_card(self) -> dict[Card, float]:
        """The cost of each option, in points."""
        costs = map(float, self.costs.replace(STAR, "0").split(","))
        return dict(zip(self.options, costs, strict=True))

    @property
    def answer(self) -> Card:
        """The right card that is shown to a player who answers wrongly."""
        return self.options[self.costs.split(",").index(STAR)]

    @property
    def answers(self) -> Cards:
        """All the right cards. They are equivalent, unless the puzzle is retired."""
        return frozenset(card for card, cost in self.cost_by_card.items() if not cost)

    @property
    def best_wrong_card(self) -> Card:
        """The wrong card that costs least, against which the answer is explained."""
        return min((cost, card) for card, cost in self.cost_by_card.items() if cost)[1]


@cache
def built_in_puzzles() -> tuple[Puzzle, ...]:
    """Return the puzzles in `puzzles.txt`, the retired ones included."""
    text = (get_data("hearts.features.puzzles", "puzzles.txt") or b"").decode()
    return tuple(map(Puzzle.parse, text.splitlines()))
