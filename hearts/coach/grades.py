"""What each of a player's moves cost, and the accuracy and grade that those costs add up to."""

from collections.abc import Iterable
from math import exp
from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.advice import Estimate, Thinking
from hearts.ai.position import table_of
from hearts.coach.hints import Hint
from hearts.coach.review import Decision, cost_of, is_mistake
from hearts.coach.themes import Theme, theme_of
from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.match import Match
from hearts.engine.outcome import scores_are_certain
from hearts.engine.round import Round
from hearts.engine.scoring import MOON_POINTS
from hearts.engine.view import View

MIN_BLUNDER_COST = 2.5  # Classic's points. A mistake that costs less is a slip.
ACCURACY_SCALE = 8.0  # The points lost in a hand that leave an accuracy of 100 / e.
GRADES = {"A+": 97, "A": 88, "B": 76, "C": 60, "D": 40, "E": 0}  # The least accuracy of each.
# Halfway between the levels' mean accuracies, as `training.grade_check` measures them.
MIN_ACCURACY_OF_LEVEL = {"master": 94, "strong": 81, "casual": 72, "beginner": 0}


class Mark(NamedTuple):
    """The judgement of one move: its cost, its theme, and any clearly better move."""

    cost: float | None = None  # None if the move was no real choice.
    theme: Theme | None = None  # If it cost something.
    better: Cards = NO_CARDS  # If the cost is beyond the estimate's noise.
    stakes: int = MOON_POINTS  # The points in a hand of the game that was played.

    @property
    def size(self) -> float:
        """The cost in Classic's points, by which every game is graded alike."""
        return (self.cost or 0) / (self.stakes / MOON_POINTS)

    @property
    def verdict(self) -> str:
        """The word for the move: "sound", "slip" or "blunder"."""
        if not self.better:
            return "sound"
        return "slip" if self.size < MIN_BLUNDER_COST else "blunder"


def is_blunder(estimate: Estimate, view: View) -> bool:
    """Return whether a move's cost is both large and beyond the estimate's noise."""
    unit = view.variant.unit
    return estimate.cost >= MIN_BLUNDER_COST * unit and is_mistake(estimate, unit)


def moves_made(played: Round, seat: int) -> int:
    """Count the seat's moves in the round: its pass, if it has made one, and its cards."""
    cards = 0 if played.passing else played.variant.hand_size - len(played.hands[seat])
    return cards + 1 if played.passes[seat] else cards


def decision_at(match: Match, seat: int, move: int) -> Decision:
    """Return one of the seat's decisions in the last round, numbered from 0 with any pass first."""
    played = match.round
    if played.passes[seat] and move == 0:
        return Decision(None, match.with_round(played.restarted()).view(seat), played.passes[seat])
    own = [index for index, play in enumerate(played.plays) if play.seat == seat]
    index = own[move - 1 if played.passes[seat] else move]
    view = match.with_round(played.rewound(index)).view(seat)
    return Decision(index, view, frozenset({played.plays[index].card}))


def is_real_choice(view: View) -> bool:
    """Return whether the seat has moves that differ, and can still change the scores."""
    if view.passing:
        return True
    return t.choices(table_of(view)).bit_count() > 1 and not scores_are_certain(view)


def mark_for(decision: Decision, hint: Hint) -> Thinking[Mark]:
    """Return the mark for the move made in a decision, given the hint for that position."""
    estimate, best = (yield from cost_of(decision, hint)), hint.advice.choice
    if not estimate.cost:
        return Mark(0.0)
    theme = theme_of(decision.view, best, decision.made)
    variant = decision.view.variant
    better = best if is_mistake(estimate, variant.unit) else NO_CARDS
    return Mark(estimate.cost, theme, better, variant.moon_points)


def accuracy_of(marks: Iterable[Mark]) -> int:
    """Return the accuracy of one hand's moves, from 0 to 100."""
    return round(100 * exp(-sum(mark.size for mark in marks) / ACCURACY_SCALE))


def grade_of(accuracy: float) -> str:
    """Return the letter grade for an accuracy, from "A+" to "E"."""
    return next(grade for grade, least in GRADES.items() if accuracy >= least)


def level_for_accuracy(accuracy: float) -> str:
    """Return the level of computer player whose usual accuracy is nearest to this one."""
    return next(level for level, least in MIN_ACCURACY_OF_LEVEL.items() if accuracy >= least)
