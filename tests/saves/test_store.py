"""A wrong clock, a second tab or a full disk loses nothing."""

import json
from dataclasses import replace
from random import Random

import pytest

from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.links.dates import days_after
from hearts.player import history
from hearts.player.achievements import earned_by_records
from hearts.player.calendar import Calendar, Day, streak
from hearts.player.lengths import Length
from hearts.player.puzzle_record import PuzzleRecord, combine_puzzle_records
from hearts.player.statistics import Result, Statistics
from hearts.ui.messages import Click, SetChoice, Tick
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.features.friends.fake_network import FakeNetwork
from tests.saved_games import CHRISTMAS, DAY, own_turn, saved_game, storage_with
from tests.saves.helpers import about_to_finish, all_matches, matches_counted, well_used
from tests.support import whole_match

RESULT_LINK = "daily=today&by=Ana&result=3-0-13-1-87u"


def calendar_of(count):
    days = (Day(days_after("2026-12-24", -n), f"a{n}", True, scores=(1,) * 4) for n in range(count))
    return Calendar({day.date: Calendar().plus(day).lines[day.date] for day in days})


def test_every_move_and_pick_is_saved():
    page = FakePage(query="level=beginner")
    page.send(Click(min(page.board.view.hand)))
    assert page.reopened().game == page.game
    page.send(Click(min(page.board.view.hand)))
    for _ in range(16):
        page.move()
        assert page.reopened().game == page.game
        page.settle()
        assert page.reopened().game == page.game


def test_the_settings_in_the_address_are_used_but_not_saved():
    page = FakePage(query="lang=ES-mx&pace=instant&level=nonsense").send(SetChoice("blue", "felt"))
    assert page.scene.settings.language == "es"
    assert page.scene.settings.level == "casual"
    later = page.reopened("").scene.settings
    assert later.pace == "normal"
    assert later.felt == "blue"


def test_a_match_counts_once_whatever_is_reloaded():
    storage = about_to_finish()
    before = storage["hearts.match"]
    FakePage(storage).play_until("match-over")
    storage["hearts.match"] = before
    again = FakePage(storage).play_until("match-over").reopened()
    assert matches_counted(again) == 1
    assert len(again.saved.history) == 1
    again.do("reset_statistics").do("confirm")
    assert matches_counted(again.reopened()) == 0


def test_a_puzzles_hint_is_remembered_after_a_reload():
    page = FakePage().do("open", "puzzles").do("hint")
    key = page.state.mode.task.key
    assert json.loads(page.storage["hearts.puzzles"])["hinted"] == [key]
    later = page.reopened("view=puzzles")
    assert later.state.mode.task.key == key
    assert later.state.mode.was_hinted


def test_a_puzzle_record_without_the_hinted_key_is_not_damaged():
    storage = well_used()
    data = json.loads(storage["hearts.puzzles"])
    del data["hinted"]
    storage["hearts.puzzles"] = json.dumps(data)
    page = FakePage(storage)
    assert page.notices == []
    assert page.saved.puzzles == FakePage(well_used()).saved.puzzles


def test_combining_two_puzzle_records_keeps_the_hints_of_both():
    ours, theirs = PuzzleRecord(hinted=frozenset("a")), PuzzleRecord(hinted=frozenset("b"))
    assert combine_puzzle_records(ours, theirs).hinted == {"a", "b"}


def test_a_match_with_help_is_counted_apart():
    statistics = FakePage(about_to_finish()).do("hint").play_until("match-over").saved.statistics
    counts = [statistics.of("beginner", helped, Length.OTHER).matches for helped in (False, True)]
    assert counts == [0, 1]


def test_ten_thousand_matches_keep_exact_totals_in_little_space():
    statistics = Statistics()
    for number in range(10_000):
        place = 1 if number % 10 < 3 else 4
        statistics = statistics.plus(Result(f"{number:012x}", "strong", False, place, 9, 61, 1, 2))
    storage = storage_with(FakePage().saved._replace(statistics=statistics))
    totals = FakePage(storage).saved.statistics.of("strong", helped=False)
    assert totals.places == (3000, 0, 0, 7000)
    assert totals.points == 610_000
    assert totals.best_streak == 3
    assert storage.size < 20_000


def test_a_move_neither_reads_nor_writes_the_history():
    touched = set()

    class Watched(MemoryStorage):
        def get(self, key):
            touched.add(key)
            return super().get(key)

        def set(self, key, text):
            touched.add(key)
            super().set(key, text)

    storage = Watched(saved_game(own_turn(9)))
    storage["hearts.history"] = about_to_finish(past=3)["hearts.history"]
    page = FakePage(storage)
    touched.clear()
    page.move().settle()
    assert "hearts.match" in touched
    assert "hearts.history" not in touched


# A full disk


def test_only_spare_copies_are_removed_to_make_room():
    storage = about_to_finish(past=30)
    storage["hearts.snapshot"] = "x" * 200
    storage.archive.works, storage.quota = False, storage.size
    page = FakePage(storage).play_until("match-over")
    assert page.notices == []
    assert matches_counted(page.reopened()) == 1
    assert len(page.reopened().saved.history) == 31
    assert "hearts.snapshot" not in storage


def test_matches_move_to_the_archive_to_make_room():
    storage = about_to_finish(past=60)
    storage.fill_up()
    page = FakePage(storage).play_until("match-over")
    assert page.notices == []
    assert matches_counted(page.reopened()) == 1
    assert len(all_matches(page.reopened())) == 61


