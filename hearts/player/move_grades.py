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
# After the marks come the hinted moves and the undone ones, one of `_MOVES` for each.
_MOVES = "0123456789abcdefgh"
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

Ledger = dict[str, tuple[str, ...]]  # By a game's id, each round's marks as text.


class HandMarks(NamedTuple):
    marks: tuple[Mark, ...] = ()  # For the moves judged so far, in order.
    hinted: frozenset[int] = frozenset()
    undone: frozenset[int] = frozenset()

    @property
    def helped(self) -> bool:
        return bool(self.hinted or self.undone)

    @property
    def accuracy(self) -> int:
        return accuracy_of(self.marks)

    def complete(self, played: Round) -> bool:
        return played.over and len(self.marks) >= moves_made(played, PLAYER)

    def text(self) -> str:
        helped = ("".join(_MOVES[n] for n in sorted(each)) for each in (self.hinted, self.undone))
        return "/".join(["".join(f"{_mark_text(mark)} " for mark in self.marks), *helped])


@lru_cache(256)
def hand_marks(text: str) -> HandMarks:
    marks, *helped = text.split("/")
    hinted, undone = (frozenset(int(digit, len(_MOVES)) for digit in each) for each in helped)
    return HandMarks(tuple(map(_read_mark, marks.split())), hinted, undone)


def marks_at(texts: tuple[str, ...], index: int) -> HandMarks:
    return hand_marks(texts[index] if index < len(texts) else UNMARKED)


def with_marks(ledger: Ledger, game_id: str, index: int, marks: HandMarks) -> Ledger:
    texts = ledger.get(game_id, ())
    texts += (UNMARKED,) * (index - len(texts))
    return ledger | {game_id: (*texts[:index], marks.text(), *texts[index + 1 :])}


def _mark_text(mark: Mark) -> str:
    if mark.cost is None:
        return "-"
    about = f":{SAVED_THEMES.index(mark.theme)}{letters(sorted(mark.better))}" if mark.theme else ""
    return f"{round(10 * mark.cost)}{about}" + f"*{mark.stakes}" * (mark.stakes != MOON_POINTS)


def _read_mark(text: str) -> Mark:
    if text == "-":
        return Mark()
    text, _, stakes = text.partition("*")
    tenths, _, about = text.partition(":")
    theme = SAVED_THEMES[int(about[0])] if about else None
    return Mark(int(tenths) / 10, theme, frozenset(cards_in(about[1:])), int(stakes or MOON_POINTS))


def write_ledger(ledger: Ledger) -> Json:
    return {"games": {game_id: list(texts) for game_id, texts in ledger.items()}}


def read_ledger(data: Json, damage: Damage) -> Ledger:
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


def combine_ledgers(current: Ledger, found: Ledger) -> Ledger:
    return found | current
