import pytest

from hearts.engine.cards import ALL_CARDS, HEARTS, Suit
from hearts.engine.deal import parse_deal
from hearts.engine.errors import IllegalMoveError, MalformedError
from hearts.engine.outcome import scores_are_certain
from hearts.engine.round import Round
from hearts.engine.rules import CLASSIC, Direction, Rules
from tests.support import DEAL, SUN_DEAL, board, card, cards, round_of, skewed_deal, turns

FIRST_TRICK = "2C 5C 9C KC"


@pytest.mark.parametrize(
    ("changes", "played", "hand", "playable", "reason"),
    [
        ({}, "", "2C 9C 4D", "2C", "open_two_of_clubs"),
        ({"any_club_opens": True}, "", "2C 9C 4D", "2C 9C", "open_club"),
        ({}, "2C", "3C AC QS 4D", "3C AC", "follow_suit"),
        ({}, "2C", "QS 5H JH 4D", "4D", "first_trick_points"),
        ({}, "2C", "QS 5H JH", "QS 5H JH", None),
        ({"jack_of_diamonds": True}, "2C", "JD 5H", "JD", "first_trick_points"),
        ({"first_trick_points": True}, "2C", "QS 5H 4D", "QS 5H 4D", None),
        ({}, FIRST_TRICK, "QS 5H 4D", "QS 4D", "hearts_not_broken"),
        ({}, FIRST_TRICK, "5H 9H", "5H 9H", None),
        ({}, FIRST_TRICK, "QS 5H 9H", "QS", "hearts_not_broken"),
        ({"heart_instead_of_queen": True}, FIRST_TRICK, "QS 5H", "QS 5H", None),
        ({"heart_instead_of_queen": True}, FIRST_TRICK, "QS 5H 3S", "QS 3S", "hearts_not_broken"),
        ({"lead_hearts_anytime": True}, FIRST_TRICK, "5H 4D", "5H 4D", None),
        ({}, f"{FIRST_TRICK} 3D 2H 5D 6D", "5H 4D", "5H 4D", None),
        ({}, f"{FIRST_TRICK} 3D QS 5D 6D", "5H 4D", "4D", "hearts_not_broken"),
        ({"queen_breaks_hearts": True}, f"{FIRST_TRICK} 3D QS 5D 6D", "5H 4D", "5H 4D", None),
        ({}, f"{FIRST_TRICK} 3D", "5H QS 3C", "5H QS 3C", None),
    ],
)
def test_what_may_be_played_and_why_not(changes, played, hand, playable, reason):
    position = board(played, Rules(**changes))
    assert position.playable(cards(hand)) == cards(playable)
    for barred in cards(hand) - cards(playable):
        with pytest.raises(IllegalMoveError) as refusal:
            position.check_play(cards(hand), barred)
        assert refusal.value.reason == reason


def test_highest_card_of_the_suit_led_wins_and_leads_next():
    position = board("2C AS 9C 3C")
    assert position.next_seat == 2
    assert position.taken[2] == cards("2C AS 9C 3C")


@pytest.mark.parametrize(
    ("direction", "receiver"), [(Direction.LEFT, 1), (Direction.ACROSS, 2), (Direction.RIGHT, 3)]
)
def test_whoever_receives_the_two_of_clubs_leads_it(direction, receiver):
    current = Round.start(parse_deal(DEAL), direction)
    for seat in (3, 1, 2):
        current = current.pass_cards(seat, sorted(current.hands[seat])[-3:])
        assert current.view(0).received == frozenset()
        assert current.view(0).hand == current.deal[0]
    current = current.pass_cards(0, cards("2C 3C QC"))
    assert current.turn == receiver
    assert current.legal == cards("2C")
    assert current.view(receiver).received == cards("2C 3C QC")


def test_without_a_pass_the_two_of_clubs_opens_at_once():
    current = round_of(parse_deal("W" + DEAL[1:]))
    assert not current.passing
    assert current.turn == 1


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [("AS AS KS", "three_cards"), ("AS KS", "three_cards"), ("AS KS QS", "not_held")],
)
def test_a_pass_is_three_different_cards_from_the_hand(chosen, reason):
    with pytest.raises(IllegalMoveError) as refusal:
        Round.start(parse_deal(DEAL)).pass_cards(0, map(card, chosen.split()))
    assert refusal.value.reason == reason


def test_moves_in_the_wrong_phase_are_refused():
    passing = Round.start(parse_deal(DEAL)).pass_cards(0, cards("AS KS 2S"))
    with pytest.raises(IllegalMoveError, match="time to play"):
        passing.play(card("2C"))
    with pytest.raises(IllegalMoveError, match="time to pass"):
        passing.pass_cards(0, cards("2C 3C QC"))


@pytest.mark.parametrize(
    "changes",
    [
        {"limit": 24},
        {"limit": 501},
        {"limit": True},
        {"passing": "up"},
        {"sun_doubles": 1},
        {"x": 1},
    ],
)
def test_bad_rules_are_refused_by_name(changes):
    with pytest.raises(MalformedError, match=next(iter(changes))):
        Rules.from_changes(changes)


def test_a_view_knows_voids_and_hands_of_only_hearts():
    view = round_of(parse_deal(SUN_DEAL), "2C 2D 2H 2S").view(0)
    assert view.shown_void(1, Suit.CLUBS)
    assert view.possible[2] == HEARTS - cards("2H") | cards("QS")


def test_a_view_never_rules_out_a_card_that_is_held():
    for match, view in turns(1, 40, deal=skewed_deal):
        assert all(
            held <= maybe for held, maybe in zip(match.round.hands, view.possible, strict=True)
        )
        assert view.hand | view.unseen | view.played == ALL_CARDS


def possible_scores(current):
    if current.over:
        return {current.scores}
    return set().union(*(possible_scores(current.play(choice)) for choice in current.legal))


def test_scores_said_to_be_certain_are_the_same_on_every_line():
    late = [(m, v) for m, v in turns(2, 120, deal=skewed_deal) if len(v.hand) in (2, 3)]
    certain = [match for match, view in late if scores_are_certain(view)]
    assert len(certain) > 50
    assert all(len(possible_scores(match.round)) == 1 for match in certain)


@pytest.mark.parametrize(
    ("rules", "certain"),
    [
        (CLASSIC, True),
        (Rules(jack_of_diamonds=True), False),
        (Rules(sun_doubles=True), False),
        (Rules(no_tricks_bonus=True), True),
    ],
)
def test_what_is_still_at_stake_after_a_moon_depends_on_the_rules(rules, certain):
    deal = parse_deal("S:...AKQJT98765432 2.AKQJ.98765432. Q43.T9876.AKQJT. AKJT98765.5432..")
    plays = "2C 2D 3S 5S 3C AH TH 5H 4C KH 9H 4H 5C QH 8H 3H 6C JH 7H 2H 7C 3D 6H 6S 8C 4D QS 7S"
    assert scores_are_certain(round_of(deal, plays, rules).view(1)) == certain
