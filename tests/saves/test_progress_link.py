"""One link carries a player's progress to another device."""

import textwrap
import zlib
from base64 import b32encode
from urllib.parse import quote

import pytest

from hearts.table.effects import Copy
from tests.friends.evening import Device
from tests.saves.facts import facts_of
from tests.saves.helpers import about_to_finish, well_used
from tests.table.sitting import Sitting, own_turn, saved_game


@pytest.fixture(scope="module")
def link():
    return Sitting(well_used(), "view=move").scene.panel.progress_link


def opened(link, storage=None, **options):
    return Sitting(storage, "#" + link.partition("#")[2], **options)


def without_history(sitting):
    return facts_of(sitting.saved) | {"history": None}


def test_it_is_all_in_the_fragment_and_is_what_copy_gives(link):
    assert link.startswith("https://example.org/#progress=")
    assert link.partition("=")[2].isalnum()
    assert Sitting(well_used(), "view=move").do("copy_progress").effects[-1] == Copy(link)


def test_it_asks_first_and_then_brings_all_but_the_history_and_the_keys(link):
    storage = about_to_finish(past=3)
    before = dict(Sitting(storage).storage)
    sitting = opened(link, storage)
    assert (sitting.dialog.screen, sitting.scene.fragment, storage) == ("question", "", before)
    later = sitting.do("confirm").reopened()
    assert without_history(later) == without_history(Sitting(well_used()))
    assert (len(later.saved.history), later.saved.host) == (3, {})


def test_it_can_be_undone(link):
    sitting = opened(link, saved_game(own_turn(9))).do("confirm").do("undo_import")
    assert sitting.reopened().game.match == own_turn(9)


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
def test_it_is_read_as_people_paste_it(link, mangle, view):
    device = Device(query=f"view={view}").do("paste", mangle(link)).do("confirm")
    assert without_history(device) == without_history(Sitting(well_used()))
    assert device.party is None


@pytest.mark.parametrize(
    "damage", [lambda link: link[:-9], lambda link: link[:32], lambda x: x[:99] + x[100:]]
)
def test_a_damaged_link_is_named_and_changes_nothing(link, damage):
    sitting = opened(damage(link), saved_game(own_turn(9)))
    assert (sitting.scene.notices[0].cause.reason, sitting.dialog) == ("progress_damaged", None)
    assert "cut short" in sitting.do("open", "deals").do("paste", damage(link)).dialog.problem
    assert sitting.game.match == own_turn(9)


def test_its_length_and_its_inflated_size_are_bounded():
    bomb = b32encode(zlib.compress(bytes(200_000_000), 1)[:400_000]).decode()
    assert opened(f"#progress={bomb}").scene.notices[0].cause.reason == "file_too_large"
    assert opened("#progress=" + "a" * 10**6).scene.notices[0].cause.reason == "link_too_long"


def test_an_installed_app_takes_it_unasked_but_only_into_empty_storage(link):
    first = opened(link, is_app_launch=True)
    assert (first.dialog, without_history(first)) == (None, without_history(Sitting(well_used())))
    played = first.do("leave_practice").game
    again = opened(link, first.storage, is_app_launch=True)
    assert (again.dialog, again.game, again.notices) == (None, played, [])
