"""Partners, Black Maria, Spot, and three or five players."""

from dataclasses import replace
from random import Random

import pytest

from hearts.engine.cards import ALL_CARDS, CLUBS, HEARTS
from hearts.engine.deal import format_deal, parse_deal, shuffled_deal
from hearts.engine.errors import IllegalMoveError, MalformedError
from hearts.engine.match import Match, Standing
from hearts.engine.record import read_record, write_record
from hearts.engine.round import Round
from hearts.engine.rules import PRESETS, Direction, Rules
from hearts.engine.scoring import round_scores
from hearts.engine.variant import VARIANTS
from hearts.engine.view_json import read_view, write_view
from tests.support import (
    DEAL,
    board,
    card,
    cards,
    played_out,
    positions,
    varied_rules,
    varied_start,
    whole_match,
)

PARTNERS, MARIA, SPOT = (PRESETS[name] for name in ("partners", "black-maria", "spot"))
NOTHING = frozenset()


@pytest.mark.parametrize(
    ("players", "left_out", "size", "opening"), [(3, "2D", 17, "2C"), (5, "2D 2C", 10, "3C")]
)
def test_the_deck_is_cut_to_share_evenly(players, left_out, size, opening):
    rules, rng = Rules(players=players), Random(1)
    deal = shuffled_deal(rng, rules.variant)
    assert [len(hand) for hand in deal] == [size] * players
    assert parse_deal(format_deal(deal), rules.variant) == deal
    played = played_out(Match.start(deal, rules), rng).round
    assert played.plays[0].card == card(opening)
    assert ALL_CARDS - played.played == cards(left_out)
    with pytest.raises(IllegalMoveError, match=f"starts with the {opening}"):
        played.rewound(0).play(max(played.rewound(0).hands[played.plays[0].seat]))


@pytest.mark.parametrize(
    ("players", "passing", "words", "receivers"),
    [
        (3, "left-right-across-none", "left right none", [1, 2, 0]),
        (3, "left-right-across", "left right", [1, 2]),
        (5, "left-right-across-none", "left right two-left two-right none", [1, 4, 2, 3, 0]),
        (5, "left-right-across", "left right two-left two-right", [1, 4, 2, 3]),
        (5, "right", "right", [4]),
    ],
)
def test_the_pass_cycle_fits_the_number_of_players(players, passing, words, receivers):
    rules = Rules(players=players, passing=passing)
    assert [direction.word for direction in rules.cycle] == words.split()
    assert [direction.receiver(0, rules.variant) for direction in rules.cycle] == receivers
    assert rules.direction_after(rules.cycle[-1]) is rules.cycle[0]


def test_across_with_five_players_means_two_to_the_left():
    assert Rules(players=5).resolve_direction(Direction.ACROSS) is Direction.TWO_LEFT


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: Rules(players=5, partners=True), "partners need four players, not 5"),
        (lambda: Rules(players=3, partners=True), "partners need four players, not 3"),
        (lambda: Rules(players=6), "players cannot be 6"),
        (lambda: Rules(scoring="pink"), "scoring cannot be 'pink'"),
        (lambda: Rules(players=3).resolve_direction(Direction.ACROSS), "no pass 'across' with 3"),
        (lambda: Round.start(parse_deal(DEAL), Direction.TWO_LEFT), "no pass 'two-left' with 4"),
        (lambda: parse_deal(DEAL, Rules(players=3).variant), "three hands, not 4"),
        (
            lambda: parse_deal(
                "S:AKQJT98765432.AKQJ.. .T98765432.AKQJT987. ..65432.AKQJT9876543",
                Rules(players=3).variant,
            ),
            "2D is not in the deck with 3",
        ),
    ],
)
def test_an_impossible_variant_or_pass_is_refused_with_its_cause(action, cause):
    with pytest.raises(MalformedError, match=cause):
        action()


