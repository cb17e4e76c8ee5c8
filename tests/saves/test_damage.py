"""A bad entry costs only itself, and whatever cannot be read goes into the export."""

import json
from functools import reduce
from operator import getitem

import pytest

from hearts.player.storage.documents import DOCUMENTS
from hearts.player.storage.versions import FORMAT_VERSION
from hearts.table.intents import Import
from hearts.web.screens.sheet import sheet
from tests.fake_storage import MemoryStorage
from tests.friends.evening import Device
from tests.saves.facts import fixture
from tests.saves.helpers import (
    about_to_finish,
    counted,
    document,
    exported,
    import_into,
    matches,
    unreadable_in,
    well_used,
)
from tests.table.sitting import Sitting, own_turn, round_over, saved_game

BAD = "bad entry"
# Each list that is stored, and each object that serves as one.
COLLECTIONS = [
    ("history", "matches"),
    ("calendar", "days"),
    ("calendar", "friends"),
    ("daily", "games"),
    ("form", "hands"),
    ("form", "achieved"),
    ("marks", "games"),
    ("puzzles", "solved"),
    ("puzzles", "returns"),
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


def readable_part(sitting):
    data = json.loads(exported(sitting))
    data.pop("unreadable", None)
    del data["match"]["stamp"]
    return data


@pytest.mark.parametrize("path", COLLECTIONS, ids="/".join)
def test_a_bad_entry_in_storage_costs_only_itself(path):
    storage, key = without_spares(well_used()), f"hearts.{path[0]}"
    data = json.loads(storage[key])
    add_bad_entry(data, path[1:])
    storage[key] = json.dumps(data)
    sitting = Sitting(storage)
    assert sitting.notices == ["damaged"]
    later = sitting.reopened()
    assert later.notices == []
    assert readable_part(later) == readable_part(Sitting(well_used()))
    assert BAD in unreadable_in(exported(later))


@pytest.mark.parametrize("path", COLLECTIONS, ids="/".join)
def test_a_bad_entry_in_an_import_costs_only_itself(path):
    source = Sitting(well_used())
    data = json.loads(exported(source))
    add_bad_entry(data, path)
    target = Sitting().send(Import(json.dumps(data).encode()))
    assert target.scene.panel.comparison.damaged == 1
    later = target.do("confirm").reopened()
    assert readable_part(later) == readable_part(source)
    assert BAD in unreadable_in(exported(later))


def test_one_wrong_letter_costs_one_match_of_200():
    lines = matches(200)
    lines[150] = lines[150].replace(";casual;", ";casuaI;")
    sitting = Sitting(MemoryStorage({"hearts.history": document(1, matches=lines)})).reopened()
    assert list(sitting.saved.history) == lines[:150] + lines[151:]
    assert lines[150] in unreadable_in(exported(sitting))


def test_a_bad_setting_costs_only_itself():
    storage = without_spares(saved_game(own_turn(9), felt="wine", pace="fast"))
    storage["hearts.settings"] = storage["hearts.settings"].replace("wine", "pink")
    settings = Sitting(storage).scene.settings
    assert (settings.felt, settings.pace) == ("green", "fast")


def test_a_bad_practice_hand_costs_only_itself():
    storage = without_spares(well_used())
    match = Sitting(well_used()).saved.progress.game
    storage["hearts.match"] = storage["hearts.match"].replace('"replay"', '"reply"')
    assert Sitting(storage).game == match


def test_a_bad_round_costs_only_the_rounds_from_it_on():
    storage = without_spares(well_used())
    data = json.loads(storage["hearts.match"])
    del data["practice"]
    data["game"]["rounds"][1]["plays"] = "XX"
    storage["hearts.match"] = json.dumps(data)
    sitting = Sitting(storage)
    assert (sitting.scene.phase, sitting.scene.number) == ("round-over", 1)
    assert "XX" in unreadable_in(exported(sitting))


def test_a_ruined_match_gives_way_to_its_spare_copy_and_each_ruin_is_kept():
    sitting = Sitting(saved_game(own_turn(9)))
    before = sitting.game
    storage = sitting.move().storage
    for junk in ("{junk", "[]"):
        storage["hearts.match"] = junk
        recovered = Sitting(storage)
        assert (recovered.game, recovered.notices) == (before, ["damaged"])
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
    sitting = Sitting(storage)
    assert sitting.notices == ["damaged_match" if name == "match" else "damaged"]
    assert others.items() <= storage.items()
    assert set(sitting.reopened().notices) <= {"guide"}
    assert junk in unreadable_in(exported(sitting.reopened()))


@pytest.mark.parametrize("version", [1, 2])
def test_the_whole_lines_of_broken_json_are_kept(version):
    storage = without_spares(well_used() if version == 2 else fixture("e9f7cb7/storage.json"))
    storage["hearts.history"] = document(version, matches=matches(30))[:-40]
    storage["hearts.calendar"] = storage["hearts.calendar"].replace('"days"', 'days"')
    saved, whole = Sitting(storage).reopened().saved, Sitting(well_used()).saved
    assert (list(saved.history), saved.calendar) == (matches(30)[:29], whole.calendar)


def test_what_version_1_set_aside_is_taken_back():
    recorded, lines = fixture("e9f7cb7/storage.json"), matches(20)
    lines[3] = lines[3].replace(";casual;", ";casuaI;")
    storage = MemoryStorage(Sitting().storage)
    storage["hearts.history"] = document(1, matches=matches(1, "new"))
    storage["hearts.history.damaged.1"] = document(1, matches=lines)
    for name in ("match", "settings"):  # As 5c845e4 left those of a game for five.
        storage[f"hearts.{name}.damaged.1"] = recorded[f"hearts.{name}"]
    later = Sitting(storage).reopened()
    assert len(later.saved.history) == 20
    assert (later.game.match.rules.players, later.scene.settings.felt) == (5, "wine")
    assert not [key for key in storage if ".damaged." in key]
    assert "casuaI" in unreadable_in(exported(later))


def test_damage_that_there_is_no_room_to_keep_is_not_overwritten():
    storage = MemoryStorage({"hearts.match": "x" * 5000})
    storage.fill_up()
    sitting = Sitting(storage).move().do("dismiss")
    assert (sitting.notices, storage["hearts.match"]) == (["cannot_save"], "x" * 5000)


def test_an_unknown_achievement_is_ignored_and_kept():
    storage = saved_game(round_over())
    key = f"{Sitting(storage).game.id}.0"
    storage["hearts.form"] = document(hands=[], achieved={"from_a_later_build": key, "moon": key})
    sitting = Sitting(storage)
    assert "To the moon" in sheet(sitting.scene.sheet, "cat", "", sitting.scene.words)
    assert "from_a_later_build" in json.loads(exported(sitting))["form"]["achieved"]


def test_an_unknown_field_or_document_goes_into_the_export_unremarked():
    data = json.loads(exported(Sitting(well_used())))
    data["settings"]["sparkle"], data["trophies"] = "gold", ["cup"]
    target = import_into(Sitting(), json.dumps(data))
    assert target.notices == ["imported"]
    assert unreadable_in(exported(target.reopened())) == '{"sparkle":"gold"}\n["cup"]'


@pytest.mark.parametrize("name", [document.name for document in DOCUMENTS])
def test_a_newer_document_is_left_untouched_and_is_exported(name):
    storage = about_to_finish()
    storage[f"hearts.{name}"] = newer = document(FORMAT_VERSION + 1, unknown="later")
    sitting = Sitting(storage)
    assert sitting.notices == ["newer_save"]
    sitting.move().settle()
    assert storage[f"hearts.{name}"] == newer
    assert newer in unreadable_in(exported(sitting))


@pytest.mark.parametrize(("name", "value"), [("blocked", True), ("quota", 100)])
def test_the_game_plays_on_without_storage(name, value):
    storage = MemoryStorage()
    setattr(storage, name, value)
    sitting = Sitting(storage, "pace=instant&level=beginner&rules=limit:25")
    assert (counted(sitting.play_until("match-over")), sitting.notices) == (1, ["cannot_save"])


def test_a_bad_entry_in_a_table_of_friends_costs_only_itself():
    storage = well_used()
    data = json.loads(storage["hearts.host"])
    data["contacts"][0], data["chairs"][3] = BAD, BAD
    storage["hearts.host"] = json.dumps(data)
    room = Device(storage, "view=friends").party.host.room
    assert [chair.name for chair in room.chairs[:2]] == ["José", "Ana"]


@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda t: t.replace("level", "lewel")])
def test_a_damaged_table_of_friends_is_exported_without_its_keys(damage):
    storage = without_spares(well_used())
    data = json.loads(storage["hearts.host"])
    storage["hearts.host"] = damage(storage["hearts.host"])
    text = exported(Device(storage, "view=friends").errand("step_away"))
    assert data["rounds"][0]["deal"] in unreadable_in(text)
    assert data["key"][-40:] not in text
    assert data["invitation"][-40:] not in text
