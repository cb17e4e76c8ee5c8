"""Hosting, offline use, the one-file game, and start-up that fails."""

import shutil
import subprocess
import sys
import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.table import own_turn, saved_game
from tests.support import ROOT

DIST = ROOT / "dist"
CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
  (await (await caches.open(name)).keys()).map((request) => `${name} ${request.url}`)))).flat()"""


def rebuilt(folder, old="", new=""):
    """Builds a copy of the checkout, with one English text changed."""
    for name in ("hearts", "static", "tools"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("index.html", "pyscript.toml", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    catalogue = folder / "hearts/app/texts/en.py"
    catalogue.write_text(catalogue.read_text().replace(old, new))
    subprocess.run([sys.executable, "-m", "tools.site"], cwd=folder, check=True)
    return folder / "dist"


def contents(site):
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_the_same_source_builds_the_same_bytes(tmp_path):
    ours, again = contents(DIST), contents(rebuilt(tmp_path))
    assert [name for name in ours | again if ours.get(name) != again.get(name)] == []


def test_one_visit_downloads_each_file_once_within_budget_and_then_needs_no_server(visit, host):
    host.faults["assets/"] = lambda visit, body: visit.reply(
        body, "" if ".css" in visit.name else "text/html"
    )
    table = visit()
    expect(table("#notice")).to_contain_text("Ready to play offline")
    names = [name for name, _ in host.sent]
    assert sum(size for _, size in host.sent[: names.index("sw.js")]) <= 6_300_000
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
    table("#set-deck").select_option("standard-four")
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
    host.folder, host.sent = rebuilt(tmp_path, "Your turn", "Over to you"), []
    newer = table.second_tab()
    expect(newer("#status")).to_contain_text("Over to you")
    expect(table("#status")).to_contain_text("Your turn")
    old_game = next(entry for entry in old_cache if "/game." in entry)
    for _ in range(300):
        if old_game not in newer.page.evaluate(CACHED):
            break
        newer.page.wait_for_timeout(100)
    assert [name.split(".")[0] for name, _ in host.sent if "assets/" in name] == ["assets/game"]
    assert len(newer.page.evaluate(CACHED)) == len(old_cache)
    assert newer.page.evaluate("caches.has('hearts:/other/:pages:1')")
    host.stop()
    expect(newer.reopen()("#status")).to_contain_text("Over to you")
    assert newer.cards() == held


@pytest.mark.parametrize("alone", [True, False])
def test_the_game_plays_and_resumes_from_disk(visit, tmp_path, alone):
    file = shutil.copy(DIST / "hearts.html", tmp_path) if alone else DIST / "index.html"
    table = visit(address=f"file://{file}", offline=True)
    table.move()
    table.move()
    table.turn()
    held = table.cards()
    assert (len(held), table.reopen().cards()) == (12, held)
    table("#help").click()
    expect(table("#dialog .guide")).to_contain_text("Each heart you take")
    assert (DIST / "hearts.html").stat().st_size <= 10_000_000


def test_the_unbuilt_page_says_what_to_do(visit):
    expect(visit(address=(ROOT / "index.html").as_uri())("#unbuilt")).to_contain_text("make play")


def test_a_returning_player_sees_their_cards_and_true_progress_before_python(visit, host):
    table = visit(saved=saved_game(own_turn(9), language="es"), service_workers="block")
    held, release = table.cards(), threading.Event()
    table.page.evaluate(
        "caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))"
    )
    table.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    host.faults["wasm"] = lambda visit, body: release.wait(60) and visit.reply(body)
    table.page.close()
    table.open(wait=False)
    expect(table("#boot-text")).to_contain_text("Cargando el juego: 4")
    assert (table.phase, table.cards("#hand button[inert]")) == ("loading", held)
    release.set()
    assert table.turn() == "play"


def stall(visit, _body):
    visit.server.closing.wait(120)


@pytest.mark.parametrize(
    ("asset", "fault", "cause"),
    [
        ("wasm", lambda visit, _: visit.send_error(503), "could not be downloaded"),
        ("stdlib", lambda visit, body: visit.reply(body[:-999]), "cut short or damaged"),
        ("game", lambda visit, body: visit.reply(body[:-999] + bytes(999)), "cut short or damaged"),
        ("glue", stall, "has stalled"),
    ],
    ids=["refused", "cut short", "damaged", "stalled"],
)
def test_a_failed_download_is_named_and_a_retry_works(visit, host, asset, fault, cause):
    host.faults[asset] = fault
    table = visit()
    assert table.phase == "error"
    expect(table("#boot-text")).to_contain_text(cause)
    expect(table("#boot-text")).to_contain_text(asset)
    host.faults.clear()
    table.errors[:] = [error for error in table.errors if "503" not in error]
    table("#retry").click()
    table.wait_for("[data-phase=pass]")


def test_what_a_retry_cannot_mend_is_named_without_one(visit, tmp_path):
    table = visit(script="delete window.WebAssembly")
    expect(table("#boot-text")).to_contain_text("needs WebAssembly")
    expect(table("#retry")).to_be_hidden()
    assert "needs JavaScript" in visit(wait=False, java_script_enabled=False)("#boot").inner_text()
    cut = tmp_path / "hearts.html"
    cut.write_bytes((DIST / "hearts.html").read_bytes()[:3_000_000])
    expect(visit(address=cut.as_uri())("#boot-text")).to_contain_text("cut short")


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
    table = visit()
    other = host.address.replace("127.0.0.1", "localhost")
    assert (
        table.page.evaluate(
            "a => fetch(a, {mode: 'no-cors'}).then(() => 'sent', () => 'refused')", other
        )
        == "refused"
    )
    table.errors[:] = [error for error in table.errors if other not in error]
