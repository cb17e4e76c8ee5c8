import json
import shlex
import subprocess
import sys

import pytest
from scipy import stats

from hearts.cli.arena import confidence_interval
from hearts.cli.contestants import split_command
from hearts.cli.duplicate import Contest, play_trial
from hearts.cli.main import main
from hearts.cli.workers import usable_jobs
from hearts.engine.rules import VARIANT_RULES
from hearts.engine.variant import VARIANTS
from tests.support import ROOT


def run_arena_command(*arguments):
    command = [sys.executable, "-m", "hearts", "arena", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)


def arena_summary(*arguments):
    return json.loads(run_arena_command(*arguments).stdout.splitlines()[-1])


def test_a_level_ties_exactly_with_itself_behind_the_protocol():
    bot = f"{shlex.quote(sys.executable)} -m hearts bot --level beginner"
    summary = arena_summary("beginner", bot, "--deals", 8, "--rules", '{"jack_of_diamonds": true}')
    assert summary["deals"] == 8
    assert summary["advantage"] == 0
    assert summary["advantage_ci95"] == [0, 0]


def test_whole_matches_one_against_three():
    summary = arena_summary("beginner", "random", "--matches", 4, "--format", "1v3")
    assert summary["win_advantage"] > 0
    assert summary["advantage"] > 0


def test_a_stopped_run_continues_from_its_log(tmp_path):
    log = tmp_path / "log.jsonl"
    run_arena_command("beginner", "random", "--deals", 5, "--log", log)
    kept = log.read_text()
    log.write_text(kept + '{"trial": 5, "A": {"poi')
    resumed = arena_summary("beginner", "random", "--deals", 12, "--log", log)
    assert resumed["advantage"] == arena_summary("beginner", "random", "--deals", 12)["advantage"]
    assert log.read_text().startswith(kept)
    assert len(log.read_text().splitlines()) == 13
    assert "another contest" in run_arena_command("casual", "random", "--log", log).stderr


@pytest.mark.parametrize(
    ("rival", "cause"), [("mastre", "not a level"), ("true", "exited"), ("cat", "illegal reply")]
)
def test_a_broken_rival_is_named(rival, cause):
    run = run_arena_command("beginner", rival, "--deals", 2)
    assert run.returncode == 1
    assert cause in run.stderr
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize("count", [2, 5, 12, 40, 1000])
def test_the_confidence_interval_agrees_with_students_t(count):
    values = [float(n * n % 17) for n in range(count)]
    expected = stats.t.interval(0.95, count - 1, sum(values) / count, stats.sem(values))
    assert confidence_interval(values) == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("'[' * 5000", "nest"),
        ('\'{"card": "2C", "cards": []}\'', "(choose "),
        ('\'{"card": "ZZ", "cards": ["ZZ"]}\'', "not a card"),
    ],
)
def test_an_illegal_reply_is_told_why(reply, cause):
    rival = shlex.join([sys.executable, "-c", f"input(); print({reply}, flush=True); input()"])
    run = run_arena_command("beginner", rival, "--deals", 1)
    assert run.returncode == 1
    assert cause in run.stderr.rpartition("illegal reply")[2]
    assert "Traceback" not in run.stderr


def test_a_reply_that_never_ends_is_refused():
    endless = "import sys\nwhile True: sys.stdout.write('x' * 65536)"
    run = run_arena_command("beginner", shlex.join([sys.executable, "-c", endless]), "--deals", 1)
    assert run.returncode == 1
    assert "illegal reply xxx" in run.stderr


def test_rules_nested_too_deeply_are_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["arena", "random", "random", "--rules", "[" * 5000])
    assert "nest" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (r"C:\bots\my.exe --fast", [r"C:\bots\my.exe", "--fast"]),
        (r"C:\bots\my.py", [sys.executable, r"C:\bots\my.py"]),
        (r'py "C:\My bots\#1.py" \\host\x', ["py", r"C:\My bots\#1.py", r"\\host\x"]),
        (r"'C:\My bots\my.exe'", [r"C:\My bots\my.exe"]),
    ],
)
def test_a_windows_command_keeps_its_backslashes(monkeypatch, command, words):
    monkeypatch.setattr(sys, "platform", "win32")
    assert split_command(command) == words


def test_a_program_with_spaces_in_its_path_needs_no_second_quotes(tmp_path):
    program = tmp_path / "O'Brien's bot"
    program.touch()
    assert split_command(str(program)) == [str(program)]


@pytest.mark.parametrize(("platform", "jobs"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch, platform, jobs):
    monkeypatch.setattr(sys, "platform", platform)
    assert usable_jobs(128) == jobs


@pytest.mark.parametrize("key", VARIANTS)
def test_in_every_variant_the_cards_luck_cancels_and_a_beginner_beats_random_play(key):
    rules = dict(zip(VARIANT_RULES, key, strict=True))

    def lead(a, b, number, **options):
        result = play_trial(Contest(a, b, rules=rules, **options), number)
        return result["B"]["points"] - result["A"]["points"]

    assert [lead("beginner", "beginner", number) for number in (0, 5, 10)] == pytest.approx([0] * 3)
    assert sum(lead("beginner", "random", number) for number in range(30)) > 0
    if not rules["partners"]:
        assert lead("random", "random", 1, format="1v3") == pytest.approx(0)


def test_partners_cannot_play_one_against_three(capsys):
    status = main(["arena", "random", "random", "--format=1v3", '--rules={"partners":true}'])
    assert status == 1
    assert "partners play two against two" in capsys.readouterr().err
