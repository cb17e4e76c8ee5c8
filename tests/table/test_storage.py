"""Notices, backups, and other tabs."""

from hearts.table.effects import Request, SaveFile
from hearts.table.intents import Choose, Driving, Import, Outcome, Tick
from tests.fake_storage import MemoryStorage
from tests.support import FIXTURES
from tests.table.sitting import LINK, Sitting, own_turn, round_over, saved_game

BACKUP = (FIXTURES / "5c845e4/backup.json").read_bytes()


def test_an_export_imports_elsewhere_after_asking():
    source = Sitting(saved_game(own_turn(7), felt="blue")).do("export")
    (file,) = (effect for effect in source.effects if isinstance(effect, SaveFile))
    target = Sitting().do("open", "saves").send(Import(b"[" * 99))
    assert "nested more than 12" in target.dialog.problem
    assert len(target.send(Import(file.text.encode())).held()) == 13
    target = target.do("confirm").reopened()
    assert (file.name, target.game) == ("hearts-2026-12-25.json", source.game)
    assert target.scene.settings.felt == "blue"


def test_the_answer_to_what_was_just_done_comes_first():
    sitting = Sitting(MemoryStorage({"hearts.settings": "{"})).send(Outcome.OFFLINE_READY_FIRST)
    sitting.send(Import(BACKUP)).do("confirm")
    shown = [sitting.notices[0], sitting.do("dismiss").notices[0], sitting.do("dismiss").notices[0]]
    assert shown == ["imported", "damaged", "offline"]


def test_the_first_offer_goes_with_the_first_move():
    sitting = Sitting().send(Outcome.OFFLINE_READY_FIRST)
    assert sitting.notices == ["offline", "guide"]
    assert sitting.move().notices == sitting.reopened().notices == []


def test_an_import_that_cannot_be_kept_says_so_until_it_is():
    sitting = Sitting()
    sitting.storage.quota = 100
    assert sitting.send(Import(BACKUP)).do("confirm").notices == ["imported_unsaved"]
    sitting.storage.quota = None
    assert sitting.send(Tick()).notices == ["imported"]
    assert "cannot_save" not in sitting.do("dismiss").notices
    assert sitting.reopened().scene.settings.names[1] == "Begoña"


def test_the_warning_of_full_storage_is_given_once_and_goes_when_there_is_room():
    storage = saved_game(own_turn(9))
    sitting, storage.quota = Sitting(storage), 100
    assert sitting.move().settle().notices == ["cannot_save"]
    storage.quota = None
    assert sitting.move().notices == []
    assert sitting.reopened().game == sitting.game
    storage.quota = 100
    assert sitting.settle().move().do("dismiss").settle().move().notices == []


def test_a_failed_download_is_said_where_the_player_is_looking():
    sitting = Sitting().send(Outcome.DECK_FAILED)
    assert sitting.notices == ["deck_failed"]
    assert "connection" in sitting.do("open", "saves").send(Outcome.DOWNLOAD_FAILED).dialog.problem


def test_whatever_is_open_follows_another_tab_or_closes():
    storage = saved_game(round_over())
    scores, review, settings, other = (Sitting(storage, seed=seed) for seed in range(4))
    scores.do("open", "scores"), review.do("review", "0"), settings.do("open", "settings")
    other.send(Choose("felt", "wine")).do("deal").do("confirm")
    assert (scores.do("review", "0").dialog.screen, scores.scene.panel.scores) == ("scores", None)
    assert scores.do("review", "0").dialog.screen == "scores"
    assert review.send(Tick()).dialog is None
    assert settings.send(Tick()).scene.settings.felt == "wine"


def test_a_move_aimed_at_a_stale_position_is_dropped():
    first = Sitting(saved_game(own_turn(9)))
    stale = first.reopened()
    first.move().settle()
    assert (stale.move().game, stale.notices) == (first.game, ["other_tab"])


def test_only_the_tab_used_last_runs_the_computer_players():
    sitting = Sitting(query=f"pass=none&{LINK}").press("2C").send(Driving(False))
    sitting.effects.clear()
    assert len(sitting.wait(9).scene.trick) == 1
    assert sitting.press(None).settle().scene.phase == "play"
    assert Request.DRIVE in sitting.effects
