"""Integer networks in plain Python.

A row of weights is one big integer with a 24-bit lane for each output, so that a layer is a sum
of rows times activations, which the interpreter does in C. Only integers are used, and so every
platform gives the same answers. docs/training.md describes the file.
"""

import json
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import compress
from operator import mul
from pkgutil import get_data

from hearts.ai.inputs.blocks import CRITIC_INPUTS, GUESSER_INPUTS, INPUTS_VERSION, POLICY_INPUTS
from hearts.ai.inputs.expansion import expand
from hearts.ai.inputs.variants import CRITIC_EXTENSION, GUESSER_EXTENSION, POLICY_EXTENSION

LANE_BYTES = 3
OUTPUT_BYTES = 4  # Wider, so that a little-endian machine reads the last layer without unpacking.
LANE_OFFSET = 1 << 23  # Added to every lane, so that a negative sum borrows nothing.
MAX_CACHED_KEYS = 4000

# A lane's top byte tells negative (below 128), in range (128) and too large apart.
_IN_RANGE = bytes(255 if byte == 128 else 0 for byte in range(256))
_TOO_LARGE = bytes(255 if byte > 128 else 0 for byte in range(256))


class NetworkRole(StrEnum):
    """A network's job, which also names its weights file."""

    POLICY = "policy"
    CRITIC = "critic"
    GUESSER = "guesser"


ROLES = tuple(NetworkRole)
POLICY, CRITIC, GUESSER = range(len(ROLES))  # Kernels know the roles by number.
INPUT_COUNTS = {
    NetworkRole.POLICY: POLICY_INPUTS,
    NetworkRole.CRITIC: CRITIC_INPUTS,
    NetworkRole.GUESSER: GUESSER_INPUTS,
}
EXTENSIONS = {
    NetworkRole.POLICY: POLICY_EXTENSION,
    NetworkRole.CRITIC: CRITIC_EXTENSION,
    NetworkRole.GUESSER: GUESSER_EXTENSION,
}


def input_count(role: NetworkRole, for_variants: bool) -> int:
    """Return how many inputs a network has, in Classic or, with `for_variants`, in the variants."""
    return INPUT_COUNTS[role] + (EXTENSIONS[role].size if for_variants else 0)


def weights_file(role: NetworkRole, for_variants: bool) -> str:
    """Return the path of a network's weights file, relative to the weights folder."""
    return f"variants/{role}.bin" if for_variants else f"{role}.bin"


class WeightsError(ValueError):
    """An error for weights that were trained on other inputs than this code produces."""


def check_inputs(role: NetworkRole, for_variants: bool, version: int | None, count: int) -> None:
    """Raise `WeightsError` unless a weights file has the expected input version and count."""
    shown = input_count(role, for_variants)
    name = weights_file(role, for_variants)
    if (version, count) != (INPUTS_VERSION, shown):
        raise WeightsError(
            f"{name} expects {count} inputs of version {version}, but the "
            f"{role} is shown {shown} of version {INPUTS_VERSION}: train and export it again"
        )


class Layer:
    """One layer of a network, with each row of weights packed into a big integer."""

    def __init__(self, weights: bytes, gain: int, biases: list[int], width: int) -> None:
        """Pack `weights`, which has a row for each input, and each weight as a byte plus 128."""
        self.size = size = width * len(biases)
        lanes = bytearray(width * len(weights))
        lanes[::width] = weights
        offset = int.from_bytes((128).to_bytes(width, "little") * len(biases), "little")
        self.rows = [
            (int.from_bytes(lanes[start : start + size], "little") - offset) * gain
            for start in range(0, len(lanes), size)
        ]
        starts = b"".join((LANE_OFFSET + bias).to_bytes(width, "little") for bias in biases)
        self.start = int.from_bytes(starts, "little")


class KeySumCache(dict[int, int]):
    """A cache of the first layer's sum for each input key."""

    def __init__(self, rows: list[int]) -> None:
        self.row = rows.__getitem__

    def __missing__(self, key: int) -> int:
        if len(self) >= MAX_CACHED_KEYS:
            self.clear()
        inputs: list[int] = []
        expand(key, inputs)
        self[key] = total = sum(map(self.row, inputs))
        return total


class Network:
    """An integer neural network, which is called with input keys and returns its outputs."""

    def __init__(self, layers: list[Layer], scale: float) -> None:
        self.first, *self.later = layers
        self.scale = scale
        self.key_sum = KeySumCache(self.first.rows).__getitem__

    def lanes(self, keys: list[int]) -> Sequence[int]:
        """Return the raw integer outputs, before the offset is removed and the scale applied."""
        total = sum(map(self.key_sum, keys), self.first.start)
        lanes = total.to_bytes(self.first.size, "little")
        for layer in self.later:
            active = activations(lanes)
            total = sum(map(mul, compress(layer.rows, active), filter(None, active)), layer.start)
            lanes = total.to_bytes(layer.size, "little")
        return memoryview(lanes).cast("I")

    def __call__(self, keys: list[int]) -> list[float]:
        return [(lane - LANE_OFFSET) * self.scale for lane in self.lanes(keys)]


def activations(lanes: bytes) -> bytes:
    """Return a hidden layer's activations: each lane divided by 256 and clamped to 0..255."""
    middle, top = lanes[1::LANE_BYTES], lanes[2::LANE_BYTES]
    kept = int.from_bytes(middle) & int.from_bytes(top.translate(_IN_RANGE))
    return (kept | int.from_bytes(top.translate(_TOO_LARGE))).to_bytes(len(top))


def read_weights(
    name: str, for_variants: bool = False
) -> tuple[list[tuple[bytes, int, list[int]]], float]:
    """Return each layer's weights, gain and biases from a weights file, and the output scale."""
    role = NetworkRole(name)
    data = get_data("hearts.ai", f"weights/{weights_file(role, for_variants)}") or b""
    start = data.index(b"\n") + 1
    header = json.loads(data[:start])
    check_inputs(role, for_variants, header.get("inputs_version"), header["layers"][0]["inputs"])
    layers = []
    for layer in header["layers"]:
        end = start + layer["inputs"] * len(layer["biases"])
        layers.append((data[start:end], layer["gain"], layer["biases"]))
        start = end
    return layers, header["scale"]


def load_network(name: str, for_variants: bool = False) -> Network:
    """Return the shipped network for a role, unpacked on first use to keep start-up short."""
    return _unpack_network(name, for_variants)


@cache
def _unpack_network(name: str, for_variants: bool) -> Network:
    (*hidden, last), scale = read_weights(name, for_variants)
    layers = [Layer(*layer, LANE_BYTES) for layer in hidden]
    return Network([*layers, Layer(*last, OUTPUT_BYTES)], scale)


def network_lanes(role: int, for_variants: bool, keys: list[int]) -> Sequence[int]:
    """Return a network's raw outputs. The compiled module does this with SIMD instead."""
    return _unpack_network(ROLES[role], for_variants).lanes(keys)


def network_scale(role: int, for_variants: bool) -> float:
    """Return the value of one unit of a network's raw outputs."""
    return _unpack_network(ROLES[role], for_variants).scale


def forget_networks() -> None:
    """Free the unpacked networks, which the compiled module has no use for."""
    _unpack_network.cache_clear()
