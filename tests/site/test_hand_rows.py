"""Tests how a hand is split into rows on a phone."""

import math
from random import Random

import pytest

from hearts.engine.cards import DECK
from hearts.player.settings import in_order
from hearts.ui.board.fan import rows, rows_on_turn


@pytest.mark.parametrize("size", range(1, 18))
def test_a_phone_shows_whole_suits_in_rows_of_eight_at_most(size):
    rng = Random(size)
    for _ in range(200):
        hand = in_order(frozenset(rng.sample(sorted(DECK), size)), "rising")
        lines = rows(hand)
        assert sorted(card for line in lines for card in line) == sorted(hand)
        assert len(lines) == math.ceil(size / 7)
        assert max(map(len, lines)) <= 8
        split = {card.suit for card in lines[0]} & {c.suit for line in lines[1:] for c in line}
        if size <= 13:  # A larger hand may have to split a short suit: 4, 5 and 5 in two rows.
            for suit in split:
                assert len([card for card in hand if card.suit == suit]) >= 8


@pytest.mark.parametrize("size", range(2, 18))
def test_no_legal_card_lies_behind_a_dimmed_one(size):
    hand = in_order(frozenset(Random(size).sample(sorted(DECK), size)), "rising")
    for count in range(1, size):
        dimmed = set(Random(count).sample(hand, count))
        lines = rows_on_turn(hand, dimmed)
        rear_to_front = [card for line in lines for card in line]
        assert sorted(rear_to_front) == sorted(hand)
        assert set(rear_to_front[:count]) == dimmed
        assert len(lines) <= max(2, math.ceil(size / 7))
        assert all(len(line) <= 8 for line in lines if set(line) - dimmed)
