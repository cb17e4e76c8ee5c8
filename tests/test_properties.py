from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.engine.cards import DECK
from hearts.engine.match import Match
from hearts.engine.record import read_record, write_record
from hearts.engine.scoring import moon_shooter
from tests.support import positions, random_rules, skewed_deal, whole_match

generators = st.integers(0, 2**32).map(Random)


@given(generators)
def test_cards_are_conserved_and_there_is_always_a_legal_move(rng):
    for match in positions(Match.start(skewed_deal(rng), random_rules(rng)), rng):
        current = match.round
        held = [card for hand in current.hands for card in hand]
        assert sorted(held + [card for _, card in current.plays]) == list(DECK)
        assert current.over or current.legal


@given(generators)
@settings(max_examples=40)
def test_scores_add_up(rng):
    match = whole_match(rng)
    for played in match.rounds:
        assert sum(played.scores) == (26 if moon_shooter(played.taken) is None else 78)
    by_seat = zip(*(played.scores for played in match.rounds), strict=True)
    assert match.standing.totals == tuple(map(sum, by_seat))


@given(generators)
def test_any_position_saves_and_loads_equal_and_rewinds_exactly(rng):
    history = list(positions(Match.start(skewed_deal(rng), random_rules(rng)), rng))
    match = rng.choice(history)
    assert read_record(write_record(match)) == match
    if not match.round.passing:
        assert history[-1].round.rewound(len(match.round.plays)) == match.round
