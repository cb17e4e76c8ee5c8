"""Hosting, offline use, the one-file game, and start-up that fails."""

import re
import shutil
import subprocess
import sys
import threading
from collections import Counter

from playwright.sync_api import expect

from tests.saved_games import own_turn, saved_game
from tests.site.checkout import DIST, warm_checkout
from tests.support import ROOT

CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
  (await (await caches.open(name)).keys()).map((request) => `${name} ${request.url}`)))).flat()"""
MARK_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  registration.onupdatefound = () => {
    registration.installing.onstatechange = (event) => {
      document.body.dataset.update = event.target.state;
    };
  };
}"""
NO_LONG_TIMERS = """{ const real = setTimeout;
  window.setTimeout = (call, ms, ...rest) => (ms >= 2000 ? 0 : real(call, ms, ...rest)); }"""
CLEAR_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
LICENCES = (
    "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    "3.2. Distribution of Executable Form",
    "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
    "SIL OPEN FONT LICENSE Version 1.1",
    "https://github.com/pyodide/pyodide",
    "morphdom 2",
    "polyscript 0",
)
FORGET = """async (path) => {
  await (await navigator.serviceWorker.ready).unregister();
  for (const name of await caches.keys()) await (await caches.open(name)).delete(path);
}"""


def rebuilt(folder, old, new):
    """Builds a copy of the checkout with one text changed, and only what that changes."""
    warm_checkout(folder)
    for file in (folder / "hearts" / "i18n" / "texts").rglob("*.py"):
        file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
    subprocess.run([sys.executable, "-m", "tools.site"], cwd=folder, check=True)
    return folder / "dist"


def asset_file(name):
    [file] = DIST.glob(f"assets/{name}.*")
    return file


