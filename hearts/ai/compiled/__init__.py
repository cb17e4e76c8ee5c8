"""The search's kernels as a WebAssembly module, and the Python that calls it."""
