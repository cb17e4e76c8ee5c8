"""Games of one hand, to 50 and to 100, and the statistics that keep them apart."""

from math import comb
from random import Random

import pytest

from hearts.ai.position import table_of
from hearts.ai.utility import match_winner, urgency
from hearts.cli.protocol import read_request, write_request
from hearts.engine.deal import parse_deal, shuffled_deal
from hearts.engine.errors import IllegalMoveError, MalformedError
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.features.progress.statistics_view import normal_range
from hearts.links.position import Position
from hearts.links.rules_text import read_rules
from hearts.player import history
from hearts.player.achievements import earned_by_records, earned_in_match
from hearts.player.damage import Damage
from hearts.player.game import Game
from hearts.player.lengths import Length
from hearts.player.statistics import (
    QueenCounts,
    Result,
    Statistics,
    read_statistics,
    result_of,
    write_statistics,
)
from hearts.ui.new_game import SetFormChoice, SetFormSwitch
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.features.friends.fake_network import FakeNetwork
from tests.saved_games import saved_game
from tests.saves.facts import fixture
from tests.support import DEAL, SUN_DEAL, card, played_out

ONE_HAND = Rules(hands=1)


def finished_hands(rules=ONE_HAND, count=40):
    rng = Random(1)
    for _ in range(count):
        yield played_out(Match.start(shuffled_deal(rng, rules.variant), rules), rng)


def chosen(**choices):
    page = FakePage().do("home")
    for name, value in choices.items():
        page.send(SetFormChoice(value, name))
    return page


def test_one_hand_ends_the_match_and_those_who_tie_share_the_win():
    winner_counts = set()
    for match in finished_hands():
        scores, standing = match.round.scores, match.standing
        assert match.over
        assert not standing.tie_break
        assert [standing.won(seat) for seat in range(4)] == [s == min(scores) for s in scores]
        winner_counts.add(scores.count(min(scores)))
    assert {1, 2} <= winner_counts
    with pytest.raises(IllegalMoveError):
        match.next_round(parse_deal(DEAL))


@pytest.mark.parametrize("text", ["hands:2", "hands:one", "hands"])
def test_no_other_number_of_hands_is_taken(text):
    with pytest.raises(MalformedError):
        read_rules(text)


def test_the_search_knows_that_the_hand_decides_however_it_is_given_the_view():
    view = Match.start(parse_deal(DEAL), ONE_HAND).view(0)
    request = write_request(view)
    request.pop("tie_break")
    for each in (view, read_request(request), Position.of(view).view):
        assert urgency(table_of(each)) == 1
        assert match_winner(table_of(each), (3, 1, 9, 13)) == 1
    assert urgency(table_of(view.without_totals())) == 0
    assert not view.without_totals().rules.is_one_hand


def test_a_game_of_one_hand_is_played_from_the_address_and_counted_apart():
    page = FakePage(query="rules=hands:1&level=beginner&pace=instant")
    assert page.board.heading.title == "Hand 1"
    assert ">One hand<" in page.markup
    page = page.play_until("match-over").reopened("")
    assert len(page.game.match.rounds) == 1
    assert 'class="race"' not in page.markup
    assert list(page.saved.statistics.totals) == ["beginner/unaided/hand"]
    assert history.game_of(page.saved.history[0]).match == page.game.match
    assert page.do("next").game.match.rules == ONE_HAND


def test_the_sheet_names_everyone_who_shares_the_win():
    match = next(
        each
        for each in finished_hands(count=200)
        if [seat for seat in range(4) if each.standing.won(seat)] == [0, 2]
    )
    story = FakePage(saved_game(match)).board.sheet.story
    assert story.title == "You win!"
    assert story.sentences[0].startswith("A shared win")
    assert story.sentences[0].endswith(": You and Bruno.")


def test_friends_can_play_one_hand():
    network = FakeNetwork(1)
    host = network.host(length="hand", level="beginner")
    guest = network.guest(host, "Ana")
    host.deal()
    network.play(lambda: guest.board.phase == "match-over")
    assert len(guest.game.match.rounds) == 1


