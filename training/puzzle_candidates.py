"""The positions that might make puzzles, from seeded rounds that the policy plays."""

from collections.abc import Iterator
from functools import cached_property
from math import exp, log2
from random import Random

from hearts.ai import beginner, policy
from hearts.ai import table as t
from hearts.ai.position import after, cards_of, representative_card, sides_with_points, table_of
from hearts.ai.table import Table, mask_of
from hearts.engine.cards import DECK, NO_CARDS, Card, Cards
from hearts.engine.deal import shuffled_deal
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC
from hearts.engine.scoring import MOON_POINTS
from hearts.engine.view import View
from hearts.features.puzzles.collection import STAR, Puzzle, PuzzleTheme
from hearts.links.position import Position
from hearts.player.puzzle_record import Difficulty

OBVIOUS_CHANCE = 0.9  # The policy's chance of the answer, below which a puzzle can be hard.
MOON_CARDS = 6
SEATS = range(CLASSIC.players)
NO_TOTALS = (0,) * CLASSIC.players
# A rating starts from the first figure. The others are what it gains when the rules of thumb fail,
# when the policy's odds on the answer halve, when the choices double, and when the gap halves.
BASE_RATING, NO_RULE_RATING, ODDS_RATING, CHOICES_RATING, GAP_RATING = 1350, 300, 45, 60, 60
MIN_CHANCE, MAX_CHANCE = 0.02, 0.999


class Candidate:
    """A position, with what the policy and the rules of thumb would choose in it.

    `table` has the position's seat to move, and any cards given in a pass already picked.
    """

    def __init__(self, position: Position, table: Table) -> None:
        self.position, self.table = position, table
        self.chances = {DECK[c]: exp(each) for c, each in policy.log_chances(table).items()}
        self.favourite = next(iter(self.chances))

    @staticmethod
    def at(position: Position) -> "Candidate":
        """Return the candidate for a position. In a pass, it has two cards passed."""
        table = table_of(position.view)
        for card in sorted(position.passed if position.view.passing else ()):
            table = after(table, int(card))
        return Candidate(position, table)

    @property
    def view(self) -> View:
        """What the player knows."""
        return self.position.view

    @property
    def is_pass(self) -> bool:
        """Whether the third card of a pass is to be chosen."""
        return self.table[t.PLAYS] < 0

    @property
    def given(self) -> Cards:
        """The cards of a pass that are already chosen."""
        return self.position.passed if self.is_pass else NO_CARDS

    def representative(self, card: Card) -> Card:
        """Return the card that stands for this one and its equivalents."""
        return DECK[representative_card(self.table, card)]

    @cached_property
    def beginner_cards(self) -> set[Card]:
        """The cards that the rules of thumb would choose."""
        return {self.representative(card) for card in beginner.choose(self.view) - self.given}

    def difficulty(self, answer: Card) -> Difficulty:
        """Return how hard the position is, if that card is its answer."""
        if answer in self.beginner_cards:
            return Difficulty.EASY
        return Difficulty.MEDIUM if self.chances[answer] >= OBVIOUS_CHANCE else Difficulty.HARD

    def rating(self, answer: Card, gap: float) -> int:
        """Return the position's rating, given its answer and the cost of the best wrong card."""
        chance = min(MAX_CHANCE, max(MIN_CHANCE, self.chances[answer]))
        rating = BASE_RATING - ODDS_RATING * log2(chance / (1 - chance)) - GAP_RATING * log2(gap)
        rating += CHOICES_RATING * log2(len(self.chances))
        rating += 0 if answer in self.beginner_cards else NO_RULE_RATING
        return round(round(rating, -1))

    def puzzle(self, theme: PuzzleTheme, answer: Card, costs: dict[Card, float]) -> Puzzle:
        """Return the position as a puzzle, given the wrong cards' costs."""
        figures = (
            STAR if card == answer else f"{round(costs.get(self.representative(card), 0), 1):g}"
            for card in sorted(self.view.legal - self.given)
        )
        return Puzzle(
            theme,
            self.difficulty(answer),
            self.rating(answer, min(costs.values())),
            self.position.totals,
            self.position.code,
            ",".join(figures),
        )

    def favourite_without_totals(self) -> Card:
        """Return the policy's card if the match had only just begun."""
        table = self.table.copy()
        table[t.TOTAL : t.TOTAL + len(NO_TOTALS)] = NO_TOTALS
        return DECK[next(iter(policy.log_chances(table)))]


class PlayedRound:
    """A Classic round with cards sampled from the policy, and the real choices in it.

    It is played on the search's table, since the engine would take longer than the screening.
    """

    def __init__(self, rng: Random, totals: tuple[int, ...]) -> None:
        start = Round.start(shuffled_deal(rng), rng.choice(sorted(CLASSIC.cycle)))
        self.totals, self.direction = totals, start.direction
        self.dealt = [start.view(seat).hand for seat in SEATS]
        self.candidates: list[Candidate] = []
        self.moon_seat: int | None = None
        table = table_of(start.view(start.turn, totals))
        table[t.HAND : t.HAND + len(SEATS)] = map(mask_of, self.dealt)
        self._play(table, rng)

    def _play(self, table: Table, rng: Random) -> None:
        policy.play_until(table, 0)
        self.passes = [cards_of(table[t.PASSED + seat]) for seat in SEATS]
        self.opener, plays = table[t.TURN], list[Card]()
        while not t.settled(table):
            card = DECK[t.lowest(t.choices(table))]
            if t.choices(table).bit_count() > 1:
                choice = Candidate(self._position(table, tuple(plays)), table.copy())
                (card,) = rng.choices(list(choice.chances), list(choice.chances.values()))
                self.candidates.append(choice)
            # Any equivalent card may be played, or the puzzles' tricks would show only the highest.
            run = [c for c in cards_of(t.legal(table)) if representative_card(table, c) == card]
            plays.append(rng.choice(sorted(run)))
            t.move(table, int(plays[-1]))
            scorers = sides_with_points(table)
            if len(scorers) == 1 and is_well_on_the_way(table, scorers[0]):
                self.moon_seat = scorers[0]

    def _position(self, table: Table, plays: tuple[Card, ...]) -> Position:
        seat, count = table[t.TURN], len(SEATS)
        return Position(
            self.dealt[seat],
            self.direction,
            self.passes[seat],
            self.passes[(seat - table[t.SHIFT]) % count],
            (self.opener - seat) % count if plays else None,
            plays,
            totals=self.totals[seat:] + self.totals[:seat],
        )

    def pass_candidates(self, seat: int) -> Iterator[Candidate]:
        """Yield the seat's pass with each of its cards left to be chosen."""
        for card in sorted(self.passes[seat]):
            yield Candidate.at(
                Position(self.dealt[seat], self.direction, self.passes[seat] - {card})
            )


def is_well_on_the_way(table: Table, seat: int) -> bool:
    """Return whether the seat has taken enough penalty cards for a moon to be in question."""
    return (table[t.TAKEN + seat] & t.penalties(table)).bit_count() >= MOON_CARDS


def late_totals(rng: Random) -> tuple[int, ...]:
    """Return totals with one near the limit, which some number of hands could add up to."""
    while True:
        totals = [rng.randint(85, 99), *(rng.randint(45, 95) for _ in SEATS[1:])]
        if sum(totals) % MOON_POINTS == 0:
            rng.shuffle(totals)
            return tuple(totals)
