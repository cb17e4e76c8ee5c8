"""Where the hidden cards may be: layouts that respect the facts, weighted by how others played."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, combinations
from math import exp, factorial, prod, sqrt
from random import Random

from hearts.ai import table as t
from hearts.ai.features import guesser_keys
from hearts.ai.network import Role, trained
from hearts.ai.position import each_card, mask_of
from hearts.ai.table import Table
from hearts.engine.cards import DECK, LOW_SPADES, PASS_SIZE, SPADES
from hearts.engine.view import View

_SUITS = [t.SUIT << t.SUIT_SIZE * suit for suit in t.SUITS]

Odds = list[float]  # A card's, for each of the three other seats.
Split = tuple[int, int]  # How many cards the first two of them hold; the third has the rest.

# People do not play like the network, so its odds are softened and no place is ruled out.
CONFIDENCE, DOUBT = 0.8, 0.01
# Players pass and discard so as to empty suits, which odds for single cards cannot express.
VOID_APPEAL, VOID_APPEAL_PASSED, VOID_APPEAL_A_PLAY = 0.5, 0.9, 0.015  # As logarithms.
LENGTH_APPEAL = [factorial(length) ** 0.15 for length in range(t.SUIT_SIZE + 1)]
# Roughly how readily each card is passed; two of the four passes are never seen.
PASS_APPEAL = [
    0.3 if card in LOW_SPADES else 14 if card in SPADES else 1 + (card.rank / 4) ** 2
    for card in DECK
]
# Unrelated irrational steps, one for each draw: repeating a step spreads evenly from 0 to 1.
_SQUARE_FREE = (n for n in range(2, 99) if all(n % square for square in (4, 9, 25, 49)))
STRIDES = [sqrt(n) % 1 for n in _SQUARE_FREE if 0.13 < sqrt(n) % 1 < 0.88]


class HiddenSuit:
    """The ways to share one suit's hidden cards among the other three seats."""

    def __init__(self, odds: dict[int, Odds], appeal: list[float]) -> None:
        self.odds = list(odds.items())
        # ways[n][a, b] is the weight of the first n cards being split so.
        self.ways: list[dict[Split, float]] = [{(0, 0): 1.0}]
        for chances in odds.values():
            grown: dict[Split, float] = {}
            for (a, b), weight in self.ways[-1].items():
                for split, chance in zip(((a + 1, b), (a, b + 1), (a, b)), chances, strict=True):
                    if chance:
                        grown[split] = grown.get(split, 0.0) + weight * chance
            self.ways.append(grown)
        self.splits = {
            (a, b): weight * appeal[a] * appeal[b] * appeal[len(odds) - a - b]
            for (a, b), weight in sorted(self.ways[-1].items())
        }

    def deal(self, split: Split, hands: list[int], draws: Iterator[float]) -> None:
        a, b = split
        for index in reversed(range(len(self.odds))):
            (card, chances), ways = self.odds[index], self.ways[index]
            first = chances[0] * ways.get((a - 1, b), 0.0)
            second = first + chances[1] * ways.get((a, b - 1), 0.0)
            draw = next(draws) * (second + chances[2] * ways.get((a, b), 0.0))
            holder = 0 if draw < first else 1 if draw < second else 2
            hands[holder] |= 1 << card
            a, b = a - (holder == 0), b - (holder == 1)


