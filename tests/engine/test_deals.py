import json
import random
from collections import Counter

import pytest

from hearts.engine.deal import format_deal, parse_deal, shuffled_deal
from hearts.engine.errors import HeartsError, MalformedError
from hearts.engine.record import read_record, write_record
from tests.support import DEAL, card, cards, random_rules, whole_match


def test_a_deal_is_read_clockwise_from_south_and_written_back():
    deal = parse_deal(DEAL)
    assert deal[1] == cards("QS JS 3S 7H 6H 5H AD KD QD JC 9C 8C 7C")
    assert format_deal(deal) == DEAL


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (DEAL[2:], "deal_seat"),
        ("X" + DEAL[1:], "deal_seat"),
        (DEAL.rsplit(" ", 1)[0], "deal_hands"),
        (DEAL.replace("AK2.", "AK2"), "deal_suits"),
        (DEAL.replace("AK2", "AKX"), "deal_rank"),
        (DEAL.replace("AK2", "AK3"), "repeated_card"),
        (DEAL.replace("AK2", "AK"), "deal_size"),
    ],
)
def test_a_malformed_deal_names_its_fault(text, reason):
    with pytest.raises(MalformedError) as refusal:
        parse_deal(text)
    assert refusal.value.reason == reason


def test_deals_come_from_the_system_and_not_from_the_seeded_generator():
    random.seed(1)
    first = shuffled_deal()
    random.seed(1)
    assert shuffled_deal() != first


def test_no_seat_is_favoured():
    rng, queen = random.Random(3), card("QS")
    holders = Counter(
        next(seat for seat, hand in enumerate(shuffled_deal(rng)) if queen in hand)
        for _ in range(2000)
    )
    assert all(430 < holders[seat] < 570 for seat in range(4))


@pytest.mark.parametrize("seed", range(5))
def test_a_record_loads_equal(seed):
    rng = random.Random(seed)
    match = whole_match(rng, random_rules(rng))
    assert read_record(json.loads(json.dumps(write_record(match)))) == match


def test_a_record_with_an_illegal_play_is_refused():
    record = write_record(whole_match(random.Random(0)))
    record["rounds"][-1]["plays"] = record["rounds"][-1]["plays"][3:]
    with pytest.raises(HeartsError):
        read_record(record)
