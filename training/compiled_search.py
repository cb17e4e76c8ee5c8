"""`master` on the bot protocol, with its look-ahead compiled by Numba.

It makes the same moves as `hearts bot`, as a test checks, several times faster. That makes
measurements over thousands of deals affordable.
"""

import argparse
import json
import sys
from dataclasses import replace

import numpy as np
from numba import njit
from numpy.typing import NDArray

from hearts.ai import features as f
from hearts.ai import table as t
from hearts.ai.advice import finish
from hearts.ai.levels import master
from hearts.ai.network import read_weights
from hearts.ai.policy import Outcome
from hearts.ai.search import DEFAULT_SEARCH, Search
from hearts.ai.utility import utility
from hearts.cli.bot import answer_requests
from training.compiled import register

register()

Layers = tuple[tuple[NDArray[np.int8], int, NDArray[np.int32]], ...]


def _load(name: str) -> tuple[Layers, float]:
    layers, scale = read_weights(name)
    return tuple(
        (
            (np.frombuffer(weights, np.uint8) ^ 128).view(np.int8).reshape(-1, len(biases)),
            gain,
            np.array(biases, np.int32),
        )
        for weights, gain, biases in layers
    ), scale


POLICY, _ = _load("policy")
CRITIC, CRITIC_SCALE = _load("critic")


@njit
def _evaluate(layers: Layers, keys: list[int]) -> NDArray[np.int32]:
    inputs = [0][:0]
    for key in keys:
        f.expand(key, inputs)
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


@njit
def _play_until(table: t.Table, stop: int) -> int:
    work = 0
    while table[t.PLAYS] < stop and not t.settled(table):
        cards = t.choices(table)
        best, highest = t.lowest(cards), -(1 << 40)
        if cards & cards - 1:
            keys = [0][:0]
            f.policy_keys(table, keys)
            lanes = _evaluate(POLICY, keys)
            work += 1
            while cards:
                logit = 0
                for slot in f.card_slots(f.card_facts(table, t.lowest(cards))):
                    logit += lanes[slot]
                if logit > highest:
                    best, highest = t.lowest(cards), logit
                cards &= cards - 1
        t.move(table, best)
    return work


@njit
def _look_ahead(table: t.Table, seat: int, stop: int) -> Outcome:
    work = _play_until(table, stop)
    if t.settled(table):
        return utility(table, seat), float(t.score(table, seat)), work + 1
    keys = [0][:0]
    f.critic_keys(table, keys)
    lanes, step = _evaluate(CRITIC, keys), (seat - table[t.TURN]) % 4
    return lanes[step] * CRITIC_SCALE, lanes[4 + step] * CRITIC_SCALE, work + 1


def _play_list_until(table: t.Table, stop: int) -> int:
    row = np.array(table, np.int64)
    work: int = _play_until(row, stop)
    table[:] = row.tolist()
    return work


def _look_ahead_of_list(table: t.Table, seat: int, stop: int) -> Outcome:
    outcome: Outcome = _look_ahead(np.array(table, np.int64), seat, stop)
    return outcome


def compiled(search: Search = DEFAULT_SEARCH) -> Search:
    return replace(search, play_until=_play_list_until, look_ahead=_look_ahead_of_list)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--search", type=json.loads, default={}, help="JSON of settings to change")
    search = compiled(Search(**parser.parse_args().search))
    answer_requests(lambda view: finish(master(view, search)), sys.stdin.buffer, sys.stdout)


if __name__ == "__main__":
    main()
