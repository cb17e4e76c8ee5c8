import doctest
import json
import re

from hearts.engine.rules import RULE_NAMES
from hearts.player.game import read_game
from tests.support import ROOT

DOCS = ROOT / "docs"


def test_the_engine_example_runs():
    failed, attempted = doctest.testfile(str(DOCS / "architecture.md"), module_relative=False)
    assert failed == 0 < attempted


def test_the_example_save_loads():
    example = re.search(r"```json(.*?)```", (DOCS / "saves.md").read_text(), re.DOTALL)[1]
    assert len(read_game(json.loads(example)).match.round.plays) == 3


def test_every_rule_is_documented():
    assert (
        tuple(re.findall(r"^\| `(\w+)`", (DOCS / "rules.md").read_text(), re.MULTILINE))
        == RULE_NAMES
    )
