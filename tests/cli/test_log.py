import json
from dataclasses import asdict

import pytest

from hearts.cli.duplicate import Contest, play_trial
from hearts.cli.errors import CommandError
from hearts.cli.log import append_entry, resume_log
from tests.cli.test_arena import arena_summary

CONTEST = Contest("beginner", "random")
RESULTS = [play_trial(CONTEST, number) for number in range(3)]
HEADER, FIRST, SECOND, THIRD = (json.dumps(entry) + "\n" for entry in [asdict(CONTEST), *RESULTS])


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log.jsonl"


def test_overlapping_runs_count_each_deal_once(log):
    log.write_text(HEADER + HEADER + FIRST + FIRST + THIRD + SECOND + THIRD)
    resumed = arena_summary("beginner", "random", "--deals", 4, "--log", log)
    alone = arena_summary("beginner", "random", "--deals", 4)
    assert resumed["deals"] == 4
    assert resumed["advantage_ci95"] == alone["advantage_ci95"]


@pytest.mark.parametrize(
    "text",
    [
        HEADER + FIRST + SECOND + "\n",
        "\n" + HEADER + "  \n" + FIRST + SECOND + " ",
        "\ufeff" + (HEADER + FIRST + SECOND).replace("\n", "\r\n"),
        (HEADER + FIRST + SECOND).replace(" ", "").strip(),
        json.dumps(asdict(CONTEST), sort_keys=True) + "\n" + FIRST + SECOND,
        HEADER + FIRST + SECOND + THIRD[:40],
    ],
    ids=["blank last", "blanks", "notepad", "compact, unended", "sorted keys", "cut by a crash"],
)
def test_a_log_as_people_save_it_is_read_and_continued(log, text):
    log.write_bytes(text.encode())
    assert resume_log(CONTEST, log) == RESULTS[:2]
    append_entry(log, RESULTS[2])
    assert resume_log(CONTEST, log) == RESULTS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + FIRST + "{}\n" + SECOND, "damaged at line 3: 'trial'"),
        (HEADER + "\n" + FIRST[:40] + "\n" + SECOND, "damaged at line 3"),
        (HEADER + FIRST.replace('"B"', '"C"'), "damaged at line 2: 'B'"),
        (HEADER + FIRST.replace('"points": ', '"points": 1e999, "x": '), "damaged at line 2"),
        (HEADER + FIRST.replace('"wins": ', '"wins": null, "x": '), "damaged at line 2: 'wins'"),
        (HEADER + FIRST.replace('"trial": 0', '"trial": -1'), "damaged at line 2: 'trial'"),
        (HEADER + "[" * 5000 + "\n", "damaged at line 2"),
        (HEADER[:30], "damaged at line 1"),
        (HEADER[:30] + "\n" + FIRST, "damaged at line 1"),
        (FIRST + SECOND, "damaged at line 1: a log starts by naming its contest"),
        ("my shopping list", "damaged at line 1"),
        (HEADER.replace("random", "casual") + FIRST, "another contest"),
        (HEADER + FIRST + HEADER.replace("random", "casual") + SECOND, "another contest"),
    ],
    ids=lambda value: "log" if len(value) > 80 else value,  # A log holds timings, which vary.
)
def test_a_damaged_log_is_named_and_left_alone(log, text, cause):
    log.write_text(text)
    with pytest.raises(CommandError, match=cause):
        resume_log(CONTEST, log)
    assert log.read_text() == text
