from playwright.sync_api import expect

from tests.browser.test_access import axe_violations
from tests.browser.test_layout import layout_faults
from tests.features.test_analysis import DEALT
from tests.saved_games import own_turn


def test_a_position_is_entered_advised_and_shared_on_every_screen(load):
    table = load(own_turn(9), language="es")
    table.page.emulate_media(color_scheme="dark")

    def enter(choices):
        for choice in choices.split():
            table(f'#page [data-action^=enter][data-value="{choice}"]').dispatch_event("click")

    table.menu("analyse")
    enter(DEALT)
    faults = layout_faults(table)
    table("#page [data-value=left]").press("Enter")
    expect(table("#page :focus")).to_have_count(1)
    enter("QS KS AC 5C 8D 3S 2 KC 6C 9C 4D")
    expect(table("#deck [data-cost]")).to_have_count(4)
    expect(table("#deck [data-hint]")).to_have_attribute("data-cost", "0.0")
    faults += layout_faults(table) + axe_violations(table.page)
    table.page.set_viewport_size({"width": 320, "height": 568})
    expect(table(".cost-legend")).to_be_in_viewport(ratio=1)
    assert table("#deck [data-hint] .card").bounding_box()["width"] > 44
    expect(table("[id=deck]")).to_have_count(1)
    table("#page [data-action=conditions]").click()
    table("[name=total-1]").fill("72")
    table("[name=total-1]").press("Enter")
    faults += axe_violations(table.page)
    table.page.keyboard.press("Escape")
    table("[data-action=share_position]").click()
    expect(table("#analysis .news")).to_be_visible()
    code = table.page.evaluate("navigator.clipboard.readText()").partition("?")[2]
    assert code.startswith("view=analyse&totals=0,72,0,0&position=left.2.2CKC6C9C4D.")
    assert (faults, table.page.url.partition("?")[2]) == ([], code)
    table("[data-action=clear_entries]").click()
    table.close_dialog()
    assert "?" not in table.page.url
