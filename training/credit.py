"""Credit assignment: the critic's targets and each move's credit, from played hands.

A choice's credit is its chance times its advantage, or an unbiased estimate of that.
"""

from dataclasses import dataclass

import numpy as np

from hearts.ai import table as t
from hearts.engine.cards import PASS_SIZE
from hearts.engine.variant import MAX_PLAYERS
from training import simulator as sim
from training.inference import critic_columns, critic_values, play_until, rotated
from training.networks import Network
from training.selfplay import Hands
from training.simulator import Floats, Ints

# A card less likely than this is tried in proportion to its chance, and then counts for more.
ALWAYS_TRIED_CHANCE = 0.1
ADVANTAGE_UNIT = 3.0  # Points: about the spread of a played move's advantage.
PASSES = slice(t.PASSED, t.PASSED + MAX_PLAYERS)


@dataclass
class Moves:
    """The policy's training data: tables, with each choice's log probability and credit."""

    tables: Ints
    log_chances: Floats
    credit: Floats


@dataclass
class Returns:
    """The critic's values and the lambda returns at the start of each trick but the last.

    The axes are [trick, hand, utility or score, seat].
    """

    values: Floats
    returns: Floats
    after_pass: Floats  # The return that the pass led to; it has no axis of tricks.


def lambda_returns(critic: Network, hands: Hands, decay: float) -> Returns:
    """Return the critic's values between tricks, and their returns with GAE's lambda `decay`."""
    values = np.stack([critic_values(critic, tables) for tables in hands.between_tricks])
    returns = [sim.outcomes(hands.finished)]
    for value in values[::-1]:
        returns.insert(0, (1 - decay) * value + decay * returns[0])
    return Returns(values, np.stack(returns[1:]), returns[0])


def critic_targets(critic: Network, hands: Hands, judged: Returns) -> tuple[Ints, Floats]:
    """Return the tables between tricks from which the policy played on, and their targets."""
    on_policy = np.arange(len(judged.returns))[:, None] >= hands.random_tricks
    tables = hands.between_tricks[on_policy]
    targets = np.zeros((len(tables), len(critic.biases[-1])), np.float32)  # An empty place's is 0.
    targets[:, critic_columns(tables)] = rotated(judged.returns[on_policy], tables[:, t.TURN])
    return tables, targets / sim.VALUE_SCALE


def credit_played_moves(policy: Network, critic: Network, hands: Hands, judged: Returns) -> Moves:
    """Credit each move played with the advantage of its trick or pass, as PPO does."""
    moves = hands.decisions
    pass_gains = judged.after_pass[:, 0] - _favourite_pass_values(policy, critic, hands)
    gains = np.concatenate([(judged.returns - judged.values)[:, :, 0], [pass_gains]])
    tricks = np.maximum(moves.tables[:, t.PLAYS] // sim.players(hands.dealt), -1)
    advantages = gains[tricks, moves.hands, moves.tables[:, t.TURN]]
    credit = np.zeros_like(moves.log_chances)
    credit[np.arange(len(credit)), moves.chosen] = advantages / advantages.std()
    return Moves(moves.tables, moves.log_chances, credit)


def _favourite_pass_values(policy: Network, critic: Network, hands: Hands) -> Floats:
    """Return each seat's baseline: its value had it alone made its favourite pass."""
    rows, players = np.flatnonzero(hands.dealt[:, t.PLAYS] < 0), sim.players(hands.dealt)
    favourite, values = hands.dealt[rows], np.zeros((len(hands.dealt), players), np.float32)
    play_until(policy, favourite, 0)
    if not len(rows):
        return values
    for seat in range(players):
        passes = hands.history[0, rows, PASSES]
        passes[:, seat] = favourite[:, t.PASSED + seat]
        values[rows, seat] = critic_values(critic, sim.with_pass(hands.dealt[rows], passes))[
            :, 0, seat
        ]
    return values


def credit_tried_moves(
    policy: Network, critic: Network, hands: Hands, extra_tricks: int, rng: np.random.Generator
) -> Moves:
    """Credit moves by trying the likely cards on the true deal, so that its luck cancels out."""
    moves = hands.decisions
    chances = np.exp(moves.log_chances)
    every, favourite = np.arange(len(chances)), chances.argmax(1)
    tried = rng.random(chances.shape) * ALWAYS_TRIED_CHANCE < chances
    tried[every, favourite] = True
    contested = tried.sum(1) > 1
    rows, columns = np.nonzero(tried & contested[:, None])
    worths = np.zeros_like(chances)
    worths[rows, columns] = look_ahead(policy, critic, hands, rows, columns, extra_tricks)
    gains = (worths - worths[every, favourite, None]) / ADVANTAGE_UNIT
    credit = np.where(tried, np.maximum(chances, ALWAYS_TRIED_CHANCE) * gains, 0)
    credit -= chances * credit.sum(1, keepdims=True)
    return Moves(moves.tables[contested], moves.log_chances[contested], credit[contested])


def look_ahead(
    policy: Network, critic: Network, hands: Hands, rows: Ints, columns: Ints, extra_tricks: int
) -> Floats:
    """Return the mover's utility had it made the choice in `columns` at each decision in `rows`."""
    tables, numbers = hands.decisions.tables[rows], hands.decisions.hands[rows]
    seats, plays = tables[:, t.TURN].copy(), tables[:, t.PLAYS].copy()
    every, passing = np.arange(len(tables)), plays < 0
    sim.advance(tables, sim.options(tables)[0][every, columns])

    # A pass is finished by the policy, and meets the passes that the others really made.
    play_until(policy, tables, np.where(passing, (plays // PASS_SIZE + 1) * PASS_SIZE, plays))
    passes = hands.history[0, numbers, PASSES]
    passes[every, seats] = tables[every, t.PASSED + seats]
    tables[passing] = sim.with_pass(hands.dealt[numbers[passing]], passes[passing])

    players, last = sim.players(tables), sim.last_trick(tables)
    stops = np.where(passing, 0, (plays // players + 1 + extra_tricks) * players)
    to_the_end = stops >= last
    play_until(policy, tables, np.where(to_the_end, last + players, stops))
    values = sim.outcomes(tables)
    values[~to_the_end] = critic_values(critic, tables[~to_the_end])
    return np.asarray(values[every, 0, seats])
