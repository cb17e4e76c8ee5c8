from functools import cache
from random import Random

import pytest

from hearts.ai.search import DEFAULT_SEARCH
from hearts.engine.deal import shuffled_deal
from tests.support import played_out
from tests.table.sitting import Sitting, round_over, saved_game


@pytest.fixture(scope="module")
def short_search():
    """For tests that need the coach to judge many moves, but not to judge them well."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(vars(DEFAULT_SEARCH), "budget", 1)
        patch.setitem(vars(DEFAULT_SEARCH), "extra_tricks", 0)
        yield


@cache
def _graded_match():
    match = round_over(limit=25)
    while not match.over:
        match = played_out(match.next_round(shuffled_deal(Random(len(match.rounds)))), Random(2))
    return Sitting(saved_game(match)).think().storage


@pytest.fixture
def finished(short_search):
    """Storage with a short match of random play, graded. Copy it before use."""
    return _graded_match()
