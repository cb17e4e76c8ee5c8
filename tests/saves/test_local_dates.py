"""A streak from version 1, which counted days in UTC, goes on in the player's own time zone."""

import json

import pytest

from hearts.links.dates import days_after
from hearts.player.calendar import Calendar, Day, in_local_time, longest_streak, streak
from hearts.ui.state import Clock
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saved_games import CHRISTMAS, DAY, HOUR
from tests.saves.helpers import document, exported, import_into

MIDNIGHT = CHRISTMAS - 12 * HOUR  # The start of 2026-12-25 in UTC.
OFFSETS = [*range(-12 * HOUR, 15 * HOUR, HOUR), -3 * HOUR - 1800, 5 * HOUR + 2700]
SYDNEY = 11 * HOUR
LENGTH = 5
DATES = [days_after("2026-12-25", -ago) for ago in reversed(range(LENGTH))]


def played(calendar, date):
    return calendar.plus(Day(date, "id", played_on_its_date=True, scores=(1, 2, 3, 4)))


def utc_calendar():
    """Return a calendar from version 1, with a streak that ends on 2026-12-25."""
    calendar = Calendar(counted_in_utc=True)
    for date in DATES:
        calendar = played(calendar, date)
    return calendar


def version_1_days():
    return [f"{date};id;1;0;1,2,3,4;;;;;;0;" for date in DATES]


def version_1_storage():
    return MemoryStorage({"hearts.calendar": document(1, days=version_1_days())})


def date_at(wall, utc_offset=0):
    return Clock(wall=wall, utc_offset=utc_offset).today


def streak_on(page):
    return streak(page.saved.calendar, page.state.clock.today)


@pytest.mark.parametrize("utc_offset", OFFSETS)
def test_a_streak_survives_the_change_at_any_hour_and_goes_on_after_it(utc_offset):
    for hour in range(48):  # For as long as version 1 kept the streak alive.
        wall = MIDNIGHT + hour * HOUR
        calendar = in_local_time(utc_calendar(), date_at(wall), utc_offset)
        today = date_at(wall, utc_offset)
        assert streak(calendar, today) == LENGTH
        for date in (today, days_after(today, 1)):
            calendar = played(calendar, date)
            assert streak(calendar, date) == len(calendar.days)
        assert longest_streak(calendar) == len(calendar.days)


@pytest.mark.parametrize("utc_offset", OFFSETS)
def test_a_player_who_has_played_today_need_not_play_again_until_the_next_local_day(utc_offset):
    for hour in range(24):
        played_at = MIDNIGHT + hour * HOUR
        next_day = date_at(played_at + DAY, utc_offset)
        for changed_at in range(played_at, played_at + DAY, HOUR):
            calendar = in_local_time(utc_calendar(), date_at(changed_at), utc_offset)
            assert streak(calendar, next_day) == LENGTH
            calendar = played(calendar, next_day)
            assert streak(calendar, next_day) == len(calendar.days)


@pytest.mark.parametrize("utc_offset", OFFSETS)
def test_a_broken_streak_stays_broken(utc_offset):
    assert in_local_time(utc_calendar(), "2026-12-27", utc_offset).excused == ()


def test_a_day_played_under_a_fast_clock_does_not_hide_the_streak():
    calendar = in_local_time(played(utc_calendar(), "2036-01-01"), "2026-12-26", SYDNEY)
    assert streak(calendar, "2026-12-27") == LENGTH


@pytest.mark.parametrize("utc_offset", [-12 * HOUR, 0, 14 * HOUR])
@pytest.mark.parametrize("hour", [0, 11, 23, 24, 47])
def test_a_page_opens_a_version_1_calendar_with_its_streak(utc_offset, hour):
    page = FakePage(version_1_storage(), now=(hour - 12) * HOUR, utc_offset=utc_offset)
    assert streak_on(page) == LENGTH
    assert streak_on(page.reopened()) == LENGTH


def test_a_calendar_is_carried_over_only_once():
    page = FakePage(version_1_storage(), utc_offset=SYDNEY)
    stored = json.loads(page.storage["hearts.calendar"])
    assert stored["utc"] is False
    assert stored["excused"] == ["2026-12-26"]
    later = FakePage(page.storage, now=3 * DAY, utc_offset=SYDNEY)
    assert later.saved.calendar.excused == ("2026-12-26",)
    assert streak_on(later) == 0


def test_an_imported_version_1_calendar_is_carried_over_and_exported_so():
    backup = document(1, format="hearts-backup", calendar={"days": version_1_days()})
    page = import_into(FakePage(now=DAY + 6 * HOUR, utc_offset=SYDNEY), backup)
    assert streak_on(page) == LENGTH
    elsewhere = import_into(FakePage(now=page.now, utc_offset=SYDNEY), exported(page))
    assert elsewhere.saved.calendar == page.saved.calendar


def test_an_excused_date_is_recovered_from_broken_json():
    storage = FakePage(version_1_storage(), utc_offset=SYDNEY).storage
    storage["hearts.calendar"] = storage["hearts.calendar"][:-1]
    del storage["hearts.calendar.previous"]
    assert FakePage(storage).saved.calendar.excused == ("2026-12-26",)


def test_a_calendar_without_the_new_keys_is_not_damaged():
    days = list(utc_calendar().lines.values())
    page = FakePage(MemoryStorage({"hearts.calendar": document(days=days, friends=[])}))
    assert "damaged" not in page.notices
    assert streak_on(page) == LENGTH


@pytest.mark.parametrize(
    ("utc_offset", "today"), [(-12 * HOUR, "2026-12-24"), (14 * HOUR, "2026-12-26")]
)
def test_todays_challenge_is_that_of_the_players_own_date(utc_offset, today):
    page = FakePage(query="daily=today", now=-HOUR, utc_offset=utc_offset).move()
    assert page.game.origin == today
    assert page.saved.calendar.day(today).played_on_its_date
