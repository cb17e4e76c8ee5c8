"""The networks' forward pass in the module, on the loops of simd.ll.

It gives the same integers as `hearts.ai.network`, and likewise caches each key's sums.
"""

from typing import Any

import numpy as np
from llvmlite import binding, ir
from numba import carray, types
from numba.extending import intrinsic, register_jitable

from hearts.ai.compiled import memory_map as memory
from hearts.ai.inputs.expansion import expand
from hearts.ai.network import ROLES

ROLE_COUNT = len(ROLES)
MAX_INPUTS_OF_KEY = 256  # The sum of more weights could overflow 16 bits.
HASH_FACTOR = np.uint64(0x9E3779B97F4A7C15)
HASH_SHIFT = np.uint64(64 - (memory.CACHE_SLOTS - 1).bit_length())


def _simd_function(name: str, argument_count: int) -> Any:
    """Declare a function of simd.ll, all of whose arguments are 32-bit numbers or addresses."""
    binding.add_symbol(name, 1)  # Numba also links for this machine, where it is never called.
    return types.ExternalFunction(name, types.int32(*[types.int32] * argument_count))


clear = _simd_function("clear", 2)
add_weights = _simd_function("add_weights", 3)
add_key_sums = _simd_function("add_key_sums", 2)
scale_and_bias = _simd_function("scale_and_bias", 3)
activate = _simd_function("activate", 1)
multiply = _simd_function("multiply", 3)


@intrinsic
def _pointer(_context: Any, address: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], ir.IntType(8).as_pointer())

    return types.voidptr(types.int64), generate


@register_jitable
def _loaded_record(number: int) -> Any:
    """Return a network's record, or stop the kernel so that the caller loads the network."""
    start = memory.RECORDS + 8 * memory.RECORD_FIELDS * number
    record = carray(_pointer(start), memory.RECORD_FIELDS, np.int64)
    if not record[0]:
        carray(_pointer(memory.WANTED_NETWORK), 1, np.uint8)[0] = number + 1
        raise LookupError
    return record


@register_jitable
def _key_sums(number: int, record: Any, key: int) -> int:
    """Return the address of the first layer's sums for one key, computing them if need be."""
    slot = np.int64(np.uint64(key + number) * HASH_FACTOR >> HASH_SHIFT)
    cached = carray(_pointer(memory.CACHED_KEYS + 16 * slot), 2, np.int64)
    sums = int(memory.CACHED_SUMS + 2 * memory.MAX_WIDTH * slot)
    if cached[0] == number + 1 and cached[1] == key:
        return sums
    inputs = [0][:0]
    expand(key, inputs)
    if len(inputs) > MAX_INPUTS_OF_KEY:
        raise OverflowError
    height, width = record[memory.INPUTS_FIELD], record[memory.WIDTH_FIELD]
    clear(sums, 2 * width)
    for each in inputs:
        row = each + height if each < 0 else each  # The variants' inputs count from the end.
        if not 0 <= row < height:
            raise IndexError
        add_weights(sums, record[memory.WEIGHTS_FIELD] + row * width, width)
    cached[0], cached[1] = number + 1, key
    return sums


def network_lanes(role: int, for_variants: bool, keys: list[int]) -> Any:
    """Return a network's raw outputs, which last until any network is run again."""
    number = role + ROLE_COUNT if for_variants else role
    record = _loaded_record(number)
    width = record[memory.WIDTH_FIELD]
    clear(memory.LANES, 4 * width)
    for key in keys:
        add_key_sums(_key_sums(number, record, key), width)
    for layer in range(record[0]):
        fields = memory.LAYER_FIELDS * layer
        if layer:
            active = activate(width)
            width = record[fields + memory.WIDTH_FIELD]
            multiply(record[fields + memory.WEIGHTS_FIELD], width, active)
        biases = record[fields + memory.BIASES_FIELD]
        scale_and_bias(record[fields + memory.GAIN_FIELD], biases, width)
    return carray(_pointer(memory.LANES), width, np.int32)


def network_scale(role: int, for_variants: bool) -> Any:
    """Return the value of one unit of a network's raw outputs."""
    number = role + ROLE_COUNT if for_variants else role
    _loaded_record(number)
    return carray(_pointer(memory.SCALES), memory.NETWORK_COUNT, np.float64)[number]
