"""The rules of a match: the variant, the house rules and the pass directions."""

from dataclasses import dataclass, fields
from enum import IntEnum

from hearts.engine.errors import MalformedError
from hearts.engine.variant import SCORINGS, SEATINGS, STANDARD, VARIANTS, Variant

MIN_LIMIT, MAX_LIMIT = 25, 500


class Direction(IntEnum):
    """The direction in which cards are passed. Saved matches hold these numbers."""

    NONE = 0
    LEFT = 1
    ACROSS = 2  # With four players only.
    RIGHT = 3
    TWO_LEFT = 4  # These two are for five players only.
    TWO_RIGHT = 5

    @staticmethod
    def parse(word: object) -> "Direction":
        """Return the direction with a name such as "left" or "two-right"."""
        for direction in Direction:
            if direction.word == word:
                return direction
        raise MalformedError("direction", text=word)

    @property
    def word(self) -> str:
        """The direction's name in links, saves and the bot protocol."""
        return self.name.lower().replace("_", "-")

    @property
    def steps(self) -> int:
        """How many seats clockwise the passed cards move; negative for anticlockwise."""
        return _STEPS[self]

    def receiver(self, seat: int, variant: Variant = STANDARD) -> int:
        """Return the seat that receives the cards that `seat` passes."""
        return variant.clockwise(seat, self.steps)

    def giver(self, seat: int, variant: Variant = STANDARD) -> int:
        """Return the seat that passes its cards to `seat`."""
        return variant.clockwise(seat, -self.steps)


_STEPS = {
    Direction.NONE: 0,
    Direction.LEFT: 1,
    Direction.ACROSS: 2,
    Direction.RIGHT: -1,
    Direction.TWO_LEFT: 2,
    Direction.TWO_RIGHT: -2,
}
_AT_ANY_TABLE = (Direction.NONE, Direction.LEFT, Direction.RIGHT)
# What "across" stands for, by the number of players.
_ACROSS: dict[int, tuple[Direction, ...]] = {
    3: (),
    4: (Direction.ACROSS,),
    5: (Direction.TWO_LEFT, Direction.TWO_RIGHT),
}
PASS_CYCLES = {
    "left-right-across-none": (Direction.LEFT, Direction.RIGHT, Direction.ACROSS, Direction.NONE),
    "left-right-across": (Direction.LEFT, Direction.RIGHT, Direction.ACROSS),
    "left": (Direction.LEFT,),
    "right": (Direction.RIGHT,),
    "never": (Direction.NONE,),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a match, with Classic as the default. docs/rules.md describes each field."""

    limit: int = 100
    hands: int = 0  # 1 for a match of one round. With 0, it is played to the limit.
    passing: str = "left-right-across-none"
    any_club_opens: bool = False
    first_trick_points: bool = False
    lead_hearts_anytime: bool = False
    queen_breaks_hearts: bool = False
    heart_instead_of_queen: bool = False
    jack_of_diamonds: bool = False
    no_tricks_bonus: bool = False
    moon_subtracts: bool = False
    sun_doubles: bool = False
    exact_limit_halves: bool = False
    players: int = STANDARD.players
    partners: bool = False
    scoring: str = STANDARD.scoring

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if type(value) is not type(field.default):
                raise MalformedError("rule_value", rule=field.name, text=value)
        if not MIN_LIMIT <= self.limit <= MAX_LIMIT:
            raise MalformedError("rule_value", rule="limit", text=self.limit)
        if self.hands not in (0, 1):
            raise MalformedError("rule_value", rule="hands", text=self.hands)
        for name, known in (("passing", PASS_CYCLES), ("players", SEATINGS), ("scoring", SCORINGS)):
            if getattr(self, name) not in known:
                raise MalformedError("rule_value", rule=name, text=getattr(self, name))
        if (self.players, self.partners, self.scoring) not in VARIANTS:
            raise MalformedError("partners_need_four", count=self.players)

    @property
    def variant(self) -> Variant:
        """The variant being played: its seats, deck, opening card and card values."""
        return VARIANTS[self.players, self.partners, self.scoring]

    @property
    def is_one_hand(self) -> bool:
        """Whether the match ends with its first round, whatever the scores."""
        return self.hands == 1

    @property
    def cycle(self) -> tuple[Direction, ...]:
        """The pass directions of successive rounds, for this number of players."""
        cycle: list[Direction] = []
        for direction in PASS_CYCLES[self.passing]:
            cycle += _ACROSS[self.players] if direction is Direction.ACROSS else [direction]
        return tuple(cycle)

    def resolve_direction(self, direction: Direction) -> Direction:
        """Return the direction as it is played with this number of players.

        With five players, across means two seats to the left. A direction that the table does not
        have raises `MalformedError`.
        """
        across = _ACROSS[self.players]
        if direction in _AT_ANY_TABLE or direction in across:
            return direction
        if direction is Direction.ACROSS and across:
            return across[0]
        raise MalformedError("no_such_pass", text=direction.word, count=self.players)

    @staticmethod
    def from_changes(changes: object) -> "Rules":
        """Return the rules given by an untrusted dictionary of differences from Classic."""
        if not isinstance(changes, dict):
            raise MalformedError("field", field="rules")
        for name in changes:
            if name not in RULE_NAMES:
                raise MalformedError("unknown_rule", text=name)
        return Rules(**changes)

    def changes(self) -> dict[str, object]:
        """Return the fields that differ from Classic, by name."""
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {field.name: value for field, value in values if value != field.default}

    def direction_after(self, previous: Direction | None) -> Direction:
        """Return the pass direction of the round after one with `previous`.

        None restarts the cycle, and so does a direction from outside it, as a deal link may give.
        """
        cycle = self.cycle
        return cycle[(cycle.index(previous) + 1) % len(cycle)] if previous in cycle else cycle[0]


RULE_NAMES = tuple(field.name for field in fields(Rules))
VARIANT_RULES = ("players", "partners", "scoring")
SWITCHES = tuple(
    field.name
    for field in fields(Rules)
    if field.default is False and field.name not in VARIANT_RULES
)
CLASSIC = Rules()
OMNIBUS = Rules(jack_of_diamonds=True)
PRESETS = {
    "classic": CLASSIC,
    "omnibus": OMNIBUS,
    "partners": Rules(partners=True),
    "spot": Rules(scoring="spot", limit=500),
    "black-maria": Rules(scoring="black-maria", passing="right", lead_hearts_anytime=True),
}
