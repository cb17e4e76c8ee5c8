"""Compiles the search's kernels to WebAssembly: python -m tools.compiler"""
