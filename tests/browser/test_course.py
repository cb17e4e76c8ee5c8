"""The course in a browser: downloaded on request, played by keyboard, and printed."""

import re

from playwright.sync_api import expect

from hearts.engine.rules import SWITCHES, Rules
from hearts.links.rules_text import rules_text
from tests.browser.test_access import axe_violations

# Leading hearts at any time is left out, since that rule replaces two sentences with a shorter one.
LONGEST_RULES = Rules(
    players=5, scoring="spot", **{name: name != "lead_hearts_anytime" for name in SWITCHES}
)
ASSETS_FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name).join()"


def pages_printed(page):
    printed = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type /Page\b", pdf)) for pdf in printed]


def test_a_lesson_by_keyboard_and_the_rules_card_on_one_page(visit):
    query = f"pace=fast&lang=es&rules={rules_text(LONGEST_RULES)}"
    table = visit(query, service_workers="block", viewport={"width": 390, "height": 664})
    page = table.page
    table.wait_for("[data-search]")
    assert re.findall("extras|course", page.evaluate(ASSETS_FETCHED)) == ["extras"]

    table("[data-action=first_lesson]").click()
    table.wait_for("[data-mode=lesson][data-phase=play]")
    expect(table(".lesson-goal")).to_have_css("display", "flex")
    found = axe_violations(page)
    page.keyboard.press("h")
    while table("#hand :focus").get_attribute("data-hint") is None:
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(table("#next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(table("#notice")).to_contain_text("seguir el palo")
    expect(table("#hand :focus")).to_have_count(1)

    table("#open-course").click()
    expect(table("[data-lesson='1']")).to_contain_text("Continuar")
    found += axe_violations(page)
    table("[data-value=rules_card]").click()
    found += axe_violations(page)
    assert found == []
    assert pages_printed(page) == [1, 1]
    table("[data-change=card_game]").select_option("classic")
    table("[data-change=card_players]").select_option("4")
    assert pages_printed(page) == [1, 1]
