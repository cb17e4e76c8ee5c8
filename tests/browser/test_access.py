"""Every way of playing."""

import re

import pytest
from playwright.sync_api import expect

from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import Rules
from hearts.features.learn.view import GUIDES
from hearts.features.settings.view import HELP_SCREENS, OWN_GAME_SCREENS
from hearts.i18n.translator import Translator
from tests.browser.table import PLAYABLE
from tests.saved_games import last_card_of_a_match, own_turn, round_over
from tests.support import DEAL, ROOT

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text()


def axe_violations(page):
    page.evaluate(f"() => {{ if (!window.axe) {{ {AXE} }} }}")
    found = page.evaluate("axe.run({preload: false, rules: {'target-size': {enabled: true}}})")
    return [
        (rule["id"], [n["html"][:120] for n in rule["nodes"][:3]]) for rule in found["violations"]
    ]


@pytest.mark.parametrize(
    ("scheme", "language", "width"), [("light", "en", 1366), ("dark", "es", 320)]
)
def test_no_axe_violation_in_any_phase_or_dialog(load, scheme, language, width):
    table = load(last_card_of_a_match(), language=language, tracker=True)
    table.page.emulate_media(color_scheme=scheme)
    table.page.set_viewport_size({"width": width, "height": 650})
    found = axe_violations(table.page)
    table("#hint").click()
    expect(table("#advice")).not_to_be_empty()
    found += axe_violations(table.page)
    table.play_until("match-over")
    found += axe_violations(table.page)
    for name in ("house_rules", "settings", "progress", *OWN_GAME_SCREENS, *HELP_SCREENS):
        table.menu(name)
        found += axe_violations(table.page)
        table.close_dialog()
    for opener, ready in (
        ("#menu", "#resume"),
        ("#review", "#review-note h3"),
    ):
        table(opener).click()
        expect(table(ready).first).to_be_visible()
        found += axe_violations(table.page)
        table.close_dialog()
    table("#next").click()
    found += axe_violations(table.page)
    table("#so-far").click()
    found += axe_violations(table.page)
    assert found == []


def test_guides_are_plain_accessible_pages(visit, host):
    reader = visit(
        address=host.address + "guides/es/moon.html", wait=False, java_script_enabled=False
    )
    expect(reader("h1")).to_have_text("La luna")
    expect(reader("figure .card").first).to_have_css(
        "background-image", re.compile("data:image/svg")
    )
    table = visit(wait=False)
    for guide in GUIDES:
        table.page.goto(f"{host.address}guides/en/{guide}.html")
        assert axe_violations(table.page) == []


def test_a_whole_match_by_keyboard(load):
    table = load(Match.start(parse_deal(DEAL), Rules(limit=25)))
    press, focused = table.page.keyboard.press, table(":focus-visible")
    press("ArrowRight")
    press("?")
    expect(table("#dialog")).to_contain_text("Read out the trick")
    press("Escape")
    expect(table("#hand :focus-visible")).to_have_count(1)
    press("s")
    expect(table("#status")).to_contain_text("Lola: 0 this hand, 0 in all.")
    while (phase := table.turn()) != "match-over":
        if phase == "pass":
            for key in ["ArrowRight", "Enter"] * 3 + ["p"]:
                press(key)
            continue
        assert focused.count() == 1
        assert not focused.get_attribute("aria-disabled")
        press("Enter")
    expect(focused).to_have_id("next")


