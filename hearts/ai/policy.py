"""Choosing cards with the policy network, and valuing tables with the critic."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import exp, log
from operator import itemgetter

from hearts.ai import table as t
from hearts.ai.inputs.keys import critic_keys, policy_keys
from hearts.ai.inputs.outputs import SCORE_AT, UTILITY_AT, card_facts, card_slots
from hearts.ai.inputs.variants import PLACES_BY_VARIANT
from hearts.ai.kernels import Floats, Kernel, floats
from hearts.ai.moon_guard import hide_losing_moon, moon_would_lose
from hearts.ai.network import (
    CRITIC,
    LANE_OFFSET,
    MAX_CACHED_KEYS,
    POLICY,
    network_lanes,
    network_scale,
)
from hearts.ai.position import after, each_card
from hearts.ai.table import Table
from hearts.ai.utility import utility
from hearts.engine.cards import PASS_SIZE

Outcome = tuple[float, float, int]  # Utility, score, and network evaluations spent.
CardFacts = tuple[int, int, int, int]


@lru_cache(MAX_CACHED_KEYS)
def _slot_reader(facts: CardFacts) -> Callable[[Sequence[int]], tuple[int, ...]]:
    return itemgetter(*card_slots(facts))


def card_logit(lanes: Sequence[int], facts: CardFacts) -> int:
    """Return a card's logit, as the sum of its slots in the policy's raw outputs."""
    return sum(_slot_reader(facts)(lanes))


def _policy_lanes(table: Table) -> Sequence[int]:
    keys = [0][:0]  # An empty list whose type Numba can tell.
    policy_keys(hide_losing_moon(table), keys)
    return network_lanes(POLICY, table[t.VARIANT] > 0, keys)


def rate_cards(_: int, table: Table, cards: list[int], scores: Floats) -> None:
    """Write the policy's logit for each of the cards to `scores`."""
    lanes, scale = _policy_lanes(table), network_scale(POLICY, table[t.VARIANT] > 0)
    for index in range(len(cards)):
        scores[index] = card_logit(lanes, card_facts(table, cards[index])) * scale


RATE_CARDS = Kernel(rate_cards, outputs=1)


def logits(table: Table, cards: int) -> dict[int, float]:
    """Return the policy's logit for each of the cards, all shifted by the same constant."""
    listed, scores = list(each_card(cards)), floats(cards.bit_count())
    RATE_CARDS.run(1, table, listed, scores)
    return dict(zip(listed, scores, strict=True))


def log_chances(table: Table) -> dict[int, float]:
    """Return the log of the policy's probability for each choice, likeliest first."""
    scores = logits(table, t.choices(table))
    highest = max(scores.values())
    scale = highest + log(sum(exp(score - highest) for score in scores.values()))
    return {card: scores[card] - scale for card in sorted(scores, key=lambda c: -scores[c])}


def likely_passes(table: Table, count: int) -> dict[int, float]:
    """Return the policy's likeliest passes with their log probabilities, by beam search."""
    me = table[t.TURN]
    beam = {0: (1.0, table)}
    for _ in range(PASS_SIZE):
        grown: dict[int, tuple[float, Table]] = {}
        for chance, picking in beam.values():
            for card, log_chance in log_chances(picking).items():
                picked = picking[t.PASSED + me] | 1 << card
                earlier, following = grown.get(picked) or (0.0, after(picking, card))
                grown[picked] = (earlier + chance * exp(log_chance), following)
        beam = dict(sorted(grown.items(), key=lambda item: -item[1][0])[:count])
    return {picked: log(chance + 1e-30) for picked, (chance, _) in beam.items()}


def favourite(table: Table, cards: int) -> int:
    """Return the card that the policy likes best among `cards`; of equals, the lowest."""
    lanes, best, highest = _policy_lanes(table), -1, 0
    while cards:
        card = t.lowest(cards)
        logit = card_logit(lanes, card_facts(table, card))
        if best < 0 or logit > highest:
            best, highest = card, logit
        cards ^= 1 << card
    return best


def play_until(table: Table, stop: int) -> int:
    """Play the policy's favourite cards for every seat until `stop` plays have been made.

    Each seat uses only its own view. Changes `table`, and returns the number of network
    evaluations.
    """
    work = 0
    while table[t.PLAYS] < stop and not t.settled(table):
        cards = t.choices(table)
        if cards.bit_count() > 1:
            t.move(table, favourite(table, cards))
            work += 1
        else:
            t.move(table, cards.bit_length() - 1)
    return work


def look_ahead(table: Table, seat: int, stop: int) -> Outcome:
    """Play on to `stop`, the end of a trick, and return the seat's outcome there.

    The critic values the table unless the scores are final. Changes `table`.
    """
    work = play_until(table, stop)
    # The critic overrates a moon that loses the match, so play on until that moon is decided.
    while moon_would_lose(table, seat) and not t.settled(table):
        work += play_until(table, table[t.PLAYS] + t.players(table))
    if t.settled(table):
        return utility(table, seat), float(t.score(table, seat)), work + 1
    keys = [0][:0]
    critic_keys(table, keys)
    variant = table[t.VARIANT]
    lanes, scale = network_lanes(CRITIC, variant > 0, keys), network_scale(CRITIC, variant > 0)
    place = PLACES_BY_VARIANT[variant][(seat - table[t.TURN]) % t.PLAYERS_BY_VARIANT[variant]]
    worth = (lanes[UTILITY_AT[place]] - LANE_OFFSET) * scale
    score = (lanes[SCORE_AT[place]] - LANE_OFFSET) * scale
    return t.UNIT_BY_VARIANT[variant] * worth, t.UNIT_BY_VARIANT[variant] * score, work + 1