def test_one_visit_downloads_each_file_once_within_budget_and_then_needs_no_server(visit, host):
    host.faults["assets/"] = lambda visit, body: visit.reply(
        body, "" if ".css" in visit.name else "text/html"
    )
    table = visit()
    expect(table("#notice")).to_contain_text("Ready to play offline")
    names = [name for name, _ in host.sent]
    late = next(at for at, name in enumerate(names) if re.search("weights|extras", name))
    assert sum(size for _, size in host.sent[:late]) <= 4_850_000
    assert max(Counter(names).values()) == 1
    assert table.page.evaluate("Object.keys(localStorage).every((key) => key.startsWith('hearts'))")
    session = table.context.new_cdp_session(table.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    session.send("Network.clearBrowserCache")
    host.stop()
    table.reopen("pace=instant&lang=es")("#hint").click()
    expect(table("#hand [data-hint]")).to_have_count(3)
    table.menu("settings")
    face = table("#hand .card").first
    before = face.evaluate("card => getComputedStyle(card).backgroundImage")
    table("[value=standard-four]").check()
    expect(face).not_to_have_css("background-image", before)
    table.page.goto(host.address + "guides/es/strategy.html")
    expect(table("h1")).to_have_text("Estrategia")


def test_a_new_deployment_arrives_on_the_next_visit_and_keeps_the_match(visit, host, tmp_path):
    table = visit(saved=saved_game(own_turn(9)))
    table.wait_for("[data-offline=ready]")
    table.page.evaluate(
        "caches.open('hearts:/other/:pages:1').then((c) => c.put('/x', new Response()))"
    )
    held, old_cache = table.cards(), table.page.evaluate(CACHED)
    table.page.evaluate(MARK_UPDATE)
    host.folder, host.sent = rebuilt(tmp_path / "newer", "Your turn", "Over to you"), []
    newer = table.second_tab()
    expect(newer("#status")).to_contain_text("Over to you")
    expect(table("#status")).to_contain_text("Your turn")
    old_game = next(entry for entry in old_cache if "/game." in entry)
    table.wait_for("[data-update=activated]")
    expect(table("#notice")).to_contain_text("There is a new version")
    expect(newer("#notice")).not_to_contain_text("new version")
    assert old_game not in newer.page.evaluate(CACHED)
    assert [name.split(".")[0] for name, _ in host.sent if "assets/" in name] == ["assets/game"]
    assert len(newer.page.evaluate(CACHED)) == len(old_cache)
    assert newer.page.evaluate("caches.has('hearts:/other/:pages:1')")
    host.stop()
    expect(newer.reopen()("#status")).to_contain_text("Over to you")
    assert newer.cards() == held


def test_the_game_plays_and_resumes_from_disk_with_no_other_file(visit, tmp_path):
    for name in ("index.html", "hearts.html"):
        shutil.copy(DIST / name, tmp_path)
    table = visit(address=(tmp_path / "index.html").as_uri(), offline=True)
    table.address = (tmp_path / "hearts.html").as_uri()
    assert table.page.url.startswith(f"{table.address}?pace=instant")
    (tmp_path / "index.html").unlink()
    table.move()
    table.move()
    table.turn()
    held = table.cards()
    assert (len(held), table.reopen().cards()) == (12, held)
    table("#help").click()
    expect(table("#dialog .guide")).to_contain_text("Each heart you take")
    table.close_dialog()
    table.menu("credits")
    shown = " ".join(table("#dialog .licences").inner_text().split())
    assert shown == " ".join((DIST / "LICENSE.txt").read_text().split())
    assert [name for name in LICENCES if name not in shown] == []
    assert (DIST / "hearts.html").stat().st_size <= 11_000_000


def test_the_unbuilt_page_says_what_to_do(visit):
    expect(visit(address=(ROOT / "index.html").as_uri())("#unbuilt")).to_contain_text("make play")


def test_a_slow_download_shows_the_cards_and_true_progress_and_a_stall_is_named(visit, host):
    table = visit(saved=saved_game(own_turn(9), language="es"))
    table.wait_for("[data-offline=ready]")
    held, asked, release = table.cards(), threading.Event(), threading.Event()
    needed = ("wasm", "loader", "glue", "stdlib", "pyscript", "game")
    total, wasm = sum(asset_file(name).stat().st_size for name in needed), asset_file("wasm")
    progress = re.compile(rf"Cargando el juego: {100 * (total - wasm.stat().st_size) // total}\b")

    def hold(visit, body):
        asked.set()
        release.wait(120)
        visit.reply(body)

    host.faults["wasm"] = hold
    table.page.evaluate(FORGET, f"assets/{wasm.name}")
    table.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    table.page.close()
    table.context.clock.install()
    table.open(wait=False)
    expect(table("#boot-text")).to_contain_text(progress)
    assert asked.wait(60)
    table.context.clock.fast_forward(21_000)
    expect(table("#boot-text")).to_contain_text(f"se detuvo ({wasm.name})")

    table("#retry").click()
    expect(table("#boot-text")).to_contain_text(progress)
    assert (table.phase, table.cards()) == ("loading", held)
    release.set()
    assert table.turn() == "play"


def test_each_failed_download_is_named_and_a_retry_gets_past_it(visit, host):
    failures = [
        ("wasm", lambda visit, _: visit.send_error(503), "could not be downloaded"),
        ("stdlib", lambda visit, body: visit.reply(body[:-999]), "incomplete or damaged"),
        (
            "game",
            lambda visit, body: visit.reply(body[:-999] + bytes(999)),
            "incomplete or damaged",
        ),
    ]
    # Until its turn to fail an asset never arrives, so that the browser cannot have a good copy.
    host.faults = {asset: lambda *_: host.closing.wait(120) for asset, _, _ in failures}
    table = None
    for asset, fault, cause in failures:
        host.faults[asset] = fault
        if table:
            table("#retry").click()
        table = table or visit()
        expect(table("#boot-text")).to_contain_text(asset_file(asset).name)
        expect(table("#boot-text")).to_contain_text(cause)
        assert table.phase == "error"
        del host.faults[asset]
    table.errors[:] = [error for error in table.errors if "503" not in error]
    table("#retry").click()
    table.wait_for("[data-phase=pass]")


def test_what_comes_late_is_waited_for_and_its_failure_is_said_and_retried(visit, host):
    host.faults = dict.fromkeys(("weights", "extras"), lambda visit, _: visit.send_error(503))
    table = visit("pace=instant&level=strong", script=NO_LONG_TIMERS)
    table.move()
    table("#help").click()
    expect(table("#notice")).to_contain_text("could not be downloaded")
    assert (table.phase, table("dialog[open]").count()) == ("wait", 0)
    host.faults.clear()
    table("#notice [data-action=retry]").click()
    expect(table("#dialog .guide")).to_contain_text("Each heart you take")
    table.close_dialog()
    assert table.turn() == "play"
    table.wait_for("[data-offline=ready]")
    table.errors[:] = [error for error in table.errors if "503" not in error]


def test_caches_that_another_site_clears_are_refilled_before_the_page_claims_them(visit, host):
    host.lifetime, table = 0, visit()
    table.wait_for("[data-offline=ready]")
    cached = sorted(table.page.evaluate(CACHED))
    table.page.evaluate(CLEAR_CACHES)
    host.faults["variants"] = lambda visit, _: visit.send_error(503)
    table.page.evaluate(COME_BACK)
    table.wait_for(":not([data-offline])")
    host.faults.clear()
    table.page.evaluate(CLEAR_CACHES)
    table.reopen().wait_for("[data-offline=ready]")
    assert sorted(table.page.evaluate(CACHED)) == cached
    host.stop()
    assert table.reopen().turn() == "pass"


def test_a_page_whose_files_a_deployment_took_away_offers_a_reload(visit, host):
    table = visit("pace=instant&view=friends", service_workers="block")
    host.faults = dict.fromkeys(("assets/line", "variants"), lambda visit, _: visit.send_error(404))
    host.faults["sw.js"] = lambda visit, _: visit.reply(b'const BUILD = {"id": "newer"};')
    table("#host").click()
    expect(table("#friends-alerts")).to_contain_text("There is a new version")
    table.close_dialog()
    table.menu("house_rules")
    table("[name=players][value='3']").check()
    table("#deal").click()
    expect(table("#notice")).to_contain_text("Reload the page")
    host.faults.clear()
    with table.page.expect_navigation():
        table("#notice [data-action=reload]").click()
    assert (table.turn(), len(table.cards())) == ("pass", 17)
    table.errors[:] = [error for error in table.errors if "404" not in error]


def test_what_a_retry_cannot_mend_is_named_without_one(visit, tmp_path):
    table = visit(script="delete window.WebAssembly")
    expect(table("#boot-text")).to_contain_text("needs WebAssembly")
    expect(table("#retry")).to_be_hidden()
    expect(visit(script="CSS.supports = () => false")("#boot-text")).to_contain_text("too old")
    assert "needs JavaScript" in visit(wait=False, java_script_enabled=False)("#boot").inner_text()
    cut = tmp_path / "hearts.html"
    cut.write_bytes((DIST / "hearts.html").read_bytes()[:3_000_000])
    expect(visit(address=cut.as_uri())("#boot-text")).to_contain_text("incomplete")


def test_an_error_in_play_keeps_the_match_and_offers_a_reload(visit):
    table = visit(saved=saved_game(own_turn(9)))
    table.page.evaluate("() => { trick.insertAdjacentHTML = () => { throw Error('planted'); }; }")
    table.move()
    expect(table("#boot-text")).to_contain_text("saved game is safe")
    assert "planted" in table.errors.pop()
    table("#retry").click()
    table.wait_for("[data-phase=play]")
    assert len(table.cards()) == 8


def test_the_policy_allows_no_other_origin(visit, host):
    table = visit(script="delete window.WebAssembly")  # The policy needs no Python.
    other = host.address.replace("127.0.0.1", "localhost")
    assert (
        table.page.evaluate(
            "a => fetch(a, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')", other
        )
        == "refused"
    )
    table.errors[:] = [error for error in table.errors if other not in error]