class Beliefs:
    """A layout's weight is the product of each card's odds and each suit length's appeal."""

    def __init__(self, view: View, table: Table) -> None:
        self.table, self.seats = table, view.others
        sizes = view.hand_sizes
        self.sizes = [sizes[seat] for seat in self.seats]
        self.odds = _guess(view, table)
        self.cards = list(self.odds)
        void = VOID_APPEAL_PASSED if table[t.SHIFT] else VOID_APPEAL
        self.appeal = [exp(void + VOID_APPEAL_A_PLAY * table[t.PLAYS]), *LENGTH_APPEAL[1:]]
        self._suits = [
            HiddenSuit(
                {c: odds for c, odds in self.odds.items() if c // t.SUIT_SIZE == suit}, self.appeal
            )
            for suit in reversed(t.SUITS)
        ]
        self._known_options: dict[tuple[int, int, int], tuple[list[Split], list[float]]] = {}

    def _options(self, index: int, a: int, b: int) -> tuple[list[Split], list[float]]:
        """A suit's splits and their running weight, if it and later suits must split as a, b."""
        if (index, a, b) not in self._known_options:
            weights = {
                (x, y): weight * rest
                for (x, y), weight in self._suits[index].splits.items()
                if x <= a and y <= b and (rest := self._weight(index + 1, a - x, b - y))
            }
            self._known_options[index, a, b] = list(weights), list(accumulate(weights.values()))
        return self._known_options[index, a, b]

    def _weight(self, index: int, a: int, b: int) -> float:
        if index == t.SUIT_COUNT:
            return float(a == b == 0)
        if index == t.SUIT_COUNT - 1:
            return self._suits[index].splits.get((a, b), 0.0)
        _, running = self._options(index, a, b)
        return running[-1] if running else 0.0

    def layouts(self, rng: Random) -> Iterator[Table]:
        """Endless full tables in proportion to their weight, more evenly than chance would be."""
        point = [rng.random() for _ in range(t.SUIT_COUNT + len(self.cards))]
        while True:
            point = [(x + stride) % 1 for x, stride in zip(point, STRIDES, strict=False)]
            draws, hands = iter(point), [0, 0, 0]
            a, b, _ = self.sizes
            for index, suit in enumerate(self._suits):
                splits, running = self._options(index, a, b)
                split = splits[bisect(running, next(draws) * running[-1], hi=len(splits) - 1)]
                suit.deal(split, hands, draws)
                a, b = a - split[0], b - split[1]
            yield self._filled(hands)

    def every_layout(self) -> Iterator[tuple[Table, float]]:
        """Each possible table with its probability; for the last tricks only."""
        total = self._weight(0, self.sizes[0], self.sizes[1])
        for first in combinations(self.cards, self.sizes[0]):
            rest = [card for card in self.cards if card not in first]
            for second in combinations(rest, self.sizes[1]):
                hands = (first, second, [card for card in rest if card not in second])
                weight = prod(self.odds[card][i] for i, hand in enumerate(hands) for card in hand)
                if weight:
                    masks = list(map(mask_of, hands))
                    lengths = [(mask & suit).bit_count() for mask in masks for suit in _SUITS]
                    yield (
                        self._filled(masks),
                        weight * prod(self.appeal[n] for n in lengths) / total,
                    )

    def _filled(self, hands: list[int]) -> Table:
        table = self.table[:]
        for seat, hand in zip(self.seats, hands, strict=True):
            table[t.HAND + seat] = hand
        return table


def _guess(view: View, table: Table) -> dict[int, Odds]:
    keys: list[int] = []
    guesser_keys(table, keys)
    guess, odds = trained(Role.GUESSER)(keys), {}
    for card in sorted(map(int, view.unseen)):
        raw = [exp(CONFIDENCE * guess[t.CARD_COUNT * step + card]) for step in range(t.OTHERS)]
        allowed, total = [card in view.possible[seat] for seat in view.others], sum(raw)
        odds[card] = [(raw[i] / total + DOUBT) * allowed[i] for i in range(t.OTHERS)]
    return odds


def imagine_passes(table: Table, rng: Random) -> None:
    """Fills in the passes that were not seen, since each player remembers its own."""
    for step in t.SEATS if table[t.SHIFT] else ():
        seat = (table[t.TURN] + step) % t.PLAYERS
        if not table[t.PASSED + seat]:
            receiver = (seat + table[t.SHIFT]) % t.PLAYERS
            held = each_card(table[t.HAND + receiver] | table[t.PLAYED + receiver])
            likeliest = sorted(held, key=lambda card: rng.random() / PASS_APPEAL[card])
            table[t.PASSED + seat] = mask_of(likeliest[:PASS_SIZE])
