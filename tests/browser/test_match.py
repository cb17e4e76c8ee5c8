"""Real events reach the table, and scenes reach the page. tests/ui has the behaviour."""

import re

import pytest
from playwright.sync_api import expect

from hearts.engine.cards import card_names
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import Direction, Rules
from tests.browser.table import PLAYABLE
from tests.saved_games import LINK, last_card_of_a_match, own_turn, position, round_over, saved_game
from tests.support import DEAL, SUN_DEAL


def test_a_whole_match_by_clicks(load):
    table = load(Match.start(parse_deal(DEAL), Rules(limit=30)))
    table.play_until("match-over")
    match = table.saved().game.match
    assert table.totals() == match.standing.totals
    expect(table("#sheet h2")).to_have_text(re.compile("You (win|finish)"))
    assert table("#sheet .sum").evaluate_all("all => all.map((b) => +b.lastChild.data)") == sorted(
        match.standing.totals
    )
    table("#next").click()
    assert (table.turn(), table.totals()) == ("pass", (0, 0, 0, 0))


def test_passing_resumes_marks_what_was_received_and_shows_no_other_card(visit):
    table = visit(f"pace=instant&{LINK}")
    expect(table("#status")).to_contain_text("Choose three cards to pass left")
    for name in ("AS", "KS", "2S", "2S"):
        table.card(name).click()
    table("#pass").click(force=True)
    expect(table("#status")).to_contain_text("three cards first")
    assert table.reopen(f"pace=instant&{LINK}").cards("#hand [aria-pressed=true]") == ["KS", "AS"]
    table.move()
    assert table.turn() == "play"
    current = table.saved().game.match.round
    assert sorted(table.cards("[data-received]")) == sorted(card_names(current.passes[3]))
    shown = set(re.findall(r'(?:face-|data-card=")(\w\w)"', table("main").inner_html()))
    assert shown <= set(card_names(current.hands[0] | current.played | current.passes[0]))
    table.move()
    assert table.cards("[data-received]") == []


def test_refusals_hints_and_undo(load):
    table = load(Match.start(parse_deal(DEAL), direction=Direction.NONE))
    assert table.cards(PLAYABLE) == ["2C"]
    table.card("AS").click(force=True)
    expect(table("#status")).to_contain_text("must start with the 2♣")
    table.page.dispatch_event("body", "keydown", {"key": "η", "code": "KeyH"})
    expect(table("#advice")).to_contain_text("Play the 2♣")
    assert table.cards("[data-hint]") == ["2C"]
    table.move()
    assert (table.turn(), table.cards("[data-hint]")) == ("play", [])
    expect(table("#advice")).to_be_empty()
    table("#undo").click()
    assert len(table.cards()) == 13
    table.move()
    table.turn()
    table("#hint").click()
    expect(table("#hand [data-cost]")).to_have_count(len(table.cards(PLAYABLE)))
    table("#odds").click()
    expect(table("#hand [data-cost]")).to_have_count(0)


def test_a_double_click_plays_one_card_and_a_settled_hand_finishes(load):
    table = load(Match.start(parse_deal(SUN_DEAL), direction=Direction.NONE))
    table.move()
    table.turn()
    table.card("8C").hover()
    for count in (1, 2):
        table.page.mouse.down(click_count=count)
        table.page.mouse.up(click_count=count)
        table.turn()
    assert len(table.cards()) == 11
    table("#finish").click()
    expect(table("#sheet h2")).to_have_text("You shot the moon!")
    assert table.totals() == (0, 26, 26, 26)


def test_a_finished_trick_stays_until_its_winner_takes_it(load):
    last_to_play = position(lambda r: r.turn == 0 and len(r.plays) % 4 == 3)
    table = load(last_to_play, pace="fast")
    table.page.evaluate(
        """window.seen = [];
        new MutationObserver(() => seen.push(`${trick.children.length}${trick.dataset.to ?? ""}`))
          .observe(trick, {childList: true, attributes: true})"""
    )
    table.move()
    table.turn()
    winner = table.saved().game.match.round.tricks[len(last_to_play.round.tricks) - 1].top.seat
    assert table.page.evaluate("seen")[:3] == ["4", f"4{winner}", "0"]


