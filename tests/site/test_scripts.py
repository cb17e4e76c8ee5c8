"""Tests the start-up script's pure functions, by running them in Node."""

import json
import subprocess
from collections import Counter
from itertools import combinations, permutations, product

from hearts.engine.cards import DECK, SUITS
from hearts.player.settings import in_order
from hearts.ui.board import fan
from hearts.ui.board.view import slot_style
from tests.support import ROOT


def in_node(module, expression, given=None, before=""):
    """Return the value of a JavaScript expression, in which `it` is a module of static/js.

    The expression can read `given`, and the statements in `before` run ahead of it.
    """
    code = (
        f'import * as it from "./static/js/{module}.js"; import {{ readFileSync }} from "node:fs";'
        f"const given = JSON.parse(readFileSync(0)); {before};"
        f"console.log(JSON.stringify({expression}))"
    )
    command = ["node", "--input-type=module", "--eval", code]
    return json.loads(subprocess.check_output(command, cwd=ROOT, input=json.dumps(given).encode()))


def test_every_shape_of_hand_is_laid_out_as_python_lays_it_out():
    shapes = (shape for shape in product(range(14), repeat=4) if 0 < sum(shape) <= 17)
    hands = [
        [
            card
            for suit, size in zip(SUITS, shape, strict=True)
            for card in sorted(suit.cards)[:size]
        ]
        for shape in shapes
    ]
    named = [list(map(str, hand)) for hand in hands]
    expected = [
        {str(card): place for card, place in fan.card_styles(hand).items()} for hand in hands
    ]
    assert in_node("hand-layout", "given.map(it.cardStyles)", named) == expected


def test_a_first_hand_has_its_suits_in_pythons_order():
    whole = in_order(frozenset(DECK), "rising")
    kept = (suits for count in (1, 2, 3, 4) for suits in combinations(SUITS, count))
    hands = [[card for card in whole if card.suit in suits] for suits in kept]
    expected = [list(map(str, in_order(frozenset(hand), "rising"))) for hand in hands]
    named = [list(map(str, hand)) for hand in hands]
    assert in_node("hand-layout", "given.map(it.inAlternatingColours)", named) == expected


def test_the_pass_tray_is_laid_out_as_python_lays_it_out():
    styles = in_node("hand-layout", "[0, 1, 2].map((at) => it.trayStyle(at, 3))")
    assert styles == [slot_style(at) for at in range(3)]


def test_the_shuffle_makes_every_order_equally_likely():
    draws = "crypto.getRandomValues = () => [given.shift()]"
    # The largest number is drawn again: with it, a draw from three would favour the first.
    runs = [n for a, b, c in product(range(4), range(3), range(2)) for n in (a, 2**32 - 1, b, c, 0)]
    orders = in_node(
        "shuffle", "Array.from({length: 24}, () => it.shuffled([...'abcd']))", runs, draws
    )
    assert Counter(map(tuple, orders)) == Counter(permutations("abcd"))
