"""Plays a batch of hands with the current policy, and records them."""

from dataclasses import dataclass

import numpy as np

from hearts.ai import table as t
from hearts.engine.cards import PASS_SIZE
from training import simulator as sim
from training.inference import log_chances, play_until
from training.networks import Network
from training.simulator import Floats, Ints

RANDOM_OPENING_SHARE = (
    0.08  # Tables that open with random play, to reach positions that novices do.
)


@dataclass
class Decisions:
    """The policy's moves that had a real choice, with columns as in `sim.options`."""

    hands: Ints  # Which hand of the batch each was made in.
    tables: Ints
    log_chances: Floats
    chosen: Ints


@dataclass
class Hands:
    """The record of a batch of self-play hands, from the deal to the last trick."""

    dealt: Ints
    history: Ints  # [play, hand]: the table before each play, but for the last trick's.
    finished: Ints
    random_tricks: Ints  # How many of each hand's tricks were played at random.
    decisions: Decisions

    @property
    def between_tricks(self) -> Ints:
        """The tables at the start of each trick but the last."""
        return self.history[:: sim.players(self.dealt)]


def play_hands(policy: Network, dealt: Ints, rng: np.random.Generator) -> Hands:
    """Play out the dealt tables with moves sampled from the policy, and return the record."""
    count, players, last = len(dealt), sim.players(dealt), sim.last_trick(dealt)
    lengths = rng.integers(1, last // players - 1, count)
    random_tricks = np.where(rng.random(count) < RANDOM_OPENING_SHARE, lengths, 0)
    tables, history, turns = dealt.copy(), [], []
    for play in range(-PASS_SIZE * players, last):
        if play >= 0:
            history.append(tables.copy())
        hands = np.flatnonzero(tables[:, t.PLAYS] == play)
        movers = tables[hands]
        cards, _ = sim.options(movers)
        columns = rng.integers((cards >= 0).sum(1))
        free = (cards[:, 1] >= 0) & (random_tricks[hands] <= max(0, play) // players)
        chances = log_chances(policy, movers[free])
        columns[free] = (chances + rng.gumbel(size=chances.shape)).argmax(1)
        turns.append((hands[free], movers[free], chances, columns[free]))
        sim.advance(movers, cards[np.arange(len(movers)), columns])
        tables[hands] = movers
    play_until(policy, tables, last + players)
    decisions = Decisions(*map(np.concatenate, zip(*turns, strict=True)))
    return Hands(dealt, np.stack(history), tables, random_tricks, decisions)
