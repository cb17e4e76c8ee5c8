from random import Random

import pytest

from hearts.engine.cards import DECK
from hearts.player.settings import in_order
from hearts.web.screens.fan import rows


@pytest.mark.parametrize("size", range(1, 18))
def test_a_phone_shows_whole_suits_in_rows_of_eight_at_most(size):
    rng = Random(size)
    for _ in range(200):
        hand = in_order(frozenset(rng.sample(sorted(DECK), size)), "rising")
        lines = rows(hand)
        assert sorted(card for line in lines for card in line) == sorted(hand)
        assert (len(lines), max(map(len, lines)) <= 8) == (1 + (size > 7) + (size > 14), True)
        split = {card.suit for card in lines[0]} & {c.suit for line in lines[1:] for c in line}
        long = all(sum(card.suit == suit for card in hand) >= 8 for suit in split)
        assert long or size > 13  # As 4, 5 and 5 must be, in two rows.
