"""Grades, the history and the daily challenge reach the page. tests/features has the behaviour."""

from dataclasses import replace
from random import Random
from urllib.parse import quote

from playwright.sync_api import expect

from hearts.player import records
from hearts.player.calendar import Day
from hearts.player.daily import daily_deal, daily_game
from hearts.player.storage.store import Store
from tests.browser.test_access import axe_violations
from tests.browser.test_layout import layout_faults
from tests.saved_games import last_card_of_a_match, own_turn, saved_game
from tests.support import played_out, positions

DATE = "2026-12-20"
NAME = "A <img src=x onerror=x=1> B"


def last_card_of_a_daily():
    """Beside a match, with three hands of par known."""
    game, rng = daily_game(DATE, Random(1)), Random(2)
    match = game.match
    for index in range(1, 4):
        match = played_out(match, rng).next_round(daily_deal(DATE, index))
    last = next(m for m in positions(match, rng) if len(m.round.hands[0]) == 1 and not m.round.turn)
    store = Store(storage := saved_game(own_turn(9)))
    saved = records.saved_from(store.load(), rng, None, "")
    saved = records.with_game(saved, replace(game, match=last))
    day = Day(DATE, game.id, par=(1, 2, 3), par_totals=(6, 24, 24, 24))
    store.save(saved._replace(calendar=saved.calendar.plus(day)))
    return storage


def test_a_friends_link_ends_with_both_results_and_returns_to_the_match(visit):
    query = f"pace=instant&lang=es&daily={DATE}&by={quote(NAME)}&result=3-0-13-1-87u"
    table = visit(
        query, saved=last_card_of_a_daily(), permissions=["clipboard-read", "clipboard-write"]
    )
    expect(table("body")).to_have_attribute("data-mode", "daily")
    table.play_until("match-over")
    expect(table(".result tbody th")).to_have_text(["Tú", NAME, "Par"])
    table.page.wait_for_selector("[data-par]", timeout=120_000)
    cells = table(".result tbody tr").last.locator("td").all_inner_texts()
    assert table("[data-par]").get_attribute("data-par") == str(sum(map(int, cells[:4])))
    assert (table("img").count(), axe_violations(table.page), layout_faults(table)) == (0, [], [])
    table("#share").click()
    expect(table("#status")).to_contain_text("Se copió")
    assert f"?daily={DATE}#result=" in table.page.evaluate("navigator.clipboard.readText()")
    table("#menu").click()
    table("#calendar").click()
    assert axe_violations(table.page) == []
    table.close_dialog()
    table("#next").click()
    assert (table.turn(), len(table.cards()), "daily" in table.page.url) == ("play", 9, False)


def test_a_graded_match_reaches_the_sheet_the_history_and_the_progress(load):
    table = load(last_card_of_a_match())
    table.play_until("match-over")
    expect(table("[data-accuracy]")).to_have_attribute("data-accuracy", "100", timeout=120_000)
    table.menu("progress")
    found = axe_violations(table.page)
    table("#dialog [data-value=achievements]").click()
    found += axe_violations(table.page)
    table.page.keyboard.press("Escape")
    for screen in ("statistics", "history"):
        table(f"#dialog [data-value={screen}]").click()
        found += axe_violations(table.page)
    table(".matches button").first.click()
    expect(table("#dialog-title")).to_have_text("Won with 0 points")
    assert found + axe_violations(table.page) == []
    table(".scores [data-action=review_past]").click()
    expect(table(".own-hand .card")).to_have_count(13)
    expect(table(".others .by-suits")).to_have_count(3)


def test_a_theme_that_costs_points_opens_its_part_of_the_guide(visit, finished):
    table = visit("view=progress", saved=finished)
    assert axe_violations(table.page) == []
    table(".losses [data-section=duck]").click()
    expect(table("[data-part=duck]")).to_be_in_viewport()
