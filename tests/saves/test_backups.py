"""Import says what it will replace, and can be undone."""

import json

import pytest

from hearts.features.saves.importing import MAX_LOCAL_UNDO
from hearts.player.storage.backup import read_backup
from hearts.player.storage.documents import Unreadable
from hearts.player.storage.reading import MAX_MEGABYTES
from hearts.ui.effects import AskArchive
from hearts.ui.messages import FileChosen, Rename
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saved_games import own_turn, saved_game, storage_with
from tests.saves.helpers import (
    about_to_finish,
    all_matches,
    backup_with,
    choose_file,
    comparison_on,
    exported,
    exported_data,
    import_into,
    matches,
    well_used,
)
from tests.support import FIXTURES

BACKUP = (FIXTURES / "e9f7cb7/backup.json").read_text()


def test_the_question_names_all_that_is_replaced_and_counts_both_sides():
    finished = exported(FakePage(about_to_finish(past=2)).play_until("match-over"))
    page = FakePage(well_used(), "lang=en").send(FileChosen(finished.encode()))
    question = page.scene.words("ask.import")
    assert question in page.markup
    for part in ("game", "settings", "statistics", "history", "achievements", "puzzles", "streak"):
        assert part in question
    assert comparison_on(page).rows[:6] == (
        ("Current game", "Hand 2", "Finished"),
        ("Games in the statistics", "4", "1"),
        ("Games in the history", "4", "3"),
        ("Daily challenges", "2", "0"),
        ("Streak in days", "1", "0"),
        ("Puzzles solved", "3", "0"),
    )
    page.do("close")
    assert exported_data(page.reopened()) == exported_data(FakePage(well_used()))


@pytest.mark.parametrize("archive_works", [True, False])
def test_an_import_is_undone_at_once_from_its_notice(archive_works):
    storage = MemoryStorage()
    storage.archive.works = archive_works
    page = import_into(FakePage(storage), backup_with(matches(300)))
    before = exported_data(page)
    assert len(all_matches(import_into(page, BACKUP))) == 4
    page.click("undo_import")
    assert page.notices[0] == "import_undone"
    assert exported_data(page.reopened()) == before


@pytest.mark.parametrize("archive_works", [True, False])
def test_an_import_is_undone_on_a_later_visit_after_asking_and_the_undo_can_be_undone(
    archive_works,
):
    storage = well_used()
    storage.archive.works = archive_works
    page = FakePage(storage).do("open", "saves")
    before = exported_data(page)
    assert not page.buttons("undo_import")
    later = import_into(page, exported(FakePage(saved_game(own_turn(9))))).reopened().move()
    played_since = exported_data(later)
    later.do("open", "saves").click("undo_import")
    assert exported_data(later) == played_since
    later.click("confirm")
    assert exported_data(later.reopened()) == before
    later.do("open", "saves").click("undo_import").click("confirm")
    assert exported_data(later) == played_since


def page_whose_export_has(length):
    """Return a page whose exported file has exactly that many characters."""
    saved = FakePage(saved_game(own_turn(9))).saved

    def padded(size):
        return FakePage(storage_with(saved.with_unreadable([Unreadable("old", "x" * size)])))

    page = padded(length - len(exported(padded(0))))
    assert len(exported(page)) == length
    return page


def test_an_import_that_replaces_little_finishes_without_the_archive():
    page = choose_file(page_whose_export_has(MAX_LOCAL_UNDO), BACKUP.encode())
    page.effects.clear()
    page.click("confirm")
    assert page.notices == ["imported"]
    assert not page.sent(AskArchive)
    assert len(page.reopened().saved.undo) == MAX_LOCAL_UNDO


def test_an_import_that_replaces_more_keeps_its_undo_in_the_archive():
    page = import_into(page_whose_export_has(MAX_LOCAL_UNDO + 1), BACKUP)
    assert page.notices == ["imported"]
    assert page.reopened().saved.undo == ""
    assert len(page.storage.archive.undo) == MAX_LOCAL_UNDO + 1


@pytest.mark.parametrize("archive_works", [True, False])
@pytest.mark.parametrize("length", [MAX_LOCAL_UNDO, MAX_LOCAL_UNDO + 1])
def test_an_import_is_undone_wherever_its_undo_is_kept(length, archive_works):
    page = page_whose_export_has(length)
    page.storage.archive.works = archive_works
    before = exported_data(page)
    later = import_into(page, BACKUP).reopened()
    assert exported_data(later) != before
    later.do("open", "saves").click("undo_import").click("confirm")
    assert exported_data(later.reopened()) == before


def test_undo_reverses_the_latest_import_when_the_archive_holds_an_earlier_undo():
    page = import_into(FakePage(), backup_with(matches(300)))
    import_into(page, BACKUP)
    assert page.storage.archive.undo
    before = exported_data(page)
    import_into(page, backup_with([])).click("undo_import")
    assert exported_data(page.reopened()) == before


def test_a_small_import_keeps_its_undo_in_the_archive_while_local_storage_is_full():
    storage = well_used()
    storage.fill_up()
    page = FakePage(storage).send(Rename("A name that needs more room", 0))
    assert page.notices == ["cannot_save"]
    import_into(page, BACKUP)
    assert page.notices == ["imported"]
    assert "A name that needs" in storage.archive.undo


def test_an_import_that_the_archive_has_no_room_for_changes_nothing():
    page = import_into(FakePage(), backup_with(matches(300)))
    before = exported_data(page)
    page.storage.archive.full = True
    assert "nothing has changed" in import_into(page, BACKUP).problem
    assert exported_data(page.reopened()) == before


def test_an_import_that_local_storage_has_no_room_for_leaves_it_whole():
    storage = well_used()
    storage.archive.works = False
    storage.fill_up()
    page = import_into(FakePage(storage), backup_with(matches(900)))
    assert page.notices == ["imported_unsaved"]
    assert exported_data(page.reopened()) == exported_data(FakePage(well_used()))


def test_a_ruined_document_in_a_file_leaves_ours_in_place():
    page = FakePage(saved_game(own_turn(9)))
    import_into(page, json.dumps(json.loads(BACKUP) | {"match": 7}))
    assert page.game.match == own_turn(9)
    assert len(page.saved.history) == 4


def test_tables_of_friends_are_neither_exported_nor_replaced():
    page = FakePage(well_used())
    host = page.saved.host
    assert host["key"] not in exported(page)
    assert import_into(page, BACKUP).reopened().saved.host == host


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_a_backup_imports_however_it_was_saved(encoding, indent):
    text = json.dumps(json.loads(BACKUP), indent=indent, ensure_ascii=False, sort_keys=True)
    assert read_backup(text.replace("\n", "\r\n").encode(encoding)) == read_backup(BACKUP)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "not a text file"),
        (b"name,score", "not in the right format"),
        (BACKUP.encode()[:-50], "incomplete"),
        (b'{"a": 1}', "not exported from Hearts"),
        (b'{"format": "hearts-backup", "version": 2}', "“match” is missing"),
        (b"[" * 100_000, "nested"),
        (b'"' + b'\\"' * 400_000, "not in the right format"),
        (BACKUP.replace('"version": 1', '"version": 99').encode(), "newer version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_with_the_cause(data, cause):
    assert cause in choose_file(FakePage(), data).problem


def test_a_file_past_the_limit_is_refused():
    file = bytes(MAX_MEGABYTES * 10**6 + 1)
    assert "limit of 100 MB" in choose_file(FakePage(), file).problem
