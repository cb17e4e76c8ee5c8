import gzip
from functools import partial

import pytest

from hearts.ai.levels import think
from hearts.ai.search_settings import MASTER_SEARCH
from hearts.ai.searchers import master
from tests.support import ROOT
from training.compare_search import gains_in_hand

WEIGHTS_FOLDER = ROOT / "hearts" / "ai" / "weights"


@pytest.mark.parametrize(("files", "budget"), [("*.bin", 600_000), ("variants/*.bin", 800_000)])
def test_weights_fit_their_download_budget(files, budget):
    assert (
        0
        < sum(len(gzip.compress(path.read_bytes())) for path in WEIGHTS_FOLDER.glob(files))
        <= budget
    )


@pytest.mark.slow
@pytest.mark.parametrize("passes", [False, True])
def test_master_is_found_to_gain_over_a_beginner_and_nothing_over_itself(passes, monkeypatch):
    monkeypatch.setitem(vars(MASTER_SEARCH), "budget", 1000)
    rivals = [partial(think, "beginner"), master]
    over_beginner, over_itself = gains_in_hand(0, 1, rivals, passes=passes)
    assert over_beginner > 0.2
    assert over_itself == 0
