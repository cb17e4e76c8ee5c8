"""Where the hidden cards may be, given the voids, the pass and how the others have played."""

from collections.abc import Iterator
from itertools import combinations
from math import exp, factorial, prod, sqrt
from random import Random

from hearts.ai import table as t
from hearts.ai.inputs.keys import guesser_keys
from hearts.ai.inputs.variants import PLACES_BY_VARIANT
from hearts.ai.network import NetworkRole, load_network
from hearts.ai.position import each_card
from hearts.ai.samplers import CardSampler, HolderOdds, SuitSampler
from hearts.ai.table import Table, mask_of
from hearts.engine.cards import DECK, LOW_SPADES, PASS_SIZE, SPADES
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
# Roughly how readily each card is passed; two of the four passes are never seen.
PASS_WEIGHT_BY_CARD = [
    0.3 if card in LOW_SPADES else 14 if card in SPADES else 1 + (card.rank / 4) ** 2
    for card in DECK
]
# Unrelated irrational steps, one for each draw: repeating a step spreads evenly from 0 to 1.
_SQUARE_FREE = (n for n in range(2, 99) if all(n % square for square in (4, 9, 25, 49)))
QUASI_RANDOM_STEPS = [sqrt(n) % 1 for n in _SQUARE_FREE if 0.13 < sqrt(n) % 1 < 0.88]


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
        self._sampler: SuitSampler | CardSampler
        if view.variant.players == STANDARD.players:
            void = VOID_LOG_WEIGHT_AFTER_PASS if table[t.SHIFT] else VOID_LOG_WEIGHT
            self.length_weights = [
                exp(void + VOID_LOG_WEIGHT_PER_PLAY * table[t.PLAYS]),
                *SUIT_LENGTH_WEIGHTS[1:],
            ]
            self._sampler = SuitSampler(self.odds, self.sizes, self.length_weights)
        else:  # The weights of suit lengths were fitted only for four players.
            self.length_weights, self._sampler = (
                [1.0] * len(SUIT_LENGTH_WEIGHTS),
                CardSampler(self.odds, self.sizes),
            )

    def layouts(self, rng: Random) -> Iterator[Table]:
        """Yield sampled layouts without end, in proportion to their weight.

        The samples are quasi-random, and so are spread more evenly than independent ones.
        """
        point = [rng.random() for _ in range(self._sampler.draws)]
        while True:
            point = [(x + stride) % 1 for x, stride in zip(point, QUASI_RANDOM_STEPS, strict=False)]
            yield self._table_with_hands(self._sampler.deal(iter(point)))

    def every_layout(self) -> Iterator[tuple[Table, float]]:
        """Yield every possible layout with its probability; affordable only in the last tricks."""
        total = self._sampler.weight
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


def _guess_holders(view: View, table: Table) -> dict[int, HolderOdds]:
    """Return the guesser network's odds that each other seat holds each hidden card."""
    keys: list[int] = []
    guesser_keys(table, keys)
    guess, odds = load_network(NetworkRole.GUESSER, table[t.VARIANT] > 0)(keys), {}
    places = PLACES_BY_VARIANT[table[t.VARIANT]][1 : view.variant.players]
    for card in sorted(map(int, view.unseen)):
        raw = [exp(GUESS_SHARPNESS * guess[t.CARD_COUNT * (place - 1) + card]) for place in places]
        allowed, total = [card in view.possible[seat] for seat in view.others], sum(raw)
        odds[card] = [
            x / total + MIN_HOLDER_ODDS if may else 0.0 for x, may in zip(raw, allowed, strict=True)
        ]
    return odds


def sample_unseen_passes(table: Table, rng: Random) -> None:
    """Fill in a layout with plausible passes for the seats whose passes were not seen.

    The policy needs them, since each player remembers what it passed.
    """
    players = t.players(table)
    for step in range(players if table[t.SHIFT] else 0):
        seat = (table[t.TURN] + step) % players
        if not table[t.PASSED + seat]:
            receiver = (seat + table[t.SHIFT]) % players
            held = each_card(table[t.HAND + receiver] | table[t.PLAYED + receiver])
            likeliest = sorted(held, key=lambda card: rng.random() / PASS_WEIGHT_BY_CARD[card])
            table[t.PASSED + seat] = mask_of(likeliest[:PASS_SIZE])
