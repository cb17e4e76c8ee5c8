"""No match is ever dropped: older ones move to the archive, or else stay in localStorage."""

import json
import re

import pytest

from hearts.player import history
from hearts.ui.effects import AskArchive
from hearts.ui.messages import Click
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saves.helpers import (
    about_to_finish,
    all_matches,
    backup_with,
    document,
    exported,
    import_into,
    matches,
    unreadable_in,
)

with_and_without_an_archive = pytest.mark.parametrize("archive_works", [True, False])


def page_with_matches(count, archive_works=True):
    storage = MemoryStorage()
    storage.archive.works = archive_works
    return import_into(FakePage(storage), backup_with(matches(count))).reopened()


def history_page(page, number):
    return page.do("more_history", str(number)).screen.page(page.saved)


@with_and_without_an_archive
def test_the_201st_match_drops_none(archive_works):
    storage = about_to_finish(past=200)
    storage.archive.works = archive_works
    later = FakePage(storage).play_until("match-over").reopened()
    assert all_matches(later)[1:] == matches(200)
    archived = 1 if archive_works else 0
    assert len(storage.archive.matches) == archived
    assert len(later.saved.history) + len(later.saved.older.waiting) == 201 - archived


@with_and_without_an_archive
def test_history_pages_through_every_match_and_opens_the_oldest(archive_works):
    page = page_with_matches(255, archive_works).do("open", "history")
    listed = list(page.screen.page(page.saved).matches)
    for number in range(2, 14):
        page.click("more_history", str(number))
        listed += page.screen.page(page.saved).matches
    assert listed == matches(255)
    assert "Page 13 of 13" in page.markup
    oldest = page.buttons("open", "past_match")[-1]
    page.send(Click(oldest.action()))
    assert page.screen.game_id == "m0"
    assert re.search(r"<h2[^>]*>[^<]* with ", page.scene.dialog.markup.make())
    page.click("review_past", "0")
    assert page.screen.review.game.id == "m0"


def test_ten_thousand_matches_import_and_export_and_start_up_reads_only_the_latest():
    page = page_with_matches(10_000)
    assert not page.sent(AskArchive)
    assert len(page.saved.history) == 200
    assert page.storage.size < 100_000
    assert all_matches(page) == matches(10_000)


def test_matches_that_waited_move_once_there_is_an_archive():
    page = page_with_matches(230, archive_works=False)
    page.storage.archive.works = True
    later = page.reopened()
    assert len(later.storage.archive.matches) == 30
    assert later.saved.older.waiting == ()
    assert all_matches(later) == matches(230)


def test_a_match_that_two_tabs_both_archive_is_kept_once():
    page = page_with_matches(205)
    page.storage["hearts.older"] = document(matches=matches(5), archived=0)
    assert all_matches(page.reopened()) == matches(205)


def test_the_archive_is_found_again_after_local_storage_is_cleared():
    page = page_with_matches(230)
    page.storage.clear()
    assert list(history_page(FakePage(page.storage), 2).matches) == matches(10)


def test_an_archive_that_cannot_be_read_is_said_to_be_missing():
    page = page_with_matches(230)
    page.storage.archive.works = False
    assert history_page(page, 11).unavailable == 30
    page.do("open", "saves")
    assert len(all_matches(page)) == 200
    assert "30 older games" in page.problem


def test_a_damaged_match_in_the_archive_costs_only_itself():
    page = page_with_matches(205)
    archive = page.storage.archive
    archive.matches = (*archive.matches[:2], "junk", *archive.matches[2:])
    assert list(history_page(page, 11).matches) == matches(5)
    assert all_matches(page) == matches(205)
    assert unreadable_in(exported(page)) == "junk"


def test_no_document_that_an_older_page_knows_outgrows_its_limit_of_1_mb():
    long = [line + "|//" * 3000 for line in matches(300)]
    page = FakePage()
    page.storage.archive.works = False
    import_into(page, backup_with(long))
    assert len(page.storage["hearts.history"]) < 1_000_000
    assert json.loads(page.storage["hearts.older"])["matches"][-1] == long[-1]
    assert history.find(tuple(all_matches(page)), "m0")
