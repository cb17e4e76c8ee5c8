"""The start-up script's pure parts, run by Node."""

import json
import subprocess
from collections import Counter
from itertools import permutations, product

from hearts.engine.cards import SUITS
from hearts.web.screens import fan
from hearts.web.screens.table import slot
from tests.support import ROOT


def in_node(module, expression, given=None, before=""):
    code = (
        f'import * as it from "./static/js/{module}.js"; import {{ readFileSync }} from "node:fs";'
        f"const given = JSON.parse(readFileSync(0)); {before};"
        f"console.log(JSON.stringify({expression}))"
    )
    command = ["node", "--input-type=module", "--eval", code]
    return json.loads(subprocess.check_output(command, cwd=ROOT, input=json.dumps(given).encode()))


def test_every_shape_of_hand_is_fanned_as_python_fans_it():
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
    pythons = [{str(card): place for card, place in fan.places(hand).items()} for hand in hands]
    assert in_node("fan", "given.map(it.places)", named) == pythons
    assert in_node("fan", "[0, 1, 2].map((at) => it.slot(at, 3))") == list(map(slot, range(3)))


def test_the_shuffle_gives_each_order_once_from_each_run_of_draws():
    draws = "crypto.getRandomValues = () => [given.shift()]"
    # The largest number is drawn again: with it, a draw from three would favour the first.
    runs = [n for a, b, c in product(range(4), range(3), range(2)) for n in (a, 2**32 - 1, b, c, 0)]
    orders = in_node(
        "shuffle", "Array.from({length: 24}, () => it.shuffled([...'abcd']))", runs, draws
    )
    assert Counter(map(tuple, orders)) == Counter(permutations("abcd"))