@pytest.mark.parametrize(
    ("choices", "rules"),
    [
        ({"length": "hand"}, "hands:1"),
        ({"length": "half"}, "limit:50"),
        ({"limit": "77", "length": "full"}, ""),
        ({"length": "hand", "limit": "77"}, "limit:77"),
        ({"length": "half", "preset": "spot"}, "limit:250,scoring:spot"),
        ({"limit": "50", "preset": "spot"}, "limit:50,scoring:spot"),
        ({"length": "hand", "preset": "partners"}, "hands:1,partners"),
    ],
)
def test_a_length_is_one_choice_and_follows_the_game(choices, rules):
    assert chosen(**choices).do("deal").game.match.rules == read_rules(rules)


def test_a_length_is_no_house_rule():
    page = chosen(length="half").click("open", "house_rules")
    assert page.buttons("reset_rules") == []
    page.send(SetFormSwitch(True, "sun_doubles")).click("reset_rules").do("deal")
    assert page.game.match.rules == Rules(limit=50)
    assert ">To 50<" in page.markup


def test_winning_one_hand_earns_no_achievement():
    moon = played_out(Match.start(parse_deal(SUN_DEAL), Rules(hands=1, passing="never")), Random(1))
    saved = FakePage(saved_game(moon, "master")).saved
    assert saved.statistics.of("master", False, Length.HAND).places[0] == 1
    assert list(earned_by_records(saved.statistics, saved.accuracy, saved.calendar)) == []
    assert list(earned_in_match(saved.current.game)) == []


def test_short_games_neither_break_a_streak_nor_push_out_the_latest_full_ones():
    statistics = Statistics().plus(Result("full", "strong", False, 1, 9, 30, 0, 1))
    for number in range(60):
        statistics = statistics.plus(
            Result(f"g{number}", "strong", False, 4, 1, 13, 0, 1, Length.HAND)
        )
    statistics = read_statistics(write_statistics(statistics), Damage())
    assert statistics.of("strong", False).streak == 1
    assert statistics.of("strong", False, Length.HAND).matches == 60
    assert [len(statistics.latest("strong", length)) for length in Length] == [50, 0, 1, 0]


def test_older_games_stay_under_the_full_game_which_says_so():
    page = FakePage(MemoryStorage(fixture("5c845e4/storage.json")), "lang=en").reopened()
    page.do("open", "statistics").do("statistics", "casual")
    assert "This includes 1 older game," in page.markup
    assert "older game" not in page.do("statistics", "casual", length="half").markup


@pytest.mark.parametrize(
    "rules", [ONE_HAND, Rules(hands=1, partners=True), Rules(hands=1, players=5)]
)
def test_the_queen_is_counted_for_the_seat_that_was_dealt_her_and_the_one_that_took_her(rules):
    statistics, dealt, taken = Statistics(), [0] * rules.players, [0] * rules.players
    for match in finished_hands(rules, 12):
        statistics = statistics.plus(result_of(Game(match, "casual")))
        for seat, hand in enumerate(match.round.deal):
            dealt[seat] += card("QS") in hand
        for trick in match.round.tricks:
            taken[trick.top.seat] += card("QS") in trick.cards
    assert dealt != taken
    stored = read_statistics(write_statistics(statistics), Damage(), rules.players)
    assert stored.queen_by_seat == QueenCounts(tuple(dealt), tuple(taken))


def test_a_chosen_deal_says_nothing_of_the_shuffle():
    game = Game(next(finished_hands()), "casual", origin="deal=chosen")
    assert sum(result_of(game).queen_by_seat.dealt) == 0


@pytest.mark.parametrize("counts", [[1, 2], [1, 0, 0, -1], [1, 0, 0, "2"], "1000"])
def test_impossible_counts_of_the_queen_are_set_aside(counts):
    data = write_statistics(Statistics().plus(result_of(Game(next(finished_hands()), "casual"))))
    data["totals"]["casual/unaided/hand"]["queens_dealt"] = counts
    damage = Damage()
    assert len(read_statistics(data, damage).recent) == len(damage.entries) == 1


@pytest.mark.parametrize(("hands", "players"), [(20, 5), (56, 4), (400, 3)])
def test_a_fair_deal_stays_in_the_normal_range_99_times_in_100(hands, players):
    least, most = normal_range(hands, players)
    ways = (
        comb(hands, count) * (players - 1) ** (hands - count) for count in range(least, most + 1)
    )
    assert 0.99 <= sum(ways) / players**hands < 0.9995
