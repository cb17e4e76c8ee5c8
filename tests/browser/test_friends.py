"""Real pages, through a real broker on loopback."""

import json
import re

import pytest
from playwright.sync_api import expect

from hearts.engine.record import read_record
from tests.browser.conftest import new_table
from tests.browser.table import PLAYABLE
from tests.browser.test_access import axe_violations
from tests.browser.test_layout import layout_faults
from tests.support import ROOT
from tools.broker import Broker

PHONE = {"width": 390, "height": 844}
QUERY = "pace=instant&level=beginner"
CLEAR_OF_THE_SCORES = """() =>
  document.querySelector("#banner").getBoundingClientRect().bottom
  <= document.querySelector(".standings").getBoundingClientRect().top"""


@pytest.fixture
def broker():
    running = Broker()
    yield running
    running.stop()


@pytest.fixture
def seat(browser, host):
    """Each in a profile of its own, with real randomness for its keys."""
    tables = []

    def open_page(query, **options):
        tables.append(table := new_table(browser, host, seeded=False, **options))
        table.frames = []

        def listen(socket):
            assert socket.url.startswith("ws://127.0.0.1:")
            socket.on("framesent", table.frames.append)

        table.sockets = listen
        return table.open(query)

    yield open_page
    for table in tables:
        table.context.close()
    # A browser reports each try at a broker that is down.
    assert [e for table in tables for e in table.errors if "WebSocket connection" not in e] == []


def record(table):
    return read_record(json.loads(table.page.evaluate("localStorage['hearts.host']")))


def play(tables, done):
    while not done():
        for table in tables:
            if table.phase in ("pass", "play"):
                table.move()


def test_three_pages_one_from_disk_play_through_reloads_and_a_brokers_restart(seat, broker, host):
    eva = seat(f"{QUERY}&view=friends&relay={broker.address}")
    own = eva.saved()
    assert (eva.frames, [name for name, _ in host.sent if "line" in name]) == ([], [])
    eva("#host").click()
    link = eva("#invitation").input_value()
    expect(eva(".qr")).to_be_visible()

    ana = seat(f"{QUERY}&lang=es#{link.partition('#')[2]}", viewport=PHONE)
    ana("#own-name").fill("<b>Ana</b>")
    assert (ana.frames, axe_violations(ana.page)) == ([], [])
    ana("#join").click()
    expect(eva("[data-guest]")).to_contain_text("<b>Ana</b>")
    bo = seat(f"{QUERY}&view=friends", address=(ROOT / "dist/hearts.html").as_uri())
    bo("#pasted").fill(f"Come and play: <{link}>.")
    bo("#pasted").press("Enter")
    bo("#join").click()
    expect(eva("[data-guest]")).to_have_count(2)
    assert axe_violations(eva.page) == []
    eva("#start").click()
    tables = eva, ana, bo
    for table in tables:
        table.wait_for("[data-mode=friends][data-phase=pass]")
    assert [set(table.cards()) for table in tables] == [
        set(map(str, hand)) for hand in record(eva).round.deal[:3]
    ]
    expect(bo("[data-seat='3'] .name")).to_have_text("<b>Ana</b>")
    ana("#react").click()
    expect(ana("#reactions button").first).to_be_focused()
    ana.page.keyboard.press("Enter")
    expect(eva("[data-seat='1'] .reaction")).to_have_text("Hello!")

    for table, left in ((ana, 11), (eva, 9)):
        play(
            tables,
            lambda table=table, left=left: (
                len(table.cards()) == left and table.cards(PLAYABLE) and record(eva).round.plays
            ),
        )
        table.page.reload()
        expect(table("#hand button")).to_have_count(left)
    broker.stop()
    expect(bo("#banner")).to_contain_text("No broker")
    broker.start()
    play(tables, lambda: all(table.phase == "round-over" for table in tables))

    totals = record(eva).standing.totals
    assert [table.totals() for table in tables] == [totals[at:] + totals[:at] for at in range(3)]
    sent = b"".join(frame for table in tables for frame in table.frames)
    assert (len(sent) > 50_000, re.findall(rb'"hand"|"moves"|Ana</b>', sent)) == (True, [])
    ana.page.set_viewport_size({"width": 844, "height": 390})
    expect(ana("#react")).to_be_visible()
    ana("#review").click()
    expect(ana("#review-slider")).to_be_visible()
    assert eva.saved() == own
    eva("#menu").click()
    eva("#leave").click()
    eva("#confirm").click()
    expect(bo("#banner")).to_contain_text("closed the table")
    bo.page.set_viewport_size(PHONE)
    bo.page.wait_for_function(CLEAR_OF_THE_SCORES)
    assert (set(eva.cards()), "view" in eva.page.url) == (set(map(str, own.game.view.hand)), False)


def test_one_device_needs_no_network_and_leaves_no_card_behind(seat, host):
    table = seat(f"{QUERY}&lang=es&view=home")
    table.wait_for("[data-offline=ready]")
    host.stop()
    faults = layout_faults(table)
    table(".panel.friends").click()
    faults += layout_faults(table)
    table("#one-device").click()
    table("#sitter-1").fill("Maximiliano Buenaventura de la Santísima")
    faults += layout_faults(table)
    table("#start").click()
    table("#uncover").click()
    first = table.cards()
    table.move()
    expect(table("#cover")).to_contain_text("Maximiliano")
    expect(table("#uncover")).to_be_focused()
    assert faults + layout_faults(table) + axe_violations(table.page) == []
    assert re.findall(r"face-[2-9TJQKA][CDHS]|data-card", table("#table").inner_html()) == []
    table.page.keyboard.press("Enter")
    second = table.cards()
    assert (len(second), set(first) & set(second)) == (13, set())
    table.page.reload(wait_until="commit")
    table.page.wait_for_selector("#hand", state="attached")
    assert table.cards() == []
    table("#uncover").click()
    assert (table.cards(), table.frames) == (second, [])
