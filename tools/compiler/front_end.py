"""Has Numba translate each kernel, and all that it calls, into LLVM's IR."""

import inspect
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from numba import config, njit, types
from numba.extending import overload

from hearts.ai import kernels, lines, network, policy
from hearts.ai.inputs.outputs import card_slots
from hearts.ai.kernels import Floats, Ints, Kernel
from hearts.ai.table import TABLE_SIZE
from hearts.cli.compiled_sources import COMPILED
from tools.compiler import forward_pass
from training.numba_setup import register_functions

ARGUMENT_TYPES: dict[object, Any] = {
    int: types.int64,
    list[int]: types.int64[::1],
    Ints: types.int64[::1],
    Floats: types.float64[::1],
    lines.KnownBounds: types.none,
}
RECURSIVE = (lines.expected_values, lines.utility_bounds, lines.can_avoid_loss)
jit = njit(no_cpython_wrapper=True, no_cfunc_wrapper=True)


class CompiledKernel(NamedTuple):
    """A kernel as Numba has translated it."""

    name: str
    symbol: str
    arguments: list[str]  # "integer", "array" or "none", for each but the item's number.
    ir: str


def _table_at(tables: Any, index: int) -> Any:
    if not 0 <= index < len(tables) // TABLE_SIZE:  # Numba does not check a slice.
        raise IndexError
    return tables[TABLE_SIZE * index : TABLE_SIZE * (index + 1)].copy()


def _card_logit(lanes: Any, facts: Any) -> int:
    logit = 0
    for slot in card_slots(facts):
        logit += lanes[slot]
    return logit


# The interpreter does these with tools that Numba lacks, such as big integers.
REPLACEMENTS: dict[Callable[..., Any], Callable[..., Any]] = {
    kernels.table_at: _table_at,
    policy.card_logit: _card_logit,
    network.network_lanes: forward_pass.network_lanes,
    network.network_scale: forward_pass.network_scale,
}


def _replace(function: Callable[..., Any], replacement: Callable[..., Any]) -> None:
    overload(function, strict=False)(lambda *arguments: replacement)


def _kind_of(argument: Any) -> str:
    if isinstance(argument, types.Array):
        return "array"
    return "none" if argument == types.none else "integer"


def _compile(function: Callable[..., None]) -> CompiledKernel:
    parameters = inspect.signature(function).parameters.values()
    arguments = tuple(ARGUMENT_TYPES[parameter.annotation] for parameter in parameters)
    dispatcher = jit(function)
    dispatcher.compile(arguments)
    result = dispatcher.overloads[arguments]
    kinds = [_kind_of(argument) for argument in arguments[1:]]
    ir = result.library.get_llvm_str()
    return CompiledKernel(function.__name__, result.fndesc.mangled_name, kinds, ir)


def compile_kernels() -> list[CompiledKernel]:
    """Return the IR of every kernel. This changes Numba's settings and `hearts.ai` for good."""
    config.OPT = type(config.OPT)(0)  # Optimising for this machine would assume 64-bit pointers.
    config.BOUNDSCHECK = True
    modules = [import_module(f"hearts.{name}") for name in COMPILED]
    for function, replacement in REPLACEMENTS.items():
        _replace(function, replacement)
    for module in modules:
        register_functions(module, leave_out=REPLACEMENTS)
    for function in RECURSIVE:  # Numba follows recursion only through its own dispatchers.
        setattr(lines, function.__name__, jit(function))
    values = (value for module in modules for value in vars(module).values())
    functions = {value.function: None for value in values if isinstance(value, Kernel)}
    return [_compile(function) for function in functions]
