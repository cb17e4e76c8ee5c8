"""Runs the compiled search through `wasmtime`, if that optional package is installed."""

import atexit
import warnings
from functools import cache
from importlib.util import find_spec

from hearts.ai import kernels
from hearts.ai.compiled import memory_map
from hearts.ai.compiled.module import ModuleError, install, module_bytes
from hearts.cli.compiled_sources import STALE_MESSAGE, is_stale


class CompiledSearchWarning(RuntimeWarning):
    """A warning that the search goes on in Python, with the same moves but more slowly."""


class WasmtimeInstance:
    """An instance of the module in Wasmtime."""

    def __init__(self, module: bytes) -> None:
        import wasmtime

        config = wasmtime.Config()
        config.parallel_compilation = False  # The arena forks, which threads do not survive.
        self._store = store = wasmtime.Store(wasmtime.Engine(config))
        pages = wasmtime.Limits(memory_map.PAGES, memory_map.PAGES)
        memory = wasmtime.Memory(store, wasmtime.MemoryType(pages))
        pointer_type = wasmtime.GlobalType(wasmtime.ValType.i32(), True)
        stack_pointer = wasmtime.Global(store, pointer_type, wasmtime.Val.i32(memory_map.STACK_TOP))
        compiled = wasmtime.Module(store.engine, module)
        exports = wasmtime.Instance(store, compiled, [memory, stack_pointer]).exports(store)
        self._functions = {
            name: export for name, export in exports.items() if isinstance(export, wasmtime.Func)
        }
        self._bytes = memoryview(memory.get_buffer_ptr(store)).cast("B")

    def write(self, address: int, data: bytes) -> None:
        """Copy bytes into its memory."""
        self._bytes[address : address + len(data)] = data

    def read(self, address: int, size: int) -> bytes:
        """Copy bytes out of its memory."""
        return bytes(self._bytes[address : address + size])

    def call(self, name: str, start: int, stop: int) -> int:
        """Run a kernel's items from `start` up to `stop`, and return 0 unless a check failed."""
        status: int = self._functions[name](self._store, start, stop)
        return status


def warn_of_fallback(error: Exception) -> None:
    """Warn that the module has failed."""
    warnings.warn(f"searching in Python, since {error}", CompiledSearchWarning, stacklevel=1)


@cache
def use_compiled_search() -> bool:
    """Make this process search with the compiled module, and return whether it can.

    Only one thread may search from then on.
    """
    if find_spec("wasmtime") is None:
        return False
    try:
        module = module_bytes()
        if is_stale(module):
            raise ModuleError(STALE_MESSAGE)
        install(WasmtimeInstance(module), warn_of_fallback)
    except Exception as error:  # Wasmtime may not even import, on a platform that it lacks.
        warn_of_fallback(error)
        return False
    # Wasmtime cannot free an instance once Python has begun to unload its modules.
    atexit.register(setattr, kernels, "accelerator", None)
    return True
