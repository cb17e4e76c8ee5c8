"""The image of Python's memory, from which a return starts."""

from datetime import UTC, datetime

import pytest

from tests.browser.conftest import new_table
from tests.support import ROOT
from tools.hosting import Host
from tools.page_python import PagePython

# Stores the image again, after `change` has altered its address, bytes or headers.
CHANGE_IMAGE = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":image")));
  const [request] = await cache.keys();
  const stored = await cache.match(request);
  const headers = new Headers(stored.headers);
  let [url, bytes] = [request.url, new Uint8Array(await stored.arrayBuffer())];
  await cache.delete(request);
  CHANGE;
  await cache.put(url, new Response(bytes, { headers }));
}"""
SIGN_AGAIN = """headers.set("Hearts-Checksum",
  new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-")
  + " " + headers.get("Hearts-Blocks"))"""
IMAGE_ADDRESSES = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":image")));
  return (await cache.keys()).map((request) => request.url);
}"""


@pytest.fixture(scope="module")
def visited(browser):
    """Yield a table in a profile that has made its image. Its shuffles are really random."""
    server = Host(ROOT / "dist")
    table = new_table(browser, server, seeded=False, makes_image=True).open()
    assert start_of(table) == "cold"
    yield table
    table.context.close()
    server.stop()


@pytest.fixture
def table(visited):
    visited.wait_for("[data-image=ready]")
    yield visited
    assert visited.errors == []


def start_of(table):
    return table.page.get_attribute("body", "data-start")


def deal_after_forgetting_the_match(table):
    """Return the hand and the rivals' cards of a start with no saves."""
    table.page.goto(f"{table.address}guides/en/moon.html")
    table.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    # With `view`, the start-up script deals nothing, and so Python shuffles.
    table.reopen("view=settings")
    assert start_of(table) == "image"
    return table.saved().game.match.round.hands


def test_two_starts_from_one_image_deal_different_cards_and_play(table):
    first = deal_after_forgetting_the_match(table)
    second = deal_after_forgetting_the_match(table)
    assert all(before != after for before, after in zip(first, second, strict=True))
    table.reopen("level=master&pace=instant")
    table.move()
    assert table.turn() == "play"
    assert table.page.get_attribute("body", "data-search") == "wasm"


def test_a_start_from_the_image_has_the_time_and_the_zone_of_that_moment(table):
    table.page.close()
    table.open("pace=instant")
    session = table.context.new_cdp_session(table.page)
    session.send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Kolkata"})
    table.page.clock.set_system_time(datetime(2040, 1, 1, tzinfo=UTC))
    table.page.reload()
    table.wait_for("[data-start=image]:not([data-phase=loading])")
    python = PagePython(table.page.evaluate)
    assert python.run("import time; time.localtime().tm_gmtoff") == 5.5 * 3600
    assert python.run("time.localtime().tm_year") == 2040


@pytest.mark.parametrize(
    "change",
    [
        pytest.param("bytes[5_000_000] ^= 1", id="damaged"),
        pytest.param('url = url.replace("image/", "image/0")', id="of another build"),
        pytest.param(f"bytes.fill(0, 100_000); {SIGN_AGAIN}", id="whole, but unusable"),
    ],
)
def test_a_bad_image_costs_only_a_normal_start_and_is_made_again(table, change):
    addresses, hand = table.page.evaluate(IMAGE_ADDRESSES), table.cards()
    table.page.evaluate(CHANGE_IMAGE.replace("CHANGE", change))
    table.reopen()
    assert table.phase != "error"
    assert start_of(table) == "cold"
    assert table.cards() == hand
    table.wait_for("[data-image=ready]")
    assert table.page.evaluate(IMAGE_ADDRESSES) == addresses
    if SIGN_AGAIN in change:
        table.errors.clear()  # Pyodide has logged its failure.
