import re
from random import Random

import pytest
from playwright.sync_api import expect

from hearts.engine.cards import card_names
from tests.browser.table import LINK, PLAYABLE, own_turn, position, round_over, saved_game
from tests.support import SUN_DEAL

LONG_PAUSES = """const later = setTimeout;
    window.setTimeout = (run, wait, ...rest) => later(run, wait > 500 ? 1e5 : wait, ...rest);"""


def test_a_whole_match_by_clicks(visit):
    table = visit()
    table.play_until("match-over")
    match = table.saved().game.match
    assert table.totals() == match.standing.totals
    assert max(table.totals()) >= 100
    expect(table("#sheet h2")).to_contain_text(re.compile("wins? the game"))
    expect(table("#sheet tbody tr")).to_have_count(len(match.rounds))
    assert table.reopen().phase == "match-over"
    table.menu("statistics")
    expect(table(".facts tbody tr").first).to_have_text("Games10")
    table.close_dialog()
    table("#next").click()
    assert (table.turn(), table.totals()) == ("pass", (0, 0, 0, 0))


def test_passing_resumes_and_marks_what_was_received(visit):
    table = visit(f"pace=instant&{LINK}")
    expect(table("#status")).to_contain_text("left, to West")
    for name in ("AS", "KS", "2S", "2S"):
        table.card(name).click()
    table("#pass").click(force=True)
    expect(table("#status")).to_contain_text("three cards first")
    assert table.reopen(f"pace=instant&{LINK}").cards("#hand [aria-pressed=true]") == ["KS", "AS"]
    table.move()
    assert table.turn() == "play"
    current = table.saved().game.match.round
    assert sorted(table.cards("[data-received]")) == sorted(card_names(current.passes[3]))
    shown = set(re.findall(r'(?:face-|data-card=")(\w\w)', table("main").inner_html()))
    assert shown <= set(card_names(current.hands[0] | current.played | current.passes[0]))
    table.move()
    assert table.cards("[data-received]") == []


def test_refusals_hints_and_undo(visit):
    table = visit(f"pace=instant&pass=none&{LINK}")
    assert table.cards(PLAYABLE) == ["2C"]
    table.card("AS").click(force=True)
    expect(table("#status")).to_contain_text("must start with the 2♣")
    for _ in range(2):
        table("#hint").click()
        expect(table("#advice")).to_contain_text("Play the 2♣")
    assert table.cards("[data-hint]") == ["2C"]
    table.move()
    assert (table.turn(), table.cards("[data-hint]"), table("#advice").inner_text()) == (
        "play",
        [],
        "",
    )
    answered = table.saved().game.match
    table("#undo").click()
    assert len(table.cards()) == 13
    table.move()
    table.turn()
    assert table.saved().game.match == answered
    table("#hint").click()
    table("#odds").click()
    expect(table("[data-points]")).to_have_count(len(table.cards(PLAYABLE)))


def test_double_clicks_and_clicks_out_of_turn_play_one_card(visit):
    table = visit("pace=instant&pass=none&deal=" + SUN_DEAL.replace(" ", "+"))
    table.move()
    table.turn()
    box = table.card("8C").bounding_box()
    table.page.mouse.dblclick(box["x"] + 5, box["y"] + 9, delay=300)
    table.turn()
    assert len(table.cards()) == 11
    table.reopen("pace=slow").card("9C").click()
    table.card("AC").click(force=True)
    table.turn()
    assert len(table.cards()) == 10
    table("#finish").click()
    expect(table("#sheet h2")).to_have_text("You shot the moon!")
    assert table.totals() == (0, 26, 26, 26)


def test_a_finished_trick_stays_until_its_winner_takes_it(visit):
    last_to_play = position(lambda r: r.turn == 0 and len(r.plays) % 4 == 3)
    table = visit("pace=slow", saved=saved_game(last_to_play))
    table.page.evaluate(
        """window.seen = [];
        new MutationObserver(() => seen.push(`${trick.children.length}${trick.dataset.to ?? ""}`))
          .observe(trick, {childList: true, attributes: true})"""
    )
    table.move()
    table.turn()
    winner = table.saved().game.match.round.tricks[len(last_to_play.round.tricks) - 1].top.seat
    assert table.page.evaluate("seen")[:3] == ["4", f"4{winner}", "0"]


def test_killing_the_page_at_random_moments_loses_no_move(visit):
    rng, table = Random(1), visit("pace=fast", saved=saved_game(own_turn(6), "casual"))
    for _ in range(11):
        table.turn()
        before = table.saved().game.match
        table.move()
        table.page.wait_for_timeout(rng.choice((0, 0, 80, 400, 900)))
        after = table.reopen("pace=fast").saved().game.match
        old, new = before.round, after.rounds[len(before.rounds) - 1]
        assert new.plays[: len(old.plays)] == old.plays
        assert len(after.rounds) > len(before.rounds) if old.over else new != old


@pytest.mark.parametrize(
    ("locale", "query", "label"), [("es-MX", "", "Pasar"), ("es", "lang=en", "Pass")]
)
def test_the_language_follows_the_browser_or_the_address_and_switches(visit, locale, query, label):
    table = visit(query, locale=locale)
    expect(table("#pass")).to_have_text(label)
    table("#menu").click()
    table("#language").click()
    table.page.reload()
    table.turn()
    spanish = label == "Pass"
    expect(table("#status")).to_contain_text("Elige tres cartas" if spanish else "Choose three")
    expect(table("html")).to_have_attribute("lang", "es" if spanish else "en")


def test_links_ask_first_and_bad_ones_change_nothing(visit):
    saved = saved_game(round_over())
    table = visit(LINK[:-1], saved=saved)
    expect(table("#notice")).to_contain_text("East has 12 cards instead of 13")
    table.reopen(LINK)("#decline").click()
    assert (table.phase, table.page.evaluate("localStorage['hearts.match']")) == (
        "round-over",
        saved["hearts.match"],
    )
    table.reopen(LINK)("#confirm").click()
    assert (table.turn(), table.totals()) == ("pass", (0, 0, 0, 0))


@pytest.mark.parametrize("device", ["space bar", "mouse"])
def test_a_press_that_skips_a_pause_never_plays_a_card(visit, device):
    east_to_play = position(lambda r: not r.passing and r.turn == 3 and len(r.plays) % 4 == 2)
    table = visit("pace=slow", saved=saved_game(east_to_play), script=LONG_PAUSES)
    held = table.cards()
    name = str(min(east_to_play.view(0).legal))
    assert table.phase == "wait"
    if device == "mouse":
        table.card(name).hover()
        for count in (1, 2):
            table.page.mouse.down(click_count=count)
            table.turn()
            table.page.mouse.up(click_count=count)
    else:
        table.card(name).focus()
        table.page.keyboard.down(" ")
        table.turn()
        table.page.keyboard.up(" ")
    assert (table.phase, table.cards()) == ("play", held)


def test_play_waits_behind_a_dialog(visit):
    table = visit("pace=fast", saved=saved_game(own_turn(9)))
    table.page.evaluate(f"document.querySelector('{PLAYABLE}').click(); menu.click()")
    table.page.wait_for_timeout(1500)
    assert len(table.saved().game.match.round.plays) == len(own_turn(9).round.plays) + 1
    table.close_dialog()
    assert table.turn() == "play"
