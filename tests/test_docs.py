import doctest
import json
import re

import pytest

from hearts.engine.rules import RULE_NAMES
from hearts.player.game import read_game
from tests.support import ROOT

DOCS = ROOT / "docs"


@pytest.mark.parametrize("page", ["api.md", "architecture.md"])
def test_the_examples_run(page):
    failed, attempted = doctest.testfile(str(DOCS / page), module_relative=False)
    assert failed == 0
    assert attempted > 0


def test_the_api_example_uses_every_promised_name():
    reference, example = (DOCS / "api.md").read_text().split("## Example")
    code = "".join(step.source for step in doctest.DocTestParser().get_examples(example))
    names = re.findall(r"^\|[^|]*\| `(?:\w+\.)?(\w+)", reference, re.MULTILINE)
    unused = [name for name in names if not re.search(rf"\b{name}\b", code)]
    assert names
    assert unused == []


def test_the_example_save_loads():
    example = re.search(r"```json(.*?)```", (DOCS / "saves.md").read_text(), re.DOTALL)[1]
    assert len(read_game(json.loads(example)).match.round.plays) == 3


def test_every_rule_is_documented():
    documented = re.findall(r"^\| `(\w+)`", (DOCS / "rules.md").read_text(), re.MULTILINE)
    assert tuple(documented) == RULE_NAMES
