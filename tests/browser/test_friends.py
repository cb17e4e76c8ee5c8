"""Real pages, through a real broker on loopback."""

import json
import re

import pytest
from playwright.sync_api import expect

from hearts.engine.record import read_record
from tests.browser.conftest import new_table
from tests.browser.test_access import axe_violations
from tests.browser.test_layout import layout_faults
from tests.support import ROOT
from tools.broker import Broker

# Records the event, if any, that the page is handling when it writes to the clipboard.
WATCH_CLIPBOARD = """navigator.clipboard.writeText = async (text) => {
  window.copied = [window.event?.type, text];
};"""
IS_READABLE = """(tag) =>
  [tag, ...tag.children].every((part) => getComputedStyle(part).clipPath === "none")"""
START_PLAYING = """(cardsLeft) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const giveUpAt = Date.now() + 120_000;
  const play = async () => {
    while (Date.now() < giveUpAt) {
      const { phase } = document.body.dataset;
      if (phase === "match-over" || all("#hand button").length === cardsLeft) return;
      if (phase === "pass") for (const card of all("#hand button").slice(0, 3)) card.click();
      const next = { pass: "#pass", play: "#hand button:not([aria-disabled=true])" }[phase];
      if (phase !== "wait") all(next ?? "#next")[0].click();
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    throw new Error("The game has stalled");
  };
  window.playing = play();
}"""
LONG_NAME = "<b>Ana María</b>"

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
        table = new_table(browser, host, seeded=False, reduced_motion="reduce", **options)
        tables.append(table)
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


def play(tables, cards_left):
    """Have each page play until it holds that many cards, or with None to the end of the game."""
    for table in tables:
        table.page.evaluate(START_PLAYING, cards_left)
    for table in tables:
        table.page.evaluate("playing")


def assert_each_holds_their_deal(tables):
    for table in tables:
        table.wait_for("[data-mode=friends][data-phase=pass]")
    dealt = record(tables[0]).round.deal[: len(tables)]
    assert [set(table.cards()) for table in tables] == [set(map(str, hand)) for hand in dealt]


def test_an_evening_with_a_change_of_device_a_reload_and_a_second_game(seat, broker, host):
    # A game of Spot to 25 is over after one hand, unless there is a tie.
    query = f"{QUERY}&view=friends&relay={broker.address}&rules=scoring:spot,limit:25"
    eva = seat(query, script=WATCH_CLIPBOARD, service_workers="block")
    own = eva.saved()
    assert (eva.frames, [name for name, _ in host.sent if "line" in name]) == ([], [])
    eva("#host").click()
    link = eva("#invitation").input_value()
    fragment = link.partition("#")[2]
    expect(eva(".qr")).to_be_visible()
    eva("[data-action=share_invitation]").first.click()
    event, invitation = eva.page.evaluate("copied")
    assert event == "click"

    phone = seat(f"{QUERY}&lang=es#{fragment}", viewport=PHONE, service_workers="block")
    phone("#own-name").fill(LONG_NAME)
    assert (phone.frames, axe_violations(phone.page)) == ([], [])
    phone("#join").click()
    expect(eva("[data-guest]")).to_contain_text(LONG_NAME)
    assert axe_violations(eva.page) == []
    eva("#start").click()
    assert_each_holds_their_deal([eva, phone])
    phone("#react").click()
    expect(phone("#reactions button").first).to_be_focused()
    phone.page.keyboard.press("Enter")
    expect(eva("[data-seat='1'] .reaction")).to_have_text("Hello!")
    play([eva, phone], cards_left=11)

    # Ana's phone dies, and she pastes the invitation into a copy of the game on her laptop's disk.
    phone.page.close()
    laptop = seat(f"{QUERY}&view=friends", address=(ROOT / "dist/hearts.html").as_uri())
    laptop("#pasted").fill(invitation)
    laptop("#pasted").press("Enter")
    laptop("#join").click()
    tag = eva("[data-seat='1'] .absence")
    expect(tag).to_have_text("Away")
    assert tag.evaluate(IS_READABLE)
    eva("#admit").click()
    expect(laptop("#hand button").first).to_be_visible()
    assert set(laptop.cards()) == set(map(str, record(eva).round.hands[1]))
    expect(eva("[data-seat='1'] .name")).to_have_text(LONG_NAME)

    tables = eva, laptop
    play(tables, cards_left=9)
    eva.page.reload()
    expect(eva("#hand button")).to_have_count(9)
    play(tables, cards_left=None)
    totals = record(eva).standing.totals
    assert [table.totals() for table in tables] == [totals, totals[1:] + totals[:1]]
    sent = b"".join(frame for table in (phone, *tables) for frame in table.frames)
    assert (len(sent) > 50_000, re.findall(rb'"hand"|"moves"|Ana M|hearts/', sent)) == (True, [])

    # The second game.
    eva("#next").click()
    laptop.page.set_viewport_size(PHONE)
    expect(laptop("#banner")).to_contain_text("The next game has started")
    laptop.page.wait_for_function(CLEAR_OF_THE_SCORES)
    laptop("#banner button").click()
    assert_each_holds_their_deal(tables)

    # Ana leaves while the broker is down, and comes back. Eva then closes the table.
    broker.stop()
    leave(laptop)
    expect(eva("#banner")).to_contain_text("Can’t connect")
    broker.start()
    expect(tag).to_have_text("Left")
    laptop.page.evaluate("(fragment) => (location.hash = fragment)", fragment)
    laptop("#join").click()
    expect(eva("#table-news")).to_contain_text("is back")
    assert eva.saved() == own
    leave(eva)
    expect(laptop("#banner")).to_contain_text("closed the table")
    assert (set(eva.cards()), "view" in eva.page.url) == (set(map(str, own.game.view.hand)), False)


def leave(table):
    table("#menu").click()
    expect(table("#tally")).to_contain_text(LONG_NAME)
    table("#leave").click()
    table("#confirm").click()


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
