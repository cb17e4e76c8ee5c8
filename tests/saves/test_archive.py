"""No match is ever dropped: older ones move to the archive, or else stay in localStorage."""

import json

import pytest

from hearts.player import history
from hearts.player.storage.archive import ArchiveRequest
from hearts.web.screens.history import history_screen, past_match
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
from tests.table.sitting import Sitting

with_and_without_an_archive = pytest.mark.parametrize("archive_works", [True, False])


def with_matches(count, archive_works=True):
    storage = MemoryStorage()
    storage.archive.works = archive_works
    return import_into(Sitting(storage), backup_with(matches(count))).reopened()


def page(sitting, number):
    return sitting.do("more_history", str(number)).scene.panel.history


@with_and_without_an_archive
def test_the_201st_match_drops_none(archive_works):
    storage = about_to_finish(past=200)
    storage.archive.works = archive_works
    later = Sitting(storage).play_until("match-over").reopened()
    assert all_matches(later)[1:] == matches(200)
    assert len(storage.archive.matches) == archive_works
    assert len(later.saved.history) + len(later.saved.older.waiting) == 201 - archive_works


@with_and_without_an_archive
def test_history_pages_through_every_match_and_opens_the_oldest(archive_works):
    sitting = with_matches(255, archive_works)
    pages = [page(sitting, number) for number in range(1, 14)]
    assert [line for each in pages for line in each.matches] == matches(255)
    assert "Page 13 of 13" in "".join(history_screen(pages[-1], sitting.scene.words).body[:1])
    panel = sitting.do("past_match", "m0").scene.panel
    assert "with" in past_match(panel.matches, "m0", sitting.scene.words).title
    assert sitting.do("review", "m0.0").dialog.review.game.id == "m0"


def test_ten_thousand_matches_import_and_export_and_start_up_reads_only_the_latest():
    sitting = with_matches(10_000)
    assert not [effect for effect in sitting.effects if isinstance(effect, ArchiveRequest)]
    assert (len(sitting.saved.history), sitting.storage.size < 100_000) == (200, True)
    assert all_matches(sitting) == matches(10_000)


def test_matches_that_waited_move_once_there_is_an_archive():
    sitting = with_matches(230, archive_works=False)
    sitting.storage.archive.works = True
    later = sitting.reopened()
    assert (len(later.storage.archive.matches), later.saved.older.waiting) == (30, ())
    assert all_matches(later) == matches(230)


def test_a_match_that_two_tabs_both_archive_is_kept_once():
    sitting = with_matches(205)
    sitting.storage["hearts.older"] = document(matches=matches(5), archived=0)
    assert all_matches(sitting.reopened()) == matches(205)


def test_the_archive_is_found_again_after_local_storage_is_cleared():
    sitting = with_matches(230)
    sitting.storage.clear()
    assert list(page(Sitting(sitting.storage), 2).matches) == matches(10)


def test_an_archive_that_cannot_be_read_is_said_to_be_missing():
    sitting = with_matches(230)
    sitting.storage.archive.works = False
    assert page(sitting, 11).out_of_reach == 30
    assert len(all_matches(sitting.do("open", "saves"))) == 200
    assert "30 older games" in sitting.dialog.problem


def test_a_damaged_match_in_the_archive_costs_only_itself():
    sitting = with_matches(205)
    archive = sitting.storage.archive
    archive.matches = (*archive.matches[:2], "junk", *archive.matches[2:])
    assert list(page(sitting, 11).matches) == matches(5)
    assert (all_matches(sitting), unreadable_in(exported(sitting))) == (matches(205), "junk")


def test_no_document_that_an_older_page_knows_outgrows_its_limit_of_1_mb():
    long = [line + "|//" * 3000 for line in matches(300)]
    sitting = Sitting()
    sitting.storage.archive.works = False
    import_into(sitting, backup_with(long))
    assert len(sitting.storage["hearts.history"]) < 1_000_000
    assert json.loads(sitting.storage["hearts.older"])["matches"][-1] == long[-1]
    assert history.find(tuple(all_matches(sitting)), "m0")
