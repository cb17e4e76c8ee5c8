"""IndexedDB, the progress link and Safari's help reach the page. tests/saves has the behaviour."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_access import axe_violations
from tests.saved_games import own_turn, round_over, saved_game
from tests.saves.helpers import about_to_finish, backup_with, matches, well_used

NO_INDEXED_DB = 'Object.defineProperty(window, "indexedDB", {value: undefined});'
SAFARI = """Object.defineProperty(navigator, "vendor", {value: "Apple Computer, Inc."});
  navigator.storage.persist = async () => { window.asked = true; return false; };"""
OLDER = "JSON.parse(localStorage['hearts.older'] ?? '{}')"
FILL_STORAGE = """() => {
  let junk = "";
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage.junk = junk + "x".repeat(size); junk = localStorage.junk; } catch {}
  }
}"""


def export(table):
    with table.page.expect_download() as download:
        table("[data-action=export]").click()
    return json.loads(download.value.path().read_bytes())


def start_address(table):
    table.page.wait_for_selector("link[rel=manifest][href^='blob:']", state="attached")
    manifest = table.context.new_cdp_session(table.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    return json.loads(manifest["data"])["start_url"]


@pytest.mark.parametrize("script", ["", NO_INDEXED_DB], ids=["IndexedDB", "none"])
def test_no_match_is_dropped_by_play_by_an_import_or_by_its_undoing(visit, script, tmp_path):
    table = visit(saved=about_to_finish(past=200), script=script)
    table.play_until("match-over")
    kept_in = "matches?.length" if script else "archived"
    table.page.wait_for_function(f"() => {OLDER}.{kept_in} === 1")
    table.menu("saves")
    ours = export(table)["history"]["matches"]
    assert ours[1:] == matches(200)

    (file := tmp_path / "backup.json").write_text(backup_with(matches(1234, "new")))
    table("#import").set_input_files(file)
    expect(table("#dialog tr", has_text="history")).to_contain_text("2011234")
    assert axe_violations(table.page) == []
    table("#confirm").click()
    expect(table("#notice")).to_contain_text("was imported")
    table.reopen().menu("progress")
    table("#dialog [data-value=statistics]").click()
    table("#dialog [data-value=history]").click()
    table("#history-oldest").click()
    expect(table(".matches button")).to_have_count(14)
    assert axe_violations(table.page) == []
    table('.matches [data-topic="new0"]').click()
    expect(table("#dialog .scores")).to_be_visible()
    table.close_dialog()
    table.menu("saves")
    assert export(table)["history"]["matches"] == matches(1234, "new")

    table("#undo-import").click()
    table("#confirm").click()
    expect(table("#notice")).to_contain_text("undone")
    table.menu("saves")
    assert export(table)["history"]["matches"][1:] == ours[1:]


def test_a_result_is_saved_although_storage_is_full(visit):
    saved = about_to_finish(past=100)
    saved.fill_up()
    table = visit(saved=saved)
    table.page.evaluate(FILL_STORAGE)
    table.play_until("match-over")
    table.page.wait_for_function("() => JSON.parse(localStorage['hearts.match']).game.counted")
    table.reopen().menu("saves")
    assert len(export(table)["history"]["matches"]) == 101


def test_the_link_carries_progress_to_another_browser_unseen_by_the_host(visit, host):
    source = visit(
        "view=move&lang=en&pace=instant", saved=well_used(), viewport={"width": 390, "height": 664}
    )
    link = source("#move-link").input_value()
    assert axe_violations(source.page) == []
    target, asked = visit(saved=saved_game(own_turn(9))), []
    target.page.on("request", lambda request: asked.append(request.url))
    target.page.evaluate("(link) => { location.hash = new URL(link).hash; }", link)
    expect(target("#dialog")).to_contain_text("will replace")
    assert len(target.cards()) == 9
    target("#confirm").click()
    expect(target("html")).to_have_attribute("data-felt", "wine")
    assert (target.cards(), "#" in target.page.url) == (source.cards(), False)
    assert asked
    assert not [url for url in asked if "progress" in url]


def test_an_app_installed_from_safari_starts_with_the_progress_once(visit):
    safari = visit(saved=saved_game(own_turn(9), felt="wine"), script=SAFARI)
    address = start_address(safari)
    app = visit(script="navigator.standalone = true")
    app.page.goto(f"{app.address}LICENSE.txt")
    app.page.evaluate("localStorage.clear()")
    app.page.goto(address)
    assert (app.turn(), app.cards()) == ("play", safari.cards())
    app.move()
    app.turn()
    app.page.goto(f"{app.address}LICENSE.txt")
    app.page.goto(address)
    assert (app.turn(), len(app.cards()), app("dialog[open]").count()) == ("play", 8, 0)
    assert app.page.url == app.address
    app.errors[:] = [error for error in app.errors if "404" not in error]  # The licence's icon.


def test_safaris_warning_stays_until_it_is_dismissed_and_returns_after_a_week(visit):
    saved = saved_game(round_over()) | {"hearts.warned": "1000"}
    table = visit("pace=instant&view=home", saved=saved, script=SAFARI)
    expect(table("#page[open]")).to_be_visible()
    assert table.page.evaluate("window.asked")
    table.close_dialog()
    expect(table("#notice")).not_to_contain_text("Safari")
    table.move()
    expect(table("#notice")).to_contain_text("Safari deletes")
    table.move()
    table.turn()
    table("#notice [data-value=move]").click()
    expect(table("#dialog")).to_contain_text("Add to Home Screen")
    table.close_dialog()
    table("#notice [data-action=dismiss]").click()
    assert table.page.evaluate("Date.now() - localStorage['hearts.warned']") < 60_000
