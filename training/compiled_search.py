"""`master` or `strong` on the bot protocol, with the look-ahead compiled by Numba.

It makes the same moves as `hearts bot`, as a test checks, several times faster. That makes
measurements over thousands of deals affordable.
"""

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from hearts.ai import policy
from hearts.ai import table as t
from hearts.ai.advice import Thinking, finish
from hearts.ai.inputs.expansion import expand
from hearts.ai.inputs.outputs import card_slots
from hearts.ai.levels import master, strong
from hearts.ai.network import NetworkRole, read_weights
from hearts.ai.policy import Outcome
from hearts.ai.position import cards_of, table_of
from hearts.ai.quick_search import QUICK_SEARCH
from hearts.ai.search import DEFAULT_SEARCH, Search
from hearts.cli.bot import answer_requests
from hearts.cli.contestants import HANDICAPS, handicapped
from hearts.engine.cards import Cards
from hearts.engine.view import View
from training.numba_setup import kernel, register

register()

Layers = tuple[tuple[NDArray[np.int8], int, NDArray[np.int32]], ...]


def _load(role: NetworkRole, for_variants: bool) -> tuple[Layers, float]:
    layers, scale = read_weights(role, for_variants)
    return tuple(
        (
            (np.frombuffer(weights, np.uint8) ^ 128).view(np.int8).reshape(-1, len(biases)),
            gain,
            np.array(biases, np.int32),
        )
        for weights, gain, biases in layers
    ), scale


POLICY, _ = _load(NetworkRole.POLICY, False)
CRITIC, CRITIC_SCALE = _load(NetworkRole.CRITIC, False)
VARIANT_POLICY, _ = _load(NetworkRole.POLICY, True)
VARIANT_CRITIC, VARIANT_SCALE = _load(NetworkRole.CRITIC, True)


@register_jitable
def _evaluate(layers: Layers, keys: list[int]) -> NDArray[np.int32]:
    inputs = [0][:0]
    for key in keys:
        expand(key, inputs)
    weights, gain, biases = layers[0]
    first = np.zeros(len(biases), np.int16)
    for on in inputs:
        row = weights[on]
        for unit in range(len(first)):
            first[unit] += row[unit]
    lanes = first * np.int32(gain) + biases
    for weights, gain, biases in layers[1:]:
        sums = biases.copy()
        for number in np.flatnonzero(lanes > 255):
            row, factor = weights[number], np.int32(min(255, lanes[number] >> 8) * gain)
            for unit in range(len(sums)):
                sums[unit] += np.int32(row[unit] * factor)
        lanes = sums
    return lanes


@overload(policy.card_logit)
def _card_logit(lanes: Any, facts: Any) -> Callable[..., int]:
    def card_logit(lanes: Any, facts: Any) -> int:
        logit = 0
        for slot in card_slots(facts):
            logit += lanes[slot]
        return logit

    return card_logit


@overload(policy.policy_lanes, inline="always")
def _policy_lanes(keys: Any, for_variants: Any) -> Callable[..., Any]:
    def policy_lanes(keys: Any, for_variants: Any) -> Any:
        return _evaluate(VARIANT_POLICY if for_variants else POLICY, keys)

    return policy_lanes


@overload(policy.critic_outputs, inline="always")
def _critic_outputs(keys: Any, for_variants: Any) -> Callable[..., Any]:
    def critic_outputs(keys: Any, for_variants: Any) -> Any:
        scale = VARIANT_SCALE if for_variants else CRITIC_SCALE
        return _evaluate(VARIANT_CRITIC if for_variants else CRITIC, keys) * scale

    return critic_outputs


# The game's own loops, which now reach the three functions above.
register_jitable(policy.favourite)
register_jitable(policy.play_until)
_play_until, _look_ahead = kernel(policy.play_until), kernel(policy.look_ahead)


def _play_list_until(table: t.Table, stop: int) -> int:
    row = np.array(table, np.int64)
    work: int = _play_until(row, stop)
    table[:] = row.tolist()
    return work


def _look_ahead_of_list(table: t.Table, seat: int, stop: int) -> Outcome:
    outcome: Outcome = _look_ahead(np.array(table, np.int64), seat, stop)
    return outcome


def compiled(search: Search = DEFAULT_SEARCH) -> Search:
    """Return the search settings with the look-ahead replaced by its compiled version."""
    return replace(search, play_until=_play_list_until, look_ahead=_look_ahead_of_list)


def network(view: View, search: Search) -> Thinking[Cards]:
    """Return the policy network's favourite move with no search, as a baseline."""
    if view.passing:
        return (yield from strong(view, search))
    return cards_of(1 << next(iter(policy.log_chances(table_of(view)))))


SEARCHERS: dict[str, tuple[Callable[[View, Search], Thinking[Cards]], Search]] = {
    "master": (master, DEFAULT_SEARCH),
    "strong": (strong, QUICK_SEARCH),
    "network": (network, QUICK_SEARCH),
}


def main() -> None:
    """Answer bot requests on standard input with the compiled search."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search", type=json.loads, default={}, help="JSON of settings to change")
    parser.add_argument("--level", choices=SEARCHERS, default="master")
    parser.add_argument("--handicap", choices=HANDICAPS)
    options = parser.parse_args()
    think, usual = SEARCHERS[options.level]
    search = compiled(replace(usual, **options.search))

    def move(view: View) -> Cards:
        return finish(think(view, search))

    player = handicapped(move, options.handicap) if options.handicap else move
    answer_requests(player, sys.stdin.buffer, sys.stdout)


if __name__ == "__main__":
    main()
