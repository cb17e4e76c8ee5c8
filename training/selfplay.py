"""Plays a batch of hands with the current policy, and records them."""

from dataclasses import dataclass

import numpy as np

from hearts.ai import table as t
from training import simulator as sim
from training.networks import Network
from training.playing import LAST_TRICK, log_chances, play_until
from training.simulator import Floats, Ints

NOVICE_SHARE = 0.08  # Tables that open with random play, to reach positions that novices do.


@dataclass
class Decisions:
    """The policy's moves that had a real choice. Columns are those of `sim.options`."""

    hands: Ints  # Which hand of the batch each was made in.
    tables: Ints
    log_chances: Floats
    chosen: Ints


@dataclass
class Hands:
    dealt: Ints
    history: Ints  # [play, hand]: the table before each play, but for the last trick's.
    finished: Ints
    random_tricks: Ints  # How many of each hand's tricks were played at random.
    decisions: Decisions


def play_hands(policy: Network, count: int, rng: np.random.Generator) -> Hands:
    dealt = sim.deal_tables(count, rng)
    random_tricks = np.where(rng.random(count) < NOVICE_SHARE, rng.integers(1, 11, count), 0)
    tables, history, turns = dealt.copy(), [], []
    for play in range(-t.PASS_PICKS, LAST_TRICK):
        if play >= 0:
            history.append(tables.copy())
        hands = np.flatnonzero(tables[:, t.PLAYS] == play)
        movers = tables[hands]
        cards, _ = sim.options(movers)
        columns = rng.integers((cards >= 0).sum(1))
        free = (cards[:, 1] >= 0) & (random_tricks[hands] <= max(0, play) // t.PLAYERS)
        chances = log_chances(policy, movers[free])
        columns[free] = (chances + rng.gumbel(size=chances.shape)).argmax(1)
        turns.append((hands[free], movers[free], chances, columns[free]))
        sim.advance(movers, cards[np.arange(len(movers)), columns])
        tables[hands] = movers
    play_until(policy, tables, t.ALL_PLAYS)
    decisions = Decisions(*map(np.concatenate, zip(*turns, strict=True)))
    return Hands(dealt, np.stack(history), tables, random_tricks, decisions)
