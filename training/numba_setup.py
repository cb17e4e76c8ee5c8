"""Lets Numba compile the game's own functions for the table, the utility and the inputs."""

import inspect
from collections.abc import Callable, Container
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import Any

from numba import config, njit, types
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload, overload_method, register_jitable

from hearts.ai import beginner, moon_guard, table, utility
from hearts.ai.exponential import exp
from hearts.ai.inputs import expansion, keys, outputs

HERE = Path(__file__).parent


def _sources_digest() -> str:
    ai = HERE.parent / "hearts" / "ai"
    sources = [*ai.rglob("*.py"), *ai.rglob("*.bin"), *ai.with_name("engine").glob("*.py")]
    contents = (path.read_bytes() for path in sorted([*sources, *HERE.glob("*.py")]))
    return sha256(b"".join(contents)).hexdigest()[:16]


# Compiling takes most of a minute, so it is kept. Numba itself would notice a change only in a
# kernel's own file, and not in what the kernel calls.
config.CACHE_DIR = str(HERE / "__pycache__" / f"numba-{_sources_digest()}")
kernel = njit(cache=True, nogil=True)
_registered: set[object] = set()


@intrinsic
def _popcount(_context: Any, value: Any) -> Any:
    return value(value), lambda _context, builder, _signature, args: builder.ctpop(args[0])


@overload_method(types.Integer, "bit_count")
def _bit_count(value: Any) -> Callable[[Any], Any]:
    def count(value: Any) -> Any:
        return _popcount(value)

    return count


@overload_method(types.Integer, "bit_length")
def _bit_length(value: Any) -> Callable[[Any], Any]:
    def length(value: Any) -> Any:
        return 64 - leading_zeros(value)

    return length


@overload(exp, strict=False)
def _exp_without_cache(power: Any) -> Callable[[float], float]:
    return exp.__wrapped__


def register_functions(module: ModuleType, leave_out: Container[object] = ()) -> None:
    """Make a module's functions callable from compiled code."""
    for function in vars(module).values():
        is_own = inspect.isfunction(function) and function.__module__ == module.__name__
        if is_own and function not in leave_out and function not in _registered:
            _registered.add(function)
            register_jitable(function)


def register() -> None:
    """Make the game's table, utility and input functions callable from compiled code."""
    for module in (table, utility, moon_guard, beginner, keys, expansion, outputs):
        register_functions(module)
