"""The player's preferences."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum

from hearts.ai.levels import DEFAULT_LEVEL, LEVELS, Level
from hearts.app.cast import FACES
from hearts.app.texts import CATALOGUES
from hearts.engine.cards import Card, Cards
from hearts.engine.fields import Json, read_field, read_list, require
from hearts.engine.rules import CLASSIC, Rules
from hearts.engine.variant import MOST_PLAYERS, STANDARD

LANGUAGES = tuple(CATALOGUES)
MOST_NAME_LENGTH = 40


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


CHOICES = {
    "language": ("auto", *LANGUAGES),
    "pace": tuple(pace.value for pace in Pace),
    "deck": ("large", "large-four", "standard", "standard-four"),
    "felt": ("green", "blue", "wine", "slate"),
    "theme": ("auto", "light", "dark"),
    "sort": ("rising", "falling", "hearts-first"),
    "level": LEVELS,
    "face": FACES,
    "suits": ("auto", "CDSH", "HSDC", "SHCD", "DCHS", "CDHS", "SHDC"),
    "moon_warning": ("auto", "on", "off"),
}


@dataclass(frozen=True)
class Settings:
    language: str = "auto"
    pace: str = "normal"
    deck: str = "large"
    felt: str = "green"
    theme: str = "auto"
    sort: str = "rising"
    sound: bool = True
    play_forced: bool = False
    single_tap: bool = False
    shortcuts: bool = True
    tracker: bool = False
    guide_offered: bool = False
    names: tuple[str, ...] = ("", "", "", "")  # Empty means the language's own name for the seat.
    level: str = DEFAULT_LEVEL.value  # With `rules`, what the new-game dialog last started.
    rules: Rules = CLASSIC
    face: str = FACES[0]
    suits: str = "auto"  # From left to right; "auto" goes by `sort`.
    running_points: bool = True
    moon_warning: str = "auto"
    check_play: bool = False

    def warns_of_moons(self, level: str) -> bool:
        gentle = level in (Level.BEGINNER, Level.CASUAL)
        return gentle if self.moon_warning == "auto" else self.moon_warning == "on"

    def renamed(self, seat: int, name: str) -> "Settings":
        """A fifth name is kept only while there is one, so that Classic's settings have four."""
        names = (*self.names[:seat], clean_name(name), *self.names[seat + 1 :])
        return replace(self, names=names if names[-1] else names[: STANDARD.players])


def suit_order(order: str, suits: str = "auto") -> str:
    return suits if suits != "auto" else "HSDC" if order == "hearts-first" else "CDSH"


def in_order(cards: Cards, order: str, suits: str = "auto") -> list[Card]:
    """A hand as it is shown."""
    suits = suit_order(order, suits)
    sign = -1 if order == "falling" else 1
    return sorted(cards, key=lambda card: (suits.index(card.suit.letter), sign * card.rank))


def clean_name(name: str) -> str:
    """One line of bounded length, without controls or marks that would reorder a sentence."""
    joiners = "\u200c\u200d"  # Persian and emoji need these.
    kept = (char for char in " ".join(name.split()) if char.isprintable() or char in joiners)
    return "".join(kept)[:MOST_NAME_LENGTH].strip()


def write_settings(settings: Settings) -> Json:
    return vars(settings) | {"names": list(settings.names), "rules": settings.rules.changes()}


def read_settings(data: object) -> Settings:
    """A setting that is absent takes its default, so that adding one needs no new format."""
    require(isinstance(data, dict), "settings")
    values: Json = {
        field.name: read_field(data, field.name, type(field.default), field.default)
        for field in fields(Settings)
        if isinstance(field.default, str | bool)
    }
    for name, choices in CHOICES.items():
        require(values[name] in choices, name)
    names = tuple(map(clean_name, read_list(data, "names", str)))
    require(STANDARD.players <= len(names) <= MOST_PLAYERS, "names")
    return Settings(
        **values, names=names, rules=Rules.from_changes(read_field(data, "rules", dict))
    )