def test_closing_the_page_in_a_pause_loses_no_move(visit):
    table = visit("pace=slow", saved=saved_game(own_turn(6)))
    name = table.cards(PLAYABLE)[0]
    table.card(name).click()
    assert name not in table.reopen().cards()
    assert (table.turn(), len(table.cards())) == ("play", 5)


def test_the_language_follows_the_browser_and_switches(visit):
    table = visit("", locale="es-MX")
    expect(table("#status")).to_contain_text("Elige tres cartas")
    table.menu("settings")
    table("#set-language").select_option("en")
    expect(table("#status")).to_contain_text("Choose three")
    expect(table("html")).to_have_attribute("lang", "en")


def test_a_link_asks_and_the_browsers_back_closes_a_dialog_and_then_leaves(visit):
    table = visit(f"lang=es&{LINK}", saved=saved_game(round_over()))
    expect(table("#decline")).to_be_focused()
    table.page.go_back()
    expect(table("#dialog")).to_be_hidden()
    assert (table.phase, table.page.url.partition("?")[2]) == ("round-over", "lang=es")
    table("#menu").click()
    table.close_dialog()
    table.page.evaluate("history.back()")
    table.page.wait_for_url("about:blank")


@pytest.mark.parametrize("key", ["Enter", " "])
def test_hurrying_by_keyboard_never_starts_a_new_game(load, key):
    table = load(last_card_of_a_match(), pace="slow")
    table.page.keyboard.press("ArrowRight")
    while table.phase != "match-over" or table("#next").is_disabled():
        assert len(table.cards()) <= 1
        table.page.keyboard.press(key)
    table.page.keyboard.press(key)
    assert table.phase == "match-over"
    expect(table("#next")).to_be_focused()


def test_a_press_that_skips_a_pause_never_plays_a_card(load):
    east_to_play = position(lambda r: not r.passing and r.turn == 3 and len(r.plays) % 4 == 2)
    table = load(east_to_play, pace="slow")
    held = table.cards()
    table("#menu").click()  # Play waits behind a dialog, however slow this test is.
    box = table.card(str(min(east_to_play.view(0).legal))).bounding_box()
    table.page.mouse.move(box["x"] + 9, box["y"] + box["height"] / 3)
    table.page.keyboard.press("Escape")
    table.page.mouse.down()
    table.turn()
    table.page.mouse.up()
    assert (table.phase, table.cards()) == ("play", held)


def test_escape_pressed_again_and_again_never_leaves_a_screen_open_but_unseen(load):
    table = load(own_turn(9))
    table.menu("analyse")
    table("[data-action=conditions]").click()
    # Without a click between them, Chromium closes a dialog whatever the page says.
    for screen in ("analyse", "home"):
        table.page.keyboard.press("Escape")
        expect(table("dialog[open]")).to_have_attribute("data-screen", screen)
    table.page.keyboard.press("Escape")
    expect(table("dialog[open]")).to_have_count(0)
    table("#menu").click()
    expect(table("#resume")).to_be_visible()


def test_the_browsers_back_returns_from_a_puzzle_to_the_match(load):
    table = load(own_turn(9))
    held = table.cards()
    table.menu("puzzles")
    expect(table("body")).to_have_attribute("data-mode", "puzzle")
    table.page.go_back()
    expect(table("body")).to_have_attribute("data-mode", "match")
    assert table.cards() == held


def test_today_is_the_date_in_the_browsers_time_zone(visit):
    evening_in_mexico = "Date.now = () => Date.UTC(2026, 11, 26, 2) + performance.now();"
    table = visit("daily=today", script=evening_in_mexico, timezone_id="America/Mexico_City")
    assert table.page.url.endswith("?daily=2026-12-25")


def test_the_sounds_are_fetched_after_the_first_move_and_are_made_of_noise(visit, host):
    count_noises = """const start = AudioBufferSourceNode.prototype.start; window.noises = 0;
      AudioBufferSourceNode.prototype.start = function (...times) {
        noises++; start.apply(this, times); };"""
    saved = saved_game(own_turn(9))
    table = visit("pace=fast", saved=saved, script=count_noises, service_workers="block")
    table.wait_for("[data-search]")
    assert [name for name, _ in host.sent if "sounds" in name] == []
    table.move()
    table.page.wait_for_function("() => noises > 0")