def test_a_hand_from_the_accessibility_tree_announces_everything_once_in_order(load):
    table = load(Match.start(parse_deal(DEAL)), language="es")
    page, words = table.page, Translator("es", ("", "Lola", "Bruno", "Nico"))
    page.get_by_role("log").evaluate(
        """log => { window.heard = []; new MutationObserver((changes) => changes.forEach((change) =>
          change.addedNodes.forEach((node) => heard.push(node.textContent.trim()))))
          .observe(log, {childList: true}); }"""
    )
    hand, onward = (
        page.get_by_role("toolbar", name="Tus cartas"),
        page.get_by_role("button", name="Siguiente mano"),
    )
    for name in ("as de picas", "rey de picas", "reina de tréboles"):
        hand.get_by_role("button", name=name).press("Enter")
    page.get_by_role("button", name="Pasar a Lola").press("Enter")
    for _ in range(13):
        expect(page.get_by_role("log")).to_contain_text(
            re.compile(r"Te toca[^.]*\. (Los puntos ya.*)?$")
        )
        hand.get_by_role("button", disabled=False).first.press("Enter")
    expect(onward).to_be_focused()
    played, heard = table.saved().game.match.round, page.evaluate("heard")
    expected = []
    for trick in played.tricks:
        expected += [words("say.play", seat=seat, card=card) for seat, card in trick.plays] + [
            "lleva"
        ]
    told = [
        "lleva" if "lleva" in line else line
        for line in heard
        if re.search("[Jj]uegas? (el|la) |lleva", line)
    ]
    assert told == expected
    assert sum("en total" in line for line in heard) == 1


def test_on_a_touch_screen_a_tap_raises_and_a_second_plays(load):
    table = load(own_turn(9))
    table.page.set_viewport_size({"width": 390, "height": 844})
    name = table.cards(PLAYABLE)[0]
    table.card(name).tap()
    table.page.set_viewport_size({"width": 844, "height": 390})
    assert (table.cards("[data-raised]"), len(table.cards())) == ([name], 9)
    table.card(name).tap()
    expect(table.card(name)).to_have_count(0)
    table.turn()
    table.menu("settings")
    table("#set-single_tap").check()
    table.close_dialog()
    table(PLAYABLE).first.tap()
    expect(table("#hand button")).to_have_count(7)


def test_reduced_motion_and_forced_colours(load):
    table = load(round_over(), pace="normal")
    table.page.emulate_media(reduced_motion="reduce", forced_colors="active")
    table("#next").click()
    expect(table("#hand .card").first).to_have_css("animation-duration", "0s")
    expect(table("#hand .card").first).to_have_css("background-image", re.compile("data:image/svg"))


def drag(table, name, by):
    """Press a card, and move it up by that many pixels, coming to rest there."""
    box, mouse = table.card(name).bounding_box(), table.page.mouse
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 30, y - by, steps=3)


def test_a_card_is_played_by_dragging_and_returns_if_it_is_let_go_short(load):
    table = load(own_turn(9))
    name = table.cards(PLAYABLE)[0]
    picture = table.card(name).locator(".card")
    drag(table, name, 15)
    expect(picture).to_have_css("transform", "matrix(1, 0, 0, 1, 30, -15)")
    table.page.mouse.up()
    expect(picture).to_have_css("transform", "none")
    assert len(table.cards()) == 9
    drag(table, name, 200)
    table.page.mouse.up()
    assert (table.turn(), len(table.cards()), name in table.cards()) == ("play", 8, False)
    table.move()
    assert len(table.cards()) == 7


def test_a_finger_flicks_a_card_without_a_second_tap_and_swipes_the_hand_so_far_away(load):
    table = load(own_turn(9))
    table.page.set_viewport_size({"width": 390, "height": 664})
    session = table.context.new_cdp_session(table.page)

    def stroke(element, by, seconds):
        box = element.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for step, kind in enumerate(("touchStart", "touchMove", "touchMove", "touchEnd")):
            share = min(step, 2) / 2
            points = [] if kind == "touchEnd" else [{"x": x, "y": y + by * share}]
            event = {"type": kind, "touchPoints": points, "timestamp": began + seconds * share}
            session.send("Input.dispatchTouchEvent", event)

    began = table.page.evaluate("Date.now() / 1000")
    card = table.card(table.cards(PLAYABLE)[0])
    stroke(card, -44, seconds=2)
    assert (len(table.cards()), table.cards("[data-raised]")) == (9, [])
    began += 3
    stroke(card, -44, seconds=0.04)
    expect(card).to_have_count(0)
    table.turn()
    table(".pile").first.click()
    began += 3
    stroke(table("#dialog-title"), 120, seconds=2)
    expect(table("#dialog")).to_be_hidden()
