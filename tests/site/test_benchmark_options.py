"""Tests how the benchmarks find the site to compare with, and which options they refuse."""

import subprocess
import sys

import pytest

from tests.support import ROOT
from tools import released
from tools.benchmarks.__main__ import find_site, main


def test_a_folder_with_a_built_site_is_used_as_it_is(tmp_path):
    (tmp_path / "index.html").touch()
    assert find_site(str(tmp_path)) == tmp_path


@pytest.mark.skipif(not released.is_in_history("HEAD"), reason="this is not a git checkout")
def test_a_commit_is_built_under_its_id_and_not_under_a_name_that_moves(tmp_path, monkeypatch):
    monkeypatch.setattr(released, "built_site", lambda commit: tmp_path / commit)
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True)
    assert head.startswith(find_site("HEAD").name)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--beside", "no-such-thing"], "neither a folder with an index.html nor a commit"),
        (["--rounds", "0"], "at least 1"),
        (["startup", "speed"], "no benchmark called 'speed'"),
    ],
)
def test_a_bad_option_is_refused_before_anything_runs(arguments, message, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["benchmarks", *arguments])
    with pytest.raises(SystemExit):
        main()
    printed = capsys.readouterr()
    assert message in printed.err
    assert printed.out == ""
