"""Compiles the search, and writes the module into the package."""

from tools.compiler.binary import finished_module
from tools.compiler.front_end import compile_kernels
from tools.compiler.linker import object_file
from tools.compiler.stamp import MODULE_PATH, stamp


def main() -> None:
    """Build hearts/ai/compiled/search.wasm."""
    module = finished_module(object_file(compile_kernels()), stamp())
    MODULE_PATH.write_bytes(module)
    print(f"Built {MODULE_PATH}: {len(module):,} bytes")


if __name__ == "__main__":
    main()
