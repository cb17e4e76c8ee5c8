"""Where each held card lies: in one arc, or on a tall screen in rows of whole suits."""

from collections.abc import Collection, Sequence
from itertools import groupby, product
from math import ceil

from hearts.engine.cards import Card

ONE_ROW, LONGEST_ROW = 7, 8  # More would leave less than 44 px of each on a 390 px phone.
MOST_WITH_GAPS = 13  # A longer arc has no room to spare.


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
    return min(plans)[-1] if plans else _even_rows(cards, count)


def _even_rows(cards: Sequence[Card], count: int) -> list[list[Card]]:
    size = ceil(len(cards) / count)
    return [list(cards[at : at + size]) for at in range(0, len(cards), size)]


def rows_on_turn(cards: Sequence[Card], dimmed: Collection[Card]) -> list[list[Card]]:
    """Split a hand into rows so that no card that can be played lies behind a dimmed one."""
    resting = [card for card in cards if card in dimmed]
    legal = [card for card in cards if card not in dimmed]
    if not (resting and legal):
        return rows(cards)
    count = max(2, ceil(len(cards) / ONE_ROW))
    if len(legal) > LONGEST_ROW:
        return _even_rows(resting + legal, count)
    return [*_even_rows(resting, min(count - 1, ceil(len(resting) / LONGEST_ROW))), legal]


def _places_in_arc(cards: Sequence[Card], dimmed: Collection[Card]) -> dict[Card, int]:
    """Number the cards along the arc, with a gap where a dimmed card would cover a legal one."""
    places, gaps = {}, 0
    for at, card in enumerate(cards):
        if at and card in dimmed and cards[at - 1] not in dimmed and len(cards) <= MOST_WITH_GAPS:
            gaps += 1
        places[card] = at + gaps
    return places


def card_styles(cards: Sequence[Card], dimmed: Collection[Card] = ()) -> dict[Card, str]:
    """Return the CSS custom properties that place each card, in the arc and in its row."""
    lines, places = rows_on_turn(cards, dimmed), _places_in_arc(cards, dimmed)
    count = max(places.values(), default=0) + 1
    tight = 1 if max(map(len, lines)) > ONE_ROW else 0
    return {
        card: f"--place:{places[card] - (count - 1) / 2};--count:{count};"
        f"--row:{row};--row-place:{at - (len(line) - 1) / 2};--row-count:{len(line)};"
        f"--rows:{len(lines)};--tight:{tight}"
        for row, line in enumerate(reversed(lines))
        for at, card in enumerate(line)
    }
