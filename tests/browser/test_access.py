"""Every screen size, and every way of playing."""

import re

import pytest
from playwright.sync_api import expect

from hearts.app.words import Words
from hearts.engine.deal import parse_deal
from hearts.engine.match import Match
from hearts.engine.rules import CLASSIC, OMNIBUS, Direction, Rules
from hearts.table.dialogs import GUIDES
from hearts.web.screens.menus import MENU
from tests.browser.table import PLAYABLE
from tests.support import DEAL, ROOT, SUN_DEAL
from tests.table.sitting import last_card_of_a_match, own_turn, position, round_over

AXE = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text()
SIZES = [
    (320, 568),
    (390, 844),
    (844, 390),
    (768, 1024),
    (800, 600),
    (1366, 650),
    (1400, 500),
    (2560, 1440),
    (683, 325),  # 1366 x 650 at 200% zoom.
]
LONG_NAMES = (
    "Maximiliano Buenaventura de la Santísima",
    "W" * 40,
    "李小龍" * 9,
    "محمد بن عبد الله",
)
LONG_HINT = (
    "Juega el 10♦. Gasta esa carta mientras es bastante seguro: la probabilidad de que todos los "
    "que faltan tengan diamantes ronda el 95 %. Hay poca diferencia: el 10♣ y la Q♦ son opciones "
    "casi igual de buenas, a menos de una décima de punto."
)
LAYOUT_FAULTS = """() => {
  const faults = [], root = document.documentElement;
  const shown = (query) => [...document.querySelectorAll(query)].filter(
    (node) => node.checkVisibility({visibilityProperty: true}));
  const name = (node) => node.id || node.dataset.card || node.dataset.seat || node.tagName;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("scrolls");
  const parts = shown("h1, #facts > *, nav, .seat, #trick .card, #hand, #sheet, #actions button");
  parts.forEach((one, at) => {
    const a = one.getBoundingClientRect();
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
      faults.push(`${name(one)} is off the screen`);
    for (const other of parts.slice(at + 1)) {
      const b = other.getBoundingClientRect();
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (width > 1 && height > 1 && !(one.dataset.card && other.dataset.card))
        faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  });
  for (const box of shown("#messages, #sheet, .seat .taken"))
    if (box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
      faults.push(`${name(box)} overflows`);
  const row = document.querySelector("#actions").getBoundingClientRect();
  for (const button of shown("#actions button"))
    if (button.getBoundingClientRect().left < row.left - 1) faults.push(`${name(button)} spills`);
  const least = innerWidth === 390 ? 44 : 24;
  for (const card of shown("#hand button")) {
    const {x, y, width, height} = card.getBoundingClientRect();
    const corners = [[x + 4, y + 4], [x + least - 2, y + least - 2]];
    const own = corners.every((point) => card.contains(document.elementFromPoint(...point)));
    if (!own || Math.min(width, height) < least) faults.push(`${name(card)} is hard to touch`);
  }
  return faults;
}"""


def axe_violations(page):
    page.evaluate(f"() => {{ if (!window.axe) {{ {AXE} }} }}")
    found = page.evaluate("axe.run({preload: false, rules: {'target-size': {enabled: true}}})")
    return [
        (rule["id"], [n["html"][:120] for n in rule["nodes"][:3]]) for rule in found["violations"]
    ]


def layout_faults(table):
    faults = []
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate("new Promise(requestAnimationFrame)")  # A resize lands with a frame.
        faults += [(width, table.phase, fault) for fault in table.page.evaluate(LAYOUT_FAULTS)]
    return faults


@pytest.mark.parametrize(("language", "names"), [("es", ("",) * 4), ("en", LONG_NAMES)])
def test_every_phase_fits_every_screen(load, language, names):
    start = Match.start(parse_deal(SUN_DEAL), Rules(limit=25, jack_of_diamonds=True))
    table = load(start, language=language, names=names, tracker=True)
    faults = layout_faults(table)
    while table.turn() != "match-over":
        if len(table.cards()) in (13, 2):
            table("#hint").click()
            expect(table("#advice")).not_to_be_empty()
        if len(table.cards()) in (13, 2, 0):
            faults += layout_faults(table)
        table.move()
    assert not set(faults + layout_faults(table))


@pytest.mark.parametrize("winner", "SWNE")
@pytest.mark.parametrize("rules", [CLASSIC, OMNIBUS], ids=["classic", "omnibus"])
def test_the_fullest_pile_fits_every_screen(load, winner, rules):
    a_suit_each = SUN_DEAL.replace("S:", f"{winner}:")
    match = Match.start(parse_deal(a_suit_each), rules, Direction.NONE)
    while len(match.round.plays) < 44 or match.round.turn != 0:
        view = match.view(match.round.turn)
        match = match.moved(view.seat, frozenset({max(view.legal)}))
    table = load(match, language="es")
    expect(table(".seat .chip")).to_have_count(2 + rules.jack_of_diamonds)
    table(".seat .total").evaluate_all("(totals) => totals.forEach((t) => t.textContent = 188)")
    assert layout_faults(table) == []


def test_a_very_long_hint_fits_every_screen(load):
    def last_to_play(round_):
        return not round_.passing and round_.turn == 0 and len(round_.plays) % 4 == 3

    table = load(position(last_to_play), language="es")
    table("#hint").click()
    expect(table("#advice")).not_to_be_empty()
    table("#advice").evaluate("(node, text) => node.textContent = text", LONG_HINT)
    assert layout_faults(table) == []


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
    for name in ("new_game", *MENU):
        table.menu(name)
        found += axe_violations(table.page)
        table.close_dialog()
    for opener, ready in (
        ("#menu", "#mute"),
        ("#open-tracker", "#dialog .gone"),
        ("#review", "#review-findings > p"),
    ):
        table(opener).click()
        expect(table(ready).first).to_be_visible()
        found += axe_violations(table.page)
        table.close_dialog()
    table("#next").click()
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
    expect(table("#status")).to_contain_text("West: 0 this hand, 0 in all.")
    while (phase := table.turn()) != "match-over":
        if phase == "pass":
            for key in ["ArrowRight", "Enter"] * 3 + ["p"]:
                press(key)
            continue
        assert focused.count() == 1
        while focused.get_attribute("aria-disabled"):
            press("ArrowRight")
        press("Enter")
    expect(focused).to_have_id("next")


def test_a_hand_from_the_accessibility_tree_announces_everything_once_in_order(load):
    table = load(Match.start(parse_deal(DEAL)), language="es")
    page, words = table.page, Words("es")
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
    page.get_by_role("button", name="Pasar").press("Enter")
    for _ in range(13):
        expect(page.get_by_role("log")).to_contain_text(
            re.compile(r"Te toca[^.]*\. (La puntuación ya.*)?$")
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
