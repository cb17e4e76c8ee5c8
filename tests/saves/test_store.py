"""A wrong clock, a second tab or a full disk loses nothing."""

import json
from dataclasses import replace
from random import Random

import pytest

from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.player import history
from hearts.player.achievements import so_far
from hearts.player.calendar import Calendar, Day, days_after, streak
from hearts.player.statistics import Result, Statistics
from hearts.table.intents import Choose, Click, Tick
from tests.fake_storage import MemoryStorage
from tests.friends.evening import Evening
from tests.saves.helpers import DAY, about_to_finish, all_matches, counted, well_used
from tests.support import whole_match
from tests.table.sitting import CHRISTMAS, Sitting, own_turn, saved_game, storage_with

RESULT_LINK = "daily=today&by=Ana&result=3-0-13-1-87u"


def calendar_of(count):
    days = (Day(days_after("2026-12-24", -n), f"a{n}", True, scores=(1,) * 4) for n in range(count))
    return Calendar({day.date: Calendar().plus(day).lines[day.date] for day in days})


def test_every_move_and_pick_is_saved():
    sitting = Sitting(query="level=beginner")
    sitting.send(Click(min(sitting.scene.view.hand)))
    assert sitting.reopened().game == sitting.game
    sitting.send(Click(min(sitting.scene.view.hand)))
    for _ in range(16):
        assert sitting.move().reopened().game == sitting.game
        assert sitting.settle().reopened().game == sitting.game


def test_the_settings_in_the_address_are_used_but_not_saved():
    sitting = Sitting(query="lang=ES-mx&pace=instant&level=nonsense").send(Choose("felt", "blue"))
    assert (sitting.scene.settings.language, sitting.scene.settings.level) == ("es", "casual")
    later = sitting.reopened("").scene.settings
    assert (later.pace, later.felt) == ("normal", "blue")


def test_a_match_counts_once_whatever_is_reloaded():
    storage = about_to_finish()
    before = storage["hearts.match"]
    Sitting(storage).play_until("match-over")
    storage["hearts.match"] = before
    again = Sitting(storage).play_until("match-over").reopened()
    assert (counted(again), len(again.saved.history)) == (1, 1)
    assert counted(again.do("reset_statistics").do("confirm").reopened()) == 0


def test_a_match_with_help_is_counted_apart():
    statistics = Sitting(about_to_finish()).do("hint").play_until("match-over").saved.statistics
    assert [statistics.of("beginner", helped).matches for helped in (False, True)] == [0, 1]


def test_ten_thousand_matches_keep_exact_totals_in_little_space():
    statistics = Statistics()
    for number in range(10_000):
        place = 1 if number % 10 < 3 else 4
        statistics = statistics.plus(Result(f"{number:012x}", "strong", False, place, 9, 61, 1, 2))
    storage = storage_with(Sitting().saved._replace(statistics=statistics))
    totals = Sitting(storage).saved.statistics.of("strong", helped=False)
    assert (totals.places, totals.points, totals.best_streak) == ((3000, 0, 0, 7000), 610_000, 3)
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
    sitting = Sitting(storage)
    touched.clear()
    sitting.move().settle()
    assert "hearts.match" in touched
    assert "hearts.history" not in touched


# A full disk


def test_spare_copies_make_room_and_nothing_of_the_players():
    storage = about_to_finish(past=30)
    storage["hearts.snapshot"] = "x" * 200
    storage.archive.works, storage.quota = False, storage.size
    sitting = Sitting(storage).play_until("match-over")
    assert sitting.notices == []
    assert (counted(sitting.reopened()), len(sitting.reopened().saved.history)) == (1, 31)
    assert "hearts.snapshot" not in storage


def test_matches_move_to_the_archive_to_make_room():
    storage = about_to_finish(past=60)
    storage.fill_up()
    sitting = Sitting(storage).play_until("match-over")
    assert sitting.notices == []
    assert (counted(sitting.reopened()), len(all_matches(sitting.reopened()))) == (1, 61)


@pytest.mark.parametrize("room", range(0, 600, 40))
def test_a_result_is_recorded_whole_or_tried_again(room):
    storage = about_to_finish(past=3)
    storage.fill_up()
    storage.quota += room
    sitting = Sitting(storage).play_until("match-over")
    stored = Sitting(MemoryStorage(storage))
    recorded = stored.game.match.over
    assert (counted(stored), len(stored.saved.history)) == (recorded, 3 + recorded)
    assert sitting.notices == ([] if recorded else ["cannot_save"])
    sitting.settle().do("next")
    storage.quota = None
    later = sitting.send(Tick()).reopened()
    assert (counted(later), len(later.saved.history), later.game) == (1, 4, sitting.game)


def test_a_result_that_waits_for_room_survives_another_tabs_result():
    storage = about_to_finish()
    storage.fill_up()
    waiting = Sitting(storage).play_until("match-over")
    storage.quota = None
    elsewhere = saved_game(whole_match(Random(3), Rules(limit=25)))
    storage.update({key: elsewhere[key] for key in ("hearts.statistics", "hearts.history")})
    later = waiting.send(Tick()).reopened()
    assert (counted(later), len(later.saved.history)) == (2, 2)


