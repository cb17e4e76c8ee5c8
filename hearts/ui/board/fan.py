"""Where each held card lies: in one arc, or on a tall screen in rows of whole suits."""

from collections.abc import Sequence
from itertools import groupby, product
from math import ceil

from hearts.engine.cards import Card

ONE_ROW, LONGEST_ROW = 7, 8  # More would leave less than 44 px of each on a 390 px phone.


def rows(cards: Sequence[Card]) -> list[list[Card]]:
    """Split a hand into rows for a tall screen, the rear row first.

    Suits keep their order if they can, and are split only if they must be.
    """
    if len(cards) <= ONE_ROW:
        return [list(cards)]
    count = ceil(len(cards) / ONE_ROW)
    suits = [list(held) for _, held in groupby(cards, key=lambda card: card.suit)]
    plans = []
    for plan in product(range(count), repeat=len(suits)):
        lines: list[list[Card]] = [[] for _ in range(count)]
        for row, suit in zip(plan, suits, strict=True):
            lines[row] += suit
        if (longest := max(map(len, lines))) <= LONGEST_ROW and all(lines):
            plans.append((list(plan) != sorted(plan), longest, plan, lines))
    size = ceil(len(cards) / count)
    return (
        min(plans)[-1]
        if plans
        else [list(cards[at : at + size]) for at in range(0, len(cards), size)]
    )


def card_styles(cards: Sequence[Card]) -> dict[Card, str]:
    """Return the CSS custom properties that place each card, in the arc and in its row."""
    lines = rows(cards)
    tight = 1 if max(map(len, lines)) > ONE_ROW else 0
    return {
        card: f"--place:{cards.index(card) - (len(cards) - 1) / 2};--count:{len(cards)};"
        f"--row:{row};--row-place:{at - (len(line) - 1) / 2};--row-count:{len(line)};"
        f"--tight:{tight}"
        for row, line in enumerate(reversed(lines))
        for at, card in enumerate(line)
    }
