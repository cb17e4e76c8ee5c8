"""Long histories, exports and imports for the tests of saving."""

import json
from functools import cache
from random import Random

from hearts.engine.rules import Rules
from hearts.features.saves.importing import compare
from hearts.player import history
from hearts.player.game import Game
from hearts.player.move_grades import UNMARKED
from hearts.ui.effects import SaveFile
from hearts.ui.messages import FileChosen
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saved_games import CHRISTMAS, DAY, last_card_of_a_match, saved_game
from tests.saves.facts import fixture
from tests.support import whole_match


@cache
def _match_line():
    match = whole_match(Random(1), Rules(limit=25))
    (line,) = history.with_match((), Game(match, "casual", id="ID"), CHRISTMAS - DAY)
    return line + "|".join([UNMARKED] * len(match.rounds))


def matches(count, prefix="m"):
    """Return that many lines of history, the latest first, with ids that count up from 0."""
    return [
        _match_line().replace("ID", f"{prefix}{number}", 1) for number in reversed(range(count))
    ]


def document(version=2, **fields):
    """Return the stored text of a document with those fields."""
    return json.dumps({"version": version} | fields)


def about_to_finish(past=0):
    """Return storage with a match at its last card, and `past` matches before it."""
    storage = saved_game(last_card_of_a_match(), pace="instant")
    if past:
        storage["hearts.history"] = document(matches=matches(past))
    return storage


def well_used():
    """Return storage in today's format with something in every document."""
    return FakePage(MemoryStorage(fixture("e9f7cb7/storage.json"))).storage


def exported(page):
    """Return the text of the file that the page exports, leaving its screens as they are."""
    return page.do("export").sent(SaveFile)[-1].text


def choose_file(page, contents):
    """Open the dialog for import, and choose a file with those bytes."""
    return page.do("open", "saves").send(FileChosen(contents))


def import_into(page, text):
    """Import a file with that text, answering yes to the question."""
    return choose_file(page, text.encode()).click("confirm")


def comparison_on(page):
    """Return the figures under the question that the page asks before an import."""
    return compare(page.state, page.screen.on_yes.backup)


def exported_data(page):
    """Return the page's export as JSON, without the stamp, which every import changes."""
    data = json.loads(exported(page))
    del data["match"]["stamp"]
    return data


def backup_with(past):
    """Return a new player's exported file, with those lines as its history."""
    return json.dumps(json.loads(exported(FakePage())) | {"history": {"matches": past}})


def all_matches(page):
    """Return every line of history in the page's export."""
    return json.loads(exported(page)).get("history", {"matches": []})["matches"]


def unreadable_in(text):
    """Return all the unreadable text that an exported file holds."""
    entries = json.loads(text).get("unreadable", {"entries": []})["entries"]
    return "\n".join(entry["text"] for entry in entries)


def matches_counted(page):
    """Return how many matches the statistics count, in all levels and games."""
    statistics = page.saved.all_statistics.values()
    return sum(totals.matches for each in statistics for totals in each.totals.values())
