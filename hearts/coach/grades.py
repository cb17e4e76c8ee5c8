"""What each of a player's moves cost, and the accuracy and grade that those costs add up to."""

from collections.abc import Iterable
from math import exp
from typing import NamedTuple

from hearts.ai import table as t
from hearts.ai.position import table_of
from hearts.coach.results import Price
from hearts.coach.review import Decision, decision_in_trick
from hearts.coach.themes import Theme, theme_of
from hearts.coach.verdicts import MIN_BLUNDER_COST, Verdict, is_mistake
from hearts.engine.cards import NO_CARDS, Cards
from hearts.engine.match import Match
from hearts.engine.outcome import scores_are_certain
from hearts.engine.round import Round
from hearts.engine.scoring import MOON_POINTS
from hearts.engine.view import View

ACCURACY_SCALE = 8.0  # The points lost in a hand that leave an accuracy of 100 / e.
GRADES = {"A+": 97, "A": 88, "B": 76, "C": 60, "D": 40, "E": 0}  # The least accuracy of each.
# Halfway between the levels' mean accuracies, as `training.grade_check` measures them.
MIN_ACCURACY_OF_LEVEL = {"master": 97, "strong": 91, "casual": 81, "beginner": 0}


class Mark(NamedTuple):
    """The judgement of one move: its cost, its theme, and any clearly better move."""

    cost: float | None = None  # None if the move was no real choice.
    theme: Theme | None = None  # If it cost something.
    better: Cards = NO_CARDS  # If the move was a mistake.
    stakes: int = MOON_POINTS  # The points in a hand of the game that was played.

    @property
    def size(self) -> float:
        """The cost in Classic's points, by which every game is graded alike."""
        return (self.cost or 0) / (self.stakes / MOON_POINTS)

    @property
    def verdict(self) -> Verdict:
        """Whether the move was sound, a slip or a blunder."""
        if not self.better:
            return Verdict.SOUND
        return Verdict.SLIP if self.size < MIN_BLUNDER_COST else Verdict.BLUNDER


def moves_made(played: Round, seat: int) -> int:
    """Count the seat's moves in the round: its pass, if it has made one, and its cards."""
    cards = 0 if played.passing else played.variant.hand_size - len(played.hands[seat])
    return cards + 1 if played.passes[seat] else cards


def decision_at(match: Match, seat: int, move: int) -> Decision:
    """Return one of the seat's decisions in the last round, numbered from 0 with any pass first."""
    return decision_in_trick(match, seat, move if match.round.passes[seat] else move + 1)


def is_real_choice(view: View) -> bool:
    """Return whether the seat has moves that differ, and can still change the scores."""
    if view.passing:
        return True
    return t.choices(table_of(view)).bit_count() > 1 and not scores_are_certain(view)


def mark_for(decision: Decision, price: Price) -> Mark:
    """Return the mark for the move made in a decision. Only a mistake is charged."""
    variant, cost = decision.view.variant, price.estimate.cost
    if not is_mistake(cost, variant.unit):
        return Mark(0.0)
    return Mark(
        cost, theme_of(decision.view, price.best, decision.made), price.best, variant.moon_points
    )


def accuracy_of(marks: Iterable[Mark]) -> int:
    """Return the accuracy of one hand's moves, from 0 to 100."""
    return round(100 * exp(-sum(mark.size for mark in marks) / ACCURACY_SCALE))


def grade_of(accuracy: float) -> str:
    """Return the letter grade for an accuracy, from "A+" to "E"."""
    return next(grade for grade, least in GRADES.items() if accuracy >= least)


def level_for_accuracy(accuracy: float) -> str:
    """Return the level of computer player whose usual accuracy is nearest to this one."""
    return next(level for level, least in MIN_ACCURACY_OF_LEVEL.items() if accuracy >= least)
