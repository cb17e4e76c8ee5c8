from playwright.sync_api import expect

from tests.browser.table import PLAYABLE
from tests.browser.test_access import axe_violations
from tests.browser.test_layout import layout_faults
from tests.saved_games import own_turn


def test_puzzles_fit_every_screen_and_leave_the_match_as_it_was(load):
    table = load(own_turn(9), language="es")
    table.page.emulate_media(color_scheme="dark")
    held, saved, faults = table.cards(), table.saved(), []
    table("#menu").click()
    table("#page .puzzles").click()
    expect(table("body")).to_have_attribute("data-mode", "puzzle")
    for theme in ("moons", "passing"):
        table("#open-puzzles").click()
        faults += axe_violations(table.page)
        table(f"#dialog [data-topic={theme}]").click()
        faults += layout_faults(table) + axe_violations(table.page)
        table(f"{PLAYABLE}:not([aria-pressed=true])").last.click()
        if theme == "passing":
            table("#pass").click()
        expect(table("#next")).to_be_focused()
        expect(table("#hand [data-answer]")).to_have_count(1)
        faults += layout_faults(table) + axe_violations(table.page)
        if theme == "moons":
            table.page.set_viewport_size({"width": 390, "height": 844})
            expect(table("#facts")).to_have_css("clip-path", "none")
            table("#so-far").click()
            expect(table("#dialog .still-out")).to_be_visible()
            faults += axe_violations(table.page)
            table.close_dialog()
    table("#facts [data-action=leave_practice]").click()
    expect(table("body")).to_have_attribute("data-mode", "match")
    assert (faults, table.cards(), table.saved()) == ([], held, saved)


def test_a_puzzle_from_the_address_by_keyboard_is_not_painted_at_the_next_start(visit):
    table = visit("view=puzzles&pace=instant")
    expect(table("body")).to_have_attribute("data-mode", "puzzle")
    first = table.cards()
    table.page.keyboard.press("h")
    table("#hand [data-hint]").focus()
    table.page.keyboard.press("Enter")
    expect(table("#advice")).to_contain_text("With the hint")
    table.page.keyboard.press("Enter")
    expect(table("#hand :focus")).to_have_count(1)
    assert (table.phase, table.cards() != first) == ("play", True)
    assert "puzzle" not in table.page.evaluate("localStorage['hearts.snapshot'] ?? ''")
