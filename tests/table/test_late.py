"""The table while part of the game has yet to arrive."""

import pytest

from hearts.table import starting
from hearts.table.effects import Request
from hearts.table.intents import Arrival
from hearts.table.late import Pack
from tests.table.sitting import LINK, Sitting

NOTHING = Arrival(frozenset())


def lacking(*packs, query=LINK):
    return Sitting(query=query).send(Arrival(frozenset(packs)))


def test_nobody_thinks_until_the_weights_are_there_and_only_a_wait_is_mentioned():
    table = lacking(Pack.WEIGHTS).settle()
    assert (table.scene.view.has_passed, table.notices) == (frozenset(), ["guide"])
    assert (table.move().settle().scene.phase, table.notices) == ("wait", ["late"])
    assert (table.send(NOTHING).settle().scene.phase, table.notices) == ("play", [])


def test_a_screen_opens_when_it_arrives_unless_the_player_has_gone_on():
    table = lacking(Pack.EXTRAS).do("open", "settings")
    assert (table.dialog, table.notices) == (None, ["late"])
    assert table.send(Arrival(frozenset({Pack.EXTRAS}))).dialog is None
    assert table.send(NOTHING).dialog.screen == "settings"
    table = lacking(Pack.EXTRAS).do("open", "settings").press("AS")
    assert (table.send(NOTHING).dialog, table.held("picked")) == (None, ["AS"])


def test_an_update_that_finds_a_file_missing_is_made_again_but_only_while_one_is_due(monkeypatch):
    def absent(_):
        raise FileNotFoundError

    table = lacking(Pack.EXTRAS)
    with monkeypatch.context() as patched:
        patched.setattr(starting, "guided", absent)
        assert table.do("guided").game.kind == "match"
        with pytest.raises(FileNotFoundError):
            Sitting().do("guided")
    assert table.send(NOTHING).game.kind == "guided"


def test_a_failure_is_said_and_can_be_tried_again():
    table = Sitting().send(Arrival(frozenset(Pack), failed=True)).do("open", "settings")
    assert table.notices == ["late_failed"]
    assert table.press("retry").effects[-1] is Request.FETCH_LATE
    assert table.notices == ["late"]
    assert table.send(NOTHING).dialog.screen == "settings"
