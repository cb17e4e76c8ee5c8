"""How the player has been playing: their latest graded hands, and what they have achieved."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from hearts.coach.grades import level_for_accuracy
from hearts.coach.themes import Theme
from hearts.engine.fields import Json, read_field
from hearts.player.damage import Damage
from hearts.player.move_grades import SAVED_THEMES, HandMarks

MAX_HANDS = 200
# The player's level is judged by this many hands without help: at most, and at least.
MAX_LEVEL_HANDS = 20
MIN_LEVEL_HANDS = 5
_LINE = re.compile(r"[\w.]{1,40};(?:100|\d\d?);[01](?:;\d{1,7}){6}")


class GradedHand(NamedTuple):
    """One hand's accuracy, and the points that were lost on each theme."""

    key: str  # The game's id and the round's index.
    accuracy: int
    helped: bool
    losses: dict[Theme, float]


def hand_key(game_id: str, index: int) -> str:
    """Return the key that names one hand of a game."""
    return f"{game_id}.{index}"


@dataclass(frozen=True)
class RecentAccuracy:
    """The player's latest graded hands, and their achievements."""

    lines: tuple[str, ...] = ()  # A hand each, the latest last.
    achieved: dict[str, str] = field(default_factory=dict)  # Each with the hand that earned it.

    @cached_property
    def hands(self) -> list[GradedHand]:
        """All the graded hands that are kept, the latest last."""
        return list(map(_read_hand, self.lines))

    @cached_property
    def recent(self) -> list[GradedHand]:
        """The latest hands that were played without help, the latest last."""
        unaided = (hand for hand in map(_read_hand, reversed(self.lines)) if not hand.helped)
        return list(islice(unaided, MAX_LEVEL_HANDS))[::-1]

    @property
    def accuracy(self) -> int | None:
        """The mean accuracy of the recent hands, or None if there are too few."""
        if len(self.recent) < MIN_LEVEL_HANDS:
            return None
        return round(sum(hand.accuracy for hand in self.recent) / len(self.recent))

    @property
    def level(self) -> str | None:
        """The computer level that plays as accurately, or None if there are too few hands."""
        return None if self.accuracy is None else level_for_accuracy(self.accuracy)

    def plus(self, key: str, marks: HandMarks, helped: bool) -> "RecentAccuracy":
        """Return the record with a graded hand added or replaced, in the order of play."""
        lost = (
            sum(mark.size for mark in marks.marks if mark.theme is theme) for theme in SAVED_THEMES
        )
        numbers = (marks.accuracy, int(helped), *(round(10 * points) for points in lost))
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


def write_recent_accuracy(recent: RecentAccuracy) -> Json:
    """Return the graded hands and the achievements as JSON."""
    return {"hands": list(recent.lines), "achieved": recent.achieved}


def read_recent_accuracy(data: Json, damage: Damage) -> RecentAccuracy:
    """Read the graded hands and the achievements, keeping any whose name is unknown."""
    lines = damage.lines(data, "hands", _LINE.fullmatch)
    achieved = damage.mapping(
        data, "achieved", lambda name, key: read_field({name: key}, name, str)
    )
    return RecentAccuracy(tuple(lines), achieved)


def combine_recent_accuracy(current: RecentAccuracy, found: RecentAccuracy) -> RecentAccuracy:
    """Return the graded hands and the achievements of both copies."""
    lines = {line.partition(";")[0]: line for line in (*found.lines, *current.lines)}
    return RecentAccuracy(tuple(lines.values())[-MAX_HANDS:], found.achieved | current.achieved)
