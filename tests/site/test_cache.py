"""Tests the cache that keeps the slow parts of the site's build."""

from tools.site import cache


def test_a_part_is_made_again_only_when_an_input_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")
    source = tmp_path / "source"
    source.write_bytes(b"one")
    assert cache.cached("part", [b"ab", b"c", source], lambda: b"first") == b"first"
    assert cache.cached("part", [b"ab", b"c", source], lambda: b"needless") == b"first"
    source.write_bytes(b"two")
    assert cache.cached("part", [b"ab", b"c", source], lambda: b"second") == b"second"
    assert cache.cached("part", [b"a", b"bc", source], lambda: b"third") == b"third"
    assert [path.name for path in cache.FOLDER.iterdir()] == ["part"]
