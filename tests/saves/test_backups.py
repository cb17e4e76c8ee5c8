"""Import says what it will replace, and can be undone."""

import json

import pytest

from hearts.player.storage.backup import read_backup
from hearts.player.storage.reading import MAX_MEGABYTES
from hearts.table.intents import Import
from tests.fake_storage import MemoryStorage
from tests.saves.helpers import (
    about_to_finish,
    all_matches,
    backup_with,
    exported,
    import_into,
    matches,
    well_used,
)
from tests.support import FIXTURES
from tests.table.sitting import Sitting, own_turn, saved_game

BACKUP = (FIXTURES / "e9f7cb7/backup.json").read_text()


def contents(sitting):
    data = json.loads(exported(sitting))
    del data["match"]["stamp"]
    return data


def test_the_question_names_all_that_is_replaced_and_counts_both_sides():
    finished = exported(Sitting(about_to_finish(past=2)).play_until("match-over"))
    sitting = Sitting(well_used(), "lang=en").send(Import(finished.encode()))
    panel = sitting.scene.panel
    for part in ("game", "settings", "statistics", "history", "achievements", "puzzles", "streak"):
        assert part in panel.question[1]
    assert panel.comparison.rows[:6] == (
        ("Current game", "Hand 2", "Finished"),
        ("Games in the statistics", "4", "1"),
        ("Games in the history", "4", "3"),
        ("Daily challenges", "2", "0"),
        ("Streak in days", "1", "0"),
        ("Puzzles solved", "3", "0"),
    )
    assert contents(sitting.do("close").reopened()) == contents(Sitting(well_used()))


@pytest.mark.parametrize("archive_works", [True, False])
def test_an_import_is_undone_at_once_from_its_notice(archive_works):
    storage = MemoryStorage()
    storage.archive.works = archive_works
    sitting = import_into(Sitting(storage), backup_with(matches(300)))
    before = contents(sitting)
    assert len(all_matches(import_into(sitting, BACKUP))) == 4
    assert sitting.do("undo_import").notices[0] == "import_undone"
    assert contents(sitting.reopened()) == before


@pytest.mark.parametrize("archive_works", [True, False])
def test_an_import_is_undone_on_a_later_visit_after_asking_and_so_is_that(archive_works):
    storage = well_used()
    storage.archive.works = archive_works
    sitting = Sitting(storage).do("open", "saves")
    before = contents(sitting)
    assert not sitting.scene.panel.can_undo_import
    later = import_into(sitting, exported(Sitting(saved_game(own_turn(9))))).reopened().move()
    played_since = contents(later)
    assert later.do("open", "saves").scene.panel.can_undo_import
    assert contents(later.do("undo_import")) == played_since
    assert contents(later.do("confirm").reopened()) == before
    assert contents(later.do("open", "saves").do("undo_import").do("confirm")) == played_since


def test_an_import_that_the_archive_has_no_room_for_changes_nothing():
    sitting = import_into(Sitting(), backup_with(matches(300)))
    before, sitting.storage.archive.full = contents(sitting), True
    assert "nothing has changed" in import_into(sitting, BACKUP).dialog.problem
    assert contents(sitting.reopened()) == before


def test_an_import_that_local_storage_has_no_room_for_leaves_it_whole():
    storage = well_used()
    storage.archive.works = False
    storage.fill_up()
    sitting = import_into(Sitting(storage), backup_with(matches(900)))
    assert sitting.notices == ["imported_unsaved"]
    assert contents(sitting.reopened()) == contents(Sitting(well_used()))


def test_a_ruined_document_in_a_file_leaves_ours_in_place():
    sitting = Sitting(saved_game(own_turn(9)))
    import_into(sitting, json.dumps(json.loads(BACKUP) | {"match": 7}))
    assert (sitting.game.match, len(sitting.saved.history)) == (own_turn(9), 4)


def test_tables_of_friends_are_neither_exported_nor_replaced():
    sitting = Sitting(well_used())
    host = sitting.saved.host
    assert host["key"] not in exported(sitting)
    assert import_into(sitting, BACKUP).reopened().saved.host == host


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
        (b"name,score", "not JSON"),
        (BACKUP.encode()[:-50], "cut short"),
        (b'{"a": 1}', "not exported from Hearts"),
        (b'{"format": "hearts-backup", "version": 2}', "“match” is missing"),
        (b"[" * 100_000, "nested"),
        (b'"' + b'\\"' * 400_000, "not JSON"),
        (BACKUP.replace('"version": 1', '"version": 99').encode(), "newer version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_with_the_cause(data, cause):
    assert cause in Sitting().do("open", "saves").send(Import(data)).dialog.problem


def test_a_file_past_the_limit_is_refused():
    file = bytes(MAX_MEGABYTES * 10**6 + 1)
    assert "limit of 100 MB" in Sitting().do("open", "saves").send(Import(file)).dialog.problem