@pytest.mark.parametrize("archive_works", [True, False])
def test_room_is_made_for_a_table_of_friends_too(archive_works):
    storage, evening = about_to_finish(past=200), Evening()
    storage.archive.works = archive_works
    host = evening.open("&view=friends", storage).errand("host")
    evening.wait(0.25)
    evening.guest(host, "Ana")
    host.errand("start")
    evening.play(lambda: len(host.held()) == 10)
    storage.fill_up() if archive_works else setattr(storage, "quota", storage.size)
    evening.play(lambda: host.scene.number == 2)
    assert host.notices == []
    host = evening.reload(host)
    assert (host.scene.number, len(all_matches(host))) == (2, 200)


# A wrong clock


@pytest.mark.parametrize("wall", [-DAY, 3600, CHRISTMAS - 30 * 365 * DAY, 10**13])
def test_the_daily_under_a_wrong_clock_keeps_the_calendar(wall):
    storage = storage_with(Sitting().saved._replace(calendar=calendar_of(300)))
    sitting = Sitting(storage, now=wall - CHRISTMAS).do("daily").move()
    assert Sitting(storage, sitting.scene.query[1:], now=sitting.now).game == sitting.game
    later = Sitting(storage)
    assert (len(later.saved.calendar.lines), later.saved.unreadable) == (301, ())
    assert streak(later.saved.calendar, "2026-12-25") == 300


@pytest.mark.parametrize("stamp", [1, 10**15, 2**53 - 1])
def test_a_match_is_dated_by_the_clock_at_its_end(stamp):
    storage = saved_game(Match.start(shuffled_deal(Random(1)), Rules(limit=25)), pace="instant")
    storage["hearts.match"] = json.dumps(json.loads(storage["hearts.match"]) | {"stamp": stamp})
    Sitting(storage, now=3650 * DAY).move()
    later = Sitting(storage).play_until("match-over").reopened()
    assert [history.entry(line).ended for line in later.saved.history] == [CHRISTMAS]
    assert later.notices == []


def test_a_streak_counts_for_as_long_as_it_lasts():
    saved = Sitting(storage_with(Sitting().saved._replace(calendar=calendar_of(4000)))).saved
    calendar = saved.calendar.plus(Day("2026-12-25", "id", True, scores=(0,) * 4))
    assert streak(calendar, "2026-12-25") == 4001
    assert "month" in so_far(saved.statistics, saved.form, calendar)


# A second tab


def test_an_older_save_that_lands_late_is_put_right():
    storage = saved_game(own_turn(9))
    older, sitting = storage["hearts.match"], Sitting(storage).move().settle()
    storage["hearts.match"] = older
    assert sitting.send(Tick()).reopened().game == sitting.game
    assert len(sitting.held()) == 8


def test_a_friends_result_from_one_tab_is_not_overwritten_by_another():
    first = Sitting(query="daily=today").move()
    first.reopened("").do("paste", f"?{RESULT_LINK}")
    first.do("daily", "2026-12-20").move()
    assert [friend.name for friend in first.reopened().saved.calendar.friends("2026-12-25")] == [
        "Ana"
    ]


def test_statistics_that_one_tab_resets_are_not_brought_back_by_another():
    storage = saved_game(whole_match(Random(1), Rules(limit=25, players=3)), pace="instant")
    stale = Sitting(storage)
    stale.reopened().do("reset_statistics").do("confirm")
    stale.settle().do("next").play_until("match-over")
    assert counted(stale.reopened()) == 1


def test_a_document_that_an_older_page_adds_is_not_overwritten():
    storage = about_to_finish()
    sitting = Sitting(storage)
    storage["hearts.history"] = about_to_finish(past=2)["hearts.history"].replace(": 2,", ": 1,", 1)
    assert len(sitting.play_until("match-over").reopened().saved.history) == 3


def test_an_open_page_writes_back_what_another_site_has_cleared():
    sitting = Sitting(well_used())
    before = sitting.saved
    sitting.storage.clear()
    after = sitting.send(Tick()).reopened().saved
    assert after._replace(progress=replace(after.progress, stamp=0)) == before._replace(
        progress=replace(before.progress, stamp=0)
    )


@pytest.mark.parametrize(("own", "other"), [(4, 5), (5, 3)])
def test_friends_are_hosted_beside_a_tab_with_another_number_of_players(own, other):
    evening = Evening(query=f"level=beginner&pace=instant&rules=players:{own}")
    host = evening.host()
    beside = Sitting(host.storage, f"rules=players:{other}", seed=2).do("deal")
    assert beside.game.match.rules.players == other
    evening.guest(host.send(Tick()))
    host.errand("start")
    evening.play(lambda: len(host.game.match.round.plays) > 5)
    beside.move()
    assert len(host.send(Tick()).errand("step_away").scene.seats) == other
