"""Playouts seat the network everywhere, and each level departs from it in its own way.

For each level and chance, a slope and a shift for the log of the odds.
Written by: python -m training.calibrate --write
"""

CORRECTIONS: dict[str, dict[str, tuple[float, float]]] = {
    "beginner": {
        "early_high": (0.65, 0.74),
        "likely_loser": (1.15, 0.19),
        "own_moon": (0.76, 0.58),
        "rival_moon": (1.04, 0.18),
        "win": (0.71, 1.0),
    },
}
