"""The table while part of the game has yet to arrive."""

from hearts.ui.downloads import Pack
from hearts.ui.effects import Command
from hearts.ui.messages import DownloadsChanged
from tests.fake_page import FakePage
from tests.saved_games import LINK

NOTHING = DownloadsChanged(frozenset())


def lacking(*packs, query=LINK):
    return FakePage(query=query).send(DownloadsChanged(frozenset(packs)))


def test_nobody_thinks_until_the_weights_are_there_and_only_a_wait_is_mentioned():
    page = lacking(Pack.WEIGHTS).settle()
    assert (page.board.view.has_passed, page.notices) == (frozenset(), ["guide"])
    assert (page.move().settle().board.phase, page.notices) == ("wait", ["late"])
    assert (page.send(NOTHING).settle().board.phase, page.notices) == ("play", [])


def test_a_screen_opens_when_it_arrives_unless_the_player_has_gone_on():
    page = lacking(Pack.EXTRAS).do("open", "settings")
    assert (page.screen, page.notices) == (None, ["late"])
    assert page.send(DownloadsChanged(frozenset({Pack.EXTRAS}))).screen is None
    assert page.send(NOTHING).screen.name == "settings"
    page = lacking(Pack.EXTRAS).do("open", "settings").press("AS")
    assert (page.send(NOTHING).screen, page.held("picked")) == (None, ["AS"])


def test_retry_acts_in_a_puzzle_too():
    page = FakePage(query="view=puzzles")
    page.send(DownloadsChanged(frozenset({Pack.WEIGHTS}), failed=True)).do("hint")
    assert page.notices == ["late_failed"]
    assert page.click("retry").effects[-1] is Command.RETRY_DOWNLOADS
    assert len(page.send(NOTHING).settle().held("hinted")) == 1


def test_a_failure_is_said_and_can_be_tried_again():
    page = FakePage().send(DownloadsChanged(frozenset(Pack), failed=True)).do("open", "settings")
    assert page.notices == ["late_failed"]
    assert page.press("retry").effects[-1] is Command.RETRY_DOWNLOADS
    assert page.notices == ["late"]
    assert page.send(NOTHING).screen.name == "settings"
