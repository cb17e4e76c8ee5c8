"""One trial of the arena: the same deals, replayed with the two players in each seating."""

import time
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from hearts.cli.contestants import contestant
from hearts.cli.errors import CommandError
from hearts.engine.deal import shuffled_deal
from hearts.engine.fields import Json
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.engine.variant import Variant

SEATINGS_BY_FORMAT = {
    "2v2": (("AABB", "BBAA"), ("ABAB", "BABA")),
    "1v3": (("ABBB", "BABB", "BBAB", "BBBA"),),
}
# By the number of sides, where it is not four. Each side has every seat once in a trial.
_BALANCED_SEATINGS = {
    2: (("AB", "BA"),),
    3: (("ABB", "BAA"), ("BAB", "ABA"), ("BBA", "AAB")),
    5: (("AABBB", "BBAAA"), ("ABABB", "BABAA")),
}


def seatings(form: str, variant: Variant) -> tuple[tuple[str, ...], ...]:
    """Return the groups of seatings that successive trials use.

    A seating has a letter, A or B, for each seat. Partners always have the same letter.
    """
    sides = variant.sides
    if form == "1v3":
        if variant.side_size > 1:
            raise CommandError("partners play two against two, so --format cannot be 1v3")
        return (tuple("".join("A" if seat == alone else "B" for seat in sides) for alone in sides),)
    groups = _BALANCED_SEATINGS.get(len(sides), SEATINGS_BY_FORMAT[form])
    return tuple(tuple(seating * variant.side_size for seating in group) for group in groups)


@dataclass(frozen=True)
class Contest:
    """The settings of an arena run: its two players, format, seed and rules."""

    a: str
    b: str
    format: str = "2v2"
    matches: bool = False
    seed: int = 0
    rules: Json = field(default_factory=dict)


@dataclass
class Tally:
    """The scores, wins, moons and thinking time of one player in one trial."""

    scores: list[int] = field(default_factory=list)
    wins: list[bool] = field(default_factory=list)
    moons: int = 0
    moves: int = 0
    seconds: float = 0.0

    def summary(self) -> Json:
        """Return the tally as it is logged: mean points and wins, and totals of the rest."""
        means = {"points": fmean(self.scores), "wins": fmean(self.wins)}
        return means | {"moons": self.moons, "moves": self.moves, "seconds": self.seconds}


def play_trial(contest: Contest, number: int) -> Json:
    """Play one deal or match in each seating of its group, and return both players' tallies."""
    rules = Rules.from_changes(contest.rules)
    variant, cycle, groups = rules.variant, rules.cycle, seatings(contest.format, rules.variant)
    tallies = {"A": Tally(), "B": Tally()}
    for seating in groups[number // len(cycle) % len(groups)]:
        rng = Random(f"arena {contest.seed} {number}")
        direction = None if contest.matches else cycle[number % len(cycle)]
        match = _play_round(
            Match.start(shuffled_deal(rng, variant), rules, direction), contest, seating, tallies
        )
        while contest.matches and not match.over:
            match = _play_round(
                match.next_round(shuffled_deal(rng, variant)), contest, seating, tallies
            )
        for seat in variant.seats:
            tallies[seating[seat]].wins.append(match.standing.won(seat))
    return {"trial": number} | {side: tally.summary() for side, tally in tallies.items()}


def _play_round(match: Match, contest: Contest, seating: str, tallies: dict[str, Tally]) -> Match:
    players = {"A": contestant(contest.a), "B": contestant(contest.b)}
    while not match.round.over:
        view = match.view(match.round.turn)
        cards, side = view.legal, seating[view.seat]
        if len(cards) > 1:
            started = time.perf_counter()
            cards = players[side](view)
            tallies[side].seconds += time.perf_counter() - started
            tallies[side].moves += 1
        match = match.moved(view.seat, cards)
    for side, score in zip(seating, match.round.scores, strict=True):
        tallies[side].scores.append(score)
    if (shooter := match.round.shooter) is not None:
        tallies[seating[shooter]].moons += 1
    return match
