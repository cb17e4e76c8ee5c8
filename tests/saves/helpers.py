"""Long histories, exports and imports for the tests of saving."""

import json
from functools import cache
from random import Random

from hearts.engine.rules import Rules
from hearts.player import history
from hearts.player.game import Game
from hearts.player.move_grades import UNMARKED
from hearts.table.effects import SaveFile
from hearts.table.intents import Import
from tests.fake_storage import MemoryStorage
from tests.saves.facts import fixture
from tests.support import whole_match
from tests.table.sitting import CHRISTMAS, Sitting, last_card_of_a_match, saved_game

DAY = 86_400


@cache
def _line():
    match = whole_match(Random(1), Rules(limit=25))
    (line,) = history.with_match((), Game(match, "casual", id="ID"), CHRISTMAS - DAY)
    return line + "|".join([UNMARKED] * len(match.rounds))


def matches(count, prefix="m"):
    """Return so many lines of history, the latest first, with ids that count up from 0."""
    return [_line().replace("ID", f"{prefix}{number}", 1) for number in reversed(range(count))]


def document(version=2, **fields):
    return json.dumps({"version": version} | fields)


def about_to_finish(past=0):
    """Return storage with a match at its last card, and so many matches before it."""
    storage = saved_game(last_card_of_a_match(), pace="instant")
    if past:
        storage["hearts.history"] = document(matches=matches(past))
    return storage


def well_used():
    """Return storage in today's format with something in every document."""
    return Sitting(MemoryStorage(fixture("e9f7cb7/storage.json"))).storage


def exported(sitting):
    sitting.do("export")
    return [effect.text for effect in sitting.effects if isinstance(effect, SaveFile)][-1]


def import_into(sitting, text):
    return sitting.do("open", "saves").send(Import(text.encode())).do("confirm")


def backup_with(past):
    return json.dumps(json.loads(exported(Sitting())) | {"history": {"matches": past}})


def all_matches(sitting):
    return json.loads(exported(sitting)).get("history", {"matches": []})["matches"]


def unreadable_in(text):
    """Return all the unreadable text that an exported file holds."""
    entries = json.loads(text).get("unreadable", {"entries": []})["entries"]
    return "\n".join(entry["text"] for entry in entries)


def counted(sitting):
    groups = (t for each in sitting.saved.all_statistics.values() for t in each.totals.values())
    return sum(totals.matches for totals in groups)
