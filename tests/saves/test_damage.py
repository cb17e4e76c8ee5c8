"""A bad entry costs only itself, and whatever cannot be read goes into the export."""

import json
from functools import reduce
from operator import getitem

import pytest

from hearts.player.storage.documents import DOCUMENTS
from hearts.player.storage.versions import FORMAT_VERSION
from hearts.ui.messages import FileChosen
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saved_games import own_turn, round_over, saved_game
from tests.saves.facts import fixture
from tests.saves.helpers import (
    about_to_finish,
    comparison_on,
    document,
    exported,
    exported_data,
    import_into,
    matches,
    matches_counted,
    unreadable_in,
    well_used,
)

BAD = "bad entry"
# Each list that is stored, and each object that serves as one.
COLLECTIONS = [
    ("history", "matches"),
    ("calendar", "days"),
    ("calendar", "friends"),
    ("calendar", "excused"),
    ("daily", "games"),
    ("form", "hands"),
    ("form", "achieved"),
    ("marks", "games"),
    ("puzzles", "solved"),
    ("puzzles", "returns"),
    ("puzzles", "hinted"),
    ("statistics", "totals"),
    ("statistics", "recent"),
    ("variants", "games"),
    ("variants", "games", "players:5", "recent"),
    ("variants", "games", "players:5", "totals"),
]


def add_bad_entry(data, path):
    collection = reduce(getitem, path, data)
    if isinstance(collection, list):
        collection.insert(1, [BAD])
    else:
        collection["extra"] = {BAD: 1}


def without_spares(storage):
    return MemoryStorage({k: text for k, text in storage.items() if not k.endswith(".previous")})


def readable_part(page):
    data = exported_data(page)
    data.pop("unreadable", None)
    return data


@pytest.mark.parametrize("path", COLLECTIONS, ids="/".join)
def test_a_bad_entry_in_storage_costs_only_itself(path):
    storage, key = without_spares(well_used()), f"hearts.{path[0]}"
    data = json.loads(storage[key])
    add_bad_entry(data, path[1:])
    storage[key] = json.dumps(data)
    page = FakePage(storage)
    assert page.notices == ["damaged"]
    later = page.reopened()
    assert later.notices == []
    assert readable_part(later) == readable_part(FakePage(well_used()))
    assert BAD in unreadable_in(exported(later))


@pytest.mark.parametrize("path", COLLECTIONS, ids="/".join)
def test_a_bad_entry_in_an_import_costs_only_itself(path):
    source = FakePage(well_used())
    data = json.loads(exported(source))
    add_bad_entry(data, path)
    target = FakePage().send(FileChosen(json.dumps(data).encode()))
    assert comparison_on(target).damaged == 1
    later = target.click("confirm").reopened()
    assert readable_part(later) == readable_part(source)
    assert BAD in unreadable_in(exported(later))


def test_one_wrong_letter_costs_one_match_of_200():
    lines = matches(200)
    lines[150] = lines[150].replace(";casual;", ";casuaI;")
    page = FakePage(MemoryStorage({"hearts.history": document(1, matches=lines)})).reopened()
    assert list(page.saved.history) == lines[:150] + lines[151:]
    assert lines[150] in unreadable_in(exported(page))


def test_a_bad_setting_costs_only_itself():
    storage = without_spares(saved_game(own_turn(9), felt="wine", pace="fast"))
    storage["hearts.settings"] = storage["hearts.settings"].replace("wine", "pink")
    settings = FakePage(storage).scene.settings
    assert settings.felt == "green"
    assert settings.pace == "fast"


def test_a_bad_practice_hand_costs_only_itself():
    storage = without_spares(well_used())
    match = FakePage(well_used()).saved.current.game
    storage["hearts.match"] = storage["hearts.match"].replace('"replay"', '"reply"')
    assert FakePage(storage).game == match


def test_a_bad_round_costs_only_the_rounds_from_it_on():
    storage = without_spares(well_used())
    data = json.loads(storage["hearts.match"])
    del data["practice"]
    data["game"]["rounds"][1]["plays"] = "XX"
    storage["hearts.match"] = json.dumps(data)
    page = FakePage(storage)
    assert page.board.phase == "round-over"
    assert len(page.game.match.rounds) == 1
    assert "XX" in unreadable_in(exported(page))


def test_a_ruined_match_is_replaced_by_its_spare_copy_and_the_ruined_text_is_kept():
    page = FakePage(saved_game(own_turn(9)))
    before = page.game
    storage = page.move().storage
    for junk in ("{junk", "[]"):
        storage["hearts.match"] = junk
        recovered = FakePage(storage)
        assert recovered.game == before
        assert recovered.notices == ["damaged"]
    assert unreadable_in(exported(recovered)) == "{junk\n[]"


