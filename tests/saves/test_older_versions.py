"""The released versions' own code leaves today's saves alone.

`make test-released` does the same with their real pages, which take minutes to build.
"""

import json
import subprocess
import sys

import pytest

from tests.fake_page import FakePage
from tests.saves.helpers import exported, well_used
from tools import released

# It is given the storage and a backup. It plays, changes a setting, and tries the backup.
OLDER_PROGRAM = """
import json, sys
from hearts.app.backup import read_backup
from hearts.app.session import Session
from hearts.ai.levels import choose
from hearts.engine.rules import Rules

class Storage(dict):
    set = dict.__setitem__

given = json.load(sys.stdin)
session = Session(storage := Storage(given["storage"]))
session.change_settings(felt="blue")
session.start_match(Rules(limit=25))
while not (match := session.game.match).over:
    if match.round.over:
        session.carry_on()
    else:
        session.play(match.round.turn, choose("beginner", match.view(match.round.turn)))
try:
    read_backup(given["backup"].encode())
except ValueError as error:
    print(json.dumps({"storage": storage, "notices": session.notices, "refusal": error.reason}))
"""


@pytest.mark.parametrize("commit", released.COMMITS)
def test_a_released_version_changes_no_save_and_refuses_a_backup(commit, tmp_path):
    if not released.is_in_history(commit):
        pytest.skip("this copy has no git history")
    storage = well_used()
    given = json.dumps({"storage": storage, "backup": exported(FakePage(storage))})
    checkout = released.unpack(commit, tmp_path, "hearts")
    output = subprocess.check_output(
        [sys.executable, "-c", OLDER_PROGRAM], cwd=checkout, input=given.encode()
    )
    assert json.loads(output) == {
        "storage": storage,
        "notices": ["notice.newer_save"],
        "refusal": "newer_version",
    }


def test_the_first_visit_brings_every_document_to_the_new_version():
    texts = [text for text in well_used().values() if text.startswith("{")]
    assert len(texts) >= 12
    assert {json.loads(text)["version"] for text in texts} == {2}
