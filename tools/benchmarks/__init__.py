"""Benchmarks of the built site in Chromium: python -m tools.benchmarks [startup feel memory]"""
