"""One link carries a player's progress to another page."""

import re
import textwrap
import zlib
from base64 import b32encode
from urllib.parse import quote

import pytest

from hearts.ui.effects import CopyText
from tests.fake_page import FakePage
from tests.saved_games import own_turn, saved_game
from tests.saves.facts import facts_of
from tests.saves.helpers import (
    about_to_finish,
    all_matches,
    backup_with,
    import_into,
    matches,
    well_used,
)


@pytest.fixture(scope="module")
def link():
    """Return the link that the dialog shows to a player with something in every document."""
    markup = FakePage(well_used(), "view=move").markup
    return re.search(r'value="([^"]*#progress=[^"]*)"', markup)[1]


def opened(link, storage=None, **options):
    return FakePage(storage, "#" + link.partition("#")[2], **options)


def facts_without_history(page):
    return facts_of(page.saved) | {"history": None}


def test_the_link_is_all_in_the_fragment_and_is_what_copy_gives(link):
    assert link.startswith("https://example.org/#progress=")
    assert link.partition("=")[2].isalnum()
    page = FakePage(well_used(), "view=move")
    page.click("send_progress", "false").click("send_progress", "true")
    sent = [(effect.text, effect.offer_sharing) for effect in page.sent(CopyText)]
    assert sent == [(link, False), (link, True)]


def test_the_link_asks_first_and_then_brings_all_but_the_history_and_the_keys(link):
    storage = about_to_finish(past=3)
    before = dict(FakePage(storage).storage)
    page = opened(link, storage)
    assert page.screen.name == "question"
    assert "#" not in page.scene.address
    assert storage == before
    later = page.click("confirm").reopened()
    assert facts_without_history(later) == facts_without_history(FakePage(well_used()))
    assert len(later.saved.history) == 3
    assert later.saved.host == {}


def test_importing_the_link_can_be_undone(link):
    page = opened(link, saved_game(own_turn(9))).click("confirm").click("undo_import")
    assert page.reopened().game.match == own_turn(9)


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: f"Here it is: <{link}>. See you at 7",
        lambda link: f"{link} and more words",
        lambda link: "\r\n> ".join(textwrap.wrap(link, 70)),
        lambda link: f"https://mail.example.com/?url={quote(link, safe='')}&data=05",
        str.upper,
    ],
)
@pytest.mark.parametrize("view", ["deals", "friends"])
def test_the_link_is_read_as_people_paste_it(link, mangle, view):
    page = FakePage(query=f"view={view}").do("paste", mangle(link)).click("confirm")
    assert facts_without_history(page) == facts_without_history(FakePage(well_used()))
    assert page.state.mode.kind == "local"


@pytest.mark.parametrize(
    "damage", [lambda link: link[:-9], lambda link: link[:32], lambda link: link[:99] + link[100:]]
)
def test_a_damaged_link_is_named_and_changes_nothing(link, damage):
    page = opened(damage(link), saved_game(own_turn(9)))
    assert page.scene.notices[0].cause.reason == "progress_damaged"
    assert page.screen is None
    page.do("open", "deals").do("paste", damage(link))
    assert "incomplete" in page.problem
    assert page.game.match == own_turn(9)


def test_the_links_length_and_inflated_size_are_bounded():
    bomb = b32encode(zlib.compress(bytes(200_000_000), 1)[:400_000]).decode()
    assert opened(f"#progress={bomb}").scene.notices[0].cause.reason == "file_too_large"
    assert opened("#progress=" + "a" * 10**6).scene.notices[0].cause.reason == "link_too_long"


def test_an_installed_app_takes_the_link_unasked_but_only_into_empty_storage(link):
    first = opened(link, is_app_launch=True)
    assert first.screen is None
    assert facts_without_history(first) == facts_without_history(FakePage(well_used()))
    played = first.do("leave_practice").game
    again = opened(link, first.storage, is_app_launch=True)
    assert again.screen is None
    assert again.game == played
    assert again.notices == []


def test_undoing_the_link_keeps_archived_matches_that_local_storage_had_forgotten(link):
    storage = import_into(FakePage(), backup_with(matches(230))).storage
    storage.clear()
    page = opened(link, storage).click("confirm")
    page.do("open", "saves").click("undo_import").click("confirm")
    assert all_matches(page) == matches(30)
