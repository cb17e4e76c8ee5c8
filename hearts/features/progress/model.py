"""The messages of the progress screens, and what they are showing."""

from dataclasses import dataclass
from typing import NamedTuple

from hearts.player.history import History
from hearts.player.lengths import Length
from hearts.player.storage.archive import ArchiveReply
from hearts.ui.messages import Action, Message

TABS = ("progress", "statistics")


class HistoryPage(NamedTuple):
    """One page of the finished matches."""

    matches: History
    number: int  # From 1.
    pages: int
    is_loading: bool
    unavailable: int  # How many archived matches the browser would not give.


class StatisticsChoice(NamedTuple):
    """Which games the statistics are shown for."""

    level: str
    variant_key: str
    length: Length


@dataclass(frozen=True)
class TurnPage(Action, name="more_history", may_repeat=True):
    """Show another page of the history."""

    number: int


@dataclass(frozen=True)
class PageRead(Message):
    """The archive has given its part of a page of the history."""

    number: int
    reply: ArchiveReply | None


@dataclass(frozen=True)
class ReviewPastHand(Action, name="review_past"):
    """Review a hand of the past match on show."""

    hand: int
    step: int | None = None


@dataclass(frozen=True)
class ShowStatistics(Action, name="statistics"):
    """Show the statistics of one level, in one variant, at one length."""

    level: str
    variant_key: str = ""
    length: str = Length.FULL


@dataclass(frozen=True)
class ResetStatistics(Action, name="reset_statistics"):
    """Erase the statistics of every level and game."""

    confirmed: bool = False
