"""Where the hidden cards may be: layouts that respect the facts, weighted by how others played."""

from collections.abc import Iterator
from itertools import combinations
from math import exp, prod
from random import Random

from hearts.ai import table as t
from hearts.ai.features import guesser_keys
from hearts.ai.network import trained
from hearts.ai.position import each_card, mask_of
from hearts.ai.table import Table
from hearts.engine.view import View

DOUBT = 0.01  # No possible place for a card is ruled out: people do not play like the network.
# Players pass and discard so as to empty suits, which odds for single cards cannot express.
VOID_APPEAL, VOID_APPEAL_UNPASSED, DRAWS = 5.0, 2.0, 6
VOIDED_SUITS = (t.SUIT, t.SUIT << 13, t.HEARTS)
# Roughly how readily each card is passed; two of the four passes are never seen.
PASS_APPEAL = [1 + (rank / 4) ** 2 for _ in range(3) for rank in range(13)] + [0.3] * 10 + [14] * 3


class Beliefs:
    """A layout's weight is the product of the guesser's odds for each card's place."""

    def __init__(self, view: View, table: Table) -> None:
        self.table, self.seats = table, view.others
        self.sizes = [view.hand_sizes[seat] for seat in self.seats]
        self.cards = sorted(map(int, view.unseen))
        keys: list[int] = []
        guesser_keys(table, keys)
        guess = trained("guesser")(keys)
        self.odds = []
        for card in self.cards:
            raw = [exp(guess[52 * step + card]) for step in range(3)]
            allowed = [card in view.possible[seat] for seat in self.seats]
            self.odds.append([(raw[i] / sum(raw) + DOUBT) * allowed[i] for i in range(3)])
        self._ways = self._count_ways()

    def _count_ways(self) -> list[list[float]]:
        """ways[n][15 * a + b]: weight of giving a and b of the first n cards to the first seats."""
        first, second, third = self.sizes
        ways = [[1.0] + [0.0] * 224]  # The unused far cells stay 0, for indices below 0 to hit.
        for count, (odds_a, odds_b, odds_c) in enumerate(self.odds, 1):
            old, new = ways[-1], [0.0] * 225
            for a in range(min(first, count) + 1):
                for b in range(max(0, count - a - third), min(second, count - a) + 1):
                    at = 15 * a + b
                    new[at] = odds_a * old[at - 15] + odds_b * old[at - 1] + odds_c * old[at]
            ways.append(new)
        return ways

    def sample(self, rng: Random) -> Table:
        """A full table: one of a few draws, chosen in a lottery that favours voids."""
        draws = [self._draw(rng) for _ in range(DRAWS)]
        appeal = VOID_APPEAL if self.table[t.SHIFT] else VOID_APPEAL_UNPASSED
        voids = (
            [hand & suit for hand in hands for suit in VOIDED_SUITS].count(0) for hands in draws
        )
        return self._filled(rng.choices(draws, [appeal**count for count in voids])[0])

    def _draw(self, rng: Random) -> tuple[int, int, int]:
        """The three hidden hands, drawn in proportion to their weight."""
        at = 15 * self.sizes[0] + self.sizes[1]
        first = second = third = 0
        for index in reversed(range(len(self.cards))):
            odds, old = self.odds[index], self._ways[index]
            to_first, to_second = odds[0] * old[at - 15], odds[1] * old[at - 1]
            draw = rng.random() * self._ways[index + 1][at]
            if draw < to_first:
                first, at = first | 1 << self.cards[index], at - 15
            elif draw < to_first + to_second:
                second, at = second | 1 << self.cards[index], at - 1
            else:
                third |= 1 << self.cards[index]
        return first, second, third

    def every_layout(self) -> Iterator[tuple[Table, float]]:
        """Each possible table with its probability; for the last tricks only."""
        total = self._ways[-1][15 * self.sizes[0] + self.sizes[1]]
        odds = dict(zip(self.cards, self.odds, strict=True))
        for first in combinations(self.cards, self.sizes[0]):
            rest = [card for card in self.cards if card not in first]
            for second in combinations(rest, self.sizes[1]):
                hands = (first, second, [card for card in rest if card not in second])
                weight = prod(odds[card][i] for i, hand in enumerate(hands) for card in hand)
                if weight:
                    yield self._filled(tuple(map(mask_of, hands))), weight / total

    def _filled(self, hands: tuple[int, ...]) -> Table:
        table = self.table[:]
        for seat, hand in zip(self.seats, hands, strict=True):
            table[t.HAND + seat] = hand
        return table


def imagine_passes(table: Table, rng: Random) -> None:
    """Fills in the passes that were not seen, since each player remembers its own."""
    for step in range(4) if table[t.SHIFT] else ():
        seat = (table[t.TURN] + step) % 4
        if not table[t.PASSED + seat]:
            receiver = (seat + table[t.SHIFT]) % 4
            held = each_card(table[t.HAND + receiver] | table[t.PLAYED + receiver])
            likeliest = sorted(held, key=lambda card: rng.random() / PASS_APPEAL[card])
            table[t.PASSED + seat] = mask_of(likeliest[:3])
