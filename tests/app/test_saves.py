import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.app.backup import read_backup, write_backup
from hearts.app.session import Session
from hearts.app.slots import FORMAT_VERSION
from hearts.app.words import Words
from hearts.engine.errors import HeartsError, IllegalMoveError
from tests.app.playing import advance, finish_match, under_way
from tests.support import FIXTURES, MemoryStorage

SLOTS = ("match", "settings", "statistics")
STORED = json.loads((FIXTURES / "5c845e4/storage.json").read_bytes())
BACKUP = (FIXTURES / "5c845e4/backup.json").read_text()


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_format_version_loads_whole(version):
    session = Session(MemoryStorage(json.loads((FIXTURES / "5c845e4/storage.json").read_bytes())))
    assert session.notices == []
    match = session.progress.game.match
    assert (len(match.rounds), len(match.round.plays), match.rules.jack_of_diamonds) == (2, 9, True)
    assert (match.standing.totals, session.game.kind) == ((1, 0, 7, 8), "replay")
    assert (session.settings.names[1], session.settings.felt) == ("Begoña", "wine")
    assert session.statistics.of("casual", False).matches == 1
    assert read_backup((FIXTURES / "5c845e4/backup.json").read_bytes()) == session.backup()


@pytest.mark.parametrize("slot", SLOTS)
def test_damage_is_set_aside_and_costs_no_other_slot(slot):
    storage = MemoryStorage({key: STORED[key] for key in map("hearts.{}".format, SLOTS)})
    storage[f"hearts.{slot}"] = damaged = STORED[f"hearts.{slot}"][:-20]
    assert Session(storage).notices == [f"notice.damaged_{slot}"]
    assert storage[f"hearts.{slot}.damaged.1"] == damaged
    assert all(
        storage[f"hearts.{other}"] == STORED[f"hearts.{other}"] for other in SLOTS if other != slot
    )


@pytest.mark.parametrize("key", ["hearts.match", "hearts.settings.previous", "hearts.statistics"])
def test_a_deeply_nested_document_never_reaches_the_json_parser(key, monkeypatch):
    nested, loads = "[" * 100_000, json.loads
    monkeypatch.setattr(
        json, "loads", lambda text: pytest.fail("parsed") if text == nested else loads(text)
    )
    storage = MemoryStorage({"hearts.settings": "{", key: nested})
    assert Session(storage).game.phase == "pass"
    assert key.endswith("previous") or storage[f"{key}.damaged.1"] == nested


def test_the_previous_good_save_is_used_and_each_damaged_one_is_kept():
    storage, session = under_way()
    before = session.game
    advance(session, 1)
    for junk in ("{", "[]"):
        storage["hearts.match"] = junk
        recovered = Session(storage)
        assert (recovered.game, recovered.notices) == (before, ["notice.recovered_match"])
    assert [storage[f"hearts.match.damaged.{number}"] for number in (1, 2)] == ["{", "[]"]


def test_damage_that_cannot_be_set_aside_is_not_overwritten():
    storage = MemoryStorage({"hearts.match": "x" * 5000})
    storage.quota = 6000
    assert "notice.cannot_save" in advance(Session(storage), 5).notices
    assert storage["hearts.match"] == "x" * 5000


@pytest.mark.parametrize("slot", SLOTS)
def test_a_newer_save_is_left_untouched(slot):
    newer = json.dumps({"version": FORMAT_VERSION + 1})
    storage = MemoryStorage({f"hearts.{slot}": newer})
    assert finish_match(Session(storage)).notices == ["notice.newer_save"]
    assert storage[f"hearts.{slot}"] == newer


@pytest.mark.parametrize(("name", "value"), [("blocked", True), ("quota", 100)])
def test_the_game_plays_on_without_storage(name, value):
    storage = MemoryStorage()
    setattr(storage, name, value)
    session = finish_match(Session(storage))
    assert (session.game.phase, session.notices) == ("match-over", ["notice.cannot_save"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_a_backup_imports_however_it_was_saved(encoding, indent):
    text = json.dumps(json.loads(BACKUP), indent=indent, ensure_ascii=False, sort_keys=True)
    backup = read_backup(text.replace("\n", "\r\n").encode(encoding))
    assert backup == read_backup(BACKUP.encode()) == read_backup(write_backup(backup).encode())


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "file_empty"),
        (b"\x89PNG\r\n\x1a\n", "not_text"),
        (b"name,score", "not_json"),
        (BACKUP.encode()[:-50], "not_json"),
        (b'{"a": 1}', "not_backup"),
        (b"[" * 100_000, "file_too_deep"),
        (b'"' + b'\\"' * 400_000, "not_json"),
        (b" " * 1_000_001, "file_too_large"),
        (BACKUP.replace('"version": 1', '"version": 99').encode(), "newer_version"),
        (BACKUP.replace('"wine"', '"pink"').encode(), "field"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_with_the_cause(data, reason):
    with pytest.raises(HeartsError) as refusal:
        read_backup(data)
    assert refusal.value.reason == reason


JUNK = st.sampled_from(
    [None, True, -1, 0, 1.5, 10**30, "", "QS", "\ud800", "S:", [], [[]], {}, {"a": 1}]
)


@st.composite
def damaged(draw, text):
    """Either a splice in the text, or one value of the document replaced."""
    if draw(st.booleans()):
        at = draw(st.integers(0, len(text)))
        return (
            text[:at]
            + draw(st.text('AQ2S:., "[]{}-9', max_size=3))
            + text[at + draw(st.integers(0, 9)) :]
        )
    node = document = json.loads(text)
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list)) or draw(st.integers(0, 5)) == 5:
            node[key] = draw(JUNK)
            return json.dumps(document)
        node = node[key]


@given(st.data(), st.sampled_from(SLOTS))
@settings(max_examples=300)
def test_any_damaged_save_gives_a_game_that_plays_on(data, slot):
    storage = MemoryStorage(
        STORED | {f"hearts.{slot}": data.draw(damaged(STORED[f"hearts.{slot}"]))}
    )
    session = Session(storage)
    before = session.game
    assert advance(session, 2).game != before


@given(damaged(BACKUP))
@settings(max_examples=400)
def test_any_damaged_backup_imports_or_names_its_fault(text):
    try:
        backup = read_backup(text.encode())
    except IllegalMoveError:
        return
    except HeartsError as error:
        cause = Words("es").error(error)
    else:
        assert read_backup(write_backup(backup).encode()) == backup
        return
    assert cause.encode().endswith(b".")
