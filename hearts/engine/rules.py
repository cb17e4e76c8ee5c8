"""The house rules, as one value."""

from dataclasses import dataclass, fields
from enum import IntEnum

from hearts.engine.errors import MalformedError
from hearts.engine.variant import STANDARD, Variant

MIN_LIMIT, MAX_LIMIT = 25, 500


class Direction(IntEnum):
    """Where passed cards go; the value is the number of seats clockwise, at a table of four."""

    NONE = 0
    LEFT = 1
    ACROSS = 2
    RIGHT = 3

    @staticmethod
    def parse(word: object) -> "Direction":
        for direction in Direction:
            if direction.word == word:
                return direction
        raise MalformedError("direction", text=word)

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def steps(self) -> int:
        """Clockwise, at a table of any size."""
        return -1 if self is Direction.RIGHT else int(self)

    def receiver(self, seat: int, variant: Variant = STANDARD) -> int:
        return variant.clockwise(seat, self.steps)

    def giver(self, seat: int, variant: Variant = STANDARD) -> int:
        return variant.clockwise(seat, -self.steps)


PASS_CYCLES = {
    "left-right-across-none": (Direction.LEFT, Direction.RIGHT, Direction.ACROSS, Direction.NONE),
    "left-right-across": (Direction.LEFT, Direction.RIGHT, Direction.ACROSS),
    "left": (Direction.LEFT,),
    "right": (Direction.RIGHT,),
    "never": (Direction.NONE,),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The defaults are Classic. docs/rules.md describes each field."""

    limit: int = 100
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

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if type(value) is not type(field.default):
                raise MalformedError("rule_value", rule=field.name, text=value)
        if not MIN_LIMIT <= self.limit <= MAX_LIMIT:
            raise MalformedError("rule_value", rule="limit", text=self.limit)
        if self.passing not in PASS_CYCLES:
            raise MalformedError("rule_value", rule="passing", text=self.passing)

    @property
    def variant(self) -> Variant:
        """The seats, the deck, the opening card and the cards' values."""
        return STANDARD

    @staticmethod
    def from_changes(changes: object) -> "Rules":
        """The inverse of `changes`, for input from outside."""
        if not isinstance(changes, dict):
            raise MalformedError("field", field="rules")
        for name in changes:
            if name not in RULE_NAMES:
                raise MalformedError("unknown_rule", text=name)
        return Rules(**changes)

    def changes(self) -> dict[str, object]:
        """The fields that differ from Classic."""
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {field.name: value for field, value in values if value != field.default}

    def direction_after(self, previous: Direction | None) -> Direction:
        """A direction from outside the cycle, as a deal link may give, restarts it."""
        cycle = PASS_CYCLES[self.passing]
        return cycle[(cycle.index(previous) + 1) % len(cycle)] if previous in cycle else cycle[0]


RULE_NAMES = tuple(field.name for field in fields(Rules))
SWITCHES = tuple(field.name for field in fields(Rules) if field.default is False)
CLASSIC = Rules()
OMNIBUS = Rules(jack_of_diamonds=True)
PRESETS = {"classic": CLASSIC, "omnibus": OMNIBUS}
