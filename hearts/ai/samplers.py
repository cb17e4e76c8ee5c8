"""Samplers that deal the hidden cards to the other seats, in proportion to each card's odds."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate

from hearts.ai import table as t

HolderOdds = list[float]  # The odds that each other seat holds one card.
SuitSplit = tuple[int, int]  # How many cards the first two of three hold; the third has the rest.

COUNT_BITS = max(t.HAND_SIZE_BY_VARIANT).bit_length()
COUNT_MASK = (1 << COUNT_BITS) - 1


class SuitSplits:
    """The weighted ways to split one suit's hidden cards among three seats."""

    def __init__(self, odds: dict[int, HolderOdds], length_weights: list[float]) -> None:
        self.odds = list(odds.items())
        # ways[n][a, b] is the weight of the first n cards being split so.
        self.ways: list[dict[SuitSplit, float]] = [{(0, 0): 1.0}]
        for chances in odds.values():
            grown: dict[SuitSplit, float] = {}
            for (a, b), weight in self.ways[-1].items():
                for split, chance in zip(((a + 1, b), (a, b + 1), (a, b)), chances, strict=True):
                    if chance:
                        grown[split] = grown.get(split, 0.0) + weight * chance
            self.ways.append(grown)
        self.splits = {
            (a, b): weight
            * length_weights[a]
            * length_weights[b]
            * length_weights[len(odds) - a - b]
            for (a, b), weight in sorted(self.ways[-1].items())
        }

    def deal(self, split: SuitSplit, hands: list[int], draws: Iterator[float]) -> None:
        """Add the suit's cards to `hands`, sampled so that the hands get the lengths in `split`."""
        a, b = split
        for index in reversed(range(len(self.odds))):
            (card, chances), ways = self.odds[index], self.ways[index]
            first = chances[0] * ways.get((a - 1, b), 0.0)
            second = first + chances[1] * ways.get((a, b - 1), 0.0)
            draw = next(draws) * (second + chances[2] * ways.get((a, b), 0.0))
            holder = 0 if draw < first else 1 if draw < second else 2
            hands[holder] |= 1 << card
            if holder == 0:
                a -= 1
            elif holder == 1:
                b -= 1


class SuitSampler:
    """A sampler for three hidden hands that deals suit by suit, and can weight suit lengths."""

    def __init__(
        self, odds: dict[int, HolderOdds], sizes: list[int], length_weights: list[float]
    ) -> None:
        self.sizes, self.draws = sizes, t.SUIT_COUNT + len(odds)
        self._suits = [
            SuitSplits(
                {c: each for c, each in odds.items() if c // t.SUIT_SIZE == suit}, length_weights
            )
            for suit in reversed(t.SUITS)
        ]
        self._known_options: dict[tuple[int, int, int], tuple[list[SuitSplit], list[float]]] = {}

    @property
    def weight(self) -> float:
        """The total weight of all possible layouts."""
        return self._weight(0, self.sizes[0], self.sizes[1])

    def deal(self, draws: Iterator[float]) -> list[int]:
        """Return one sampled mask of cards for each hidden hand, given draws from 0 to 1."""
        (a, b, _), hands = self.sizes, [0, 0, 0]
        for index, suit in enumerate(self._suits):
            splits, running = self._options(index, a, b)
            split = splits[bisect(running, next(draws) * running[-1], hi=len(splits) - 1)]
            suit.deal(split, hands, draws)
            a, b = a - split[0], b - split[1]
        return hands

    def _options(self, index: int, a: int, b: int) -> tuple[list[SuitSplit], list[float]]:
        """Return a suit's possible splits and their cumulative weights.

        This suit and the later ones must together give `a` cards to the first seat and `b` to the
        second.
        """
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
            return 1.0 if a == b == 0 else 0.0
        if index == t.SUIT_COUNT - 1:
            return self._suits[index].splits.get((a, b), 0.0)
        _, running = self._options(index, a, b)
        return running[-1] if running else 0.0


class CardSampler:
    """A sampler for any number of hidden hands that deals card by card.

    It cannot weight suit lengths, since among four hands a suit has too many splits.
    """

    def __init__(self, odds: dict[int, HolderOdds], sizes: list[int]) -> None:
        self.odds, self.draws = list(odds.items()), len(odds)
        self._shifts = [COUNT_BITS * holder for holder in range(len(sizes))]
        self._full = sum(size << shift for size, shift in zip(sizes, self._shifts, strict=True))
        # ways[n][counts] is the weight of the first n cards being shared so; counts are packed.
        self.ways: list[dict[int, float]] = [{0: 1.0}]
        for chances in odds.values():
            grown: dict[int, float] = {}
            for chance, size, shift in zip(chances, sizes, self._shifts, strict=True):
                if not chance:
                    continue
                one, mask, full = 1 << shift, COUNT_MASK << shift, size << shift
                for counts, weight in self.ways[-1].items():
                    if counts & mask != full:
                        grown[counts + one] = grown.get(counts + one, 0.0) + weight * chance
            self.ways.append(grown)

    @property
    def weight(self) -> float:
        """The total weight of all possible layouts."""
        return self.ways[-1][self._full]

    def deal(self, draws: Iterator[float]) -> list[int]:
        """Return one sampled mask of cards for each hidden hand, given draws from 0 to 1."""
        counts, hands = self._full, [0] * len(self._shifts)
        for (card, chances), ways in zip(self.odds[::-1], self.ways[-2::-1], strict=True):
            each = zip(chances, self._shifts, strict=True)
            running = list(accumulate(p * ways.get(counts - (1 << at), 0.0) for p, at in each))
            holder = bisect(running, next(draws) * running[-1])
            hands[holder] |= 1 << card
            counts -= 1 << self._shifts[holder]
        return hands
