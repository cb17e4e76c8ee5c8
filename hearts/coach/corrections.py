"""Playouts seat the network everywhere, and each level departs from it in its own way.

For each level and chance, a slope and a shift for the log of the odds.
Written by: python -m training.calibrate --write
"""

CORRECTIONS: dict[str, dict[str, tuple[float, float]]] = {}
