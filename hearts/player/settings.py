"""The player's preferences."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from hearts.ai.levels import DEFAULT_LEVEL, LEVELS, Level
from hearts.engine.cards import Card, Cards
from hearts.engine.fields import Json
from hearts.engine.rules import CLASSIC, Rules
from hearts.engine.variant import MAX_PLAYERS, STANDARD
from hearts.i18n.texts import CATALOGUES
from hearts.links.names import clean_name
from hearts.player.avatars import FACES
from hearts.player.damage import Damage

LANGUAGES = tuple(CATALOGUES)


class Pace(StrEnum):
    """How quickly the computer players move."""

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
    """The player's preferences. `CHOICES` lists the values of those that have a fixed set."""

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
    coaching: bool = True  # Without it, no grade, warning or offer is shown unasked.
    large: bool = False  # Large cards and text.

    def warns_of_moons(self, level: str) -> bool:
        """Return whether to warn of a possible moon against opponents of that level."""
        if self.moon_warning == "auto":
            return level in (Level.BEGINNER, Level.CASUAL)
        return self.moon_warning == "on"

    def renamed(self, seat: int, name: str) -> "Settings":
        """Return the settings with one seat's name changed."""
        names = (*self.names[:seat], clean_name(name), *self.names[seat + 1 :])
        # An empty fifth name is dropped, so that Classic's settings have four.
        return replace(self, names=names if names[-1] else names[: STANDARD.players])


DEFAULT_SUITS = "CDSH"
# Without one of its middle suits, that order would put two of a colour side by side.
ALTERNATING = {"CSH": "CHS", "CDH": "DCH"}


def suit_order(order: str, suits: str = "auto") -> str:
    """Return the suits' letters from left to right, given the `sort` and `suits` settings."""
    if suits != "auto":
        return suits
    return "HSDC" if order == "hearts-first" else DEFAULT_SUITS


def in_order(cards: Cards, order: str, suits: str = "auto") -> list[Card]:
    """Return a hand's cards in the order in which they are shown."""
    suits = suit_order(order, suits)
    if suits == DEFAULT_SUITS:
        held = "".join(suit for suit in suits if any(card.suit.letter == suit for card in cards))
        suits = ALTERNATING.get(held, held)
    sign = -1 if order == "falling" else 1
    return sorted(cards, key=lambda card: (suits.index(card.suit.letter), sign * card.rank))


def write_settings(settings: Settings) -> Json:
    """Return the settings as JSON."""
    return {
        "language": settings.language,
        "pace": settings.pace,
        "deck": settings.deck,
        "felt": settings.felt,
        "theme": settings.theme,
        "sort": settings.sort,
        "sound": settings.sound,
        "play_forced": settings.play_forced,
        "single_tap": settings.single_tap,
        "shortcuts": settings.shortcuts,
        "tracker": settings.tracker,
        "guide_offered": settings.guide_offered,
        "names": list(settings.names),
        "level": settings.level,
        "rules": settings.rules.changes(),
        "face": settings.face,
        "suits": settings.suits,
        "running_points": settings.running_points,
        "moon_warning": settings.moon_warning,
        "check_play": settings.check_play,
        "coaching": settings.coaching,
        "large": settings.large,
    }


DEFAULT_SETTINGS = write_settings(Settings())


def read_settings(data: Json, damage: Damage) -> Settings:
    """Read the settings. One that is absent or damaged takes its default."""

    def read(key: str) -> Any:
        choices = CHOICES.get(key)
        return damage.field(
            data, key, DEFAULT_SETTINGS[key], lambda value: not choices or value in choices
        )

    rules = CLASSIC
    with damage.contained("rules", changes := read("rules")):
        rules = Rules.from_changes(changes)
    return Settings(
        language=read("language"),
        pace=read("pace"),
        deck=read("deck"),
        felt=read("felt"),
        theme=read("theme"),
        sort=read("sort"),
        sound=read("sound"),
        play_forced=read("play_forced"),
        single_tap=read("single_tap"),
        shortcuts=read("shortcuts"),
        tracker=read("tracker"),
        guide_offered=read("guide_offered"),
        names=_read_names(read("names"), damage),
        level=read("level"),
        rules=rules,
        face=read("face"),
        suits=read("suits"),
        running_points=read("running_points"),
        moon_warning=read("moon_warning"),
        check_play=read("check_play"),
        coaching=read("coaching"),
        large=read("large"),
    )


def _read_names(entries: list[object], damage: Damage) -> tuple[str, ...]:
    names = [clean_name(name) if isinstance(name, str) else "" for name in entries[:MAX_PLAYERS]]
    if len(entries) > MAX_PLAYERS or not all(isinstance(name, str) for name in entries):
        damage.keep("names", entries)
    return (*names, *[""] * (STANDARD.players - len(names)))


def combine_settings(current: Settings, found: Settings) -> Settings:
    """Return the current settings, with the found value of each that is at its default."""
    defaults = vars(Settings())
    chosen = {name: value for name, value in vars(current).items() if value != defaults[name]}
    return replace(found, **chosen)
