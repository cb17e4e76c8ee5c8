from functools import cache

import pytest

from hearts.ai.levels import choose
from tests.ai.situations import endings, queen_tricks


@cache
def situations(kind):
    if kind == "queen":
        return list(queen_tricks(21, 500))
    return list(endings(22, 150, 2) if kind == "two cards" else endings(23, 60, 3))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "kind"),
    [("casual", "queen")]
    + [(level, kind) for level in ("strong", "master") for kind in ("queen", "two cards", "three")],
)
def test_no_blunders(level, kind):
    assert len(situations(kind)) >= 5
    assert [view for view, right in situations(kind) if not choose(level, view) <= right] == []
