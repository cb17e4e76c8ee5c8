"""Learning from search: a position's plausible cards are each tried on its true layout.

This says which card is better with a tenth of the variance of one sampled card's return, but it
inherits the critic's errors.
"""

from dataclasses import dataclass

import numpy as np
from torch import nn

from hearts.ai import table as t
from training import simulator as sim
from training.acting import Decisions, appraise, take_turn
from training.simulator import Floats, Ints

TRIES = 5  # A card is tried with this many times its probability, up to always.
CHUNK = 4096  # Tables played at once, so that they stay in the processor's cache.
LAST_APPRAISAL = 40  # After this many plays the rest is played out.


@dataclass
class Comparisons:
    """Positions in which the favourite was compared with at least one other card."""

    decisions: Decisions
    leads: Floats  # Each card's utility over the favourite's.
    weights: Floats  # One over the chance that the card was tried, or 0 if it was not.


def compare(
    networks: nn.ModuleDict, moves: Decisions, passes: Ints, rng: np.random.Generator
) -> Comparisons:
    """`passes` holds what the four seats passed, at each of the batch's tables."""
    odds = np.clip(TRIES * np.exp(moves.log_chances), 1e-30, 1)
    odds[np.arange(len(odds)), moves.log_chances.argmax(1)] = 1
    tried = rng.random(odds.shape) < odds
    kept = np.flatnonzero(tried.sum(1) > 1)
    moves, tried, odds = moves.only(kept), tried[kept], odds[kept]
    cards, worths = sim.options(moves.tables)[0], np.zeros(tried.shape, np.float32)
    trials = np.argwhere(tried)
    for start in range(0, len(trials), CHUNK):
        rows, columns = trials[start : start + CHUNK].T
        worths[rows, columns] = _worth(
            networks, moves.tables[rows], cards[rows, columns], passes[moves.rows[rows]]
        )
    favourites = np.take_along_axis(worths, moves.log_chances.argmax(1)[:, None], 1)
    return Comparisons(moves, worths - favourites, tried / odds)


def _worth(networks: nn.ModuleDict, tables: Ints, cards: Ints, passes: Ints) -> Floats:
    """The mover's utility after its card, and favourite moves to the end of the trick or pass."""
    every = np.arange(len(tables))
    seats, plays = tables[:, t.TURN].copy(), tables[:, t.PLAYS].copy()
    passing = plays < 0
    before_pass = tables[passing]
    stops = np.where(passing, plays // 3 * 3 + 3, plays // 4 * 4 + 4)
    over = stops > LAST_APPRAISAL
    stops[over] = 52
    sim.advance(tables, cards)
    while len(going := np.flatnonzero(tables[:, t.PLAYS] < stops)):
        moving = tables[going]
        take_turn(networks["policy"], moving)
        tables[going] = moving
    passes[every, seats] = tables[every, t.PASSED + seats]
    tables[passing] = sim.with_pass(before_pass, passes[passing])
    values = np.empty((len(tables), 2, 4), np.float32)
    values[over] = sim.outcomes(tables[over])
    values[~over] = appraise(networks["critic"], tables[~over])
    worths: Floats = values[every, 0, seats]
    return worths
