"""Where the hidden cards may be, given the voids, the pass and how the others have played."""

from collections.abc import Iterator
from itertools import combinations
from math import exp, factorial, prod
from random import Random

from hearts.ai import table as t
from hearts.ai.advice import finish
from hearts.ai.inputs.keys import guesser_keys
from hearts.ai.inputs.variants import PLACES_BY_VARIANT
from hearts.ai.kernels import Floats, Kernel, floats, table_at
from hearts.ai.network import GUESSER, LANE_OFFSET, network_lanes, network_scale
from hearts.ai.samplers import CardSampler, HolderOdds, SuitSampler, random_draws
from hearts.ai.table import Table, mask_of
from hearts.engine.variant import STANDARD
from hearts.engine.view import View

_SUITS = [t.SUIT << t.SUIT_SIZE * suit for suit in t.SUITS]

# People do not play like the network, so its odds are softened and no place is ruled out.
GUESS_SHARPNESS = 0.8
MIN_HOLDER_ODDS = 0.01
# Players pass and discard so as to empty suits, which odds for single cards cannot express.
VOID_LOG_WEIGHT = 0.5
VOID_LOG_WEIGHT_AFTER_PASS = 0.9
VOID_LOG_WEIGHT_PER_PLAY = 0.015
SUIT_LENGTH_WEIGHTS = [factorial(length) ** 0.15 for length in range(t.SUIT_SIZE + 1)]
LAYOUTS_AT_A_TIME = 12


class Beliefs:
    """A probability distribution over layouts, the possible deals of the hidden cards.

    A layout's weight is the product of each card's odds and a weight for each suit length.
    """

    def __init__(self, view: View, table: Table) -> None:
        self.table, self.seats = table, view.others
        sizes = view.hand_sizes
        self.sizes = [sizes[seat] for seat in self.seats]
        self.odds = _guess_holders(view, table)
        self.cards = list(self.odds)
        self.sampler: SuitSampler | CardSampler
        if view.variant.players == STANDARD.players:
            void = VOID_LOG_WEIGHT_AFTER_PASS if table[t.SHIFT] else VOID_LOG_WEIGHT
            self.length_weights = [
                exp(void + VOID_LOG_WEIGHT_PER_PLAY * table[t.PLAYS]),
                *SUIT_LENGTH_WEIGHTS[1:],
            ]
            self.sampler = SuitSampler(table, self.odds, self.sizes, self.length_weights)
        else:  # The weights of suit lengths were fitted only for four players.
            self.length_weights, self.sampler = (
                [1.0] * len(SUIT_LENGTH_WEIGHTS),
                CardSampler(table, self.odds, self.sizes),
            )

    def layouts(self, rng: Random) -> Iterator[Table]:
        """Yield sampled layouts without end, in proportion to their weight.

        The samples are quasi-random, and so are spread more evenly than independent ones.
        """
        point = random_draws(rng, self.sampler.draws)
        while True:
            tables = finish(self.sampler.deal(point, LAYOUTS_AT_A_TIME))
            for index in range(LAYOUTS_AT_A_TIME):
                yield table_at(tables, index)

    def every_layout(self) -> Iterator[tuple[Table, float]]:
        """Yield every possible layout with its probability; affordable only in the last tricks."""
        total = self.sampler.weight
        for hands in _every_deal(self.cards, self.sizes):
            weight = prod(self.odds[card][i] for i, hand in enumerate(hands) for card in hand)
            if weight:
                masks = list(map(mask_of, hands))
                lengths = [(mask & suit).bit_count() for mask in masks for suit in _SUITS]
                yield (
                    self._table_with_hands(masks),
                    weight * prod(self.length_weights[n] for n in lengths) / total,
                )

    def _table_with_hands(self, hands: list[int]) -> Table:
        table = self.table[:]
        for seat, hand in zip(self.seats, hands, strict=True):
            table[t.HAND + seat] = hand
        return table


def _every_deal(cards: list[int], sizes: list[int]) -> Iterator[tuple[tuple[int, ...], ...]]:
    if len(sizes) == 1:
        yield (tuple(cards),)
        return
    for first in combinations(cards, sizes[0]):
        for others in _every_deal([card for card in cards if card not in first], sizes[1:]):
            yield first, *others


def guess_logits(_: int, table: Table, cards: list[int], logits: Floats) -> None:
    """Write the guesser's logit that each other seat holds each of the cards, card by card."""
    keys = [0][:0]  # An empty list whose type Numba can tell.
    guesser_keys(table, keys)
    variant, holders = table[t.VARIANT], t.players(table) - 1
    lanes, scale = network_lanes(GUESSER, variant > 0, keys), network_scale(GUESSER, variant > 0)
    for holder in range(holders):
        start = t.CARD_COUNT * (PLACES_BY_VARIANT[variant][holder + 1] - 1)
        for index in range(len(cards)):
            logits[holders * index + holder] = (lanes[start + cards[index]] - LANE_OFFSET) * scale


GUESS_LOGITS = Kernel(guess_logits, outputs=1)


def _guess_holders(view: View, table: Table) -> dict[int, HolderOdds]:
    """Return the guesser network's odds that each other seat holds each hidden card."""
    cards, holders = sorted(map(int, view.unseen)), len(view.others)
    logits = floats(holders * len(cards))
    GUESS_LOGITS.run(1, table, cards, logits)
    weights = [exp(GUESS_SHARPNESS * logit) for logit in logits]
    possible, odds = [view.possible[seat] for seat in view.others], {}
    for index, card in enumerate(cards):
        raw = weights[holders * index : holders * (index + 1)]
        total = sum(raw)
        odds[card] = [
            weight / total + MIN_HOLDER_ODDS if card in allowed else 0.0
            for weight, allowed in zip(raw, possible, strict=True)
        ]
    return odds
