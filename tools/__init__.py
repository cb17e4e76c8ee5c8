"""Build tools and benchmarks."""
