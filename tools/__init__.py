"""The site builder, the set-up, the benchmarks, and the servers that tests run against."""
