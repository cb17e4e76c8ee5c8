"""What an address can say: the choices for a visit, and one link."""

from typing import NamedTuple

from hearts.engine.deal import Deal, format_deal
from hearts.engine.errors import MalformedError
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, Direction, Rules
from hearts.links.invitation import Invitation
from hearts.links.position import Position
from hearts.links.rules_text import rules_text

SENDER_LENGTH = 6


class DealLink(NamedTuple):
    """A deal to start a match from."""

    deal: Deal
    direction: Direction = Direction.LEFT
    rules: Rules = CLASSIC
    board: str = ""  # Which one was read, from a PBN file of several boards.
    boards: int = 1

    @property
    def query(self) -> str:
        """Return the link's query, which saved games also hold as their origin."""
        # The deal goes first: it may end in a full stop, which messages drop from a link.
        query = f"deal={format_deal(self.deal).replace(' ', '+')}&pass={self.direction.word}"
        rules = rules_text(self.rules)
        return f"{query}&rules={rules}" if rules else query

    def match(self) -> Match:
        """Return a new match that starts from this deal."""
        return Match.start(self.deal, self.rules, self.direction)


class SharedResult(NamedTuple):
    """A player's result in a daily challenge, as their link tells it."""

    scores: tuple[int, ...]
    accuracy: int | None = None
    helped: bool = False
    name: str = ""
    sender: str = ""  # Tells apart the results of namesakes. Older links have none.

    def is_same_as(self, other: "SharedResult") -> bool:
        """Return whether both are one person's result, perhaps shared before it was graded."""
        if self.sender and other.sender:
            return self.sender == other.sender
        same_grade = self.accuracy == other.accuracy or None in (self.accuracy, other.accuracy)
        same_play = self.scores == other.scores and self.helped == other.helped
        return same_play and same_grade and self.name == other.name


class DailyLink(NamedTuple):
    """A day's challenge, perhaps with the result of whoever sent it."""

    date: str  # Empty for the player's own today.
    result: SharedResult | None = None


class PositionLink(NamedTuple):
    """A position to analyse, whole or partly entered."""

    position: Position


class InvitationLink(NamedTuple):
    """An invitation to a friend's table."""

    invitation: Invitation


class ProgressLink(NamedTuple):
    """A player's progress, on its way to another device."""

    data: bytes  # The JSON of a backup, not yet checked.


class LessonLink(NamedTuple):
    """A lesson of the course."""

    number: int  # From 1, or 0 if the link gives no number.


class ViewLink(NamedTuple):
    """A screen to open, and perhaps a topic in it."""

    name: str
    topic: str = ""


Link = DealLink | DailyLink | PositionLink | InvitationLink | ProgressLink | LessonLink | ViewLink


class LinkError(MalformedError):
    """The reason why a link cannot be read.

    Its kind is "deal", "rules", "daily", "position", "invitation" or "progress".
    """

    def __init__(self, kind: str, reason: str, **details: object) -> None:
        super().__init__(reason, **details)
        self.kind = kind


class Choices(NamedTuple):
    """The settings that an address gives for one visit. An empty one is not given."""

    language: str = ""
    pace: str = ""
    level: str = ""
    rules: Rules | None = None
    relay: str = ""


class Address(NamedTuple):
    """All that the page's address says, and what is wrong with it."""

    choices: Choices = Choices()
    link: Link | None = None
    problem: LinkError | None = None
