"""Benchmarks of the built site in Chromium: python -m tools.benchmarks --help"""
