"""The marks that the player's moves were given, and the help that they took with each."""

import re
from functools import lru_cache
from typing import NamedTuple

from hearts.coach.grades import Mark, accuracy_of, moves_made
from hearts.coach.themes import Theme
from hearts.engine.fields import Json, require
from hearts.engine.round import Round
from hearts.engine.scoring import MOON_POINTS
from hearts.player.damage import Damage
from hearts.player.game import PLAYER
from hearts.player.packing import cards_in, letters

# A mark is "-" for no choice, or tenths of a point, then ":", a theme and any better cards.
# Where a hand's points are not Classic's, "*" and those points follow.
# After the marks come the hinted moves and the undone ones, one of `_MOVE_DIGITS` for each.
_MOVE_DIGITS = "0123456789abcdefgh"
MARKS = (
    r"(?:(?:-|\d{1,5}(?::[0-5][a-zA-Z]{0,3}(?:\*[1-9]\d{1,2})?)?) ){0,18}"
    r"/[\da-h]{0,18}/[\da-h]{0,18}"
)
UNMARKED = "//"
# A saved mark gives its theme's place in this list.
SAVED_THEMES = (
    Theme.PASSING,
    Theme.LEADING,
    Theme.QUEEN,
    Theme.MOONS,
    Theme.ENDINGS,
    Theme.FOLLOWING,
)

MarksByGame = dict[str, tuple[str, ...]]  # By a game's id, each round's marks as text.


class HandMarks(NamedTuple):
    """The marks of the player's moves in one hand, and which moves had a hint or an undo."""

    marks: tuple[Mark, ...] = ()  # For the moves judged so far, in order.
    hinted: frozenset[int] = frozenset()
    undone: frozenset[int] = frozenset()

    @property
    def helped(self) -> bool:
        """Whether any move had a hint or an undo."""
        return bool(self.hinted or self.undone)

    @property
    def accuracy(self) -> int:
        """The hand's accuracy, from 0 to 100."""
        return accuracy_of(self.marks)

    def complete(self, played: Round) -> bool:
        """Return whether the round is over and all of the player's moves are marked."""
        return played.over and len(self.marks) >= moves_made(played, PLAYER)

    def text(self) -> str:
        """Return the marks as they are saved."""
        marks = "".join(f"{_mark_text(mark)} " for mark in self.marks)
        return f"{marks}/{_moves_text(self.hinted)}/{_moves_text(self.undone)}"


@lru_cache(256)
def hand_marks(text: str) -> HandMarks:
    """Read one hand's marks from their saved text."""
    marks, hinted, undone = text.split("/")
    return HandMarks(
        tuple(map(_read_mark, marks.split())), _read_moves(hinted), _read_moves(undone)
    )


def marks_at(texts: tuple[str, ...], index: int) -> HandMarks:
    """Return the marks of a game's hand by its index, which are empty if it has none yet."""
    return hand_marks(texts[index] if index < len(texts) else UNMARKED)


def with_marks(
    marks_by_game: MarksByGame, game_id: str, index: int, marks: HandMarks
) -> MarksByGame:
    """Return the marks_by_game with the marks of one hand of a game replaced."""
    texts = marks_by_game.get(game_id, ())
    texts += (UNMARKED,) * (index - len(texts))
    return marks_by_game | {game_id: (*texts[:index], marks.text(), *texts[index + 1 :])}


def _moves_text(moves: frozenset[int]) -> str:
    return "".join(_MOVE_DIGITS[move] for move in sorted(moves))


def _read_moves(text: str) -> frozenset[int]:
    return frozenset(int(digit, len(_MOVE_DIGITS)) for digit in text)


def _mark_text(mark: Mark) -> str:
    if mark.cost is None:
        return "-"
    text = str(round(10 * mark.cost))
    if mark.theme:
        text += f":{SAVED_THEMES.index(mark.theme)}{letters(sorted(mark.better))}"
    if mark.stakes != MOON_POINTS:
        text += f"*{mark.stakes}"
    return text


def _read_mark(text: str) -> Mark:
    if text == "-":
        return Mark()
    text, _, stakes = text.partition("*")
    tenths, _, about = text.partition(":")
    theme = SAVED_THEMES[int(about[0])] if about else None
    return Mark(int(tenths) / 10, theme, frozenset(cards_in(about[1:])), int(stakes or MOON_POINTS))


def write_marks_by_game(marks_by_game: MarksByGame) -> Json:
    """Return the marks of all games as JSON."""
    return {"games": {game_id: list(texts) for game_id, texts in marks_by_game.items()}}


def read_marks_by_game(data: Json, damage: Damage) -> MarksByGame:
    """Read the marks. A round whose marks are damaged is left unmarked, to be graded again."""

    def read_round(game_id: str, text: object) -> str:
        if isinstance(text, str) and re.fullmatch(MARKS, text):
            return text
        damage.keep("games", {game_id: text})
        return UNMARKED

    def read_game(game_id: str, texts: list[object]) -> tuple[str, ...]:
        require(isinstance(texts, list), "games")
        return tuple(read_round(game_id, text) for text in texts)

    return damage.mapping(data, "games", read_game)


def combine_marks_by_game(current: MarksByGame, found: MarksByGame) -> MarksByGame:
    """Return the current marks, and the found ones for any other games."""
    return found | current
