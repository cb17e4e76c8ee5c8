"""Starts the compiled search in the browser's WebAssembly engine. It comes with the weights."""

from functools import cache, lru_cache
from typing import Any

import js
from pyodide.ffi import to_js

from hearts.ai.compiled import memory_map
from hearts.ai.compiled.module import install, module_bytes


class BrowserInstance:
    """An instance of the module in the engine that runs Pyodide."""

    def __init__(self, exports: Any, memory: Any) -> None:
        # Reaching a JavaScript object costs more than most calls to the module, so they are kept.
        buffer = memory.buffer
        self._function = cache(lambda name: getattr(exports, name))
        self._span = lru_cache(256)(lambda address, size: js.Uint8Array.new(buffer, address, size))

    def write(self, address: int, data: bytes) -> None:
        """Copy bytes into its memory."""
        self._span(address, len(data)).assign(data)

    def read(self, address: int, size: int) -> bytearray:
        """Copy bytes out of its memory."""
        data = bytearray(size)
        self._span(address, size).assign_to(data)
        return data

    def call(self, name: str, start: int, stop: int) -> int:
        """Run a kernel's items from `start` up to `stop`, and return 0 unless a check failed."""
        status: int = self._function(name)(start, stop)
        return status


def _object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def _note_fallback(error: Exception) -> None:
    js.console.warn(f"Hearts is searching in Python: {error}")
    _mark_page("python")


def _mark_page(search: str) -> None:
    if hasattr(js, "document"):  # The tests also run this under Node.
        js.document.body.dataset.search = search


async def start_compiled_search() -> bool:
    """Start the module, and return whether it runs. If not, the search goes on in Python."""
    try:
        engine = js.WebAssembly
        memory = engine.Memory.new(_object(initial=memory_map.PAGES, maximum=memory_map.PAGES))
        stack_pointer = engine.Global.new(_object(value="i32", mutable=True), memory_map.STACK_TOP)
        imports = _object(env={"__linear_memory": memory, "__stack_pointer": stack_pointer})
        started = await engine.instantiate(to_js(module_bytes()), imports)
        install(BrowserInstance(started.instance.exports, memory), _note_fallback)
    except Exception as error:  # The browser may lack SIMD, or the memory.
        _note_fallback(error)
        return False
    _mark_page("wasm")
    return True
