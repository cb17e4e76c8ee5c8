"""Home fits one screen. tests/features has its behaviour."""

import pytest

from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from tests.browser.test_layout import LONG_NAMES
from tests.saved_games import round_over
from tests.support import DEAL

SIZES = [(320, 568), (375, 553), (390, 664), (390, 844), (667, 325), (800, 600), (1400, 500)]
FAULTS = """(home) => [
  ...(home.scrollHeight > home.clientHeight ? ["scrolls"] : []),
  ...[...home.querySelectorAll("button, select, input")].filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }).map((control) => control.outerHTML.slice(0, 80)),
]"""
MANY_RULES = Rules(players=5, scoring="black-maria", limit=77, sun_doubles=True)


@pytest.mark.parametrize(
    ("match", "language", "large"),
    [
        (round_over, "es", False),
        (round_over, "es", True),
        (lambda: Match.start(parse_deal(DEAL)), "en", False),
    ],
    ids=["under way", "large", "not begun"],
)
def test_home_never_scrolls_and_a_tap_reaches_each_control(load, match, language, large):
    table = load(match(), language=language, names=LONG_NAMES, rules=MANY_RULES, large=large)
    table("#menu").click()
    faults = []
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        faults += [(width, height, fault) for fault in table(".home").evaluate(FAULTS)]
    assert faults == []
