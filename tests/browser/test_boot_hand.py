"""The hand before Python is running, and Python's taking over."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.table import PLAYABLE
from tests.fake_page import FakePage
from tests.saved_games import LINK, own_turn, saved_game

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) Version/18.3 Safari/604.1"
PICKED = "#hand [aria-pressed=true]"
PLACES = """() => [...document.querySelectorAll(
    "#hand .card, #trick .card, #seats .plate, #facts h1, #pass, #notice, #hint, #tray .slot")]
  .map((node) => [node.closest("[data-card]")?.dataset.card,
    ...Object.values(node.getBoundingClientRect().toJSON())])"""
SNAPSHOT_SAVED = """() => JSON.parse(localStorage["hearts.snapshot"] ?? "{}").stamp ===
  JSON.parse(localStorage["hearts.match"]).stamp"""
# Nothing is cached, and each page shuffles differently, so a deal that comes back has been kept.
SCRIPT = """caches.open = () => Promise.reject();
for (let n = (localStorage.visits = +(localStorage.visits ?? 0) + 1); n--; )
  crypto.getRandomValues(new Uint32Array(1));"""


@pytest.fixture
def python(host):
    """An event that the runtime's download waits for. Nothing of it is ever cached."""
    allowed = threading.Event()
    host.lifetime = 0
    host.faults["pyscript"] = lambda visit, body: visit.reply(body, hurry=allowed)
    yield allowed
    allowed.set()


@pytest.fixture
def loading(visit, python):
    def open_table(query="pace=instant", **options):
        table = visit(query, wait=False, script=SCRIPT, service_workers="block", **options)
        table("#progress").wait_for()
        return table

    return open_table


def start(table, python):
    python.set()
    table.wait_for(":not([data-phase=loading])")


def come_back(table, python, query="pace=instant"):
    python.clear()
    table.page.close()
    table.open(query, wait=False)("#progress").wait_for()


def test_a_first_hand_is_picked_by_any_means_and_taken_over_in_mid_click(loading, python):
    table = loading()
    held = table.cards()
    assert (table.phase, len(set(held))) == ("loading", 13)
    expect(table("#hand .card").first).not_to_have_css("background-image", "none")
    table.card(held[9]).dblclick(delay=1)  # The second half finds the next card there.
    table.page.keyboard.press("Home")
    table.page.keyboard.press("ArrowRight")
    table.page.keyboard.press("Space")
    assert table.cards(PICKED) == [held[1], held[9]]
    table.page.reload(wait_until="commit")
    expect(table(PICKED)).to_have_count(2)
    assert table.cards() == held
    table.card(held[4]).hover()
    table.page.mouse.down()
    table.page.evaluate("document.fonts.ready")
    before = table.page.evaluate(PLACES)
    start(table, python)
    assert (table.phase, table.page.evaluate(PLACES)) == ("pass", before)
    expect(table.card(held[4])).to_be_focused()
    table.page.mouse.up()
    expect(table(PICKED)).to_have_count(3)
    assert sorted(map(str, table.saved().game.picks)) == sorted(held[at] for at in (1, 4, 9))


def test_a_pass_waits_and_says_so_and_survives_a_failed_start_on_an_iphone(loading, python, host):
    failing = threading.Event()
    host.faults["glue"] = lambda visit, _: failing.wait(120) and visit.send_error(503)
    table = loading("pace=instant&lang=es", user_agent=IPHONE, **PHONE)
    held = table.cards()
    expect(table("#notice")).to_contain_text("nunca ven tus cartas")
    for card in held[:4]:
        table.card(card).tap()
    expect(table("#notice")).to_be_empty()
    expect(table("#status .refusal")).to_be_visible()
    table("#pass").tap()
    expect(table("#status")).to_contain_text("Un momento")
    failing.set()
    table.wait_for("[data-phase=error]")
    expect(table("#hand")).to_be_hidden()
    del host.faults["glue"]
    table.errors[:] = [error for error in table.errors if "503" not in error]
    python.set()
    table("#retry").tap()
    table.wait_for("[data-phase=play]")
    game = table.saved().game
    assert set(map(str, game.match.round.passes[0])) == set(held[:3])
    assert set(map(str, game.match.round.deal[0])) == set(held)


def test_a_returning_player_plays_at_once_but_not_on_a_stale_table(loading, python):
    python.set()
    table = loading(saved=saved_game(own_turn(9), large=True), **PHONE)
    table.turn()
    before, held, card = table.page.evaluate(PLACES), table.cards(), table.cards(PLAYABLE)[0]
    table.page.wait_for_function(SNAPSHOT_SAVED)

    come_back(table, python, f"pace=instant&{LINK}")
    assert table.cards() == []
    come_back(table, python)
    table.page.evaluate("document.fonts.ready")
    assert (table.phase, table.page.evaluate(PLACES)) == ("loading", before)
    table.card(card).tap()
    expect(table("#status")).to_contain_text("again")
    table.card(card).tap()
    expect(table("#status")).to_contain_text("your move will be made")
    start(table, python)
    assert (table.turn(), set(held) - set(table.cards())) == ("play", {card})

    table.page.wait_for_function(SNAPSHOT_SAVED)
    come_back(table, python)
    table(PLAYABLE).first.click()
    other = table.context.new_page()
    other.goto(f"{table.address}LICENSE.txt")
    elsewhere = FakePage(saved_game(own_turn(12)))
    other.evaluate("(saved) => void Object.assign(localStorage, saved)", elsewhere.storage)
    other.close()
    expect(table("#hand button:not([inert])")).to_have_count(0)
    stale = table.second_tab(wait=False)
    stale("#progress").wait_for()
    assert stale.cards() == []
    stale.page.close()
    start(table, python)
    assert (table.turn(), table.cards()) == ("play", elsewhere.held())


@pytest.mark.parametrize("query", ["pace=instant", "pace=instant&view=home"])
def test_a_pass_that_is_made_while_loading_outlives_the_tab(loading, python, query):
    table = loading()
    passed = table.cards()[:3]
    for card in passed:
        table.card(card).click()
    table("#pass").click()
    come_back(table, python, query)
    start(table, python)
    assert set(map(str, table.saved().game.match.round.passes[0])) == set(passed)
    assert table.page.evaluate("localStorage['hearts.pressed']") is None


def test_a_link_or_a_damaged_note_shows_no_wrong_cards(loading):
    assert loading(LINK).cards() == []
    assert loading(saved={"hearts.match": "{"}).cards() == []
    assert len(set(loading(saved={"hearts.deal": '["QS"]', "hearts.snapshot": "7"}).cards())) == 13
