"""Programs written against a release keep working. The fixtures were recorded from 5c845e4."""

import json
from functools import reduce
from importlib import import_module

import pytest

from hearts.app.links import read_pasted
from hearts.cli.main import make_parser
from tests.released.story import story
from tests.released.surface import arguments
from tests.support import FIXTURES

SURFACE = json.loads((FIXTURES / "surface-v1.json").read_bytes())
STORY = json.loads((FIXTURES / "story-v1.json").read_bytes())


@pytest.mark.parametrize("module", SURFACE)
def test_every_public_name_takes_the_arguments_that_it_did(module):
    for name, recorded in SURFACE[module].items():
        thing = reduce(getattr, name.split("."), import_module(module))
        if not recorded:
            continue
        old, new = recorded.split(), arguments(thing)
        placed = [argument.strip("=") for argument in old if argument[0] != "*"]
        assert [argument.strip("=") for argument in new[: len(placed)]] == placed, name
        assert {a.strip("*=") for a in old} <= {a.strip("*=") for a in new}, name
        assert {a for a in new if a[-1] != "="} <= set(old), name


def test_a_match_is_saved_linked_and_told_as_it_was():
    now = story()
    settings = now["backup"].pop("settings")
    assert STORY["backup"]["settings"].items() <= settings.items()
    assert now["backup"] | {"settings": STORY["backup"]["settings"]} == STORY["backup"]
    assert (now["links"], now["said"]) == (STORY["links"], STORY["said"])
    assert [read_pasted(link).query for link in STORY["links"]] == STORY["links"]


@pytest.mark.parametrize(
    "line",
    [
        "--port 0 --no-browser",
        "site folder",
        "bot --level casual --seed 3",
        "arena a b --deals 2 --format 1v3 --rules {} --seed 1 --jobs 1 --log file",
        "arena a b --matches 2",
    ],
)
def test_every_command_and_flag_is_still_understood(line):
    assert make_parser().parse_known_args(line.split())[1] == []
