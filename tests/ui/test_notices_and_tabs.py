"""Notices, backups, and other tabs."""

from hearts.ui.effects import Command, SaveFile
from hearts.ui.messages import FileChosen, LeaderChanged, PageNews, PageReported, SetChoice, Tick
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saved_games import LINK, own_turn, round_over, saved_game
from tests.support import FIXTURES

BACKUP = (FIXTURES / "5c845e4/backup.json").read_bytes()


def test_an_export_imports_elsewhere_after_asking():
    source = FakePage(saved_game(own_turn(7), felt="blue")).do("export")
    (file,) = source.sent(SaveFile)
    target = FakePage().do("open", "saves").send(FileChosen(b"[" * 99))
    assert "nested more than 12" in target.problem
    target.send(FileChosen(file.text.encode()))
    assert len(target.held()) == 13
    target = target.do("confirm").reopened()
    assert file.name == "hearts-2026-12-25.json"
    assert target.game == source.game
    assert target.scene.settings.felt == "blue"


def test_the_answer_to_what_was_just_done_comes_first():
    page = FakePage(MemoryStorage({"hearts.settings": "{"})).send(
        PageReported(PageNews.OFFLINE_READY_FIRST)
    )
    page.send(FileChosen(BACKUP)).do("confirm")
    shown = [page.notices[0], page.do("dismiss").notices[0], page.do("dismiss").notices[0]]
    assert shown == ["imported", "damaged", "offline"]


def test_the_first_offer_goes_with_the_first_move():
    page = FakePage().send(PageReported(PageNews.OFFLINE_READY_FIRST))
    assert page.notices == ["offline", "guide"]
    page.move()
    assert page.notices == page.reopened().notices == []


def test_an_import_that_cannot_be_kept_says_so_until_it_is():
    page = FakePage()
    page.storage.quota = 100
    page.send(FileChosen(BACKUP)).do("confirm")
    assert page.notices == ["imported_unsaved"]
    page.storage.quota = None
    page.send(Tick())
    assert page.notices == ["imported"]
    page.do("dismiss")
    assert "cannot_save" not in page.notices
    assert page.reopened().scene.settings.names[1] == "Begoña"


def test_the_warning_of_full_storage_is_given_once_and_goes_when_there_is_room():
    storage = saved_game(own_turn(9))
    page, storage.quota = FakePage(storage), 100
    page.move().settle()
    assert page.notices == ["cannot_save"]
    storage.quota = None
    page.move()
    assert page.notices == []
    assert page.reopened().game == page.game
    storage.quota = 100
    page.settle().move().do("dismiss").settle().move()
    assert page.notices == []


def test_a_failed_download_is_said_where_the_player_is_looking():
    page = FakePage().send(PageReported(PageNews.DECK_FAILED))
    assert page.notices == ["deck_failed"]
    page.do("open", "saves").send(PageReported(PageNews.DOWNLOAD_FAILED))
    assert "connection" in page.problem


def test_whatever_is_open_follows_another_tab_or_closes():
    storage = saved_game(round_over())
    scores, review, settings, other = (FakePage(storage, seed=seed) for seed in range(4))
    old_review = scores.do("open", "scores").button("review").action()
    review.click("review")
    settings.do("open", "settings")
    other.send(SetChoice("wine", "felt")).do("deal").do("confirm")
    scores.send(old_review)
    assert scores.screen.name == "scores"
    assert scores.buttons("review") == []
    scores.send(old_review)
    assert scores.screen.name == "scores"
    review.send(Tick())
    assert review.screen is None
    settings.send(Tick())
    assert settings.scene.settings.felt == "wine"


def test_a_move_aimed_at_a_stale_position_is_dropped():
    first = FakePage(saved_game(own_turn(9)))
    stale = first.reopened()
    first.move().settle()
    stale.move()
    assert stale.game == first.game
    assert stale.notices == ["other_tab"]


def test_only_the_tab_used_last_runs_the_computer_players():
    page = FakePage(query=f"pass=none&{LINK}").press("2C").send(LeaderChanged(False))
    page.effects.clear()
    page.wait(9)
    assert len(page.board.trick.cards) == 1
    page.press(None).settle()
    assert page.board.phase == "play"
    assert Command.BECOME_LEADER in page.effects
