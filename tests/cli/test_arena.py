import json
import shlex
import subprocess
import sys

import pytest
from scipy import stats

from hearts.cli.arena import interval
from tests.support import ROOT


def arena(*arguments):
    command = [sys.executable, "-m", "hearts", "arena", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)


def result(*arguments):
    return json.loads(arena(*arguments).stdout.splitlines()[-1])


def test_a_level_ties_exactly_with_itself_behind_the_protocol():
    bot = f"{shlex.quote(sys.executable)} -m hearts bot --level beginner"
    summary = result("beginner", bot, "--deals", 8, "--rules", '{"jack_of_diamonds": true}')
    assert (summary["deals"], summary["advantage"], summary["advantage_ci95"]) == (8, 0, [0, 0])


def test_whole_matches_one_against_three():
    summary = result("beginner", "random", "--matches", 4, "--format", "1v3")
    assert summary["win_advantage"] > 0 < summary["advantage"]


def test_a_stopped_run_continues_from_its_log(tmp_path):
    log = tmp_path / "log.jsonl"
    arena("beginner", "random", "--deals", 5, "--log", log)
    kept = log.read_text()
    log.write_text(kept + '{"trial": 5, "A": {"poi')
    resumed = result("beginner", "random", "--deals", 12, "--log", log)
    assert resumed["advantage"] == result("beginner", "random", "--deals", 12)["advantage"]
    assert log.read_text().startswith(kept)
    assert len(log.read_text().splitlines()) == 13
    assert "another contest" in arena("casual", "random", "--log", log).stderr


@pytest.mark.parametrize(
    ("rival", "cause"), [("mastre", "not a level"), ("true", "exited"), ("cat", "illegal reply")]
)
def test_a_broken_rival_is_named(rival, cause):
    run = arena("beginner", rival, "--deals", 2)
    assert run.returncode == 1
    assert cause in run.stderr
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize("count", [2, 5, 12, 40, 1000])
def test_the_interval_is_students(count):
    values = [float(n * n % 17) for n in range(count)]
    expected = stats.t.interval(0.95, count - 1, sum(values) / count, stats.sem(values))
    assert interval(values) == pytest.approx(expected, abs=0.005)
