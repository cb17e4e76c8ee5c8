"""Names every feature, and finds the one that a message is for.

A message belongs to the feature whose folder defines it. The core's requests, such as opening a
screen or following a link, go to the feature that is listed for them here.
"""

from importlib import import_module
from typing import Any, Protocol

from hearts.links.model import (
    DailyLink,
    DealLink,
    InvitationLink,
    LessonLink,
    PositionLink,
    ProgressLink,
)
from hearts.ui import messages as m
from hearts.ui.state import State, Step

_PLAY_REQUESTS = (m.StartGame, m.ResumeOwnGame)
# Each feature's folder, with the screens that it opens and the links and requests that it takes.
FEATURES: dict[str, tuple[str | type, ...]] = {
    "play": (DealLink, DailyLink, m.PlayDaily, m.ShareDaily, *_PLAY_REQUESTS),
    "analysis": ("analyse", PositionLink),
    "calendar": ("calendar",),
    "course": ("learn", "rules_card", LessonLink, m.LearnTheme, m.StartFirstLesson),
    "friends": ("friends", InvitationLink),
    "home": ("home", "house_rules"),
    "learn": ("guides", "keys", "credits", m.OpenGuide),
    "progress": ("progress", "history", "statistics", "achievements", "past_match"),
    "puzzles": ("puzzles",),
    "review": (m.ReviewHand, m.ReviewMistake, m.OpenReview, m.WatchMaster),
    "saves": ("saves", "move", ProgressLink, m.FileChosen),
    "scores": ("scores", "so_far", "rules"),
    "settings": ("settings",),
    "sharing": ("deals",),
}
AT_START_UP = "play"  # All the others are downloaded after it.

_FEATURE_FOR = {entrance: name for name, entrances in FEATURES.items() for entrance in entrances}
_PACKAGE = "hearts.features."


class Feature(Protocol):
    """A feature's `update.py`."""

    def update(self, state: State, message: Any) -> Step:
        """Handle one of the feature's messages."""


def feature_for(message: m.Message) -> str | None:
    """Return the name of the feature that handles a message, or None if no feature does."""
    if isinstance(message, m.Open):
        return _FEATURE_FOR.get(message.screen)
    if isinstance(message, m.FollowLink):
        return _FEATURE_FOR.get(type(message.link))
    module = type(message).__module__
    if module.startswith(_PACKAGE):
        return module.removeprefix(_PACKAGE).partition(".")[0]
    return _FEATURE_FOR.get(type(message))


def load(name: str) -> Feature:
    """Return a feature, importing it the first time."""
    return import_module(f"{_PACKAGE}{name}.update")
