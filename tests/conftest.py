import os
import warnings
from functools import cache
from random import Random

# The test processes share the cores already; NumPy's own threads would only contend.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import settings

from hearts.ai.search_settings import DEFAULT_SEARCH, MASTER_SEARCH
from hearts.cli.compiled_search import use_compiled_search
from hearts.coach.effort import FULL_EFFORT
from hearts.engine.deal import shuffled_deal
from hearts.features.learn import view as learn_view
from tests.fake_page import FakePage
from tests.saved_games import round_over, saved_game
from tests.support import played_out
from tools.site.guides import articles

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_sessionstart():
    """Start the compiled search, after pytest's fault handler, which would intercept its traps."""
    with warnings.catch_warnings(action="default"):  # One test reports a stale module.
        use_compiled_search()


@pytest.fixture(scope="module")
def short_search():
    """Shorten the searches, for tests that need many moves judged, but not judged well."""
    with pytest.MonkeyPatch.context() as patch:
        for search in (DEFAULT_SEARCH, MASTER_SEARCH):
            for name, value in {"budget": 1, "extra_tricks": 0, "to_the_end": 5}.items():
                patch.setitem(vars(search), name, value)
        for name in ("price_layouts", "hint_playouts", "why_playouts"):
            patch.setitem(vars(FULL_EFFORT), name, 16)
        yield


@pytest.fixture(scope="session", autouse=True)
def built_texts():
    """Stand in for the guides and the list of licences, which only the site builder makes."""
    built = {path.removeprefix("hearts/i18n/texts/"): text for path, text in articles().items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learn_view, "_text_file", lambda name: built.get(name, b"MIT").decode())
        yield


@cache
def _graded_match():
    match = round_over(limit=25)
    while not match.over:
        match = played_out(match.next_round(shuffled_deal(Random(len(match.rounds)))), Random(2))
    return FakePage(saved_game(match)).think().storage


@pytest.fixture
def finished(short_search):
    """Return storage with a short match of random play, graded. Copy it before use."""
    return _graded_match()
