"""A match: one round, or rounds until someone reaches the limit and one total is lowest."""

from dataclasses import dataclass, replace
from functools import cached_property

from hearts.engine.cards import Cards
from hearts.engine.deal import Deal
from hearts.engine.errors import IllegalMoveError
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC, Direction, Rules
from hearts.engine.scoring import add_scores
from hearts.engine.variant import STANDARD
from hearts.engine.view import View


@dataclass(frozen=True)
class Standing:
    """The match totals between two rounds."""

    totals: tuple[int, ...] = (0,) * STANDARD.players
    limit_reached: bool = False
    side_size: int = 1  # Partners share a total, which stands at both their seats.
    is_final: bool = False  # No round can follow, so a tie for the lowest total is a shared win.

    def after(self, scores: tuple[int, ...], rules: Rules) -> "Standing":
        """Return the standing once a round's scores are added."""
        totals = add_scores(self.totals, scores, rules)
        reached = self.limit_reached or max(totals) >= rules.limit
        return Standing(totals, reached, rules.variant.side_size, rules.is_one_hand)

    @property
    def winner(self) -> int | None:
        """The seat that has won the match, or None while it goes on; of several, the first."""
        lowest = min(self.totals)
        decided = self.limit_reached and self.totals.count(lowest) == self.side_size
        return self.totals.index(lowest) if decided or self.is_final else None

    def won(self, seat: int) -> bool:
        """Return whether the seat, or its side, has won the match."""
        return self.winner is not None and self.place(seat) == 1

    @property
    def tie_break(self) -> bool:
        """Whether the limit has been reached but the lowest total is shared, so play goes on."""
        return self.limit_reached and self.winner is None

    def place(self, seat: int) -> int:
        """Return the seat's place in the match, from 1 for the lowest total; ties share a place."""
        return 1 + sum(total < self.totals[seat] for total in self.totals) // self.side_size


@dataclass(frozen=True)
class Match:
    """An immutable match: its rounds so far, and the standing before each."""

    rounds: tuple[Round, ...]
    openings: tuple[Standing, ...]  # The standing before each round.

    @staticmethod
    def start(deal: Deal, rules: Rules = CLASSIC, direction: Direction | None = None) -> "Match":
        """Return a new match on this deal, by default with the rules' first pass direction."""
        if direction is None:
            direction = rules.direction_after(None)
        opening = Standing((0,) * rules.players, side_size=rules.variant.side_size)
        return Match((Round.start(deal, direction, rules),), (opening,))

    @property
    def round(self) -> Round:
        """The current round, or the last one if the match is over."""
        return self.rounds[-1]

    @property
    def rules(self) -> Rules:
        return self.round.rules

    @cached_property
    def standing(self) -> Standing:
        """The current totals, which include the latest round once it is over."""
        opening = self.openings[-1]
        return opening.after(self.round.scores, self.rules) if self.round.over else opening

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        """The rounds that have been played to the end."""
        return self.rounds if self.round.over else self.rounds[:-1]

    @property
    def closings(self) -> tuple[Standing, ...]:
        """The standing after each finished round."""
        return (*self.openings[1:], self.standing)[: len(self.finished_rounds)]

    @property
    def over(self) -> bool:
        """Whether the match has a winner."""
        return self.standing.winner is not None

    def halved(self, index: int) -> list[int]:
        """Return the seats whose totals were halved for landing on the limit in round `index`."""
        before, after = self.openings[index].totals, self.closings[index].totals
        scores = self.rounds[index].scores
        return [seat for seat, score in enumerate(scores) if before[seat] + score != after[seat]]

    def view(self, seat: int) -> View:
        """Return what the seat may know of the current round and the totals."""
        opening = self.openings[-1]
        return self.round.view(seat, opening.totals, opening.tie_break)

    def with_round(self, current: Round) -> "Match":
        """Return the match with its current round replaced."""
        return replace(self, rounds=(*self.rounds[:-1], current))

    def moved(self, seat: int, cards: Cards) -> "Match":
        """Return the match after the seat passes three cards or plays one."""
        if self.round.passing:
            return self.with_round(self.round.pass_cards(seat, cards))
        if seat != self.round.turn or len(cards) != 1:
            raise IllegalMoveError("not_playing")
        return self.with_round(self.round.play(min(cards)))

    def up_to(self, index: int) -> "Match":
        """Return the match as it stood at the end of round `index`, counting from 0."""
        return Match(self.rounds[: index + 1], self.openings[: index + 1])

    def next_round(self, deal: Deal) -> "Match":
        """Return the match with a new round started on this deal."""
        if not self.round.over:
            raise IllegalMoveError("round_unfinished")
        if self.over:
            raise IllegalMoveError("match_over")
        direction = self.rules.direction_after(self.round.direction)
        following = Round.start(deal, direction, self.rules)
        return Match((*self.rounds, following), (*self.openings, self.standing))
