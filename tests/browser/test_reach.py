"""A tap at the centre of each visible control reaches it, on every screen."""

from random import Random

import pytest
from playwright.sync_api import expect

from hearts.engine.deal import shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from tests.browser.test_layout import layout_faults
from tests.saved_games import own_turn, round_over
from tests.support import positions

PHONES = [(320, 568), (375, 553), (390, 664), (667, 340)]
OPENERS = ("open", "home", "guide", "review", "watch_master")
TOP_LAYER = """["#dialog[open]", "#page[open]", "#table"]
  .map((layer) => document.querySelector(layer)).find(Boolean)"""
FIND_DOORS = f"""(openers) => [...{TOP_LAYER}.querySelectorAll("[data-action]")]
  .filter((node) => openers.includes(node.dataset.action) && !node.ariaDisabled)
  .filter((node) => node.checkVisibility({{visibilityProperty: true}}))
  .map(({{dataset: {{action, value}}}}) =>
    `[data-action="${{action}}"]` + (value ? `[data-value="${{value}}"]` : ""))"""
GO_THROUGH = f"(doors) => doors.forEach((door) => {TOP_LAYER}.querySelector(door).click())"


def missed_taps(table, sizes=PHONES):
    return [fault for fault in layout_faults(table, sizes) if "cannot be tapped" in fault[-1]]


def back_to_the_match(table):
    table.close_dialog()
    if table("body").get_attribute("data-mode") != "match":
        table("#menu").click()
        table.close_dialog()


def crawl(table):
    """Open every screen that buttons lead to. Return the buttons, and the taps that would miss."""
    seen, missed, paths = set(), [], [()]
    for path in paths:
        table.page.evaluate(GO_THROUGH, list(path))
        missed += [(*path[-1:], *fault) for fault in missed_taps(table)]
        for door in table.page.evaluate(FIND_DOORS, list(OPENERS)):
            if door not in seen:
                seen.add(door)
                paths.append((*path, door))
        back_to_the_match(table)
    return seen, missed


def test_every_control_of_every_screen_can_be_tapped(load):
    table = load(round_over(), language="es")
    table.page.evaluate(GO_THROUGH, ["#menu"])
    expect(table("#page")).to_be_visible()  # The late downloads have arrived.
    table.close_dialog()
    doors, missed = crawl(table)
    assert '[data-action="open"][data-value="settings"]' in doors
    assert missed == []


@pytest.mark.parametrize("players", [3, 4, 5])
def test_every_control_of_the_table_can_be_tapped(load, players):
    rules = Rules(players=players, scoring="black-maria")
    history = list(
        positions(Match.start(shuffled_deal(Random(2), rules.variant), rules), Random(2))
    )
    turns = [m for m in history[:-1] if not m.round.passing and m.round.turn == 0]
    missed = []
    for match in (history[0], turns[2], history[-1]):
        table = load(match, language="es", tracker=True)
        expect(table("#hand button")).to_have_count(len(match.round.hands[0]))
        if not match.round.over:
            table("#hint").click()
            expect(table("#advice")).not_to_be_empty()
        if match.round.passing:
            table("[data-hint]").first.click()
        missed += missed_taps(table)
        if not match.round.passing:
            table("#review" if match.round.over else "#so-far").click()
            missed += missed_taps(table)
    assert missed == []


def test_a_control_that_is_covered_would_be_noticed(load):
    table = load(own_turn(9))
    table("#flight").evaluate("node => node.style = 'inset:0;width:100%;height:100%;z-index:9'")
    table("#flight").evaluate("node => node.style.pointerEvents = 'auto'")
    missed = missed_taps(table, PHONES[:1])
    table("#flight").evaluate("node => node.removeAttribute('style')")
    assert any(fault[-1].startswith("hint ghost cannot be tapped") for fault in missed)
