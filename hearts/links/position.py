"""What the player knew at one moment of a round, as puzzles and shared analyses write it."""

from dataclasses import dataclass
from functools import cached_property

from hearts.engine.cards import NO_CARDS, Card, Cards, card_names, parse_cards
from hearts.engine.errors import MalformedError
from hearts.engine.rules import CLASSIC, Direction, Rules
from hearts.engine.tricks import Board, Play
from hearts.engine.variant import STANDARD
from hearts.engine.view import View

SEAT = 0  # Whose position it is.
NOTHING = "x"  # An empty part: two full stops in a row do not survive every chat.
PARTS = 6


@dataclass(frozen=True)
class Position:
    """One player's knowledge of a round. Any part may be incomplete while it is entered."""

    dealt: Cards = NO_CARDS
    direction: Direction | None = None
    passed: Cards = NO_CARDS
    received: Cards = NO_CARDS
    opener: int | None = None
    plays: tuple[Card, ...] = ()
    rules: Rules = CLASSIC
    totals: tuple[int, ...] = (0,) * STANDARD.players

    @staticmethod
    def of(view: View) -> "Position":
        """Return the position of a view, with the seats counted from the view's own."""
        order = (view.seat, *view.others)
        own = view.hand | {card for seat, card in view.plays if seat == view.seat}
        return Position(
            own - view.received | view.passed,
            view.direction,
            view.passed,
            view.received,
            order.index(view.plays[0].seat) if view.plays else None,
            tuple(card for _, card in view.plays),
            view.rules,
            tuple(view.totals[seat] for seat in order),
        )

    @cached_property
    def view(self) -> View:
        """Return the player's view. The pass is made once all the cards received are known."""
        direction = Direction.LEFT if self.direction is None else self.direction
        board = Board(self.rules, direction, ())
        for card in self.plays:
            seat = board.next_seat if board.tricks else self.opener
            board = Board(self.rules, direction, board.tricks_after(Play(seat or SEAT, card)))
        exchanged = len(self.received) == len(self.passed)
        passed, received = (self.passed, self.received) if exchanged else (NO_CARDS, NO_CARDS)
        hand = (self.dealt - passed | received) - board.played
        tie_break = self.rules.is_one_hand or max(self.totals) >= self.rules.limit
        return View(
            self.rules,
            direction,
            board.tricks,
            SEAT,
            hand,
            passed,
            received,
            self.totals,
            tie_break,
        )

    @property
    def code(self) -> str:
        """Return the position as text, without its rules and totals.

        The cards dealt come last, so that counting them shows whether a code is cut short.
        """
        piles = (self.passed, self.received, self.dealt)
        parts = (
            "" if self.direction is None else self.direction.word,
            "" if self.opener is None else str(self.opener),
            "".join(map(str, self.plays)),
            *("".join(card_names(pile)) for pile in piles),
        )
        return ".".join(part or NOTHING for part in parts)


def read_code(code: str) -> Position:
    """Return the position in a code. Only its form is checked, not that a round could go so."""
    parts = ["" if part == NOTHING else part for part in code.lower().split(".")]
    if len(parts) != PARTS or parts[1] not in ("", *map(str, STANDARD.seats)):
        raise MalformedError("position")
    direction, opener, plays, *piles = parts
    passed, received, dealt = (parse_cards(_names(pile)) for pile in piles)
    return Position(
        dealt,
        Direction.parse(direction) if direction else None,
        passed,
        received,
        int(opener) if opener else None,
        tuple(map(Card.parse, _names(plays))),
    )


def _names(text: str) -> list[str]:
    text = text.upper().replace("10", "T")
    return [text[start : start + 2] for start in range(0, len(text), 2)]
