"""How the player has been playing: their latest graded hands, and what they have achieved."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from hearts.coach.grades import plays_like
from hearts.coach.themes import Theme
from hearts.engine.fields import Json, read_field
from hearts.player.damage import Damage
from hearts.player.move_grades import SAVED_THEMES, HandMarks

MAX_HANDS = 200
RECENT, FEWEST = 20, 5  # Hands without help that the level is judged by: at most, and at least.
_LINE = re.compile(r"[\w.]{1,40};(?:100|\d\d?);[01](?:;\d{1,7}){6}")


class GradedHand(NamedTuple):
    key: str  # The game's id and the round's index.
    accuracy: int
    helped: bool
    losses: dict[Theme, float]


def hand_key(game_id: str, index: int) -> str:
    return f"{game_id}.{index}"


@dataclass(frozen=True)
class RecentAccuracy:
    lines: tuple[str, ...] = ()  # A hand each, the latest last.
    achieved: dict[str, str] = field(default_factory=dict)  # Each with the hand that earned it.

    @cached_property
    def hands(self) -> list[GradedHand]:
        return list(map(_read_hand, self.lines))

    @cached_property
    def recent(self) -> list[GradedHand]:
        unaided = [line for line in self.lines if line.split(";")[2] == "0"]
        return list(map(_read_hand, unaided[-RECENT:]))

    @property
    def accuracy(self) -> int | None:
        each = [hand.accuracy for hand in self.recent]
        return round(sum(each) / len(each)) if len(each) >= FEWEST else None

    @property
    def level(self) -> str | None:
        return None if self.accuracy is None else plays_like(self.accuracy)

    def plus(self, key: str, marks: HandMarks) -> "RecentAccuracy":
        """Hands stay in the order of play, though they may be graded late, or again."""
        lost = (sum(m.size for m in marks.marks if m.theme is theme) for theme in SAVED_THEMES)
        numbers = (marks.accuracy, int(marks.helped), *(round(10 * points) for points in lost))
        lines = [line for line in self.lines if not line.startswith(f"{key};")]
        game_id, _, index = key.partition(".")
        following = hand_key(game_id, int(index) + 1) + ";"
        at = next((at for at, line in enumerate(lines) if line.startswith(following)), len(lines))
        lines.insert(at, ";".join([key, *map(str, numbers)]))
        return replace(self, lines=tuple(lines[-MAX_HANDS:]))


def _read_hand(line: str) -> GradedHand:
    key, accuracy, helped, *tenths = line.split(";")
    losses = {theme: int(lost) / 10 for theme, lost in zip(SAVED_THEMES, tenths, strict=True)}
    return GradedHand(key, int(accuracy), helped == "1", losses)


def write_recent_accuracy(form: RecentAccuracy) -> Json:
    return {"hands": list(form.lines), "achieved": form.achieved}


def read_recent_accuracy(data: Json, damage: Damage) -> RecentAccuracy:
    """Read the graded hands and the achievements, keeping any whose name is unknown."""
    lines = damage.lines(data, "hands", _LINE.fullmatch)
    achieved = damage.mapping(
        data, "achieved", lambda name, key: read_field({name: key}, name, str)
    )
    return RecentAccuracy(tuple(lines), achieved)


def combine_recent_accuracy(current: RecentAccuracy, found: RecentAccuracy) -> RecentAccuracy:
    lines = {line.partition(";")[0]: line for line in (*found.lines, *current.lines)}
    return RecentAccuracy(tuple(lines.values())[-MAX_HANDS:], found.achieved | current.achieved)
