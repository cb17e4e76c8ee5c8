import json
from pkgutil import get_data

import pytest

from hearts.ai import network
from hearts.ai import table as t
from hearts.ai.inputs import blocks
from hearts.ai.inputs.keys import guesser_keys
from hearts.ai.network import NetworkRole, WeightsError, load_network, read_weights
from hearts.ai.position import table_of
from hearts.engine.rules import CLASSIC, SWITCHES, Direction, Rules
from hearts.engine.view import View
from tests.ai.golden import inputs_of
from tests.support import board, cards


def inputs_by_block(table):
    """Return the guesser's active inputs by block, counted from the start of each."""
    inputs = inputs_of(guesser_keys, table)
    found = {
        name: sorted(number - block.start for number in inputs if number in block)
        for name, block in blocks.GUESSER_LAYOUT.blocks.items()
    }
    return {name: numbers for name, numbers in found.items() if numbers}


def third_to_play(rules=CLASSIC):
    position = board("2C 5C 9C KC TS 4S", rules)
    hand = cards("2S 3S QS 2D 3D 4D 2H 3H 4H 5H 6H 7H")
    return table_of(View(rules, Direction.NONE, position.tricks, position.next_seat, hand))


def test_the_blocks_hold_what_their_names_say():
    assert (
        inputs_by_block(third_to_play(Rules(lead_hearts_anytime=True))).items()
        >= {
            "tricks played": [1],
            "house rules": [2],
            "hearts may lead": [0],
            "no points yet": [0],
            "place in the trick, by the suit led": [2 * 4 + 3],
            "card that is winning": sorted(cards("TS")),
            "seat that is winning": [1],
            "unseen cards that would win": [3],
            "own cards that duck, by those that win": [2 * 4 + 1],
        }.items()
    )


def test_a_network_is_unpacked_once_by_role_or_by_name():
    assert load_network("guesser") is load_network(NetworkRole.GUESSER)


def test_the_fast_rules_know_every_switch():
    assert set(t.RULE_BITS) == set(SWITCHES)
    assert sorted(t.RULE_BITS.values()) == [1 << bit for bit in range(len(SWITCHES))]


def test_a_rule_that_the_networks_never_met_turns_on_no_input():
    table = third_to_play()
    before = inputs_by_block(table)
    table[t.RULES] |= 0xFFFF << blocks.RULES_SHOWN
    assert inputs_by_block(table) == before


@pytest.mark.parametrize("role", NetworkRole)
@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda header: header.update(inputs_version=99), "of version 99, but"),
        (lambda header: header.pop("inputs_version"), "of version None, but"),
        (lambda header: header["layers"][0].update(inputs=7), "expects 7 inputs"),
    ],
)
def test_weights_for_other_inputs_are_refused(monkeypatch, role, damage, complaint):
    line, body = get_data("hearts.ai", f"weights/{role}.bin").split(b"\n", 1)
    damage(header := json.loads(line))
    monkeypatch.setattr(network, "get_data", lambda *_: json.dumps(header).encode() + b"\n" + body)
    with pytest.raises(WeightsError, match=f"{role}.bin .*{complaint}"):
        read_weights(role)