@pytest.mark.parametrize("room", range(0, 600, 40))
def test_a_result_is_recorded_whole_or_tried_again(room):
    storage = about_to_finish(past=3)
    storage.fill_up()
    storage.quota += room
    page = FakePage(storage).play_until("match-over")
    stored = FakePage(MemoryStorage(storage))
    recorded = stored.game.match.over
    assert matches_counted(stored) == (1 if recorded else 0)
    assert len(stored.saved.history) == (4 if recorded else 3)
    assert page.notices == ([] if recorded else ["cannot_save"])
    page.settle().do("next")
    storage.quota = None
    later = page.send(Tick()).reopened()
    assert matches_counted(later) == 1
    assert len(later.saved.history) == 4
    assert later.game == page.game


def test_a_result_that_waits_for_room_survives_another_tabs_result():
    storage = about_to_finish()
    storage.fill_up()
    waiting = FakePage(storage).play_until("match-over")
    storage.quota = None
    elsewhere = saved_game(whole_match(Random(3), Rules(limit=25)))
    storage.update({key: elsewhere[key] for key in ("hearts.statistics", "hearts.history")})
    later = waiting.send(Tick()).reopened()
    assert matches_counted(later) == 2
    assert len(later.saved.history) == 2


@pytest.mark.parametrize("archive_works", [True, False])
def test_room_is_made_for_a_table_of_friends_too(archive_works):
    storage, network = about_to_finish(past=200), FakeNetwork()
    storage.archive.works = archive_works
    host = network.open("&view=friends", storage).click("host")
    network.wait(0.25)
    network.guest(host, "Ana")
    host.deal()
    network.play(lambda: len(host.held()) == 10)
    if archive_works:
        storage.fill_up()
    else:
        storage.quota = storage.size
    network.play(lambda: len(host.game.match.rounds) == 2)
    assert host.notices == []
    host = network.reload(host)
    assert len(host.game.match.rounds) == 2
    assert len(all_matches(host)) == 200


# A wrong clock


@pytest.mark.parametrize("wall", [-DAY, 3600, CHRISTMAS - 30 * 365 * DAY, 10**13])
def test_the_daily_under_a_wrong_clock_keeps_the_calendar(wall):
    storage = storage_with(FakePage().saved._replace(calendar=calendar_of(300)))
    page = FakePage(storage, now=wall - CHRISTMAS).do("daily").move()
    assert FakePage(storage, page.scene.address[1:], now=page.now).game == page.game
    later = FakePage(storage)
    assert len(later.saved.calendar.lines) == 301
    assert later.saved.unreadable == ()
    assert streak(later.saved.calendar, "2026-12-25") == 300


@pytest.mark.parametrize("stamp", [1, 10**15, 2**53 - 1])
def test_a_match_is_dated_by_the_clock_at_its_end(stamp):
    storage = saved_game(Match.start(shuffled_deal(Random(1)), Rules(limit=25)), pace="instant")
    storage["hearts.match"] = json.dumps(json.loads(storage["hearts.match"]) | {"stamp": stamp})
    FakePage(storage, now=3650 * DAY).move()
    later = FakePage(storage).play_until("match-over").reopened()
    assert [history.read_entry(line).ended for line in later.saved.history] == [CHRISTMAS]
    assert later.notices == []


def test_a_streak_counts_for_as_long_as_it_lasts():
    saved = FakePage(storage_with(FakePage().saved._replace(calendar=calendar_of(4000)))).saved
    calendar = saved.calendar.plus(Day("2026-12-25", "id", True, scores=(0,) * 4))
    assert streak(calendar, "2026-12-25") == 4001
    assert "month" in earned_by_records(saved.statistics, saved.accuracy, calendar)


# A second tab


def test_an_older_save_that_is_written_late_is_replaced():
    storage = saved_game(own_turn(9))
    older, page = storage["hearts.match"], FakePage(storage).move().settle()
    storage["hearts.match"] = older
    page.send(Tick())
    assert page.reopened().game == page.game
    assert len(page.held()) == 8


def test_a_friends_result_from_one_tab_is_not_overwritten_by_another():
    first = FakePage(query="daily=today").move()
    first.reopened("").do("paste", f"?{RESULT_LINK}")
    first.do("daily", "2026-12-20").move()
    friends = first.reopened().saved.calendar.friends("2026-12-25")
    assert [friend.name for friend in friends] == ["Ana"]


def test_statistics_that_one_tab_resets_are_not_brought_back_by_another():
    storage = saved_game(whole_match(Random(1), Rules(limit=25, players=3)), pace="instant")
    stale = FakePage(storage)
    stale.reopened().do("reset_statistics").do("confirm")
    stale.settle().do("next").play_until("match-over")
    assert matches_counted(stale.reopened()) == 1


def test_a_document_that_an_older_page_adds_is_not_overwritten():
    storage = about_to_finish()
    page = FakePage(storage)
    storage["hearts.history"] = about_to_finish(past=2)["hearts.history"].replace(": 2,", ": 1,", 1)
    page.play_until("match-over")
    assert len(page.reopened().saved.history) == 3


def test_an_open_page_writes_back_what_another_site_has_cleared():
    page = FakePage(well_used())
    before = page.saved
    page.storage.clear()
    after = page.send(Tick()).reopened().saved
    assert replace(after.current, stamp=0) == replace(before.current, stamp=0)
    assert after._replace(current=None) == before._replace(current=None)


@pytest.mark.parametrize(("own", "other"), [(4, 5), (5, 3)])
def test_friends_are_hosted_beside_a_tab_with_another_number_of_players(own, other):
    network = FakeNetwork(query=f"level=beginner&pace=instant&rules=players:{own}")
    host = network.host()
    beside = FakePage(host.storage, f"rules=players:{other}", seed=2).do("deal")
    assert beside.game.match.rules.players == other
    network.guest(host.send(Tick()))
    host.deal()
    network.play(lambda: len(host.game.match.round.plays) > 5)
    beside.move()
    host.send(Tick()).do("step_away")
    assert len(host.board.seats) == other
