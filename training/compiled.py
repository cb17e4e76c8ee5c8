"""Lets Numba compile the game's own table, utility and feature functions."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any

from numba import types
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method, register_jitable

from hearts.ai import features, table, utility


@intrinsic
def _population(_context: Any, value: Any) -> Any:
    return value(value), lambda _context, builder, _signature, args: builder.ctpop(args[0])


@overload_method(types.Integer, "bit_count")
def _bit_count(value: Any) -> Callable[[Any], Any]:
    def count(value: Any) -> Any:
        return _population(value)

    return count


@overload_method(types.Integer, "bit_length")
def _bit_length(value: Any) -> Callable[[Any], Any]:
    def length(value: Any) -> Any:
        return 64 - leading_zeros(value)

    return length


@cache
def register() -> None:
    for module in (table, utility, features):
        for function in vars(module).values():
            if inspect.isfunction(function) and function.__module__ == module.__name__:
                register_jitable(function)