@pytest.mark.parametrize("name", [document.name for document in DOCUMENTS])
@pytest.mark.parametrize("junk", ["{junk", '{"version": 2, "junk": 1', "[" * 100_000], ids=len)
def test_a_ruined_document_costs_no_other(name, junk):
    storage = without_spares(well_used())
    others = {
        key: text
        for key, text in storage.items()
        if key not in (f"hearts.{name}", "hearts.revision")
    }
    storage[f"hearts.{name}"] = junk
    page = FakePage(storage)
    assert page.notices == ["damaged_match" if name == "match" else "damaged"]
    assert others.items() <= storage.items()
    assert set(page.reopened().notices) <= {"guide"}
    assert junk in unreadable_in(exported(page.reopened()))


@pytest.mark.parametrize("version", [1, 2])
def test_the_whole_lines_of_broken_json_are_kept(version):
    storage = without_spares(well_used() if version == 2 else fixture("e9f7cb7/storage.json"))
    storage["hearts.history"] = document(version, matches=matches(30))[:-40]
    storage["hearts.calendar"] = storage["hearts.calendar"].replace('"days"', 'days"')
    saved, whole = FakePage(storage).reopened().saved, FakePage(well_used()).saved
    assert list(saved.history) == matches(30)[:29]
    assert saved.calendar == whole.calendar


def test_what_version_1_set_aside_is_restored():
    recorded, lines = fixture("e9f7cb7/storage.json"), matches(20)
    lines[3] = lines[3].replace(";casual;", ";casuaI;")
    storage = MemoryStorage(FakePage().storage)
    storage["hearts.history"] = document(1, matches=matches(1, "new"))
    storage["hearts.history.damaged.1"] = document(1, matches=lines)
    for name in ("match", "settings"):  # As 5c845e4 left those of a game for five.
        storage[f"hearts.{name}.damaged.1"] = recorded[f"hearts.{name}"]
    later = FakePage(storage).reopened()
    assert len(later.saved.history) == 20
    assert later.game.match.rules.players == 5
    assert later.scene.settings.felt == "wine"
    assert not [key for key in storage if ".damaged." in key]
    assert "casuaI" in unreadable_in(exported(later))


def test_damage_that_there_is_no_room_to_keep_is_not_overwritten():
    storage = MemoryStorage({"hearts.match": "x" * 5000})
    storage.fill_up()
    page = FakePage(storage).move().do("dismiss")
    assert page.notices == ["cannot_save"]
    assert storage["hearts.match"] == "x" * 5000


def test_an_unknown_achievement_is_ignored_and_kept():
    storage = saved_game(round_over())
    key = f"{FakePage(storage).game.id}.0"
    storage["hearts.form"] = document(hands=[], achieved={"from_a_later_build": key, "moon": key})
    page = FakePage(storage)
    assert "To the moon" in page.markup
    assert "from_a_later_build" in json.loads(exported(page))["form"]["achieved"]


def test_an_unknown_field_or_document_goes_into_the_export_without_a_notice():
    data = json.loads(exported(FakePage(well_used())))
    data["settings"]["sparkle"], data["trophies"] = "gold", ["cup"]
    target = import_into(FakePage(), json.dumps(data))
    assert target.notices == ["imported"]
    assert unreadable_in(exported(target.reopened())) == '{"sparkle":"gold"}\n["cup"]'


@pytest.mark.parametrize("name", [document.name for document in DOCUMENTS])
def test_a_newer_document_is_left_untouched_and_is_exported(name):
    storage = about_to_finish()
    storage[f"hearts.{name}"] = newer = document(FORMAT_VERSION + 1, unknown="later")
    page = FakePage(storage)
    assert page.notices == ["newer_save"]
    page.move().settle()
    assert storage[f"hearts.{name}"] == newer
    assert newer in unreadable_in(exported(page))


@pytest.mark.parametrize(("name", "value"), [("blocked", True), ("quota", 100)])
def test_the_game_plays_on_without_storage(name, value):
    storage = MemoryStorage()
    setattr(storage, name, value)
    page = FakePage(storage, "pace=instant&level=beginner&rules=limit:25")
    page.play_until("match-over")
    assert matches_counted(page) == 1
    assert page.notices == ["cannot_save"]


def test_a_bad_entry_in_a_table_of_friends_costs_only_itself():
    storage = well_used()
    data = json.loads(storage["hearts.host"])
    data["contacts"][0], data["chairs"][3] = BAD, BAD
    storage["hearts.host"] = json.dumps(data)
    room = FakePage(storage, "view=friends").state.mode.host.room
    assert [chair.name for chair in room.chairs[:2]] == ["José", "Ana"]


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-9], lambda text: text.replace("level", "lewel")]
)
def test_a_damaged_table_of_friends_is_exported_without_its_keys(damage):
    storage = without_spares(well_used())
    data = json.loads(storage["hearts.host"])
    storage["hearts.host"] = damage(storage["hearts.host"])
    text = exported(FakePage(storage, "view=friends").do("step_away"))
    assert data["rounds"][0]["deal"] in unreadable_in(text)
    assert data["key"][-40:] not in text
    assert data["invitation"][-40:] not in text
