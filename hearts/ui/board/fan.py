"""Where each held card lies: in one arc, or on a tall screen in rows of whole suits."""

from collections.abc import Sequence
from itertools import groupby, product

from hearts.engine.cards import Card

ONE_ROW, LONGEST_ROW = 7, 8  # More would leave less than 44 px of each on a 390 px phone.


def rows(cards: Sequence[Card]) -> list[list[Card]]:
    """Rear first. Suits keep their order if they can, and are split only if they must be."""
    if len(cards) <= ONE_ROW:
        return [list(cards)]
    count = -(-len(cards) // ONE_ROW)
    suits = [list(held) for _, held in groupby(cards, key=lambda card: card.suit)]
    plans = []
    for plan in product(range(count), repeat=len(suits)):
        lines: list[list[Card]] = [[] for _ in range(count)]
        for row, suit in zip(plan, suits, strict=True):
            lines[row] += suit
        if (longest := max(map(len, lines))) <= LONGEST_ROW and all(lines):
            plans.append((list(plan) != sorted(plan), longest, plan, lines))
    size = -(-len(cards) // count)
    return (
        min(plans)[-1]
        if plans
        else [list(cards[at : at + size]) for at in range(0, len(cards), size)]
    )


def places(cards: Sequence[Card]) -> dict[Card, str]:
    """Each card's custom properties, counted from the middle of its arc and of its row."""
    lines = rows(cards)
    tight = int(max(map(len, lines)) > ONE_ROW)
    return {
        card: f"--place:{cards.index(card) - (len(cards) - 1) / 2};--count:{len(cards)};"
        f"--row:{row};--row-place:{at - (len(line) - 1) / 2};--row-count:{len(line)};"
        f"--tight:{tight}"
        for row, line in enumerate(reversed(lines))
        for at, card in enumerate(line)
    }