@pytest.mark.parametrize(
    ("rules", "values", "whole"),
    [
        (MARIA, {"QS": 13, "KS": 10, "AS": 7, "AH": 1, "JS": 0}, 43),
        (SPOT, {"QS": 25, "KS": 0, "2H": 2, "TH": 10, "JH": 11, "AH": 14}, 129),
    ],
)
def test_the_cards_values_and_the_moon(rules, values, whole):
    penalties = rules.variant.penalty_cards
    assert {name: rules.variant.points(cards(name)) for name in values} == values
    moon = (penalties, CLUBS, NOTHING, NOTHING)
    assert round_scores(moon, rules) == (0, whole, whole, whole)
    assert round_scores(moon, replace(rules, moon_subtracts=True)) == (-whole, 0, 0, 0)


def test_black_marias_top_spades_are_barred_from_the_first_trick_and_needed_for_a_moon():
    assert board("2C", MARIA).playable(cards("AS KS QS JS 2H")) == cards("JS")
    assert board("2C", MARIA).playable(cards("AS KS 2H")) == cards("AS KS 2H")
    nearly = (HEARTS | cards("QS KS"), cards("AS"), NOTHING, NOTHING)
    assert round_scores(nearly, MARIA) == (36, 7, 0, 0)


def test_partners_share_a_pile_and_shoot_a_moon_between_them():
    taken = board("2C 3C AC 4C 2D 3D AD 2H 2S 3S QS 4S", PARTNERS)
    assert [trick.top.seat for trick in taken.tricks] == [2, 0, 2]
    assert taken.points == (14, 0, 14, 0)
    ours, theirs = HEARTS | cards("QS"), cards("JD")
    jack = replace(PARTNERS, jack_of_diamonds=True)
    assert round_scores((theirs, ours) * 2, jack) == (16, 0, 16, 0)


def test_the_side_with_the_lower_total_wins_and_a_tie_plays_on():
    standing = Standing((90, 80, 90, 80)).after((13, 13, 13, 13), PARTNERS)
    assert [standing.won(seat) for seat in range(4)] == [False, True, False, True]
    assert [standing.place(seat) for seat in range(4)] == [2, 1, 2, 1]
    assert Standing((90,) * 4).after((13,) * 4, PARTNERS).tie_break


def test_a_view_in_which_partners_totals_differ_is_refused():
    view = write_view(Match.start(parse_deal(DEAL), PARTNERS).view(0))
    with pytest.raises(MalformedError, match="partners share one total"):
        read_view(view | {"totals": [1, 2, 3, 2]})


@pytest.mark.parametrize("key", VARIANTS)
def test_every_position_keeps_its_cards_and_survives_json(key):
    rng, variant = Random(str(key)), VARIANTS[key]
    for _ in range(4):
        history = list(positions(varied_start(rng, key), rng))
        for match in rng.sample(history, 12):
            current, view = match.round, match.view(rng.choice(variant.seats))
            held = [card for hand in current.hands for card in hand]
            assert sorted([*held, *current.played]) == sorted(variant.deck)
            assert current.over or current.legal
            assert read_record(write_record(match)) == match
            assert read_view(write_view(view)) == view
            assert all(current.hands[seat] <= view.possible[seat] for seat in variant.seats)


@pytest.mark.parametrize("key", VARIANTS)
def test_a_match_under_any_house_rules_adds_up_and_has_one_winning_side(key):
    rng, variant = Random(str(key)), VARIANTS[key]
    whole, sides = variant.moon_points, len(variant.sides)
    for _ in range(12):
        rules = varied_rules(rng, key)
        match = whole_match(rng, rules)
        for played in match.rounds:
            assert played.scores == played.scores[:sides] * variant.side_size
            empty = played.taken[:sides].count(NOTHING)
            expected = whole - 5 * empty if rules.no_tricks_bonus else whole
            if played.shooter is not None:
                moon = whole * (2 if rules.sun_doubles and empty == sides - 1 else 1)
                expected = -moon if rules.moon_subtracts else moon * (sides - 1)
            if rules.jack_of_diamonds:
                expected -= 10
            assert sum(played.scores[:sides]) == expected
        winners = [seat for seat in variant.seats if match.standing.won(seat)]
        assert winners == list(variant.team(match.standing.winner))
