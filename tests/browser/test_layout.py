"""Every phase fits every screen."""

import re
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from hearts.engine.deal import parse_deal, shuffled_deal
from hearts.engine.match import Match
from hearts.engine.rules import OMNIBUS, Direction, Rules
from tests.saved_games import own_turn, position, round_over
from tests.support import SUN_DEAL, positions

FIND_FAULTS = Path(__file__).with_name("layout-faults.js").read_text()
# A resize lands with one frame, and the messages' height with the next.
FAULTS_ONCE_SETTLED = f"""async () => {{
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const found = {FIND_FAULTS}
  return [document.body.dataset.phase, found];
}}"""
SIZES = [
    (320, 568),
    (390, 664),  # With a phone's own bars.
    (390, 844),
    (844, 390),
    (768, 1024),
    (800, 600),
    (1100, 700),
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


def layout_faults(table, sizes=SIZES):
    faults = []
    for width, height in sizes:
        table.page.set_viewport_size({"width": width, "height": height})
        phase, found = table.page.evaluate(FAULTS_ONCE_SETTLED)
        faults += [(width, height, phase, fault) for fault in found]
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
    assert faults + layout_faults(table) == []


@pytest.mark.parametrize("winner", "SWNE")
def test_the_fullest_pile_fits_every_screen(load, winner):
    a_suit_each = SUN_DEAL.replace("S:", f"{winner}:")
    match = Match.start(parse_deal(a_suit_each), OMNIBUS, Direction.NONE)
    while len(match.round.plays) < 44 or match.round.turn != 0:
        view = match.view(match.round.turn)
        match = match.moved(view.seat, frozenset({max(view.legal)}))
    table = load(match, language="es")
    expect(table(".pile .face-QS")).to_have_count(1)
    table(".seat .total b").evaluate_all("(totals) => totals.forEach((t) => t.textContent = 188)")
    assert layout_faults(table) == []


@pytest.mark.parametrize(
    ("rules", "language", "names"),
    [
        (Rules(players=3, scoring="spot", limit=500), "es", ("",) * 4),
        (Rules(players=5, scoring="spot", limit=500), "es", ("",) * 4),
        (Rules(players=5, scoring="black-maria", limit=25), "en", (*LONG_NAMES, "W" * 40)),
        (Rules(partners=True, scoring="black-maria", jack_of_diamonds=True), "en", LONG_NAMES),
    ],
    ids=["three", "five", "five-at-the-end", "partners"],
)
def test_each_variant_fits_every_screen(load, rules, language, names):
    start = Match.start(shuffled_deal(Random(2), rules.variant), rules)
    history = list(positions(start, Random(2)))
    turns = [m for m in history[:-1] if not m.round.passing and m.round.turn == 0]
    faults = []
    for match in (start, turns[0], turns[-2], history[-1]):
        table = load(match, language=language, names=names, tracker=True)
        expect(table("#hand button")).to_have_count(len(match.round.hands[0]))
        if match is turns[-2]:
            table(".total b").evaluate_all("(all) => all.forEach((b) => b.textContent = 488)")
        faults += layout_faults(table)
    table("#review").click()
    table("#review-slider").fill("1")
    assert faults + layout_faults(table) == []


def test_the_hand_so_far_docks_beside_a_table_that_still_fits_and_plays(load):
    table = load(own_turn(1), language="es", large=True)
    table("#so-far").click()
    table("#count-cards").press("Space")
    expect(table("#dock .still-out")).to_be_visible()
    sizes = [(1280, 600), (2560, 1440), (1366, 768)]
    faults = layout_faults(table, sizes)
    felt, dock = table("#table").bounding_box(), table("#dock").bounding_box()
    assert felt["width"] == pytest.approx(dock["x"]) == 1366 - dock["width"]
    table.play_until("round-over")
    assert faults + layout_faults(table, sizes) == []
    table("#dock [data-action=close_dock]").click()
    expect(table("#next")).to_be_focused()


def test_the_cards_of_a_moon_do_not_overlap_on_a_phones_sheet(load):
    rules = Rules(scoring="black-maria", jack_of_diamonds=True, passing="never")
    table = load(position(lambda round_: round_.over, rules, SUN_DEAL))
    table.page.set_viewport_size({"width": 320, "height": 568})
    shown = table(".captured .card:visible")
    expect(shown).to_have_count(5)
    boxes = [card.bounding_box() for card in shown.all()]
    assert all(a["x"] + a["width"] <= b["x"] + 1 for a, b in pairwise(boxes))


def test_a_very_long_hint_fits_every_screen(load):
    def last_to_play(round_):
        return not round_.passing and round_.turn == 0 and len(round_.plays) % 4 == 3

    table = load(position(last_to_play), language="es")
    table("#hint").click()
    expect(table("#advice")).not_to_be_empty()
    table("#advice").evaluate("(node, text) => node.textContent = text", LONG_HINT)
    assert layout_faults(table) == []


def test_the_welcome_fits_every_screen_and_gives_way_to_the_tray_at_a_touch(visit):
    table = visit(locale="es", service_workers="block")
    expect(table("#notice")).to_contain_text("nunca ven tus cartas")
    faults = layout_faults(table, [*SIZES, (375, 553)])
    table("#hand button").first.click()
    table("#hand button").last.click()
    expect(table("#notice")).to_be_empty()
    expect(table("#hand [aria-pressed=true]")).to_have_count(2)
    assert faults + layout_faults(table) == []


def test_large_cards_and_text_are_larger_and_fit(load):
    def sizes(large):
        table = load(own_turn(10), language="es", large=large)
        expect(table("html")).to_have_attribute("data-large", str(large).lower())
        table("#hint").click()
        expect(table("#advice")).not_to_be_empty()
        assert layout_faults(table, [(320, 568), (844, 390), (1366, 650), (390, 664)]) == []
        card = table("#hand .card").first.evaluate("node => node.offsetWidth")
        return card, table("#advice").evaluate(
            "node => parseFloat(getComputedStyle(node).fontSize)"
        )

    assert all(large > 1.1 * usual for large, usual in zip(sizes(True), sizes(False), strict=True))


def test_a_small_phone_keeps_the_guides_button_and_the_names_clear_of_a_raised_tray(load):
    rules = Rules(players=3)
    start = Match.start(shuffled_deal(Random(2), rules.variant), rules)
    table = load(start, language="es", large=True)
    table("#hint").click()
    expect(table("#advice")).not_to_be_empty()
    table("#advice").evaluate("(node, text) => node.textContent = text", LONG_HINT[:110])
    for size in ((390, 664), (320, 568)):
        assert layout_faults(table, [size]) == []
        expect(table("#help")).to_be_visible()
    left, right = (table(f'[data-seat="{seat}"] .plate').bounding_box() for seat in (1, 2))
    first, _, last = (slot.bounding_box() for slot in table("#tray .slot").all())
    assert left["x"] + left["width"] <= first["x"]
    assert last["x"] + last["width"] <= right["x"]


def test_a_hand_can_be_played_at_400_percent_zoom(load):
    table = load(Match.start(parse_deal(SUN_DEAL)), language="es")
    faults = []
    while table.turn() != "round-over":
        if len(table.cards()) == 13:
            table("#hint").click()
            expect(table("#advice")).not_to_be_empty()
            faults += layout_faults(table, [(320, 256)])
        table.move()
    faults += layout_faults(table, [(320, 256)])
    # At this zoom a small control is large enough, and the sheet is meant to scroll.
    assert [each for each in faults if not re.search("touch|small|overflows", each[-1])] == []
    expect(table("#next")).to_be_in_viewport()


def test_a_row_of_eight_can_be_touched(load):
    eight_clubs = "S:AK2.T9..AKQJT987 QJ3.765.AKQJT.65 T98.AKQJ.9876.43 7654.8432.5432.2"
    assert layout_faults(load(Match.start(parse_deal(eight_clubs)))) == []


@pytest.mark.parametrize(("language", "names"), [("es", ("",) * 4), ("en", LONG_NAMES)])
def test_the_review_and_home_fit_every_screen(load, language, names):
    table = load(round_over(), language=language, names=names)
    table("#review").click()
    expect(table(".mistake")).to_be_visible()
    faults = layout_faults(table)
    for step in "01":
        table("#review-slider").fill(step)
        faults += layout_faults(table)
    table.close_dialog()
    table("#menu").click()
    assert faults + layout_faults(table) == []


def test_names_of_a_usual_length_are_whole_on_a_desktop(load):
    table = load(round_over(), names=("Grandma E", "Jean-François", "Jean-Philippe", "Grandma E"))
    cut = "all => all.filter((name) => name.scrollWidth > name.clientWidth).length"
    assert table(".seat .name, #sheet h3").evaluate_all(cut) == 0
    table("#all-hands").click()
    expect(table("#dialog .chart")).to_contain_text("Jean-François")


def test_a_notice_hides_none_of_five_rows_and_no_button_of_the_sheet(load):
    rules = Rules(players=5)
    *_, over = positions(Match.start(shuffled_deal(Random(2), rules.variant), rules), Random(2))
    table = load(over, language="es")
    table.page.evaluate("dispatchEvent(new CustomEvent('hearts', {detail: 'saves_at_risk'}))")
    expect(table("#notice")).to_contain_text("Safari")
    assert layout_faults(table) == []
