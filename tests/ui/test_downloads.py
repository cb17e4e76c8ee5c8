"""The table while part of the game has yet to arrive."""

from hearts.app.update import packs_for_address
from hearts.links.reader import read_address
from hearts.ui.downloads import Pack
from hearts.ui.effects import Command
from hearts.ui.messages import DownloadsChanged
from tests.fake_page import FakePage
from tests.saved_games import LINK

NOTHING = DownloadsChanged(frozenset())


def lacking(*packs, query=LINK):
    """Return a page on which those packs have yet to be downloaded."""
    return FakePage(query=query).send(DownloadsChanged(frozenset(packs)))


def test_nobody_thinks_until_the_weights_are_there_and_only_a_wait_is_mentioned():
    page = lacking(Pack.WEIGHTS).settle()
    assert page.board.view.has_passed == frozenset()
    assert page.notices == ["guide"]
    page.move().settle()
    assert page.board.phase == "wait"
    assert page.notices == ["late"]
    page.send(NOTHING).settle()
    assert page.board.phase == "play"
    assert page.notices == []


def test_a_screen_opens_when_it_arrives_unless_the_player_has_gone_on():
    page = lacking(Pack.EXTRAS).do("open", "settings")
    assert page.screen is None
    assert page.notices == ["late"]
    page.send(DownloadsChanged(frozenset({Pack.EXTRAS})))
    assert page.screen is None
    page.send(NOTHING)
    assert page.screen.name == "settings"
    page = lacking(Pack.EXTRAS).do("open", "settings").press("AS")
    page.send(NOTHING)
    assert page.screen is None
    assert page.held("picked") == ["AS"]


def test_retry_acts_in_a_puzzle_too():
    page = FakePage(query="view=puzzles")
    page.send(DownloadsChanged(frozenset({Pack.WEIGHTS}), failed=True)).do("hint")
    assert page.notices == ["late_failed"]
    page.click("retry")
    assert page.effects[-1] is Command.RETRY_DOWNLOADS
    page.send(NOTHING).settle()
    assert len(page.held("hinted")) == 1


def test_a_failure_is_said_and_can_be_tried_again():
    page = FakePage().send(DownloadsChanged(frozenset(Pack), failed=True)).do("open", "settings")
    assert page.notices == ["late_failed"]
    page.press("retry")
    assert page.effects[-1] is Command.RETRY_DOWNLOADS
    assert page.notices == ["late"]
    page.send(NOTHING)
    assert page.screen.name == "settings"


def test_the_puzzles_are_requested_once_and_only_when_they_are_opened():
    page = lacking(Pack.PUZZLES).do("home")
    assert page.screen.name == "home"
    assert Command.FETCH_PUZZLES not in page.effects
    page.do("open", "puzzles")
    assert (page.board.mode, page.notices) == ("match", ["late"])
    page.send(DownloadsChanged(frozenset({Pack.PUZZLES}), failed=True))
    assert page.notices == ["late_failed"]
    assert page.effects.count(Command.FETCH_PUZZLES) == 1
    page.send(NOTHING)
    assert page.board.mode == "puzzle"


def test_a_failure_to_fetch_the_puzzles_is_not_mentioned_once_the_player_has_gone_on():
    page = lacking(Pack.PUZZLES).do("open", "puzzles").press("AS")
    page.send(DownloadsChanged(frozenset({Pack.PUZZLES}), failed=True))
    assert "late_failed" not in page.notices


def test_start_up_waits_for_the_puzzles_only_if_the_address_names_them():
    assert packs_for_address(read_address("?view=puzzles")) == {Pack.EXTRAS, Pack.PUZZLES}
    assert packs_for_address(read_address("?view=home")) == {Pack.EXTRAS}
    assert packs_for_address(read_address(f"?{LINK}")) == set()
